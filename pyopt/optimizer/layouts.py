"""Where the elements of a tensor lie in a flat buffer.

A dimension may be made of several runs, each with a stride of its own. So a transpose, a slice, a broadcast and nearly
every reshape give just another layout of the same buffer, and no data moves for them.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import prod
from operator import mul
from typing import NamedTuple

from pyopt.ir import Shape


class Run(NamedTuple):
    size: int
    stride: int


Dim = tuple[Run, ...]
"""Outermost first. No run has size 1, and no two neighbours could be one."""


class Subscript(NamedTuple):
    """An index as a linear function of loops."""

    coefficients: Mapping[int, int]
    constant: int = 0


class Box(NamedTuple):
    """A part of a tensor."""

    offsets: Sequence[int]
    sizes: Sequence[int]
    steps: Sequence[int]

    @staticmethod
    def at(offsets: Sequence[int], sizes: Sequence[int]) -> Box:
        return Box(tuple(offsets), tuple(sizes), [1] * len(sizes))

    @property
    def slices(self) -> tuple[slice, ...]:
        return tuple(slice(start, start + (size - 1) * step + 1, step) for start, size, step in zip(*self, strict=True))

    def precedes(self, other: Box) -> bool:
        """Whether it ends before the other starts along some dimension, and starts after it along none."""
        pairs = list(zip(self.slices, other.slices, strict=True))
        return any(a.stop <= b.start for a, b in pairs) and all(a.start <= b.start for a, b in pairs)


class Layout(NamedTuple):
    dims: tuple[Dim, ...]
    offset: int = 0

    @staticmethod
    def strided(shape: Iterable[int], strides: Iterable[int], offset: int = 0) -> Layout:
        return Layout(tuple(_joined([Run(*pair)]) for pair in zip(shape, strides, strict=True)), offset)

    @staticmethod
    def dense(shape: Sequence[int], order: Sequence[int] | None = None) -> Layout:
        """`order` lists the dimensions from the outermost to the innermost. By default it is row-major."""
        strides, stride = [0] * len(shape), 1
        for dim in reversed(order or range(len(shape))):
            strides[dim] = stride
            stride *= shape[dim]
        return Layout.strided(shape, strides)

    @property
    def shape(self) -> Shape:
        return tuple(map(_size, self.dims))

    @property
    def runs(self) -> list[Run]:
        return [run for dim in self.dims for run in dim]

    @property
    def footprint(self) -> int:
        """The number of elements, without those that a broadcast repeats."""
        return _size(run for run in self.runs if run.stride)

    @property
    def is_strided(self) -> bool:
        """Whether each dimension has just one stride."""
        return all(len(dim) <= 1 for dim in self.dims)

    @property
    def order(self) -> list[int]:
        """The dimensions from the outermost in memory to the innermost. Those without a stride come first."""
        return sorted(range(len(self.dims)), key=lambda dim: _outermost_first(self.stride(dim)))

    def stride(self, dim: int) -> int:
        """From the first element along the dimension to the second."""
        return self.dims[dim][-1].stride if self.dims[dim] else 0

    def varies(self, dim: int) -> bool:
        return any(run.stride for run in self.dims[dim])

    def grouped(self, groups: Iterable[Iterable[int]]) -> Layout:
        """Each group of dimensions becomes one. A dimension that is in no group stays at index 0."""
        return Layout(tuple(_joined(run for dim in group for run in self.dims[dim]) for group in groups), self.offset)

    def reshaped(self, shape: Sequence[int]) -> Layout | None:
        """None if a dimension would end in the middle of a run."""
        dims = _cut(_joined(self.runs), shape)
        return None if dims is None else Layout(tuple(dims), self.offset)

    def indexed(self, subscripts: Sequence[Subscript], loop_sizes: Shape) -> Layout | None:
        """The layout over some loops, given the subscript of each dimension. None if that is not regular."""
        strides, offset = [0] * len(loop_sizes), self.offset
        whole: list[tuple[int, Dim]] = []
        for dim, (coefficients, constant) in zip(self.dims, subscripts, strict=True):
            moving = {loop: each for loop, each in coefficients.items() if loop_sizes[loop] > 1}
            offset += _offset_at(dim, constant)
            if len(dim) == 1:
                for loop, coefficient in moving.items():
                    strides[loop] += coefficient * dim[0].stride
            elif not constant and [loop_sizes[loop] for loop in moving] == [_size(dim)]:
                whole.append((next(iter(moving)), dim))
            elif moving:
                return None
        dims = list(Layout.strided(loop_sizes, strides).dims)
        for loop, dim in whole:
            if any(run.stride for run in dims[loop]):
                return None
            dims[loop] = dim
        return Layout(tuple(dims), offset)

    def sliced(self, box: Box) -> Layout | None:
        subscripts = [Subscript({dim: box.steps[dim]}, offset) for dim, offset in enumerate(box.offsets)]
        return self.indexed(subscripts, tuple(box.sizes))

    def compacted(self) -> Layout:
        """A layout with no gaps and no repeats, whose runs lie in the same order."""
        runs = self.runs
        order = sorted(range(len(runs)), key=lambda k: _outermost_first(runs[k].stride))
        dense = Layout.dense([run.size for run in runs], order)
        ends = accumulate(map(len, self.dims))
        return dense.grouped(range(end - len(dim), end) for dim, end in zip(self.dims, ends, strict=True))

    def pulled_back(self, view: Layout, shape: Shape) -> Layout | None:
        """This layout over the dimensions of another tensor, of which this one is a view.

        `view` says where each element is in that tensor, in row-major order. None unless it has each exactly once.
        """
        if view != view.compacted() or view.footprint != prod(shape):
            return None
        pieces: list[tuple[int, Dim]] = []
        for mine, theirs in zip(self.dims, view.dims, strict=True):
            if (parts := _cut(mine, [run.size for run in theirs])) is None:
                return None
            pieces += zip([run.stride for run in theirs], parts, strict=True)
        return Layout(tuple(part for _, part in sorted(pieces, reverse=True)), self.offset).reshaped(shape)


def common_factors(dims: Sequence[Dim]) -> list[int]:
    """The sizes of nested loops that step through dimensions of one size, in as many of them as can be evenly."""
    ends = {end for dim in dims for end in accumulate((run.size for run in reversed(dim)), mul)}
    factors, covered = [], 1
    for end in sorted(ends):
        if end % covered == 0:
            factors.append(end // covered)
            covered = end
    return factors[::-1]


def _size(runs: Iterable[Run]) -> int:
    return prod(run.size for run in runs)


def _outermost_first(stride: int) -> tuple[bool, int]:
    return stride != 0, -stride


def _offset_at(dim: Dim, index: int) -> int:
    offset = 0
    for size, stride in reversed(dim):
        index, digit = divmod(index, size)
        offset += digit * stride
    return offset


def _joined(runs: Iterable[Run]) -> Dim:
    joined: list[Run] = []
    for size, stride in runs:
        if joined and joined[-1].stride == size * stride:
            if size > 1:
                joined[-1] = Run(joined[-1].size * size, stride)
        elif size > 1:
            joined.append(Run(size, stride))
    return tuple(joined)


def _cut(dim: Dim, sizes: Sequence[int]) -> list[Dim] | None:
    rest, parts = list(dim), []
    for wanted in reversed(sizes):
        part: list[Run] = []
        while wanted > 1:
            size, stride = rest.pop()
            taken = min(size, wanted)
            if size % taken or wanted % taken:
                return None
            if taken < size:
                rest.append(Run(size // taken, stride * taken))
            part.insert(0, Run(taken, stride))
            wanted //= taken
        parts.append(tuple(part))
    return parts[::-1]
