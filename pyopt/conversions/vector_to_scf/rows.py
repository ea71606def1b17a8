"""Lowers a transfer to one for each of its inner vectors, in loops or unrolled."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.conversions.vector_to_scf.stepping import Transfer, guarded, stepped, whole_mask
from pyopt.dialects import arith, memref, scf, vector
from pyopt.dialects.vector import dims_of
from pyopt.interfaces.loops import CountedLoop
from pyopt.ir import Builder, MemRefType, Value, VectorType
from pyopt.opdef import AllocationScope
from pyopt.rewrite import NoMatch, Rewrite
from pyopt.support.diagnostics import require
from pyopt.transforms.vector.masked import masked_pattern
from pyopt.transforms.vector.transfers import read_like, write_like
from pyopt.transforms.vector.unrolling import positions


class _Rows:
    """A transfer whose first `depth` dimensions are to be taken apart."""

    def __init__(self, op: Transfer, b: Builder, outer: Value | None, target_rank: int, lower_tensors: bool) -> None:
        require(op.vector.rank > target_rank, "its rank is low enough")
        require(lower_tensors or not op.is_on_tensor, "it is on a tensor")
        require(op.vector.element is op.base.element, "it changes the element type")
        dims = dims_of(op.vector)[: op.vector.rank - target_rank]
        self.op, self.b = op, b
        self.depth = next((dim for dim, each in enumerate(dims) if each.is_scalable), len(dims))
        require(self.depth, "its leading dimension is scalable")
        self.mask = self._in_order_of_steps(whole_mask(b, op, outer))

    def _in_order_of_steps(self, mask: Value | None) -> Value | None:
        """A mask has the order of the base's dimensions. Those that are taken apart come to the front."""
        axes = [axis for axis in self.op.axes if axis is not None]
        outer = [axis for axis in self.op.axes[: self.depth] if axis is not None]
        order = [sorted(axes).index(axis) for axis in outer + sorted(set(axes) - set(outer))]
        return vector.transpose(self.b, mask, order) if mask and order != sorted(order) else mask

    def lanes(self, dim: int, mask: Value | None) -> Value | None:
        """The mask, if it has just this dimension left."""
        return mask if mask and mask.rank == 1 and self.op.axes[dim] is not None else None

    def inner_read(self, indices: Sequence[Value], mask: Value | None) -> Value:
        assert isinstance(self.op, vector.TransferRead)
        return self.b(read_like(self.op, range(self.depth, self.op.vector.rank), mask, indices))

    def inner_write(
        self, value: Value, indices: Sequence[Value], mask: Value | None, written: Sequence[Value]
    ) -> Sequence[Value]:
        """`written` holds the latest version of a tensor."""
        op = self.op
        assert isinstance(op, vector.TransferWrite)
        base = written[0] if written else op.base
        return self.b.insert(write_like(op, value, range(self.depth, op.vector.rank), mask, indices, base)).results

    @property
    def written(self) -> list[Value]:
        return [self.op.base] if isinstance(self.op, vector.TransferWrite) and self.op.is_on_tensor else []


class _Place(NamedTuple):
    """Where an inner vector lies in a buffer on the stack."""

    buffer: Value
    indices: Sequence[Value] = ()

    def opened(self, b: Builder) -> _Place:
        """With the leading dimension of the vectors as the last one of the buffer."""
        first, *rest = dims_of(self.buffer.element)
        type = MemRefType((*self.buffer.shape, first.size), vector.vector_type(rest, self.buffer.element.element))
        return _Place(b(vector.TypeCast(self.buffer, result_type=type)), self.indices)

    def at(self, index: Value) -> _Place:
        return _Place(self.buffer, [*self.indices, index])

    def load(self, b: Builder) -> Value:
        return b(memref.Load(self.buffer, self.indices))

    def store(self, b: Builder, value: Value) -> None:
        b.insert(memref.Store(value, self.buffer, self.indices))


