"""Reads padding and concatenation as one thing: a tensor that is made of pieces side by side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import tensor
from pyopt.ir import Operation, Value
from pyopt.optimizer.layers import FLOATS
from pyopt.optimizer.layouts import Layout
from pyopt.optimizer.views import is_plain, uniform_value
from pyopt.support.diagnostics import Invalid, require

Assembling = tensor.Pad | tensor.Concat | tensor.InsertSlice


class Box(NamedTuple):
    offsets: Sequence[int]
    sizes: Sequence[int]
    steps: Sequence[int]

    @staticmethod
    def at(offsets: Sequence[int], sizes: Sequence[int]) -> Box:
        return Box(tuple(offsets), tuple(sizes), [1] * len(sizes))

    def within(self, whole: Layout) -> Layout:
        """Each dimension of the whole is one run."""
        part = whole.sliced(*self)
        assert part
        return part

    def precedes(self, other: Box) -> bool:
        """Whether it ends before the other starts, along some dimension."""
        rows = zip(*self, other.offsets, strict=True)
        return any(start + (size - 1) * step < theirs for start, size, step, theirs in rows)


class Assembly(NamedTuple):
    result: Value
    pieces: Sequence[tuple[Value, Box]]
    """They do not overlap."""
    background: Sequence[tuple[ir.ScalarAttr, Box]] = ()
    """Written before the pieces."""


def read_assembly(op: Assembling) -> Assembly:
    """Raises `Invalid` with the reason if the op has to stay."""
    (result,) = op.results
    require(all(map(is_plain, [*op.operands, result])), "a size or an offset is dynamic, or a tensor is empty")
    require(result.element in FLOATS, "it works on {}, not f32 or f64", result.element)
    if isinstance(op, tensor.Pad):
        return _read_pad(op)
    return _read_concat(op) if isinstance(op, tensor.Concat) else _read_insertions(op)


def insertions_before(op: Operation) -> list[tensor.InsertSlice]:
    """The op and those that prepare its destination for it alone, the earliest first."""
    chain = [op] if isinstance(op, tensor.InsertSlice) else []
    while chain and (dest := chain[-1].dest).has_one_use and dest.block is op.block:
        if not (earlier := dest.defined_by(tensor.InsertSlice)):
            break
        chain.append(earlier)
    return chain[::-1]


def _read_pad(op: tensor.Pad) -> Assembly:
    if not (op.uniform_value and (number := uniform_value(op.uniform_value))):
        raise Invalid("its padding is not constant")
    require(min([*op.static_low, *op.static_high], default=0) >= 0, "its padding is negative")
    offsets, sizes = [0] * op.result.rank, list(op.result.shape)
    borders = []
    for dim, (low, size, high) in enumerate(zip(op.static_low, op.source.shape, op.static_high, strict=True)):
        for offsets[dim], sizes[dim] in (0, low), (low + size, high):
            if sizes[dim]:
                borders.append((number, Box.at(offsets, sizes)))
        offsets[dim], sizes[dim] = low, size
    return Assembly(op.result, [(op.source, Box.at(offsets, sizes))], borders)


def _read_concat(op: tensor.Concat) -> Assembly:
    offsets, pieces = [0] * op.result.rank, []
    for value in op.inputs:
        pieces.append((value, Box.at(offsets, value.shape)))
        offsets[op.dim] += value.shape[op.dim]
    return Assembly(op.result, pieces)


def _read_insertions(op: tensor.InsertSlice) -> Assembly:
    chain = insertions_before(op)
    require(all(is_plain(value) for each in chain for value in each.operands), "a size or an offset is dynamic")
    pieces = [(each.source, Box(each.static_offsets, each.static_sizes, each.static_strides)) for each in chain]
    require(all(min(box.steps, default=1) > 0 for _, box in pieces), "a slice runs backward")
    boxes = [box for _, box in pieces]
    are_apart = all(a.precedes(b) and _never_recedes(a, b) for a, b in pairwise(boxes))
    require(are_apart, "its slices may overlap")
    start = chain[0].dest
    if start.defined_by(tensor.Empty):
        return Assembly(op.result, pieces)
    if not (number := uniform_value(start)):
        raise Invalid("it changes a part of a tensor, which takes no copy as it is")
    return Assembly(op.result, pieces, [(number, Box.at([0] * start.rank, start.shape))])


def _never_recedes(first: Box, second: Box) -> bool:
    return all(mine <= theirs for mine, theirs in zip(first.offsets, second.offsets, strict=True))
