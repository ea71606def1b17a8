"""Moving vectors to and from buffers and tensors. Only lanes that are switched on must be in bounds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt.dialects import vector
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.indexing import checked_indices
from pyopt.interp.lanes import grid
from pyopt.interp.machine import Frame, Rule, Rules, checked_shape
from pyopt.interp.numbers import Array, dtype_of, shape_of, signed
from pyopt.interp.rules import forward
from pyopt.interp.vector.masks import in_vector_order, outer_mask
from pyopt.ir import Shape, Type


class _Lanes(NamedTuple):
    is_on: Array
    indices: Sequence[Array]
    """For each dimension of the base, the index of every lane that is on."""


_Locate = Callable[[Any, Frame, Shape], _Lanes]
"""Takes the op, and the shape of the vector."""


def _lanes(is_on: Array, indices: Sequence[Any]) -> _Lanes:
    return _Lanes(is_on, [np.broadcast_to(index, is_on.shape)[is_on] for index in indices])


def _box(op: Any, frame: Frame, shape: Shape) -> list[Any]:
    steps = [0] * (len(op.indices) - len(shape)) + list(grid(shape))
    return [start + step for start, step in zip(frame.integers(op.indices), steps, strict=True)]


def _whole(op: vector.Store, frame: Frame, shape: Shape) -> _Lanes:
    return _lanes(np.ones(shape, bool), _box(op, frame, shape))


def _masked(op: vector.MaskedLoad | vector.MaskedStore, frame: Frame, shape: Shape) -> _Lanes:
    return _lanes(frame.array(op.mask), _box(op, frame, shape))


def _compressed(op: vector.ExpandLoad | vector.CompressStore, frame: Frame, shape: Shape) -> _Lanes:
    mask, (*rows, _) = frame.array(op.mask), _box(op, frame, shape)
    return _lanes(mask, [*rows, frame.integer(op.indices[-1]) + mask.cumsum(-1) - 1])


def _scattered(op: vector.Gather | vector.Scatter, frame: Frame, shape: Shape) -> _Lanes:
    """The distances count elements in row-major order, so they may lead into other rows."""
    mask, outer, sizes = frame.array(op.mask), outer_mask(op, frame), frame.shape(op.base)
    mask = mask if outer is None else mask & outer
    start = sum(offset * prod(sizes[dim + 1 :]) for dim, offset in enumerate(frame.integers(op.offsets)))
    distances = signed(frame[op.indices][mask].defined(), op.indices.element.width).astype(np.int64)
    (flat,) = checked_indices([start + distances], (prod(sizes),))
    return _Lanes(mask, np.unravel_index(flat, sizes) if sizes else ())


def _transferred(op: vector.TransferRead | vector.TransferWrite, frame: Frame, shape: Shape) -> _Lanes:
    indices: list[Any] = frame.integers(op.indices)
    is_on, sizes = np.ones(shape, bool), frame.shape(op.base)
    for axis, steps, is_promised in zip(op.axes, grid(shape), op.in_bounds, strict=True):
        if axis is not None:
            indices[axis] = indices[axis] + steps
            is_on &= is_promised | (indices[axis] < sizes[axis])
    for mask in frame.array(op.mask) if op.mask else None, outer_mask(op, frame):
        if mask is not None:
            is_on &= in_vector_order(mask, op)
    return _lanes(is_on, indices)


def _located(locate: _Locate, op: Any, frame: Frame, type: Type) -> _Lanes:
    """Where the base holds vectors, each lane is one of them."""
    element, shape = op.base.element, checked_shape(shape_of(type))
    rank = type.rank - element.rank
    if element.element is not type.element or shape[rank:] != shape_of(element):
        raise Unsupported(f"moves {type} to or from elements of {element}")
    is_on, indices = locate(op, frame, shape[:rank])
    return _Lanes(is_on, checked_indices(indices, frame.shape(op.base)[: len(indices)]))


def _reading(locate: _Locate, fallback: str | None = None) -> Rule:
    """`fallback` names the operand that the other lanes come from."""

    def rule(op: Any, frame: Frame) -> Data:
        type = op.results[0].type
        is_on, indices = _located(locate, op, frame, type)
        result = Data(np.zeros(shape_of(type), dtype_of(type.element)))
        if fallback:
            result[...] = frame[getattr(op, fallback)]
        result[is_on] = frame.contents(op.base)[tuple(indices)]
        return result

    return rule


def _load(op: vector.Load, frame: Frame) -> Data:
    """It may reach past the end of the buffer, and nothing is known of those lanes."""

    def inside(op: vector.Load, frame: Frame, shape: Shape) -> _Lanes:
        is_on, indices = np.ones(shape, bool), _box(op, frame, shape)
        for index, size in list(zip(indices, frame.shape(op.base), strict=False))[len(indices) - len(shape) :]:
            is_on &= index < size
        return _lanes(is_on, indices)

    type = op.result.type
    is_on, indices = _located(inside, op, frame, type)
    frame.machine.run.leeway.may_fault |= not is_on.all()
    result = frame.machine.undefined(op, shape_of(type), type.element, "reads out of bounds").copy()
    if is_on.any():
        result[is_on] = frame.contents(op.base)[tuple(indices)]
    return Data(result.values).tainted(result.origins)


def _writing(locate: _Locate) -> Rule:
    def rule(op: Any, frame: Frame) -> Data:
        is_on, indices = _located(locate, op, frame, op.value_to_store.type)
        part, target = frame[op.value_to_store][is_on], frame.writable(op, op.base)
        if is_on.any():
            target[*indices, ...] = part
        return target

    return rule


RULES: Final[Rules] = {
    vector.Load: _load,
    vector.MaskedLoad: _reading(_masked, "pass_thru"),
    vector.ExpandLoad: _reading(_compressed, "pass_thru"),
    vector.Gather: _reading(_scattered, "pass_thru"),
    vector.TransferRead: _reading(_transferred, "padding"),
    vector.Store: _writing(_whole),
    vector.MaskedStore: _writing(_masked),
    vector.CompressStore: _writing(_compressed),
    vector.Scatter: _writing(_scattered),
    vector.TransferWrite: _writing(_transferred),
    vector.TypeCast: forward,  # A buffer of vectors has their dimensions after its own.
}
