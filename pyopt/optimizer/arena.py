"""Puts the buffers that a block both allocates and frees into one allocation."""

from __future__ import annotations

from bisect import insort
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith, memref
from pyopt.ir import Block, Builder, MemRefType, Operation
from pyopt.rewrite import tabulate
from pyopt.support.integers import ceil_div

ALIGNMENT: Final = 64
"""In bytes: a line of the cache, and the widest vector."""
_ELEMENTS: Final = (ir.f16, ir.bf16, ir.f32, ir.f64, ir.i8, ir.i16, ir.i32, ir.i64)
"""Their size is the same on every machine."""


class _Span(NamedTuple):
    start: int
    end: int


def plan_arenas(root: Operation) -> None:
    for block in [block for op in root.walk() for region in op.regions for block in region.blocks]:
        frees = {op: free for op in block if isinstance(op, memref.Alloc) and (free := _only_free(op))}
        if len(frees) > 1:
            _share(block, frees)


def _only_free(op: memref.Alloc) -> Operation | None:
    """The op that frees a plain buffer, if it is in the same block. No use of the buffer can come after it."""
    type = op.memref.type
    assert isinstance(type, MemRefType)
    is_plain = type.is_static and not type.layout and not type.memory_space and type.element in _ELEMENTS
    frees = [user for user in op.memref.users if isinstance(user, memref.Dealloc)]
    fits = is_plain and ALIGNMENT % (op.alignment or 1) == 0 and [each.block for each in frees] == [op.block]
    return frees[0] if fits else None


def _share(block: Block, frees: dict[memref.Alloc, Operation]) -> None:
    spans = _plan(block, frees)
    size, freeing = max(span.end for span in spans.values()), set(frees.values())
    first, last = next(iter(frees)), [op for op in block if op in freeing][-1]
    separate = sum(end - start for start, end in spans.values())
    tabulate(first, "Arenas", {"Buffers": len(spans), "Their bytes": f"{separate:,}", "Arena bytes": f"{size:,}"})
    arena = Builder.before(first)(memref.Alloc(alignment=ALIGNMENT, result_type=MemRefType((size,), ir.i8)))
    Builder.before(last).insert(memref.Dealloc(arena))
    for op, free in frees.items():
        b = Builder.before(op)
        b.erase(free)
        b.replace(op, [b(memref.View(arena, arith.constant(b, spans[op].start), [], result_type=op.memref.type))])


def _plan(block: Block, frees: dict[memref.Alloc, Operation]) -> dict[Operation, _Span]:
    """Each buffer takes the lowest gap that is large enough, which is the likeliest to be in the cache."""
    allocations = {free: op for op, free in frees.items()}
    spans: dict[Operation, _Span] = {}
    gaps = [_Span(0, 1 << 63)]
    for op in block:
        if isinstance(op, memref.Alloc) and op in frees:
            size = op.memref.type.element_count * ir.element_size(op.memref.element)
            spans[op] = _take(gaps, max(ceil_div(size, ALIGNMENT), 1) * ALIGNMENT)
        elif op in allocations:
            _give_back(gaps, spans[allocations[op]])
    return spans


def _take(gaps: list[_Span], size: int) -> _Span:
    k = next((k for k, gap in enumerate(gaps) if gap.end - gap.start >= size), -1)
    start, end = gaps[k]
    gaps[k : k + 1] = [_Span(start + size, end)] if start + size < end else []
    return _Span(start, start + size)


def _give_back(gaps: list[_Span], span: _Span) -> None:
    start, end = span
    for gap in [each for each in gaps if each.end == span.start or each.start == span.end]:
        gaps.remove(gap)
        start, end = min(start, gap.start), max(end, gap.end)
    insort(gaps, _Span(start, end))
