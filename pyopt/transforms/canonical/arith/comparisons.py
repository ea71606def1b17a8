"""Comparisons and selections."""

from __future__ import annotations

import math
from fractions import Fraction

from pyopt import ir
from pyopt.dialects import arith
from pyopt.folding import float_math
from pyopt.folding.elementwise import is_integer
from pyopt.ir import Builder, FloatAttr, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def negate_predicate(op: arith.XOrI, b: Builder) -> Rewrite:
    test = op.lhs.defined_by(arith.CmpI)
    if not test or op.result.type is not ir.i1 or not is_integer(op.rhs, 1):
        return NoMatch("does not negate a comparison of two integers")
    return [b(arith.CmpI(test.predicate.negated, test.lhs, test.rhs))]


@pattern
def compare_before_converting(op: arith.CmpF, b: Builder) -> Rewrite:
    """`float(n) < 2.5` is `n <= 2`."""
    conversion, bound = op.lhs.defined_by(arith.IntToFloat), op.rhs.constant
    if not conversion or not isinstance(bound, FloatAttr) or float_math.is_nan(bound):
        return NoMatch("does not compare a converted integer with a constant")
    integer, is_signed, orders = conversion.source, conversion.is_signed, op.predicate.orders
    if _rounding_matters(integer.type.width, is_signed, bound):
        return NoMatch("the conversion may round a number across the constant")
    count = 1 << integer.type.width
    least = -(count // 2) if is_signed else 0
    number = float_math.exact(bound) if float_math.is_finite(bound) else Fraction(2 * count * _sign(bound.value))
    possible = {_sign(least - number), _sign(least + count - 1 - number)}
    if possible not in ({-1}, {1}):
        possible = {-1, 0, 1} if number.denominator == 1 else {-1, 1}
    if possible <= orders or not possible & orders:
        return [arith.constant(b, possible <= orders, ir.i1)]
    whole = math.trunc(number)
    if whole != number:  # Being equal to the whole part puts an integer on the side of zero.
        orders = orders | {0} if _sign(whole - number) in orders else orders - {0}
    predicate = arith.IntPredicate.of(orders, is_signed=is_signed)
    return [b(arith.CmpI(predicate, integer, arith.constant(b, whole, integer.type)))]


def _rounding_matters(width: int, is_signed: bool, bound: FloatAttr) -> bool:
    format, magnitude_bits = bound.type.format, width - is_signed
    may_overflow = not float_math.holds(bound.type, 1 << magnitude_bits)
    if may_overflow and (float_math.is_infinite(bound) or not format.is_infinite(format.infinity)):
        return True
    if float_math.is_infinite(bound) or width <= format.precision:
        return False
    return 1 << format.precision <= abs(float_math.exact(bound)) < 2 << magnitude_bits


def _sign(number: Fraction | float) -> int:
    return (number > 0) - (number < 0)


@pattern
def skip_inner_select(op: arith.Select, b: Builder) -> Rewrite:
    """Within an arm, the condition is known."""
    condition, if_true, if_false = op.operands
    if (inner := if_false.defined_by(arith.Select)) and inner.condition is condition:
        return [b(arith.Select(condition, if_true, inner.false_value))]
    if (inner := if_true.defined_by(arith.Select)) and inner.condition is condition:
        return [b(arith.Select(condition, inner.true_value, if_false))]
    return NoMatch("neither arm selects by the same condition")


@pattern
def select_between_bits(op: arith.Select, b: Builder) -> Rewrite:
    """A choice between one and zero is the condition itself, widened."""
    type = op.result.type
    if not isinstance(type, ir.IntegerType) or not ir.is_signless(type):
        return NoMatch("does not choose between two integers")
    if is_integer(op.true_value, 1) and is_integer(op.false_value, 0):
        bit = op.condition
    elif is_integer(op.true_value, 0) and is_integer(op.false_value, 1):
        bit = _negated(b, op.condition)
    else:
        return NoMatch("does not choose between one and zero")
    return [bit if type is ir.i1 else b(arith.ExtUI(bit, result_type=type))]


@pattern
def swap_arms(op: arith.Select, b: Builder) -> Rewrite:
    if not (condition := arith.complement_of(op.condition)):
        return NoMatch("its condition is not negated")
    return [b(arith.Select(condition, op.false_value, op.true_value))]


def _negated(b: Builder, condition: Value) -> Value:
    return b(arith.XOrI(condition, arith.constant(b, 1, ir.i1)))
