"""`tensor.insert_slice`, as a read of its source and a write into its destination."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor, vector
from pyopt.dialects.vector import Dim
from pyopt.ir import DYNAMIC, AffineMap, Builder, Value, constant_int
from pyopt.support.diagnostics import require
from pyopt.transforms.linalg.vectorization.boxes import covering_dims, mask_within, read_box, require_lanes_of
from pyopt.transforms.tensor.subsets import kept_dims


def vectorize_insert_slice(op: tensor.InsertSlice, b: Builder, sizes: Sequence[Dim]) -> Sequence[Value]:
    source, dest, axes = op.source, op.dest, kept_dims(op.window, op.source)
    require_lanes_of(source.element)
    require(all(constant_int(step) == 1 for step in op.window.strides), "it needs unit strides")
    background, shape = _uniform_element(dest), source.shape
    if background and not sizes:  # Lanes beyond the source may write what the destination holds anyway.
        shape = tuple(dest.shape[axis] if size == DYNAMIC else size for axis, size in zip(axes, shape, strict=True))
    dims = covering_dims(shape, sizes)
    part = read_box(b, source, dims, background or arith.constant(b, 0, source.element), is_masked=bool(sizes))
    indices = [arith.as_value(b, offset) for offset in op.window.offsets]
    in_bounds = [bool(sizes) or _is_inside(op, axis, size) for axis, size in zip(axes, source.shape, strict=True)]
    write = vector.TransferWrite(part, dest, indices, AffineMap.projection(dest.rank, axes), in_bounds)
    return vector.under_mask(b, write, mask_within(b, source, dims) if sizes else None)


def _is_inside(op: tensor.InsertSlice, axis: int, size: int) -> bool:
    """Along a dynamic size of the source, the vector is as long as the destination."""
    return op.dest.shape[axis] != DYNAMIC and (size != DYNAMIC or constant_int(op.window.offsets[axis]) == 0)


def _uniform_element(filled: Value) -> Value | None:
    """The scalar that every element of a tensor is, if a fill has made it, before or after its own vectorization."""
    op = filled.op
    match op:
        case linalg.Fill() if op.sources[0].type is filled.element:
            return op.sources[0]
        case vector.TransferWrite() if _overwrites_all(op):
            repeated = vector.broadcast_source(op.vector)
            return repeated if repeated and repeated.type is filled.element else None
    return None


def _overwrites_all(write: vector.TransferWrite) -> bool:
    is_at_origin = all(ir.constant_int(index) == 0 for index in write.indices)
    return is_at_origin and not write.mask and write.extents == [Dim(size) for size in write.base.shape]
