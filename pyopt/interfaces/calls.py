"""Calls, and what they call."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from pyopt.interfaces.base import Interface
from pyopt.ir import Attributes, Block, Builder, Operation, Region, SymbolRefAttr, Symbols, Value


class CallLike(Interface):
    """An op whose results are what a callable returns for some of its operands."""

    @property
    def called(self) -> str | SymbolRefAttr | Value:
        """The callee's name, or the value that leads to it."""
        raise NotImplementedError

    @property
    def call_arguments(self) -> Sequence[Value]:
        raise NotImplementedError

    def objection_to_inlining(self) -> str | None:
        """Why the call must stay one, whatever it calls."""
        return None

    @property
    def is_plain(self) -> bool:
        """Whether it only passes arguments and takes results, so that values can be followed through it."""
        return True

    def narrow(self, b: Builder, arguments: Sequence[bool], results: Sequence[bool]) -> None:
        """Keep only these arguments and results. Without this method, the callee keeps its signature."""
        raise NotImplementedError

    @property
    def can_narrow(self) -> bool:
        return type(self).narrow is not CallLike.narrow


class CallableLike(Interface):
    """An op with a body that a call runs. The body's `ReturnLike` terminators give the results."""

    @property
    def callable_body(self) -> Region:
        """Empty for a declaration."""
        raise NotImplementedError

    def objection_to_inlining(self) -> str | None:
        """Why no call of it can be replaced by its body."""
        return None

    @property
    def is_opaque(self) -> bool:
        """Whether a call may do anything but run this body on its arguments and take the results."""
        return False

    @property
    def is_exported(self) -> bool:
        """Whether foreign code may call it even if it is private."""
        return False

    def jump(self, target: Block, values: Sequence[Value]) -> Operation:
        """A branch to take the place of a return in an inlined body. Without one, only a single block is inlined."""
        raise NotImplementedError

    @property
    def can_jump(self) -> bool:
        return type(self).jump is not CallableLike.jump


def find_callee(call: Operation, symbols: Symbols) -> Operation | None:
    """None if the op is no call, or calls a value."""
    if not isinstance(call, CallLike) or isinstance(call.called, Value):
        return None
    return symbols.lookup(call, call.called)


def kept_attributes(lists: Sequence[Attributes] | None, kept: Sequence[bool]) -> list[Attributes] | None:
    """The `arg_attrs` or `res_attrs` for some of the arguments or results."""
    remaining = list(compress(lists or (), kept))
    return remaining if any(remaining) else None
