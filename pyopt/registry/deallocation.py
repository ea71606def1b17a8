from typing import Final

TITLE: Final = "Deallocation"
PASSES: Final[dict[str, tuple[str, str]]] = {}
