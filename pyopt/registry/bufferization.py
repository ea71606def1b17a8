from typing import Final

TITLE: Final = "Bufferization"
PASSES: Final[dict[str, tuple[str, str]]] = {}
