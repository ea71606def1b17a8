from typing import Final

TITLE: Final = "Inspection"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "print-op-stats": ("inspection:PrintOpStats", "Count the ops of each name"),
    "view-op-graph": ("inspection:ViewOpGraph", "Draw the IR for Graphviz"),
}
