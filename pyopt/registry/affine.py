from typing import Final

TITLE: Final = "Affine loops"
PASSES: Final[dict[str, tuple[str, str]]] = {}
