"""What the ops of a script have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt.dialects.transform.types import HANDLE
from pyopt.ir import Symbols, Value
from pyopt.opdef import Access, Effect, Op, operand

FUNCTIONAL: Final = "attr-dict `:` functional-type(operands, results)"


class Transform(Op):
    """A step of a script."""

    may_match: ClassVar[bool] = False
    """Whether the step may run in a matcher, which must leave the program as it is."""

    allows_repeats: ClassVar[bool] = False
    """Whether a handle that the step consumes may hold an op more than once."""

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        """The handles whose ops the step may erase. They, and all others to those ops, are then invalid."""
        return ()


class Query(Transform):
    """A step that changes nothing, and so may go if its results are unused."""

    may_match = True

    def effects(self) -> Sequence[Effect]:
        return [Effect(Access.READ), Effect(Access.ALLOCATE)]


class Targeted(Transform):
    target: Value = operand(HANDLE)

    syntax = f"$target {FUNCTIONAL}"


class Consuming(Targeted):
    """A step that replaces the ops of its target."""

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        return (self.target,)
