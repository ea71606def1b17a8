"""Reads and writes of a box of a tensor or a buffer, in the order of its dimensions."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith, memref, tensor, ub, vector
from pyopt.dialects.vector import Dim, dims_of
from pyopt.ir import DYNAMIC, AffineMap, Builder, Shape, Type, Value
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import require


def require_lanes_of(type: Type) -> None:
    is_number = isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType)
    require(is_number, "a vector cannot hold {}", type)


def covering_dims(shape: Shape, sizes: Sequence[Dim]) -> Sequence[Dim]:
    """The dimensions of a vector that has a lane for each element: the given ones, or else those of the shape."""
    require(0 not in shape, "it has no elements")
    if not sizes:
        require(DYNAMIC not in shape, "its shape is dynamic, and no vector sizes are given")
        return [Dim(size) for size in shape]
    require(len(sizes) == len(shape), "it needs {} vector sizes, not {}", len(shape), len(sizes))
    for dim, size in zip(sizes, shape, strict=True):
        require(dim.size > 0, "a vector size must be positive, not {}", dim.size)
        require(dim.size >= size, "a vector size of {} cannot cover {} elements", dim.size, size)
    return sizes


def fits_exactly(dims: Sequence[Dim], shape: Shape) -> bool:
    return list(dims) == [Dim(size) for size in shape]


def poison(b: Builder, type: Type) -> Value:
    return b(ub.Poison(result_type=type))


def origin(b: Builder, base: Value) -> list[Value]:
    return [arith.constant(b, 0)] * base.rank


def mask_below(b: Builder, sizes: Sequence[Mixed], dims: Sequence[Dim]) -> Value:
    return b(vector.CreateMask([arith.as_value(b, size) for size in sizes], result_type=vector.mask_over(dims)))


def mask_within(b: Builder, base: Value, dims: Sequence[Dim]) -> Value | None:
    """The lanes that lie inside the base, unless all do."""
    if fits_exactly(dims, base.shape):
        return None
    sizes = memref.sizes(b, base) if isinstance(base.type, ir.MemRefType) else tensor.sizes(b, base)
    return mask_below(b, sizes, dims)


def read_box(
    b: Builder, base: Value, dims: Sequence[Dim], padding: Value | None = None, *, is_masked: bool = True
) -> Value:
    """All of the base, and padding around it. Either a mask or the transfer itself keeps the read in bounds."""
    indices = origin(b, base)
    padding = padding or poison(b, base.element)
    mask = mask_within(b, base, dims) if is_masked else None
    in_bounds = [True] * base.rank if is_masked else _exact_dims(dims, base)
    type = vector.vector_type(dims, base.element)
    read = vector.TransferRead(base, indices, AffineMap.identity(base.rank), padding, in_bounds, result_type=type)
    return vector.under_mask(b, read, mask)[0]


def write_box(b: Builder, value: Value, base: Value, *, is_masked: bool = True) -> Sequence[Value]:
    """Overwrite all of the base, and drop the lanes beyond it."""
    indices = origin(b, base)
    mask = mask_within(b, base, dims_of(value)) if is_masked else None
    in_bounds = [True] * base.rank if is_masked else _exact_dims(dims_of(value), base)
    write = vector.TransferWrite(value, base, indices, AffineMap.identity(base.rank), in_bounds)
    return vector.under_mask(b, write, mask)


def _exact_dims(dims: Sequence[Dim], base: Value) -> list[bool]:
    return [dim == Dim(size) for dim, size in zip(dims, base.shape, strict=True)]
