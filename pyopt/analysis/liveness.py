"""How long values are still needed."""

from __future__ import annotations

from collections.abc import Callable

from pyopt.analysis.buffer_flow import BufferFlow, buffers, freed_by
from pyopt.ir import Block, Operation, Region, Value


def live_in(region: Region, is_wanted: Callable[[Value], bool] = lambda _: True) -> dict[Block, list[Value]]:
    """For each block, the values of the region's other blocks that it, or a block after it, uses.

    Arguments come before results. The cost is that of the answer.
    """
    live: dict[Block, list[Value]] = {block: [] for block in region.blocks}
    if len(region.blocks) < 2:
        return live
    arguments: list[Value] = [argument for block in region.blocks for argument in block.arguments]
    results = [result for block in region.blocks for op in block for result in op.results]
    predecessors = {block: block.predecessors for block in region.blocks}
    for value in filter(is_wanted, [*sorted(arguments, key=lambda argument: argument.index), *results]):
        pending, seen = [holder_in(region, user).block for user in value.users], {value.block}
        while pending:
            if (block := pending.pop()) and block not in seen:
                seen.add(block)
                live[block].append(value)
                pending += predecessors[block]
    return live


def holder_in(region: Region | None, op: Operation) -> Operation:
    """The op of the region that is or holds this one; the outermost op if there is none."""
    while op.block and op.block.region is not region and (parent := op.parent):
        op = parent
    return op


def last_users(root: Operation) -> dict[Value, Operation]:
    """For each buffer, the last op in the text that uses it or a buffer that it may flow to, other than to free it."""
    flow = BufferFlow()
    last: dict[Value, Operation] = {}
    seen: set[Value] = set()
    for op in reversed(root.walk()):
        if (used := buffers(op.operands)) and (op.results or not freed_by(op)):
            last.update(dict.fromkeys(flow.trace_back(used, seen), op))
    return last
