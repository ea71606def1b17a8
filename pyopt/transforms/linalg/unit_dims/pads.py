"""The unit dimensions of `tensor.pad`."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import tensor
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.refining import with_constants
from pyopt.transforms.linalg.unit_dims.ranks import can_lose_dims, expand_dims, insert_whole, lose_dims, sizes_with


@pattern
def drop_unit_dims_of_pad(op: tensor.Pad, b: Builder, *, by_slices: bool) -> Rewrite:
    value = op.uniform_value
    if value is None or not (can_lose_dims(op.source) and can_lose_dims(op.result)):
        return NoMatch("pads with more than one value, or has an encoding")
    lows, highs = with_constants(op.mixed_low), with_constants(op.mixed_high)
    units = [dim for dim, row in enumerate(zip(op.source.shape, lows, highs, strict=True)) if row == (1, 0, 0)]
    if not units:
        return NoMatch("has no dimension of size one without padding")
    kept = [dim for dim in range(op.source.rank) if dim not in units]
    if value.op and op.encloses(value):
        value = b.clone(value.op).results[value.index]
    source = lose_dims(b, op.source, units, by_slices=by_slices)
    low, high = [lows[dim] for dim in kept], [highs[dim] for dim in kept]
    type = ir.TensorType(tuple(op.result.shape[dim] for dim in kept), op.result.element)
    padded = tensor.pad(b, source, low, high, value, nofold=op.nofold, type=type)
    if by_slices:
        whole = insert_whole(b, padded, tensor.empty(b, sizes_with(b, padded, units), padded.element))
    else:
        whole = expand_dims(b, padded, units)
    return [tensor.cast(b, whole, op.result.type)]
