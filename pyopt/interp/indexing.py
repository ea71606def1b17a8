"""Checked access to elements and windows, for tensors and memrefs alike."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from pyopt.interp.data import Data
from pyopt.interp.faults import Misfit, expect
from pyopt.interp.machine import Frame, checked_shape
from pyopt.interp.numbers import Array
from pyopt.interp.rules import expect_in_bounds
from pyopt.ir import Shape, Type, Value
from pyopt.shapes.mixed import mix
from pyopt.shapes.windows import Windowed, dropped_dims


def checked_indices(indices: Sequence[Any], shape: Shape) -> tuple[Any, ...]:
    """Each index is a number, or an array with one for each point of an iteration space."""
    for dim, (index, size) in enumerate(zip(indices, shape, strict=True)):
        if np.ndim(index) or not 0 <= index < size:
            expect_in_bounds(index, size, dim)
    return tuple(indices)


def element_at(frame: Frame, indices: Sequence[Value], shape: Shape) -> tuple[Array, ...]:
    return checked_indices([frame[index].defined() for index in indices], shape[: len(indices)])


def window_of(op: Windowed, frame: Frame, shape: Shape) -> tuple[list[int], list[int], list[int]]:
    """The offsets, sizes and strides, once they are seen to stay within the shape."""
    offsets, sizes, strides = (frame.integers(items) for items in op.window)
    for dim, (extent, offset, size, stride) in enumerate(zip(shape, offsets, sizes, strides, strict=True)):
        expect_window(dim, extent, offset, size, stride)
    return offsets, sizes, strides


def expect_window(dim: int, extent: int, offset: int, size: int, stride: int = 1) -> None:
    expect(size >= 0, "has the negative size {} in dimension {}", size, dim)
    last = offset + (size - 1) * stride
    if size and not (0 <= offset < extent and 0 <= last < extent):
        message = f"is out of bounds: indices {offset} to {last} in dimension {dim}, of size {extent}"
        raise Misfit(message, [(extent, last + 1), (offset, 0), (stride, 1), (size, 1)])


def slices_of(op: Windowed, frame: Frame, shape: Shape) -> tuple[Any, ...]:
    slices = []
    for offset, size, stride in zip(*window_of(op, frame, shape), strict=True):
        expect(stride or size <= 1, "has a stride of zero")
        stop = offset + size * (stride or 1)
        slices.append(slice(offset, stop if stop >= 0 else None, stride or 1) if size else slice(0, 0))
    return (*slices, ...)


def kept_dims(op: Windowed, part: Type) -> list[int]:
    """The dimensions of the window that the type of its contents has not dropped."""
    sizes = op.static_sizes
    dropped = dropped_dims(sizes, part.shape) or ()
    return [dim for dim in range(len(sizes)) if dim not in dropped]


def shape_from(frame: Frame, type: Type, dynamic_sizes: Sequence[Value]) -> Shape:
    return checked_shape(frame.integers(mix(type.shape, dynamic_sizes)))


def size_of(frame: Frame, source: Value, dim: Value) -> Data:
    shape, position = frame.shape(source), frame[dim].defined()
    expect(((position >= 0) & (position < len(shape))).all(), "asks for dimension {} of only {}", position, len(shape))
    return Data(np.array(shape, np.int64)[position])


def index_data(number: int) -> Data:
    return Data(np.int64(number))
