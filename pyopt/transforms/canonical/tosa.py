"""TOSA ops that do nothing, or that merge with the one before."""

from __future__ import annotations

from math import inf

from pyopt.dialects import tosa
from pyopt.ir import DYNAMIC, Builder, FloatAttr, IntegerType
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern


@pattern
def drop_boundless_clamp(op: tosa.Clamp, b: Builder) -> Rewrite:
    element, (low, high) = op.input.element, (-inf, inf)
    if isinstance(element, IntegerType):
        low, high = tosa.integer_range(element)
    elif not isinstance(op.min_val, FloatAttr) or op.nan_mode is tosa.NanMode.IGNORE:
        return NoMatch("it may replace a NaN, or is quantized")
    if op.min_val.value > low or op.max_val.value < high or op.input.type is not op.result_type:
        return NoMatch("some values lie outside its bounds")
    return [op.input]


@pattern
def merge_clamps(op: tosa.Clamp, b: Builder) -> Rewrite:
    inner = op.input.defined_by(tosa.Clamp)
    if not inner or inner.nan_mode is not op.nan_mode:
        return NoMatch("its operand is not a tosa.clamp with the same NaN mode")
    low = max(op.min_val, inner.min_val, key=lambda bound: bound.value)
    high = min(op.max_val, inner.max_val, key=lambda bound: bound.value)
    if low.value > high.value:
        return NoMatch("their ranges do not meet")
    op.input, op.min_val, op.max_val = inner.input, low, high
    return IN_PLACE


@pattern
def select_without_negation(op: tosa.Select, b: Builder) -> Rewrite:
    condition, then, otherwise = op.operands
    if not (negation := condition.defined_by(tosa.LogicalNot)):
        return NoMatch("its condition is not a tosa.logical_not")
    op.set_operands([negation.input1, otherwise, then])
    return IN_PLACE


@pattern
def merge_transposes(op: tosa.Transpose, b: Builder) -> Rewrite:
    if not (inner := op.input1.defined_by(tosa.Transpose)):
        return NoMatch("its operand is not a tosa.transpose")
    op.input1, op.perms = inner.input1, [inner.perms[dim] for dim in op.perms]
    return IN_PLACE


@pattern
def transpose_as_reshape(op: tosa.Transpose, b: Builder) -> Rewrite:
    """Moving dimensions of size one moves no data."""
    if any(isinstance(user, tosa.Transpose) for user in op.output.users):
        return NoMatch("it will merge with the next transpose")
    if not op.input1.type.is_ranked or op.input1.shape.count(DYNAMIC) > 1:
        return NoMatch("has several unknown sizes")
    if (moved := [dim for dim in op.perms if op.input1.shape[dim] != 1]) != sorted(moved):
        return NoMatch("it moves data")
    shape = tosa.const_shape(b, [op.input1.shape[dim] for dim in op.perms])
    return [b(tosa.Reshape(op.input1, shape, result_type=op.output.type))]


@pattern
def slice_one_part(op: tosa.Slice, b: Builder) -> Rewrite:
    concat, starts = op.input1.defined_by(tosa.Concat), tosa.known_integers(op.start)
    if not concat or not starts or not op.output.type.is_static or not all(x.type.is_static for x in concat.input1):
        return NoMatch("is not a static slice of a tosa.concat")
    corner, axis = list(starts), concat.axis
    for part in concat.input1:
        if 0 <= corner[axis] <= part.shape[axis] - op.output.shape[axis]:
            return [b(tosa.Slice(part, tosa.const_shape(b, corner), op.size, result_type=op.output.type))]
        corner[axis] -= part.shape[axis]
    return NoMatch("it spans several operands")
