"""Vectors that are made from their elements, or taken apart into them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.dialects.arith import IntPredicate
from pyopt.ir import (
    Builder,
    IntegerAttr,
    Value,
)
from pyopt.rewrite import NoMatch, Rewrite, build_folded, pattern

_HOLDS_BELOW: Final = {
    IntPredicate.ULT: True,
    IntPredicate.ULE: True,
    IntPredicate.NE: True,
    IntPredicate.UGE: False,
    IntPredicate.UGT: False,
    IntPredicate.EQ: False,
}


@pattern
def broadcast_one_element(op: vector.FromElements, b: Builder) -> Rewrite:
    if len(set(op.elements)) != 1:
        return NoMatch("its elements differ")
    return [vector.broadcast(b, op.elements[0], op.dest.type)]


@pattern
def elements_to_shape_cast(op: vector.FromElements, b: Builder) -> Rewrite:
    """The elements are those of an inner vector, in their order."""
    first, count = op.elements[0].defined_by(vector.Extract), len(op.elements)
    if not first or first.dynamic_position or vector.is_scalable(first.source.type):
        return NoMatch("its first element is not extracted from a known position")
    shape, position = first.source.shape, list(first.static_position)
    start = vector.flat_index(position, shape)
    while position[-1:] == [0] and prod(shape[len(position) :]) < count:
        position.pop()
    if prod(shape[len(position) :]) != count:
        return NoMatch("no inner vector of its size starts at its first element")
    for index, element in enumerate(op.elements, start):
        each = element.defined_by(vector.Extract)
        if not each or each.source is not first.source or each.position != vector.position_of(index, shape):
            return NoMatch("its elements are not consecutive ones of one vector")
    return [vector.shape_cast(b, build_folded(b, vector.Extract.at(first.source, position)), op.dest.type)]


@pattern
def transpose_elements(op: vector.Transpose, b: Builder) -> Rewrite:
    if not (whole := op.vector.defined_by(vector.FromElements)):
        return NoMatch("its operand is not a vector.from_elements")
    strides, old = ir.row_major_strides(op.vector.shape), whole.elements
    offsets = [range(0, op.vector.shape[dim] * strides[dim], strides[dim]) for dim in op.permutation]
    return [b(vector.FromElements([old[sum(each)] for each in product(*offsets)], result_type=op.result.type))]


@pattern
def elements_of_broadcast(op: vector.ToElements, b: Builder) -> Rewrite:
    inner = op.source.defined_by(vector.Broadcast)
    if not inner or not vector.is_vector(inner.source):
        return NoMatch("its operand is not the broadcast of a vector")
    scalars, shape = b.insert(vector.ToElements(inner.source)).results, inner.source.shape

    def repeated_at(position: Sequence[int]) -> Value:
        inside = [index % size for index, size in zip(position[len(position) - len(shape) :], shape, strict=True)]
        return scalars[vector.flat_index(inside, shape)]

    return [repeated_at(position) for position in product(*map(range, op.source.shape))]


@pattern
def compare_step(op: arith.CmpI, b: Builder) -> Rewrite:
    """With a number that no lane of the step exceeds."""
    bound = ir.splat_of(op.rhs) if op.lhs.defined_by(vector.Step) else None
    if not isinstance(bound, IntegerAttr) or op.predicate not in _HOLDS_BELOW or vector.is_scalable(op.lhs.type):
        return NoMatch("it is not an unsigned comparison of a fixed vector.step with a splat")
    last = op.lhs.shape[0] - 1
    may_equal = op.predicate in (IntPredicate.ULE, IntPredicate.UGT)
    if bound.signed < (last if may_equal else last + 1):
        return NoMatch("the outcome differs between lanes")
    return [arith.constant(b, _HOLDS_BELOW[op.predicate], op.result.type)]
