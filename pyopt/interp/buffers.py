"""Memrefs at run time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from math import prod
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from pyopt import ir
from pyopt.interp.data import ORIGIN, Data
from pyopt.interp.faults import Undefined, expect
from pyopt.interp.numbers import Array
from pyopt.interp.rounding import roomy
from pyopt.ir import DYNAMIC, Operation, Shape, Type


class Storage(Enum):
    """Where an allocation lives, in the words of a message."""

    HEAP = "a new buffer"
    STACK = "a buffer on the stack"
    ARGUMENT = "an argument, which is its caller's"
    GLOBAL = "a global"


@dataclass(eq=False)
class Lifetime:
    """What all the views of one allocation share."""

    storage: Storage = Storage.HEAP
    maker: Operation | None = None
    is_constant: bool = False
    is_over: bool = False


class _Constant(Data):
    __slots__ = ()

    def __setitem__(self, index: Any, part: Data) -> None:
        raise Undefined("writes into a constant")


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
    def holding(contents: Data, type: Type | None = None, *, gaps: int = 0) -> Buffer:
        """A new allocation, laid out as the type says. With an origin for `gaps`, it has some if the type allows."""
        offset, strides = _layout(contents.shape, type, has_gaps=bool(gaps))
        size = _span(offset, contents.shape, strides)[1] + 1 if prod(contents.shape) else 0
        memory = Data(roomy(np.zeros(size, contents.values.dtype)), np.full(size, gaps, ORIGIN))
        buffer = Buffer(memory, offset, contents.shape, strides, Lifetime())
        buffer.data[...] = contents
        return buffer

    @property
    def data(self) -> Data:
        """The elements, in place. Copy what is read from them."""
        if self.lifetime.is_over:
            is_local = self.lifetime.storage is Storage.STACK
            raise Undefined(f"uses a buffer {'on the stack after its scope' if is_local else 'that has been freed'}")
        if self._view is None:
            first, last = _span(self.offset, self.shape, self.strides)
            is_inside = 0 in self.shape or 0 <= first <= last < self.capacity
            expect(is_inside, "uses a view that reaches out of bounds of its allocation")
            kind = _Constant if self.lifetime.is_constant else Data
            self._view = kind(self.laid_over(self.memory.values), self.laid_over(self.memory.all_origins()))
        return self._view

    @property
    def capacity(self) -> int:
        """The elements of the whole allocation."""
        return self.memory.values.size

    def laid_over(self, flat: Array) -> Array:
        """The same view of another array that is as long as the allocation."""
        return as_strided(flat[self.offset :], self.shape, [stride * flat.strides[0] for stride in self.strides])

    def view(self, offset: int, shape: Sequence[int], strides: Sequence[int]) -> Buffer:
        return Buffer(self.memory, offset, tuple(shape), tuple(strides), self.lifetime)


def dense_strides(shape: Sequence[int]) -> Shape:
    return tuple(prod(shape[k + 1 :]) for k in range(len(shape)))


def _span(offset: int, shape: Shape, strides: Shape) -> tuple[int, int]:
    """The first and the last position that a view touches."""
    reaches = [(size - 1) * stride for size, stride in zip(shape, strides, strict=True)]
    return offset + sum(min(reach, 0) for reach in reaches), offset + sum(max(reach, 0) for reach in reaches)


def _layout(shape: Shape, type: Type | None, *, has_gaps: bool) -> tuple[int, Shape]:
    layout = type.strided if isinstance(type, ir.MemRefType) and type.layout else None
    if layout is None:
        return 0, dense_strides(shape)
    gap = 1 if has_gaps else 0
    strides = [0 if stride == DYNAMIC else stride for stride in layout.strides]
    for k in reversed(range(len(shape))):
        if layout.strides[k] == DYNAMIC:  # Any stride will do that clears the other dimensions.
            first, last = _span(0, shape, tuple(strides))
            strides[k] = max(last - first + 1, 1) + gap
    offset = 3 * gap - _span(0, shape, tuple(strides))[0] if layout.offset == DYNAMIC else layout.offset
    return offset, tuple(strides)
