"""What the passes that move an allocation must know of where its buffer goes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pyopt.analysis.buffer_flow import BufferFlow, buffers, captured_by, freed_by
from pyopt.dialects import arith, bufferization, memref
from pyopt.interfaces.safety import are_sizes
from pyopt.ir import Block, Builder, DominatorTree, Operation, Region, Value


def nesting_depths(root: Operation) -> dict[Block | None, int]:
    """For each block inside `root`, how many ops are around it, from the root on."""
    depths = {root.block: 0}
    for op in root.walk():
        for region in op.regions:
            depths.update(dict.fromkeys(region.blocks, depths[op.block] + 1))
    return depths


def leaving(root: Operation, is_border: Callable[[Operation], bool]) -> set[Value]:
    """The buffers that may flow to the end of a region of a border around them."""
    flow, depths = BufferFlow(), nesting_depths(root)
    found: set[Value] = set()
    for op in root.walk():  # Outer borders first, since the search from an inner one stops sooner.
        if op.regions and is_border(op):
            ends = [block.last for region in op.regions for block in region.blocks if block.last]
            passed = [buffer for end in ends if not end.successors for buffer in buffers(end.operands)]
            flow.trace_back(passed, found, partial(_is_deeper, depths, depths[op.block]))
    return found


def _is_deeper(depths: dict[Block | None, int], depth: int, value: Value) -> bool:
    return depths.get(value.block, 0) > depth


def may_free(op: Operation) -> Sequence[Value]:
    return op.memrefs if isinstance(op, bufferization.Dealloc) else freed_by(op)


def kept_by(op: Operation) -> list[Value]:
    """An address alone is of no use once the buffer is out of scope, but a buffer that is stored may be."""
    return [] if isinstance(op, memref.ExtractAlignedPointerAsIndex) else captured_by(op)


def has_cycle(region: Region) -> bool:
    """Whether branches may lead to one of its blocks more than once."""
    if len(region.blocks) < 2:
        return False
    order = {block: k for k, block in enumerate(DominatorTree(region).children)}
    return any(order[target] <= order[block] for block in order for target in block.successors)


def move_allocation(op: memref.Allocation, before: Operation) -> None:
    """It may now run where it did not, and there a size could be negative."""
    b = Builder.before(before)
    b.loc = op.loc
    for k, size in enumerate(op.dynamic_sizes):
        if not are_sizes([size]):
            b.set_operand(op, k, b(arith.MaxSI(size, arith.constant(b, 0))))
    b.insert(op)
