from typing import Final

TITLE: Final = "Expansions"
PASSES: Final[dict[str, tuple[str, str]]] = {}
