"""The boxes of elements that accesses stay within."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from pyopt import ir
from pyopt.analysis.dependences.accesses import Memory
from pyopt.analysis.dependences.integer_sets import (
    Undecided,
    bound,
    budget,
    compared,
    coordinate,
    largest,
    prefix,
    rank_of,
    relation,
)
from pyopt.dialects import affine
from pyopt.ir import AffineExpr, Type, Value

if TYPE_CHECKING:
    from islpy import Map


class Span(NamedTuple):
    start: AffineExpr
    size: int


def united(relations: Iterable[Map]) -> Map:
    return reduce(lambda first, second: first.union(second), relations).coalesce()


def span_of(numbers: Map, depth: int) -> Span | None:
    """One of a fixed size, which moves with the `depth` counters that the map takes to numbers."""
    if (start := bound(numbers, is_lower=True)) is None:
        return None
    pairs = numbers.flat_range_product(compared(depth, "=", start)).range()
    last = largest(pairs.apply(relation("i0, i1", "j0", ["j0 = i0 - i1"])))
    return None if last is None else Span(start, last + 1)


def box_around(elements: Map, depth: int) -> list[Span] | None:
    rank = rank_of(elements)
    spans = [span_of(elements.apply_range(coordinate(rank, k)), depth) for k in range(rank)]
    return None if None in spans else list(filter(None, spans))


def footprint(memory: Memory, loop: affine.For) -> int | None:
    """In bytes, of the elements that its affine accesses touch."""
    touched: dict[Value, list[Map]] = defaultdict(list)
    total = 0
    try:
        with budget():
            for access in memory.accesses(loop):
                op = access.op
                if isinstance(op, affine.Subscripted) and access.place and not access.iterations.varies(op.memref):
                    touched[op.memref].append(access.elements.apply_domain(prefix(len(access.loops), 0)))
            for buffer, parts in touched.items():
                box = box_around(united(parts), 0)
                shape = buffer.shape if box is None else [span.size for span in box]
                if ir.DYNAMIC in shape or (size := bytes_of(buffer.element)) is None:
                    return None
                total += prod(shape) * size
    except Undecided:
        return None
    return total


def bytes_of(element: Type) -> int | None:
    if isinstance(element, ir.VectorType):
        return prod(element.shape) * ir.element_size(element.element)
    return ir.element_size(element) if isinstance(element, ir.IntegerType | ir.FloatType | ir.IndexType) else None
