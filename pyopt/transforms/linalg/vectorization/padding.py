"""A transfer that reaches beyond its tensor pads it, so `tensor.pad` becomes one, or merges into one that uses it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.bounds import Extent, are_equal
from pyopt.dialects import affine, arith, tensor, vector
from pyopt.dialects.vector import Dim
from pyopt.ir import DYNAMIC, AffineMap, Builder, Value, affine_dims, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.linalg.vectorization.boxes import covering_dims, origin, read_box, require_lanes_of, write_box

_SIZE, _LOW, _HIGH = affine_dims(3)


def vectorize_pad(op: tensor.Pad, b: Builder, sizes: Sequence[Dim]) -> Sequence[Value]:
    require(sizes or not op.result.rank, "a pad needs vector sizes")
    _require_uniform(op)
    dims = covering_dims(op.result.shape, sizes)
    # Where the result has one element and some padding comes first, the source has none, and every lane is padding.
    is_at_origin = all(
        constant_int(low) == 0 or size == 1 for low, size in zip(op.mixed_low, op.result.shape, strict=True)
    )
    require(is_at_origin, "it pads at the low end")
    shape = [
        affine.apply(b, _SIZE + _LOW + _HIGH, [tensor.size(b, op.source, dim), low, high]) if size == DYNAMIC else size
        for dim, (size, low, high) in enumerate(zip(op.result.shape, op.mixed_low, op.mixed_high, strict=True))
    ]
    padded = read_box(b, op.source, dims, _padding(b, op))
    dynamic = [arith.as_value(b, size) for size, known in zip(shape, op.result.shape, strict=True) if known == DYNAMIC]
    return write_box(b, padded, b(tensor.Empty(dynamic, result_type=op.result.type)))


def _require_uniform(op: tensor.Pad) -> None:
    require_lanes_of(op.result.element)
    require(op.uniform_value, "its padding varies")
    require(not any(DYNAMIC < amount < 0 for amount in (*op.static_low, *op.static_high)), "its padding is negative")


def _padding(b: Builder, op: tensor.Pad) -> Value:
    value = op.uniform_value
    assert value
    return b.clone(value.op).results[0] if value.op and op.encloses(value) else value


def _high_pad(value: Value) -> tensor.Pad:
    """The op that made the value by appending one number to a tensor."""
    pad = value.defined_by(tensor.Pad)
    if not pad or any(constant_int(low) != 0 for low in pad.mixed_low):
        raise Invalid("its tensor is not padded at the high end alone")
    _require_uniform(pad)
    return pad


def _require_spanning(op: vector.TransferRead | vector.TransferWrite, pad: tensor.Pad) -> None:
    """Only along its vector may a transfer leave its tensor."""
    require(op.is_in_bounds and not op.has_any_mask, "some lanes are masked, or may be out of bounds")
    padded = {axis for axis, high in enumerate(pad.mixed_high) if constant_int(high) != 0}
    require(padded <= set(op.axes), "its vector does not run along every padded dimension")


@pattern
def read_before_padding(op: vector.TransferRead, b: Builder) -> Rewrite:
    pad = _high_pad(op.base)
    _require_spanning(op, pad)
    op.base, op.padding, op.in_bounds = pad.source, _padding(b, pad), [False] * len(op.in_bounds)
    return IN_PLACE


@pattern
def write_before_padding(op: vector.TransferWrite, b: Builder) -> Rewrite:
    """A tensor is padded, written, and cut back to what it was."""
    pad = _high_pad(op.base)
    _require_spanning(op, pad)
    users = list(op.results[0].users)
    if len(users) != 1 or not isinstance(cut := users[0], tensor.ExtractSlice):
        return NoMatch("its only user is not a tensor.extract_slice")
    offsets, _, strides = cut.window
    if any(constant_int(offset) != 0 for offset in offsets) or any(constant_int(step) != 1 for step in strides):
        return NoMatch("the slice has gaps, or does not start at the origin")
    if cut.result.type is not pad.source.type or not _have_equal_sizes(cut.result, pad.source):
        return NoMatch("the slice may not cut off just the padding")
    in_bounds = [False] * len(op.in_bounds)
    b.replace(cut, [b(vector.TransferWrite(op.vector, pad.source, op.indices, op.permutation_map, in_bounds))])
    b.erase(op)
    return IN_PLACE


def _have_equal_sizes(first: Value, second: Value) -> bool:
    dynamic = (dim for dim, size in enumerate(first.shape) if size == DYNAMIC)
    return all(are_equal(Extent(first, dim), Extent(second, dim)) for dim in dynamic)


@pattern
def insert_before_padding(op: tensor.InsertSlice, b: Builder) -> Rewrite:
    pad, (offsets, sizes, strides) = _high_pad(op.source), op.window
    shape, rank = op.source.shape, op.source.rank
    if not op.source.type.is_static or 0 in shape or any(constant_int(step) != 1 for step in strides):
        return NoMatch("it needs a static shape with elements, and unit strides")
    if [constant_int(size) for size in sizes] != [*[1] * (op.dest.rank - rank), *shape]:
        return NoMatch("it does not insert along the last dimensions")
    padding, type = _padding(b, pad), vector.vector_type([Dim(size) for size in shape], op.source.element)
    map = AffineMap.identity(rank)
    padded = b(vector.TransferRead(pad.source, origin(b, pad.source), map, padding, [False] * rank, result_type=type))
    indices = [arith.as_value(b, offset) for offset in offsets]
    return [b(vector.TransferWrite(padded, op.dest, indices, vector.minor_identity(op.dest.rank, rank), [True] * rank))]


MERGING_PADS: Final = (read_before_padding, write_before_padding, insert_before_padding)
