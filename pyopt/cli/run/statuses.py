"""How a comparison can end, besides in agreement."""

from typing import Final

UNSURE: Final = 2
DIFFERENT: Final = 3
