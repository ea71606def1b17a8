"""Strided slices of broadcasts, of constants and of each other."""

from __future__ import annotations

from math import prod

from pyopt.dialects import arith, vector
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def slice_of_broadcast(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    if not (inner := op.source.defined_by(vector.Broadcast)):
        return NoMatch("its operand is not a vector.broadcast")
    source = inner.source
    if not vector.is_broadcastable(source.type, op.result.type):
        added = op.source.rank - source.rank
        box = list(zip(source.shape, op.offsets[added:], op.sizes[added:], strict=False))
        offsets = [0 if whole == 1 else offset for whole, offset, _ in box]
        source = vector.extract_slice(b, source, offsets, [min(whole, size) for whole, _, size in box])
    return [vector.broadcast(b, source, op.result.type)]


@pattern
def contiguous_slice_to_extract(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    sizes, shape = op.sizes, op.source.shape
    indexed = max((dim + 1 for dim, size in enumerate(sizes) if size != shape[dim]), default=0)
    if vector.is_scalable(op.source.type) or not 0 < indexed < len(shape) or prod(sizes[:indexed]) > 1:
        return NoMatch("it is not one inner vector of a fixed length")
    while indexed < len(sizes) - 1 and sizes[indexed] == 1:
        indexed += 1
    return [vector.shape_cast(b, vector.extract(b, op.source, op.offsets[:indexed]), op.result.type)]


@pattern
def put_slice_back(op: vector.InsertStridedSlice, b: Builder) -> Rewrite:
    taken = op.value_to_store.defined_by(vector.ExtractStridedSlice)
    if not taken or taken.source is not op.dest or taken.corner != tuple(op.offsets):
        return NoMatch("the slice was not taken from that place")
    return [op.dest]


@pattern
def insert_constant_slice(op: vector.InsertStridedSlice, b: Builder) -> Rewrite:
    if not vector.can_overwrite(op.dest, op.value_to_store):
        return NoMatch("its operands are not constants of a fixed length")
    if op.dest.type.element_count > vector.LARGEST_COPIED and not op.dest.has_one_use:
        return NoMatch("a large constant would be copied")
    box = vector.flat_box(op.offsets, op.sizes, op.dest.shape)
    return [b(arith.Constant(vector.overwritten(op.dest, box, op.value_to_store)))]
