"""Numbers the ops of a function, and finds the stretches in which a tensor is still to be read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pyopt.conversions.bufferize.interface import Bufferizable, Opaque, model_of
from pyopt.conversions.bufferize.program import Program
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.interfaces.loops import CountedLoop, Loop
from pyopt.ir import AnyTensorType, Attribute, Block, DominatorTree, FunctionType, Operation, Region, Symbol, Use, Value
from pyopt.opdef import FunctionLike


class Live(NamedTuple):
    """From `first` to `last`, both included, a write would destroy what `use` needs."""

    first: int
    last: int
    use: Use

    cycle_start: int | None = None
    """If the use comes round again, the time before which a value must be defined to be the same in each round."""

    is_held: bool = False
    """Whether the use is a write that takes this long, and not a read."""


class Timeline:
    """Of a scope: an op and all inside it, but for other functions."""

    def __init__(self, scope: Operation, program: Program) -> None:
        self.scope = scope
        self.start: dict[Operation | Block, int] = {}
        self.end: dict[Operation, int] = {}
        """For each op, in post-order. An op without regions ends when it starts."""
        self.models: dict[Operation, Bufferizable] = {}
        """For each op that has to do with tensors, in post-order."""
        self.tensors: list[Value] = []
        """In the order of their definition."""
        self.parallel_loop: dict[Block | None, Operation | None] = {scope.block: None}
        """The nearest loop around each block whose iterations may run at once."""
        self._program = program
        self._repeats: dict[Operation, bool] = {}
        self._number()

    def _number(self) -> None:
        time = 0
        pending: list[Operation | Block] = [self.scope]
        while pending:
            item = pending.pop()
            time += 1
            if isinstance(item, Block):
                self.start[item] = time
                self._enter(item)
                pending += reversed([op for op in item if FunctionLike not in op.traits])
            elif item.regions and item not in self.start:
                self.start[item] = time
                pending.append(item)
                pending += reversed([block for region in item.regions for block in _in_order(region)])
            else:
                self.start.setdefault(item, time)
                self.end[item] = time
                if has_tensors(item):
                    self.models[item] = model_of(item, self._program)
                    self.tensors += filter(is_tensor, item.results)

    def _enter(self, block: Block) -> None:
        owner = block.parent
        assert owner
        self.tensors += filter(is_tensor, block.arguments)
        is_parallel = isinstance(owner, Loop) and owner.induction_variables and not isinstance(owner, CountedLoop)
        self.parallel_loop[block] = owner if is_parallel and self.repeats(owner) else self.parallel_loop[owner.block]

    def repeats(self, op: Operation) -> bool:
        if op not in self._repeats:
            self._repeats[op] = (Bufferizable.of(op) or Opaque(op)).repeats_regions()
        return self._repeats[op]

    def defined_at(self, value: Value) -> int:
        if value.op:
            return self.end.get(value.op, 0)
        assert value.block
        return self.start.get(value.block, 0)

    def lives(self, origin: Value, use: Use, reached: dict[Block, int]) -> Iterator[Live]:
        """The ways from the definition of a tensor to a read.

        `reached` says how far other reads keep the tensor alive in each block. That is left out, and updated.
        """
        op = use.owner
        assert op.block
        pending: list[tuple[Block, int, int, int | None]] = [(op.block, self.start[op] - 1, self.end[op], None)]
        for block, outlived, last, cycle_start in pending:
            is_home, is_new = block is origin.block, block not in reached
            covered = reached.get(block, self.defined_at(origin) if is_home else self.start[block])
            reached[block] = max(covered, outlived)
            if covered < last:
                yield Live(covered + 1, last, use, cycle_start)
            if is_home or not is_new:
                continue
            for earlier in block.predecessors:
                end = self.end[earlier.terminator]
                pending.append((earlier, end, end, self.defined_at(origin) + 1))
            owner = block.parent
            if owner and owner.block and owner is not self.scope and block.region and block is block.region.entry:
                start = self.start[owner]
                if self.repeats(owner):
                    yield Live(start, self.end[owner], use, start)
                pending.append((owner.block, start, start, cycle_start))


def _in_order(region: Region) -> list[Block]:
    """Each block after those that dominate it."""
    if len(region.blocks) <= 1:
        return region.blocks
    return list(dict.fromkeys([*DominatorTree(region).children, *region.blocks]))


def is_passed_by_branches(value: Value) -> bool:
    """Whether it is an argument of a block other than the first."""
    block = value.block
    return not value.op and block is not None and block.region is not None and block is not block.region.entry


def has_tensors(op: Operation) -> bool:
    if any(map(is_tensor, op.operands)) or any(map(is_tensor, op.results)):
        return True
    declared = op.props.values() if Symbol in op.traits else ()
    return any(isinstance(type, AnyTensorType) or is_tensor_signature(type) for type in declared)


def is_tensor_signature(type: Attribute) -> bool:
    types = (*type.inputs, *type.results) if isinstance(type, FunctionType) else ()
    return any(isinstance(each, AnyTensorType) for each in types)
