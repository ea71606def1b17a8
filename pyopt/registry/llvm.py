from typing import Final

TITLE: Final = "To LLVM"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "reconcile-unrealized-casts": ("lowering:ReconcileUnrealizedCastsPass", "Remove the casts that undo each other"),
}
