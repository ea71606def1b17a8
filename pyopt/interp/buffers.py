"""Memrefs at run time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod

import numpy as np
from numpy.lib.stride_tricks import as_strided

from pyopt import ir
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.ir import DYNAMIC, Shape, Type


@dataclass(eq=False)
class Lifetime:
    is_over: bool = False


@dataclass(eq=False)
class Buffer:
    """A strided view of an allocation."""

    memory: Data
    """The whole allocation, flat. It always has origins, so that every view writes through to them."""

    offset: int
    shape: Shape
    strides: Shape
    lifetime: Lifetime
    _view: Data | None = field(default=None, init=False)

    @staticmethod
    def holding(contents: Data, type: Type | None = None) -> Buffer:
        """A new allocation, laid out as the type says where it says so."""
        offset, strides = _layout(contents.shape, type)
        size = _span(offset, contents.shape, strides)[1] + 1 if contents.values.size else 0
        memory = Data(np.zeros(size, contents.values.dtype), np.zeros(size, contents.all_origins().dtype))
        buffer = Buffer(memory, offset, contents.shape, strides, Lifetime())
        buffer.data[...] = contents
        return buffer

    @property
    def data(self) -> Data:
        """The elements, in place. Copy what is read from them."""
        expect(not self.lifetime.is_over, "uses a buffer that has been freed")
        if self._view is None:
            first, last = _span(self.offset, self.shape, self.strides)
            is_inside = 0 in self.shape or 0 <= first <= last < self.memory.values.size
            expect(is_inside, "uses a view that reaches out of bounds of its allocation")
            self._view = Data(
                *[
                    as_strided(flat[self.offset :], self.shape, [stride * flat.strides[0] for stride in self.strides])
                    for flat in (self.memory.values, self.memory.all_origins())
                ]
            )
        return self._view

    def view(self, offset: int, shape: Sequence[int], strides: Sequence[int]) -> Buffer:
        return Buffer(self.memory, offset, tuple(shape), tuple(strides), self.lifetime)


def dense_strides(shape: Sequence[int]) -> Shape:
    return tuple(prod(shape[k + 1 :]) for k in range(len(shape)))


def _span(offset: int, shape: Shape, strides: Shape) -> tuple[int, int]:
    """The first and the last position that a view touches."""
    reaches = [(size - 1) * stride for size, stride in zip(shape, strides, strict=True)]
    return offset + sum(min(reach, 0) for reach in reaches), offset + sum(max(reach, 0) for reach in reaches)


def _layout(shape: Shape, type: Type | None) -> tuple[int, Shape]:
    layout = type.strided if isinstance(type, ir.MemRefType) and type.layout else None
    if layout is None:
        return 0, dense_strides(shape)
    strides = [0 if stride == DYNAMIC else stride for stride in layout.strides]
    for k in reversed(range(len(shape))):
        if layout.strides[k] == DYNAMIC:  # Any stride will do that clears the other dimensions.
            first, last = _span(0, shape, tuple(strides))
            strides[k] = max(last - first + 1, 1)
    offset = -_span(0, shape, tuple(strides))[0] if layout.offset == DYNAMIC else layout.offset
    return offset, tuple(strides)
