"""The way to add to the IR and to change it, so that a rewrite driver can follow along."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pyopt.ir.cloning import ValueMap, clone
from pyopt.ir.graph import Block, Operation, OpT, Value
from pyopt.ir.locations import UNKNOWN, Origin


class Listener:
    """Hears of every change that a `Builder` makes."""

    def inserted(self, op: Operation) -> None:
        """The op was added or moved, with all that it holds."""

    def modified(self, op: Operation) -> None:
        """The op's operands, attributes or types changed."""

    def replacing(self, op: Operation, values: Sequence[Value]) -> None:
        """The op's results are about to be replaced."""

    def erasing(self, op: Operation) -> None:
        """The op is about to go, with all that it holds."""


class Builder:
    """Inserts ops at one point, and gives them one location."""

    __slots__ = ("anchor", "block", "listener", "loc")

    def __init__(
        self, block: Block, anchor: Operation | None = None, loc: Origin = UNKNOWN, listener: Listener | None = None
    ) -> None:
        self.block = block
        self.anchor = anchor
        """New ops go before this one; at the end of the block if it is None."""
        self.loc = loc
        self.listener = listener or Listener()

    @staticmethod
    def before(op: Operation, listener: Listener | None = None) -> Builder:
        assert op.block
        return Builder(op.block, op, op.loc, listener)

    def __call__(self, op: Operation) -> Value:
        """Insert an op that has one result, and return that."""
        (result,) = self.insert(op).results
        return result

    def insert(self, op: OpT) -> OpT:
        """Insert a new op, or move an old one here."""
        if op.loc is UNKNOWN and not op.block:
            op.loc = self.loc
        self.block.insert(op, self.anchor)
        self.listener.inserted(op)
        return op

    def clone(self, op: OpT, mapping: ValueMap | None = None) -> OpT:
        return self.insert(clone(op, mapping))

    def clone_body(self, block: Block, arguments: Iterable[Value], mapping: ValueMap | None = None) -> list[Value]:
        """Copy all but the terminator here, and return what the copy would have yielded."""
        mapping = {} if mapping is None else mapping
        mapping.update(zip(block.arguments, arguments, strict=True))
        for op in list(block)[:-1]:
            self.clone(op, mapping)
        return [mapping.get(value, value) for value in block.terminator.operands]

    @contextmanager
    def at(self, block: Block, anchor: Operation | None = None) -> Iterator[None]:
        """Build elsewhere for a while: at the end of a block, or before one of its ops."""
        saved = self.block, self.anchor
        self.block, self.anchor = block, anchor
        try:
            yield
        finally:
            self.block, self.anchor = saved

    def move_before(self, op: Operation) -> None:
        assert op.block
        self.block, self.anchor = op.block, op

    def move_after(self, op: Operation) -> None:
        assert op.block
        self.block, self.anchor = op.block, op.next

    def modified(self, op: Operation) -> None:
        """Report a change that was made to the op directly."""
        self.listener.modified(op)

    def replace_uses(self, old: Value, new: Value, within: Iterable[Operation] | None = None) -> None:
        users = list(reversed(old.users) if within is None else within)  # Newest first, as LLVM visits them.
        old.replace_uses(new, users)
        for user in users:
            self.listener.modified(user)

    def replace(self, op: Operation, values: Sequence[Value]) -> None:
        self.listener.replacing(op, values)
        for old, new in zip(op.results, values, strict=True):
            self.replace_uses(old, new)
        self.erase(op)

    def erase(self, op: Operation) -> None:
        if op is self.anchor:
            self.anchor = op.next
        self.listener.erasing(op)
        op.erase()

    def inline(self, block: Block, arguments: Iterable[Value]) -> None:
        """Move all the ops of a block here, with these values in place of its arguments."""
        for old, new in zip(block.arguments, arguments, strict=True):
            self.replace_uses(old, new)
        for op in block:
            self.insert(op)

    def inline_body(self, block: Block, arguments: Iterable[Value]) -> list[Value]:
        """Move all but the terminator here, and return what the block yielded."""
        terminator = block.terminator
        self.inline(block, arguments)
        yielded = list(terminator.operands)
        self.erase(terminator)
        return yielded
