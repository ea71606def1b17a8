"""Operators that move elements and compute nothing."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.dialects import tosa
from pyopt.interp.data import Data
from pyopt.interp.faults import Misfit, expect
from pyopt.interp.indexing import expect_window
from pyopt.interp.machine import Frame, Rule, Rules, checked_shape
from pyopt.interp.numbers import as_type
from pyopt.interp.rules import expect_in_bounds, expect_same_shapes, expect_size, fitted
from pyopt.interp.tensor import concatenated, padded, reshaped

_THE_REST: Final = -1


def _moving(rule: Callable[[Any, Frame], Data]) -> Rule:
    """The result's type may differ from the input's in its sign or its quantization."""

    def typed(op: Any, frame: Frame) -> Data:
        data, (result,) = rule(op, frame), op.results
        return fitted(Data(as_type(data.values, result.element), data.origins), result.type)

    return typed


def _reshape(op: tosa.Reshape, frame: Frame) -> Data:
    source, sizes = frame[op.input1], frame.array(op.shape).tolist()
    if _THE_REST in sizes:
        known = prod(size for size in sizes if size != _THE_REST)
        expect(known and sizes.count(_THE_REST) == 1, "cannot work out the missing size of {}", sizes)
        if source.values.size % known:
            message = f"cannot cut {source.values.size} elements into parts of {known}"
            raise Misfit(message, [(size, known) for size in source.shape])
        sizes[sizes.index(_THE_REST)] = source.values.size // known
    return reshaped(source, sizes)


def _slice(op: tosa.Slice, frame: Frame) -> Data:
    source, slices = frame[op.input1], []
    box = zip(source.shape, frame.array(op.start).tolist(), frame.array(op.size).tolist(), strict=True)
    for dim, (extent, start, size) in enumerate(box):
        size = extent - start if size == _THE_REST else size
        expect_window(dim, extent, start, size)
        slices.append(slice(start, start + size))
    return source[*slices, ...]


def _pad(op: tosa.Pad, frame: Frame) -> Data:
    amounts = frame.array(op.padding).tolist()
    return padded(frame[op.input1], amounts[::2], amounts[1::2], reshaped(frame[op.pad_const], ()))


def _tile(op: tosa.Tile, frame: Frame) -> Data:
    source, multiples = frame[op.input1], frame.array(op.multiples).tolist()
    checked_shape(size * multiple for size, multiple in zip(source.shape, multiples, strict=True))
    return source.moved(lambda array: np.tile(array, multiples))


def _rows(op: tosa.Gather | tosa.Scatter, frame: Frame, values: Data) -> tuple[Any, Any]:
    indices = frame.array(op.indices)
    expect_size(len(indices), values.shape[0], "the batch of its indices")
    expect_in_bounds(indices, values.shape[1], 1)
    return np.arange(len(indices))[:, None], indices


def _gather(op: tosa.Gather, frame: Frame) -> Data:
    return frame[op.values][_rows(op, frame, frame[op.values])]


def _scatter(op: tosa.Scatter, frame: Frame) -> Data:
    result, updates = frame.writable(op, op.values_in), frame[op.input]
    batches, indices = _rows(op, frame, result)
    expect_same_shapes(updates.shape, (*indices.shape, result.shape[2]))
    expect(np.diff(np.sort(indices)).all(), "writes one row twice")
    result[batches, indices] = updates
    return result


RULES: Final[Rules] = {
    tosa.Identity: _moving(lambda op, frame: frame[op.input1]),
    tosa.Concat: _moving(lambda op, frame: concatenated([frame[part] for part in op.input1], op.axis)),
    tosa.Transpose: _moving(lambda op, frame: frame[op.input1].moved(lambda array: array.transpose(op.perms))),
    tosa.Reverse: _moving(lambda op, frame: frame[op.input1].moved(lambda array: np.flip(array, op.axis))),
    tosa.Reshape: _moving(_reshape),
    tosa.Slice: _moving(_slice),
    tosa.Pad: _moving(_pad),
    tosa.Tile: _moving(_tile),
    tosa.Gather: _moving(_gather),
    tosa.Scatter: _moving(_scatter),
}
