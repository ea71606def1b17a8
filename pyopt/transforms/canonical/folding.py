"""The folding that mlir-opt does on the side, whenever it converts ops."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.rewrite import fold_all, rewrite_op
from pyopt.transforms.canonical.catalog import CanonicalPatterns


def fold_other_dialects(root: Operation, *targets: str) -> None:
    """Fold the ops of every dialect that a conversion does not aim for."""
    folds = CanonicalPatterns(root, lambda each: each.is_fold)
    for op in reversed(root.walk()[1:]):  # Users first: there, no op sees that its operand has folded.
        if op.dialect not in targets:
            fold_all([op])
            if op.block and (found := folds.matching(op)):
                rewrite_op(op, found)
