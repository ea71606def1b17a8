from typing import Final

TITLE: Final = "Dataflow"
PASSES: Final[dict[str, tuple[str, str]]] = {}
