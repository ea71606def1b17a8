"""Cleans up after a transformation, and leaves alone all that it did not make."""

from __future__ import annotations

from pyopt.ir import Builder, Listener, Operation
from pyopt.opdef import ConstantLike, is_dead
from pyopt.rewrite.folding import ConstantPool, fold_op


class NewOps(Listener):
    def __init__(self) -> None:
        self.ops: list[Operation] = []

    def inserted(self, op: Operation) -> None:
        self.ops.append(op)

    def tidy(self) -> None:
        """Fold the new ops, erase those that have no use, and keep one of each constant. The rest is left alone."""
        for op in self.ops:
            if op.block and not op.regions:
                b = Builder.before(op, self)
                if (values := fold_op(op, b)) and values != op.results:
                    b.replace(op, values)
        for op in reversed(self.ops):
            if op.block and not op.regions and is_dead(op):
                op.erase()
        constants = ConstantPool(Listener())
        for op in self.ops:
            if op.block and op.has(ConstantLike):
                constants.add(op)
