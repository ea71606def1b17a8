"""Transfers on tensors that earlier or later ones make needless."""

from __future__ import annotations

from pyopt.dialects import tensor, vector
from pyopt.dialects.vector import Dim, dims_of
from pyopt.ir import Builder, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed


@pattern
def read_what_was_written(op: vector.TransferRead, b: Builder) -> Rewrite:
    """In another order, or repeated."""
    write = op.base.defined_by(vector.TransferWrite)
    if not write or write.indices != op.indices or write.extents != op.extents:
        return NoMatch("its tensor was not just written at the same place")
    if any(each.has_any_mask or not each.is_in_bounds for each in (op, write)):
        return NoMatch("some lanes may be padding")
    if not set(write.axes) <= set(op.axes) or any(each.vector.element is not op.base.element for each in (op, write)):
        return NoMatch("it drops a dimension, or changes the element type")
    repeated = [k for k, axis in enumerate(op.axes) if axis is None or axis not in write.axes]
    order = repeated + [op.axes.index(axis) for axis in write.axes]
    type = vector.vector_type([dims_of(op.vector)[k] for k in order], op.vector.element)
    return [vector.transpose(b, vector.broadcast(b, write.vector, type), [order.index(k) for k in range(len(order))])]


@pattern
def skip_overwritten_write(op: vector.TransferWrite, b: Builder) -> Rewrite:
    if op.is_masked:
        return NoMatch("it is inside a vector.mask")
    later = op
    for earlier in vector.updates(op.base, vector.TransferWrite):
        if earlier.is_at_place_of(op) and earlier.mask is op.mask:
            later.base = earlier.base
            b.modified(later)
            return IN_PLACE
        if not earlier.is_apart_from(op) or not later.base.has_one_use:
            break
        later = earlier
    return NoMatch("it overwrites no earlier write")


@pattern
def write_into_destination(op: tensor.InsertSlice, b: Builder) -> Rewrite:
    """A tensor that is written whole, cut and then inserted can be written in the place where it ends up."""
    cut = op.source.defined_by(tensor.ExtractSlice)
    write = cut.source.defined_by(vector.TransferWrite) if cut else None
    if not cut or not write or not op.source.has_one_use or not cut.source.has_one_use:
        return NoMatch("it does not insert the only slice of a vector.transfer_write")
    starts, strides = [*cut.window.offsets, *write.indices], [*cut.window.strides, *op.window.strides]
    if any(constant_int(start) != 0 for start in starts) or any(constant_int(stride) != 1 for stride in strides):
        return NoMatch("a slice has gaps, or does not start at the origin")
    if not op.source.rank == len(write.axes) == op.dest.rank or _sizes(cut) != _sizes(op):
        return NoMatch("the slices differ in rank or size")
    if write.mask or write.extents != [Dim(size) for size in write.base.shape]:
        return NoMatch("the write may leave some of its tensor")
    place = tensor.extract_slice(b, op.dest, op.window, op.source.type)
    op.source = b(vector.TransferWrite(write.vector, place, write.indices, write.permutation_map, [False] * place.rank))
    return IN_PLACE


def _sizes(op: tensor.ExtractSlice | tensor.InsertSlice) -> list[Mixed]:
    return [size if (number := constant_int(size)) is None else number for size in op.window.sizes]
