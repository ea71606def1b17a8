"""How much memory each function takes, as `--explain` shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import prod

from pyopt import ir
from pyopt.conversions.bufferize.timeline import Timeline
from pyopt.dialects import memref
from pyopt.interfaces.branches import Branching
from pyopt.ir import Operation, Type, Value, symbol_name
from pyopt.opdef import Terminator
from pyopt.rewrite import tabulate


def explain_memory(timeline: Timeline) -> None:
    """Of a function that has been bufferized."""
    allocations = [op.memref for op in timeline.end if isinstance(op, memref.Alloc)]
    sizes = {buffer: _size_in_bytes(buffer.type) for buffer in allocations}
    last_uses = _last_uses(timeline)
    growth: Counter[int] = Counter()
    for buffer, size in sizes.items():
        growth[timeline.defined_at(buffer)] += size or 0
        growth[last_uses[buffer] + 1] -= size or 0
    peak = taken = 0
    for time in sorted(growth):
        taken += growth[time]
        peak = max(peak, taken)
    unknown = sum(size is None for size in sizes.values())
    cells = {
        "Function": f"@{symbol_name(timeline.scope)}",
        "Buffers": len(allocations),
        "Copies": sum(isinstance(op, memref.Copy) for op in timeline.end),
        "Peak bytes": f"{peak:,} and {unknown} of dynamic size" if unknown else peak,
    }
    tabulate(timeline.scope, "Memory", cells)


def _size_in_bytes(type: Type) -> int | None:
    """None if it is not known before the program runs."""
    vector, number = type.element, type.element.element
    if not type.is_static or (isinstance(vector, ir.VectorType) and vector.is_scalable):
        return None
    if not isinstance(number, ir.IntegerType | ir.IndexType | ir.FloatType | ir.ComplexType):
        return None
    return prod(type.shape + vector.shape) * ir.element_size(number)


def _last_uses(timeline: Timeline) -> dict[Value, int]:
    """When each buffer could be freed: after the last op of its own block that may use it, under whatever name."""
    last: dict[Value, int] = {}
    for op in reversed(timeline.end):
        for buffer in filter(_is_buffer, op.results):
            times = [timeline.end[op]]
            for user in buffer.users:
                times += _ends_of_use(timeline, buffer, user, last)
            last[buffer] = max(times)
    return last


def _ends_of_use(timeline: Timeline, buffer: Value, user: Operation, last: dict[Value, int]) -> Iterator[int]:
    heir = user.parent if user.has(Terminator) and user.parent else user
    yield timeline.end[heir]
    if not isinstance(user, Branching):
        yield from (last.get(result, 0) for result in heir.results)
    while user.parent and user.block and buffer.block and user.block.region is not buffer.block.region:
        user = user.parent
    yield timeline.end[user]


def _is_buffer(value: Value) -> bool:
    return isinstance(value.type, ir.AnyMemRefType)
