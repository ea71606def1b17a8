"""What the patterns of one conversion share.

A lowered op stays in its block, and its users keep its results, until the end. So a pattern still sees the constants
and producers of the old program, and no cast is made between two ops that are both lowered.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain

from pyopt.conversions.to_llvm.descriptors import Descriptor, StoredDescriptor, UnrankedDescriptor, from_parameters
from pyopt.conversions.to_llvm.types import LLVMTypeConverter, Options
from pyopt.interfaces.branches import Branching
from pyopt.ir import Block, BlockArgument, Builder, Listener, Operation, Symbols, Type, Value, types_of
from pyopt.opdef import AtMostOneBlock, SingleBlock
from pyopt.rewrite import reconcile
from pyopt.support.diagnostics import require


class Lowering(LLVMTypeConverter):
    def __init__(self, root: Operation, options: Options, listener: Listener) -> None:
        super().__init__(options)
        self.root = root
        self.symbols = Symbols()
        self._listener = listener
        self._replacements: dict[Value, Value] = {}
        self._parameters: dict[Value, Sequence[Value]] = {}
        """For each memref that a function took, what it takes now."""
        self._converted: dict[Value, Value] = {}
        """Of the values that stay, or are parameters."""
        self._old_arguments: list[Value] = []
        self._retired: dict[Operation, None] = {}
        self._casts: list[Operation] = []
        self._retyped_blocks: list[Block] = []
        self._splits: list[tuple[Operation, Block]] = []
        self._last_parts: dict[Block, Block] = {}

    def value(self, old: Value) -> Value:
        """A value in its new type. Raises `Invalid` if there is none."""
        while old in self._replacements:
            old = self._replacements[old]
        type = self.convert(old.type)
        if type is old.type:
            return old
        converted = self._converted.get(old)
        if converted is None or converted.block is None:  # A pattern that refused took it along.
            converted = self._converted[old] = (
                self._assembled(old) if old in self._parameters else self._cast(old, type)
            )
        return converted

    def values(self, old: Iterable[Value]) -> list[Value]:
        return [self.value(each) for each in old]

    def descriptor(self, b: Builder, memref: Value) -> Descriptor:
        return Descriptor(b, self, memref.type, self.value(memref))

    def unranked(self, b: Builder, memref: Value) -> UnrankedDescriptor:
        return UnrankedDescriptor(b, self, memref.type, self.value(memref))

    def pointers(self, b: Builder, memref: Value) -> Descriptor | StoredDescriptor:
        """What has the pointers and the offset, whether the memref is ranked or not."""
        return self.descriptor(b, memref) if memref.type.is_ranked else self.unranked(b, memref).stored()

    def address(self, b: Builder, memref: Value, indices: Iterable[Value], *, in_bounds: bool = False) -> Value:
        """Of an element, given the op's own operands."""
        return self.descriptor(b, memref).address(self.values(indices), in_bounds=in_bounds)

    def replace(self, op: Operation, values: Sequence[Value]) -> None:
        self._replacements.update(zip(op.results, values, strict=True))
        self._retired[op] = None

    def is_live(self, op: Operation) -> bool:
        return op.block is not None and op not in self._retired

    def replace_symbol(self, old: Operation, new: Operation) -> None:
        """Put a symbol of the same name before the old one, which the driver then removes."""
        Builder.before(old).insert(new)
        self.symbols.rebind(new)

    def replace_argument(self, old: Value, values: Sequence[Value]) -> None:
        """With one value of the new type, or with the parameters of a memref."""
        self._old_arguments.append(old)
        if types_of(values) == (self.convert(old.type),):
            self._replacements[old] = values[0]
        else:
            self._parameters[old] = values

    def convert_block(self, block: Block) -> None:
        """Give a block arguments of the new types."""
        if all(map(self.is_legal, block.argument_types)):
            return
        arguments = [BlockArgument(self.convert(old.type), block, old.index, old.loc) for old in block.arguments]
        self._replacements.update(zip(block.arguments, arguments, strict=True))
        block.set_arguments(arguments)
        self._retyped_blocks.append(block)

    def require_room_for_blocks(self, op: Operation) -> None:
        parent = op.parent
        assert parent
        is_single = parent.has(SingleBlock) or parent.has(AtMostOneBlock)
        require(not is_single, "it needs blocks of its own, so '{}' around it must be lowered first", parent.name)

    def split(self, b: Builder, branch: Operation, blocks: Sequence[Block]) -> None:
        """End the current block with a branch, and put new blocks behind it. The last gets the rest of the ops.

        They move at the end, from the last split to the first, so that none moves twice.
        """
        b.insert(branch)
        # Without a listener, since the ops in them are not all new.
        Builder(b.block).insert_blocks(blocks, after=self._last_parts.get(b.block, b.block))
        self._last_parts[b.block] = blocks[-1]
        self._splits.append((branch, blocks[-1]))

    def finish(self) -> None:
        """Give the ops that stay the new values, cast back to the types that they expect."""
        for op in self._retired:
            op.erase()
        for block in self._retyped_blocks:
            self._mend_branches_to(block)
        for old in chain(self._old_arguments, self._replacements):
            if old.users:
                old.replace_uses(self._restored(old))
        for branch, rest in reversed(self._splits):
            while branch.next:
                rest.insert(branch.next)
        reconcile(self._casts)

    def _restored(self, old: Value) -> Value:
        new = old
        while new in self._replacements:
            new = self._replacements[new]
        if new in self._parameters:
            new = self.value(new)
        return new if new.type is old.type else self._cast(new, old.type)

    def _mend_branches_to(self, block: Block) -> None:
        """A branch that could not be lowered must pass the new types too."""
        for branch, k in block.incoming:
            if isinstance(branch, Branching) and types_of(branch.forwarded(k)) != block.argument_types:
                branch.set_forwarded(k, self.values(branch.forwarded(k)))

    def _assembled(self, memref: Value) -> Value:
        parameters = self._parameters[memref]
        return from_parameters(self._builder_after(parameters[-1]), self, memref.type, parameters)

    def _cast(self, value: Value, type: Type) -> Value:
        """One cast, right after the definition, serves all users."""
        b = self._builder_after(value)
        following = b.anchor
        (cast,) = self.bridge(b, [value], (type,))
        if cast.op and cast.op.next is following and cast is not value:
            self._casts.append(cast.op)
        return cast

    def _builder_after(self, value: Value) -> Builder:
        block = value.block
        assert block
        return Builder(block, value.op.next if value.op else block.first, value.loc, self._listener)
