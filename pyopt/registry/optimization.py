from typing import Final

TITLE: Final = "Optimization"
PASSES: Final[dict[str, tuple[str, str]]] = {}
