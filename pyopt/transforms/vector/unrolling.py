"""Building a vector from its inner vectors or elements, one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod

from pyopt import ir
from pyopt.dialects import arith, ub, vector
from pyopt.dialects.vector import Dim, dims_of
from pyopt.ir import Builder, Type, Value
from pyopt.support.diagnostics import require
from pyopt.support.limits import MAX_UNROLLED_PARTS

Position = tuple[int, ...]


def positions(dims: Sequence[Dim]) -> Iterator[Position]:
    """In row-major order. A pattern that asks for too many, or for those of a scalable dimension, does not match."""
    require(not any(dim.is_scalable for dim in dims), "a scalable dimension cannot be unrolled")
    count = prod(dim.size for dim in dims)
    require(count <= MAX_UNROLLED_PARTS, "it has {:,} parts, and at most {:,} are unrolled", count, MAX_UNROLLED_PARTS)
    return product(*(range(dim.size) for dim in dims))


def rows(value: Value) -> list[int]:
    """The indices of the leading dimension."""
    return [index for (index,) in positions(dims_of(value)[:1])]


def row_type(value: Value, depth: int = 1) -> Type:
    return vector.vector_or_scalar(dims_of(value)[depth:], value.element)


def assemble(b: Builder, start: Value, part_at: Callable[[Position], Value], depth: int = 1) -> Value:
    """Overwrite all of `start`, at each position in its first `depth` dimensions."""
    for position in positions(dims_of(start)[:depth]):
        start = vector.insert(b, part_at(position), start, position)
    return start


def poison(b: Builder, type: Type) -> Value:
    return b(ub.Poison(result_type=type))


def zeros(b: Builder, type: Type) -> Value:
    """Arith has constants only of signless integers and floats. All that this starts is overwritten."""
    element = type.element
    is_number = ir.is_float(element) or ir.is_signless(element) or element is ir.index
    return arith.constant(b, 0, type) if is_number else poison(b, type)
