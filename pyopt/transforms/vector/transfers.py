"""Takes the permutations and broadcasts out of transfers, and lowers what is left to loads and stores."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import vector
from pyopt.dialects.vector import UNIT_DIM, dims_of
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.rewrite import NoMatch, Pattern, Rewrite, pattern
from pyopt.support.diagnostics import require

Axes = Sequence[int | None]


def transfer_map(rank: int, axes: Axes) -> AffineMap:
    return AffineMap.of(rank, [0 if axis is None else ir.AffineDim(axis) for axis in axes])


def read_like(
    op: vector.TransferRead,
    dims: Sequence[int],
    mask: Value | None,
    indices: Sequence[Value] | None = None,
) -> vector.TransferRead:
    """A read of some of the dimensions of another, in this order."""
    type = vector.vector_type([dims_of(op.vector)[k] for k in dims], op.vector.element)
    map = transfer_map(op.base.rank, [op.axes[k] for k in dims])
    in_bounds = [op.in_bounds[k] for k in dims]
    return vector.TransferRead(op.base, indices or op.indices, map, op.padding, in_bounds, mask=mask, result_type=type)


def write_like(
    op: vector.TransferWrite,
    value: Value,
    dims: Sequence[int],
    mask: Value | None,
    indices: Sequence[Value] | None = None,
    base: Value | None = None,
) -> vector.TransferWrite:
    map = transfer_map(op.base.rank, [op.axes[k] for k in dims])
    in_bounds = [op.in_bounds[k] for k in dims]
    return vector.TransferWrite(value, base or op.base, indices or op.indices, map, in_bounds, mask=mask)


def _require_plain(op: vector.TransferRead | vector.TransferWrite) -> None:
    require(not op.is_masked, "it is inside a vector.mask")
    require(op.axes and len(op.axes) == op.vector.rank, "it moves one element, or its base holds vectors")


def _minor_order(op: vector.Transfer) -> list[int] | None:
    """The dimensions of the vector, sorted to run along the last ones of the base. Broadcasts fill the gaps."""
    first = op.base.rank - len(op.axes)
    if any(axis is not None and axis < first for axis in op.axes):
        return None
    repeated = (k for k, axis in enumerate(op.axes) if axis is None)
    return [op.axes.index(axis) if axis in op.axes else next(repeated) for axis in range(first, op.base.rank)]


def _is_minor(axes: Axes, rank: int) -> bool:
    """Whether each dimension that is no broadcast lies as in the minor identity."""
    return len(axes) <= rank and all(axis in (None, k) for k, axis in enumerate(axes, rank - len(axes)))


@pattern
def transpose_after_read(op: vector.TransferRead, b: Builder) -> Rewrite:
    _require_plain(op)
    if (order := _minor_order(op)) is None or order == sorted(order):
        return NoMatch("it does not permute the last dimensions")
    return [vector.transpose(b, b(read_like(op, order, op.mask)), [order.index(k) for k in range(len(order))])]


@pattern
def transpose_before_write(op: vector.TransferWrite, b: Builder) -> Rewrite:
    _require_plain(op)
    if (order := _minor_order(op)) is None or order == sorted(order):
        return NoMatch("it does not permute the last dimensions")
    return b.insert(write_like(op, vector.transpose(b, op.vector, order), order, op.mask)).results


@pattern
def write_skipped_dims(op: vector.TransferWrite, b: Builder) -> Rewrite:
    """Give the vector a dimension of size one for each inner one of the base that it does not run along."""
    _require_plain(op)
    used = sorted(axis for axis in op.axes if axis is not None)
    if not (skipped := [axis for axis in range(used[0], op.base.rank) if axis not in used]):
        return NoMatch("it skips no inner dimension")

    def widened(value: Value) -> Value:
        return vector.broadcast(
            b, value, vector.vector_type([*[UNIT_DIM] * len(skipped), *dims_of(value)], value.element)
        )

    value, axes = widened(op.vector), skipped + used
    mask = op.mask and vector.transpose(b, widened(op.mask), [axes.index(axis) for axis in sorted(axes)])
    map, in_bounds = transfer_map(op.base.rank, [*skipped, *op.axes]), [*[True] * len(skipped), *op.in_bounds]
    return b.insert(vector.TransferWrite(value, op.base, op.indices, map, in_bounds, mask=mask)).results


@pattern
def broadcast_after_read(op: vector.TransferRead, b: Builder) -> Rewrite:
    _require_plain(op)
    rank = op.vector.rank
    repeated = next((k for k, axis in enumerate(op.axes) if axis is not None), rank)
    if not repeated or not _is_minor(op.axes[repeated:], op.base.rank):
        return NoMatch("it has no leading broadcast, or is permuted")
    return [vector.broadcast(b, b(read_like(op, range(repeated, rank), op.mask)), op.vector.type)]


def _require_loadable(op: vector.TransferRead | vector.TransferWrite, type: Type, max_rank: int | None) -> None:
    require(max_rank is None or type.rank <= max_rank, "its vector has more than {} dimensions", max_rank)
    require(not op.is_masked, "it is inside a vector.mask")
    require(_is_minor(op.axes, op.base.rank), "it is permuted")
    require(vector.has_dense_rows(op.base), "its base is not a buffer with a last stride of one")
    require(op.base.element in (type, type.element), "it changes the element type")
    require(op.is_in_bounds, "it may go out of bounds")
    require(not op.mask or type.rank == 1, "it has a mask and more than one dimension")


@pattern
def read_to_load(op: vector.TransferRead, b: Builder, *, max_rank: int | None) -> Rewrite:
    dims = list(dims_of(op.vector))
    for k, axis in enumerate(op.axes):
        if axis is None:
            dims[k] = UNIT_DIM
    type = vector.vector_type(dims, op.vector.element)
    _require_loadable(op, type, max_rank)
    if op.mask:
        loaded = b(vector.MaskedLoad(op.base, op.indices, op.mask, vector.broadcast(b, op.padding, type)))
    else:
        loaded = b(vector.Load(op.base, op.indices, result_type=type))
    return [vector.broadcast(b, loaded, op.vector.type) if None in op.axes else loaded]


@pattern
def write_to_store(op: vector.TransferWrite, b: Builder, *, max_rank: int | None) -> Rewrite:
    _require_loadable(op, op.vector.type, max_rank)
    if op.mask:
        return b.insert(vector.MaskedStore(op.base, op.indices, op.mask, op.vector)).results
    return b.insert(vector.Store(op.vector, op.base, op.indices)).results


PERMUTATIONS: Final = (transpose_after_read, transpose_before_write, broadcast_after_read, write_skipped_dims)


def transfer_patterns(max_rank: int | None = None) -> list[Pattern]:
    return [each.with_options(max_rank=max_rank) for each in (read_to_load, write_to_store)]
