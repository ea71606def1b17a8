"""Lets a transfer or an insertion reach through a slice, to the tensor that it is a part of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from pyopt.dialects import affine, arith, tensor, vector
from pyopt.dialects.vector import Dim
from pyopt.ir import AffineMap, Builder, Value, affine_dims, affine_symbols, constant_int
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.refining import with_constants
from pyopt.shapes.windows import Window, dropped_dims
from pyopt.support.diagnostics import require
from pyopt.transforms.vector.masked import masked_pattern


def kept_dims(window: Window, part: Value) -> list[int]:
    """The dimension of the whole for each of the part. Of several of size one, the part has the last."""
    last = len(window.sizes) - 1
    dropped = dropped_dims(window.shape[::-1], part.shape[::-1])
    assert dropped is not None
    return [dim for dim in range(last + 1) if last - dim not in dropped]


@masked_pattern
def read_through_slice(op: vector.TransferRead, b: Builder, mask: Value | None) -> Rewrite:
    part = op.base.defined_by(tensor.ExtractSlice)
    if not part:
        return NoMatch("it does not read a tensor.extract_slice")
    indices, map = _place_in_whole(b, op, part.window)
    read = vector.TransferRead(part.source, indices, map, op.padding, op.in_bounds, result_type=op.vector.type)
    return vector.under_mask(b, read, mask)


@pattern
def write_through_slice(op: tensor.InsertSlice, b: Builder) -> Rewrite:
    write = op.source.defined_by(vector.TransferWrite)
    if not write or write.extents != [Dim(size) for size in op.source.shape]:
        return NoMatch("its source is not wholly made by a vector.transfer_write")
    indices, map = _place_in_whole(b, write, op.window)
    return [b(vector.TransferWrite(write.vector, op.dest, indices, map, write.in_bounds))]


@pattern
def insert_through_slice(op: tensor.SliceInsertion, b: Builder) -> Rewrite:
    inner = op.source.defined_by(tensor.InsertSlice)
    if not inner:
        return NoMatch("its source is not a tensor.insert_slice")
    _require_unit_strides(op.window)
    _require_unit_strides(inner.window)
    kept = kept_dims(op.window, op.source)
    if [op.window.sizes[dim] for dim in kept] != list(inner.window.sizes):
        return NoMatch("the inner insertion may leave some of its destination")
    if isinstance(op, tensor.ParallelInsertSlice):
        assert op.parent
        b.move_before(op.parent)
    window = op.window._replace(offsets=list(_within(b, op.window, kept, inner.window.offsets)))
    b.move_before(op)
    return b.insert(type(op)(inner.source, op.dest, **window.fields())).results


def _require_unit_strides(window: Window) -> None:
    require(all(constant_int(step) == 1 for step in window.strides), "a slice needs unit strides")


def _place_in_whole(
    b: Builder, op: vector.TransferRead | vector.TransferWrite, window: Window
) -> tuple[list[Value], AffineMap]:
    require(op.is_in_bounds, "the transfer may reach past the end of the slice")
    require(not op.mask, "the transfer has a mask")
    _require_unit_strides(window)
    kept, dims = kept_dims(window, op.base), affine_dims(len(window.sizes))
    indices = [arith.as_value(b, index) for index in _within(b, window, kept, op.indices)]
    return indices, AffineMap.of(len(dims), [0 if axis is None else dims[kept[axis]] for axis in op.axes])


def _within(b: Builder, window: Window, kept: Sequence[int], indices: Sequence[Mixed]) -> Iterator[Mixed]:
    """Lazily, so that a constant that the caller makes of one comes before the ops of the next."""
    offset, position = affine_symbols(2)
    positions = dict(zip(kept, with_constants(indices), strict=True))
    for dim, start in enumerate(window.offsets):
        yield affine.apply(b, offset + position, symbols=[start, positions.get(dim, 0)])


INTO_TRANSFERS: Final = (read_through_slice, write_through_slice)
SUBSET_FOLDS: Final = (*INTO_TRANSFERS, insert_through_slice)