@masked_pattern
def transfer_in_loops(
    op: Transfer, b: Builder, mask: Value | None, *, target_rank: int, lower_tensors: bool
) -> Rewrite:
    """The vector and the mask lie on the stack, where a loop can index them."""
    rows = _Rows(op, b, mask, target_rank, lower_tensors)
    # A sequential loop is a scope too, but once it is lowered nothing frees what each iteration allocates.
    scopes = (each for each in op.ancestors() if each.has(AllocationScope) and not isinstance(each, CountedLoop))
    if (scope := next(scopes, None)) is None:
        return NoMatch("no op around it can hold a buffer on the stack")
    home = scope.regions[0].entry
    with b.at(home, home.first):
        data = _Place(b(memref.Alloca(result_type=MemRefType((), op.vector.type))))
        masks = _Place(b(memref.Alloca(result_type=MemRefType((), rows.mask.type)))) if rows.mask else None
    if masks and rows.mask:
        masks.store(b, rows.mask)
    loaded_mask = masks.load(b) if masks else None
    if isinstance(op, vector.TransferWrite):
        data.store(b, op.vector)
    written = _loop(rows, 0, op.indices, data, masks, loaded_mask, rows.written)
    return [data.load(b)] if isinstance(op, vector.TransferRead) else written


def _loop(
    rows: _Rows,
    dim: int,
    indices: Sequence[Value],
    data: _Place,
    masks: _Place | None,
    mask: Value | None,
    written: Sequence[Value],
) -> Sequence[Value]:
    op, b = rows.op, rows.b
    axis, lanes, data = op.axes[dim], rows.lanes(dim, mask), data.opened(b)
    if masks and axis is not None:
        masks = None if lanes else masks.opened(b)
    with scf.for_(b, stop=op.vector.shape[dim], carry=written) as loop:
        place = data.at(loop.index)
        inner_masks = masks.at(loop.index) if masks and axis is not None else masks

        def inside() -> Sequence[Value]:
            moved, is_last = stepped(b, indices, axis, loop.index), dim + 1 == rows.depth
            value = place.load(b) if is_last and isinstance(op, vector.TransferWrite) else None
            inner_mask = inner_masks.load(b) if inner_masks else None
            if not is_last:
                return _loop(rows, dim + 1, moved, place, inner_masks, inner_mask, loop.carried)
            if value:
                return rows.inner_write(value, moved, inner_mask, loop.carried)
            place.store(b, rows.inner_read(moved, inner_mask))
            return []

        def outside() -> Sequence[Value]:
            if isinstance(op, vector.TransferRead):
                place.store(b, vector.broadcast(b, op.padding, place.buffer.element))
            return loop.carried

        base = written[0] if written else op.base
        loop.yield_(*guarded(b, op, dim, loop.index, lanes, inside, outside, base))
    return loop.results


@masked_pattern
def transfer_unrolled(
    op: Transfer, b: Builder, mask: Value | None, *, target_rank: int, lower_tensors: bool
) -> Rewrite:
    rows = _Rows(op, b, mask, target_rank, lower_tensors)
    positions(dims_of(op.vector)[: rows.depth])
    if isinstance(op, vector.TransferWrite):
        return _unroll(rows, [], op.indices, rows.mask, rows.written)
    return _unroll(rows, [], op.indices, rows.mask, [vector.broadcast(b, op.padding, op.vector.type)])


def _unroll(
    rows: _Rows, position: Sequence[int], indices: Sequence[Value], mask: Value | None, state: Sequence[Value]
) -> Sequence[Value]:
    """The state is the vector that a read fills, or the tensor that a write does."""
    op, b, dim = rows.op, rows.b, len(position)
    axis, lanes = op.axes[dim], rows.lanes(dim, mask)

    def step(index: int, state: Sequence[Value]) -> Sequence[Value]:
        offset, inner = arith.constant(b, index), [*position, index]

        def inside() -> Sequence[Value]:
            moved, is_last = stepped(b, indices, axis, offset), len(inner) == rows.depth
            value = vector.extract(b, op.vector, inner) if is_last and isinstance(op, vector.TransferWrite) else None
            inner_mask = None if lanes else mask
            if inner_mask and axis is not None:
                inner_mask = vector.extract(b, inner_mask, [index])
            if not is_last:
                return _unroll(rows, inner, moved, inner_mask, state)
            if value:
                if not vector.is_vector(value):
                    value = vector.broadcast(b, value, VectorType((), value.type))
                return rows.inner_write(value, moved, inner_mask, state)
            part = rows.inner_read(moved, inner_mask)
            return [vector.insert(b, part if part.rank else vector.extract(b, part, []), state[0], inner)]

        return guarded(b, op, dim, offset, lanes, inside, lambda: state, op.base)

    for index in range(op.vector.shape[dim]):
        state = step(index, state)
    return state
