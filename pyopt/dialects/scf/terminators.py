"""The ops that end the regions of sequential control flow."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir import Value
from pyopt.opdef import BOOL, Op, Pure, ReturnLike, Terminator, has_parent, operand, operands

_YIELDING = has_parent("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while")


class Yield(Op, name="scf.yield", traits=(Pure, ReturnLike, _YIELDING)):
    """Gives values to the op around it, or to the next iteration."""

    values: Sequence[Value] = operands(default=())

    syntax = "attr-dict ($values^ `:` type($values))?"


class Condition(Op, name="scf.condition", traits=(Pure, Terminator, has_parent("scf.while"))):
    """Gives values to the body of an `scf.while` if the condition holds, and otherwise ends the loop with them."""

    condition: Value = operand(BOOL)
    args: Sequence[Value] = operands(default=())

    syntax = "`(` $condition `)` attr-dict ($args^ `:` type($args))?"
