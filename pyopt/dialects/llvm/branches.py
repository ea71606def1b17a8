"""Branches between blocks."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.llvm.types import VALUE
from pyopt.interfaces.branches import Branching
from pyopt.ir import Block, Value
from pyopt.opdef import BOOL, I32_ARRAY, Op, Pure, Terminator, operand, operands, prop, require_types, successor
from pyopt.support.diagnostics import require


class _Jump(Op, Branching, traits=(Pure, Terminator)):
    def verify(self) -> None:
        for k, target in enumerate(self.successors):
            require_types(f"the operands for successor #{k}", self.forwarded(k), target.argument_types)


class Br(_Jump, name="llvm.br"):
    """Goes on to a block."""

    dest: Block = successor()
    dest_operands: Sequence[Value] = operands(VALUE, default=())

    syntax = "$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict"

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.operands

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        self.set_operands(values)


class CondBr(_Jump, name="llvm.cond_br"):
    """Goes on to one block if a condition holds, and otherwise to another."""

    condition: Value = operand(BOOL)
    true_dest: Block = successor()
    true_dest_operands: Sequence[Value] = operands(VALUE)
    false_dest: Block = successor()
    false_dest_operands: Sequence[Value] = operands(VALUE)
    branch_weights: Sequence[int] | None = prop(I32_ARRAY, default=None)

    syntax = """
        $condition (`weights` `(` $branch_weights^ `)`)?
        `,` $true_dest (`(` $true_dest_operands^ `:` type($true_dest_operands) `)`)?
        `,` $false_dest (`(` $false_dest_operands^ `:` type($false_dest_operands) `)`)? attr-dict
    """

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.false_dest_operands if k else self.true_dest_operands

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        setattr(self, "false_dest_operands" if k else "true_dest_operands", values)

    def verify_signature(self) -> None:
        require(len(self.branch_weights or ()) in (0, 2), "expects one branch weight for each successor")


class Unreachable(Op, name="llvm.unreachable", traits=(Terminator,)):
    """Ends a block that no run of the program may reach."""

    syntax = "attr-dict"
