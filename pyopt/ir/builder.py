"""The way to add to the IR and to change it, so that a rewrite driver can follow along."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from typing import Final

from pyopt.ir.base import Type
from pyopt.ir.cloning import ValueMap, clone
from pyopt.ir.graph import Block, BlockArgument, Operation, OpT, Region, Value
from pyopt.ir.locations import UNKNOWN, Origin


class Listener:
    """Hears of every change that a `Builder` makes."""

    def inserted(self, op: Operation) -> None:
        """The op was added or moved, with all that it holds."""

    def moving(self, op: Operation) -> None:
        """The op is about to leave its place, to be inserted elsewhere."""

    def modified(self, op: Operation) -> None:
        """The op's operands, attributes, types, successors or blocks changed."""

    def replacing(self, op: Operation, values: Sequence[Value]) -> None:
        """The op's results are about to be replaced."""

    def erasing(self, op: Operation) -> None:
        """The op is about to go, with all that it holds."""


_NOBODY: Final = Listener()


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
        self.listener = listener or _NOBODY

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
        if op.block:
            self.listener.moving(op)
        elif op.loc is UNKNOWN:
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

    def set_operand(self, op: Operation, position: int, value: Value) -> None:
        op.set_operand(position, value)
        self.modified(op)

    def set_operands(self, op: Operation, operands: Iterable[Value]) -> None:
        op.set_operands(operands)
        self.modified(op)

    def set_successors(self, op: Operation, successors: Iterable[Block]) -> None:
        op.set_successors(successors)
        self.modified(op)

    def set_regions(self, op: Operation, regions: Iterable[Region]) -> None:
        op.regions = tuple(regions)
        for region in op.regions:
            region.parent = op
        self.modified(op)

    def set_type(self, value: Value, type: Type) -> None:
        """The value's users must accept the new type."""
        value.type = type
        self._modified_if_any(value.owner)

    def set_results(self, op: Operation, results: Iterable[Value]) -> None:
        """Drop, reorder or adopt results. Those that go must be unused."""
        op.results = tuple(results)
        for k, result in enumerate(op.results):
            result.op, result.index = op, k
        self.modified(op)

    def add_result(self, op: Operation, type: Type) -> Value:
        self.set_results(op, (*op.results, Value(type)))
        return op.results[-1]

    def keep_results(self, op: Operation, kept: Iterable[bool]) -> None:
        self.set_results(op, compress(op.results, kept))

    def set_arguments(self, block: Block, arguments: Iterable[BlockArgument]) -> None:
        """Drop, reorder or adopt arguments. Those that go must be unused."""
        block.set_arguments(arguments)
        self._modified_if_any(block.parent)

    def keep_arguments(self, block: Block, kept: Iterable[bool]) -> None:
        self.set_arguments(block, compress(block.arguments, kept))

    def split_block(self, op: Operation, argument_types: Iterable[Type] = ()) -> Block:
        """Move all that follows the op to a new block behind the op's own, which the caller must terminate.

        Split from the last op to the first, and no op moves twice.
        """
        assert op.block
        rest = Block(argument_types, op.loc)
        self.insert_blocks([rest], after=op.block)
        while op.next:
            self.listener.moving(op.next)
            rest.insert(op.next)
        if self.anchor and self.anchor.block is rest:
            self.block = rest
        return rest

    def insert_blocks(self, blocks: Sequence[Block], *, after: Block) -> None:
        """Add blocks that are in no region to that of another."""
        region = after.region
        assert region
        k = region.blocks.index(after) + 1
        region.blocks[k:k] = blocks
        for block in blocks:
            block.region = region
            for op in block:
                self.listener.inserted(op)
        self._modified_if_any(region.parent)

    def inline_region(self, region: Region, *, after: Block) -> Sequence[Block]:
        """Move the blocks of a region behind a block of another, and return them. The caller joins them by branches."""
        blocks = region.take().blocks
        self._modified_if_any(region.parent)
        self.insert_blocks(blocks, after=after)
        return blocks

    def erase_blocks(self, region: Region, doomed: Collection[Block]) -> None:
        """Nothing that stays may lead to them, or use their values."""
        for block in doomed:
            for op in reversed(list(block)):
                self.erase(op)
        if len(doomed) == 1:
            region.blocks.remove(*doomed)
        else:
            gone = set(doomed)
            region.blocks = [block for block in region.blocks if block not in gone]
        self._modified_if_any(region.parent)

    def _modified_if_any(self, op: Operation | None) -> None:
        if op:
            self.modified(op)
