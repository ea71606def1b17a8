"""How a check of results can end, besides in agreement."""

from typing import Final

UNSURE: Final = 2
DIFFERENT: Final = 3
