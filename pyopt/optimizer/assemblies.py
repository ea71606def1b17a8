"""Reads padding and concatenation as one thing: a tensor that is made of pieces side by side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import tensor
from pyopt.ir import Operation, Value
from pyopt.optimizer.layers import FLOATS
from pyopt.optimizer.layouts import Box
from pyopt.optimizer.views import box_of, inside_of, is_plain, uniform_value
from pyopt.support.diagnostics import Invalid, require

Assembling = tensor.Pad | tensor.Concat | tensor.InsertSlice


class Assembly(NamedTuple):
    result: Value
    pieces: Sequence[tuple[Value, Box]]
    """They do not overlap."""
    background: Sequence[tuple[ir.ScalarAttr, Box]] = ()
    """Written before the pieces."""


def read_assembly(op: Assembling) -> Assembly:
    """Raises `Invalid` with the reason if the op has to stay."""
    (result,) = op.results
    tensors = [each for each in (*op.operands, result) if each.type is not ir.index]
    require(all(map(is_plain, tensors)), "a size is dynamic, or a tensor is empty")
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
    if not ((inside := inside_of(op)) and op.uniform_value and (number := uniform_value(op.uniform_value))):
        raise Invalid("its padding is not constant")
    whole, borders = op.result.shape, []
    for dim, part in enumerate(inside.slices):
        for start, size in (0, part.start), (part.stop, whole[dim] - part.stop):
            offsets = [*inside.offsets[:dim], start, *[0] * len(whole[dim + 1 :])]
            if size:
                borders.append((number, Box.at(offsets, [*inside.sizes[:dim], size, *whole[dim + 1 :]])))
    return Assembly(op.result, [(op.source, inside)], borders)


def _read_concat(op: tensor.Concat) -> Assembly:
    offsets, pieces = [0] * op.result.rank, []
    for value in op.inputs:
        pieces.append((value, Box.at(offsets, value.shape)))
        offsets[op.dim] += value.shape[op.dim]
    return Assembly(op.result, pieces)


def _read_insertions(op: tensor.InsertSlice) -> Assembly:
    chain, shape = insertions_before(op), op.result.shape
    pieces = [(each.source, box) for each in chain if is_plain(each.source) and (box := box_of(each.window, shape))]
    require(len(pieces) == len(chain), "a slice is dynamic, empty or out of bounds")
    require(all(first.precedes(second) for (_, first), (_, second) in pairwise(pieces)), "its slices may overlap")
    start = chain[0].dest
    if start.defined_by(tensor.Empty):
        return Assembly(op.result, pieces)
    if not (number := uniform_value(start)):
        raise Invalid("it changes a part of a tensor, which bufferization does in place")
    return Assembly(op.result, pieces, [(number, Box.at([0] * len(shape), shape))])
