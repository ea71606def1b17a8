"""The folding that mlir-opt does on the side, whenever it converts ops."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.rewrite import fold_all


def fold_other_dialects(root: Operation, *targets: str) -> None:
    """Fold the ops of every dialect that a conversion does not aim for."""
    fold_all(op for op in root.walk()[1:] if op.dialect not in targets)
