"""Computes at compile time what depends only on constants."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.folding.columns import Array, Column
from pyopt.ir import Builder, DenseElements, Operation, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.assemblies import insertions_before
from pyopt.optimizer.evaluation import Evaluation, as_array, as_column
from pyopt.optimizer.layers import FLOATS
from pyopt.optimizer.layouts import Layout
from pyopt.optimizer.views import LoopSpace, box_of, inside_of, is_plain, uniform_value, view_of
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_once
from pyopt.rewrite.dead_code import erase_unused
from pyopt.support.diagnostics import Invalid, require

_COMBINERS: Final[Mapping[type[Operation], np.ufunc]] = {
    arith.AddI: np.add,
    arith.AddF: np.add,
    arith.MulF: np.multiply,
    arith.MaximumF: np.maximum,
    arith.MinimumF: np.minimum,
}
_MOST_GROWTH: Final = 1 << 16
"""The elements that a result may have beyond those of its operands."""
_MOST_POINTS: Final = 1 << 24
"""Of loops that are computed at once, unless their operands are as large."""
_INDICES: Final = (ir.i32, ir.i64, ir.index)
_NOT_CONSTANT: Final = NoMatch("an operand is not constant")

_Movement = linalg.Structured | tensor.CollapseShape | tensor.ExpandShape | tensor.Reshape | tensor.ExtractSlice


def fold_weights(root: Operation) -> None:
    rewrite_once(root, [fold_view, fold_structured, fold_pad, fold_concat, fold_insertion])
    erase_unused(root)


@pattern
def fold_view(op: _Movement, b: Builder) -> Rewrite:
    if not view_of(op) or not (place := arrays.locate(result := op.results[0])) or not _can_hold(result):
        return _NOT_CONSTANT
    data, layout = place
    count = result.type.element_count
    if data.is_splat or (layout == Layout.dense(result.shape) and count == data.type.element_count):
        return [b(arith.Constant(data.reshaped(result.type)))]
    if count > min(layout.footprint, data.type.element_count):
        return NoMatch("it would repeat the elements of a constant")
    return [arrays.constant(b, arrays.decode(data, layout), result.element, result.shape)]


@pattern
def fold_structured(op: linalg.Structured, b: Builder) -> Rewrite:
    if len(op.results) != 1 or isinstance(op, linalg.Fill) or view_of(op):
        return NoMatch("it computes no single tensor")
    (result,) = op.results
    is_static = all(is_plain(each) for each in op.operands if linalg.is_indexed(each))
    if not (is_static and _can_hold(result) and (space := LoopSpace.of(op, result))):
        return NoMatch("it writes no whole tensor of numbers")
    tables = [each.tensor for each in op.scalar_body if isinstance(each, tensor.Extract)]
    read = [value for k, value in enumerate(op.operands) if op.reads(k) and linalg.is_indexed(value)]
    places = [place for value in read + tables if (place := arrays.locate(value))]
    if len(places) < len(read + tables):
        return _NOT_CONSTANT
    stored = _stored_count(places)
    is_uniform = not stored and not op.indices and space.shape == result.shape
    if not is_uniform and result.type.element_count > stored + _MOST_GROWTH:
        return NoMatch("its result is larger than its operands")
    if not is_uniform and prod(space.shape) > max(stored, _MOST_POINTS):
        return NoMatch("its loops are too long")
    values = _evaluate(op, space)
    whole = values if values.size == 1 else np.broadcast_to(values, result.shape)
    return [arrays.constant(b, whole, result.element, result.shape)]


@pattern
def fold_pad(op: tensor.Pad, b: Builder) -> Rewrite:
    inside, padding = inside_of(op), op.uniform_value
    if op.nofold or not (inside and padding and (number := uniform_value(padding))):
        return _NOT_CONSTANT
    (source,) = _whole_arrays([op.source], op.result)
    border = as_array(Column.wrapping(np.array([number.bits], np.uint64), padding.type))
    whole = np.full(op.result.shape, border[0])
    whole[inside.slices] = source
    return [arrays.constant(b, whole, padding.type)]


@pattern
def fold_concat(op: tensor.Concat, b: Builder) -> Rewrite:
    return [arrays.constant(b, np.concatenate(_whole_arrays(op.inputs, op.result), op.dim), op.result.element)]


@pattern
def fold_insertion(op: tensor.InsertSlice, b: Builder) -> Rewrite:
    """A concatenation is folded as a whole, at its last insertion, or not at all."""
    is_continued = any(isinstance(user, tensor.InsertSlice) and user.dest is op.result for user in op.result.users)
    if is_continued and op.result.has_one_use:
        return NoMatch("another insertion follows it")
    chain = insertions_before(op)
    boxes = [box for each in chain if is_plain(op.result) and (box := box_of(each.window, op.result.shape))]
    require(len(boxes) == len(chain), "a slice is not constant")
    sources, start = [each.source for each in chain], chain[0].dest
    if start.defined_by(tensor.Empty):
        pieces = _whole_arrays(sources, op.result)
        whole = np.zeros(op.result.shape, pieces[0].dtype)
    else:
        *pieces, dest = _whole_arrays([*sources, start], op.result)
        whole = dest.copy()
    for piece, box in zip(pieces, boxes, strict=True):
        whole[box.slices] = piece.reshape(box.sizes)
    return [arrays.constant(b, whole, op.result.element)]


def _can_hold(value: Value) -> bool:
    """Whether an `arith.constant` could stand for it."""
    element = value.element
    is_signless = not (isinstance(element, ir.IntegerType) and element.signedness)
    return is_plain(value) and arrays.has_dtype(element) and is_signless


def _stored_count(places: Sequence[tuple[DenseElements, Layout]]) -> int:
    return sum(data.type.element_count for data, _ in places if not data.is_splat)


def _whole_arrays(values: Sequence[Value], result: Value) -> list[Array]:
    """The pieces of a result. Indices may grow more: exporters spell a gather as a concatenation of broadcast ones."""
    places = [place for value in values if (place := arrays.locate(value))]
    require(len(places) == len(values) and _can_hold(result), "an operand is not constant")
    stored = _stored_count(places)
    growth = _MOST_POINTS if stored and result.element in _INDICES else _MOST_GROWTH
    require(result.type.element_count <= 2 * stored + growth, "its result is far larger than its operands")
    return [np.broadcast_to(arrays.decode(data, layout), layout.shape) for data, layout in places]


def _evaluate(op: linalg.Structured, space: LoopSpace) -> Array:
    body, (result,) = op.scalar_body, op.results
    arguments: dict[Value, Column] = {
        body.arguments[k]: _operand(op, k, space) for k in range(len(op.operands)) if op.reads(k)
    }
    *ops, terminator = body
    (yielded,) = terminator.operands
    if space.shape == result.shape:
        evaluation = Evaluation(space, arguments)
        evaluation.run(ops)
        return as_array(evaluation[yielded])
    total, combiner = body.arguments[-1], yielded.op
    if not (combiner and type(combiner) in _COMBINERS and total.has_one_use and total in combiner.operands):
        raise Invalid("it is no plain sum, product or extremum")
    initial = arguments.pop(total)
    evaluation = Evaluation(space, arguments)
    evaluation.run(each for each in ops if each is not combiner)
    (term,) = (each for each in combiner.operands if each is not total)
    combine, axes = _COMBINERS[type(combiner)], tuple(range(result.rank, len(space.shape)))

    def reduced(terms: Array, start: Array) -> Array:
        totals: Array = combine(combine.reduce(np.broadcast_to(terms, space.shape), axes, keepdims=True), start)
        return totals.reshape(result.shape)

    if isinstance(combiner, arith.AddI):
        return as_array(Column.wrapping(reduced(evaluation[term].bits, initial.bits), result.element))
    require(result.element in FLOATS, "it rounds to a narrow type at each step")
    with np.errstate(all="ignore"):
        return as_array(Column.rounding(reduced(evaluation[term].doubles, initial.doubles), result.element))


def _operand(op: linalg.Structured, position: int, space: LoopSpace) -> Column:
    value = op.operands[position]
    if not linalg.is_indexed(value):
        return Evaluation(space, {})[value]
    view = space.view(value, op.maps[position])
    if not (view and (place := arrays.locate(value, view))):
        raise Invalid("it reads an operand in an irregular order")
    return as_column(arrays.decode(*place), value.element)
