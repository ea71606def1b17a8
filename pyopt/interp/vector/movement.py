"""The vector ops that only select and rearrange elements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from pyopt.dialects import vector
from pyopt.interp.bits import join_bits, split_bits
from pyopt.interp.data import Data, merged
from pyopt.interp.faults import expect
from pyopt.interp.machine import Datum, Frame, Rule, Rules, checked_shape
from pyopt.interp.numbers import VSCALE, Array, shape_of
from pyopt.ir import Operation, Shape


def _shape(op: Operation) -> Shape:
    return checked_shape(shape_of(op.results[0].type))


def _moving(move: Callable[..., Any]) -> Rule:
    """`move(op, *arrays)` gives the elements of the result in row-major order."""

    def rule(op: Operation, frame: Frame) -> Data:
        return merged(lambda *arrays: np.reshape(move(op, *arrays), _shape(op)), *[frame[each] for each in op.operands])

    return rule


def _poison(op: Operation, frame: Frame, reason: str) -> Data:
    return frame.machine.undefined(op, _shape(op), op.results[0].element, f"{reason} and so gives poison")


def _position(op: vector.Extract | vector.Insert, frame: Frame, shape: Shape) -> tuple[Any, ...] | None:
    position = frame.integers(op.position)
    return (*position, ...) if all(0 <= k < size for k, size in zip(position, shape, strict=False)) else None


def _extract(op: vector.Extract, frame: Frame) -> Data:
    source = frame[op.source]
    if (position := _position(op, frame, source.shape)) is None:
        return _poison(op, frame, "has a position out of bounds")
    return source.moved(lambda array: array[position].reshape(_shape(op)))


def _insert(op: vector.Insert, frame: Frame) -> Data:
    if (position := _position(op, frame, frame.shape(op.dest))) is None:
        return _poison(op, frame, "has a position out of bounds")
    part, result = frame[op.value_to_store], frame.writable(op, op.dest)
    result[position] = part
    return result


def _box(corner: Sequence[int], sizes: Shape) -> tuple[slice, ...]:
    return tuple(slice(start, start + size) for start, size in zip(corner, sizes, strict=True))


def _insert_slice(op: vector.InsertStridedSlice, frame: Frame) -> Data:
    part, result = frame[op.value_to_store], frame.writable(op, op.dest)
    result[_box(op.offsets, (1,) * (op.dest.rank - len(part.shape)) + part.shape)] = part
    return result


def _run(position: int, part: Shape, whole: Shape, *, is_scalable: bool) -> slice:
    start = position * VSCALE if is_scalable else position
    expect(0 <= start <= whole[0] - part[0], "is out of bounds: {} elements from {} of {}", part[0], start, whole[0])
    return slice(start, start + part[0])


def _scalable_extract(op: vector.ScalableExtract, source: Array) -> Array:
    return source[_run(op.pos, _shape(op), source.shape, is_scalable=vector.is_scalable(op.result.type))]


def _scalable_insert(op: vector.ScalableInsert, frame: Frame) -> Data:
    part, result = frame[op.value_to_store], frame.writable(op, op.dest)
    result[_run(op.pos, part.shape, result.shape, is_scalable=vector.is_scalable(op.value_to_store.type))] = part
    return result


def shuffle(op: Any, frame: Frame) -> Data:
    """For an op with a `mask` that picks from the rows of its two operands."""
    mask = np.resize(op.mask, _shape(op)[0])
    rows = merged(lambda *both: np.concatenate(np.atleast_1d(*both))[mask], *[frame[each] for each in op.operands])
    is_poison = (mask == vector.POISON_INDEX).reshape(-1, *[1] * (len(rows.shape) - 1))
    return rows.tainted(np.where(is_poison, frame.machine.origin(op, "has -1 in its mask and so gives poison"), 0))


def _bitcast(op: vector.Bitcast, frame: Frame) -> Data:
    numbers = join_bits(split_bits(frame[op.source], op.source.element), op.result.element)
    return numbers.moved(lambda array: array.reshape(_shape(op)))


def _to_elements(op: vector.ToElements, frame: Frame) -> list[Datum]:
    flat = frame[op.source].moved(np.ravel)
    return [flat[k] for k in range(len(op.results))]


RULES: Final[Rules] = {
    vector.Broadcast: _moving(lambda op, source: np.broadcast_to(source, _shape(op))),
    vector.ShapeCast: _moving(lambda op, source: source),
    vector.Transpose: _moving(lambda op, source: source.transpose(op.permutation)),
    vector.FromElements: _moving(lambda op, *elements: np.stack(elements)),
    vector.Interleave: _moving(lambda op, lhs, rhs: np.stack([lhs, rhs], -1)),
    vector.ExtractStridedSlice: _moving(lambda op, source: source[_box(op.corner, _shape(op))]),
    vector.ScalableExtract: _moving(_scalable_extract),
    vector.Deinterleave: lambda op, frame: [frame[op.source][..., start::2] for start in (0, 1)],
    vector.ToElements: _to_elements,
    vector.Extract: _extract,
    vector.Insert: _insert,
    vector.InsertStridedSlice: _insert_slice,
    vector.ScalableInsert: _scalable_insert,
    vector.Shuffle: shuffle,
    vector.Bitcast: _bitcast,
    vector.Step: lambda op, frame: Data(np.arange(*_shape(op), dtype=np.int64)),
    vector.VScale: lambda op, frame: Data(np.int64(VSCALE)),
}
