"""Affine expressions, spelled out in arith."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import arith
from pyopt.dialects.affine.composition import Formula
from pyopt.ir import AffineBinary, AffineConstant, AffineExpr, Builder, Value
from pyopt.support.diagnostics import require

_LESS: Final = arith.IntPredicate.SLT


def expand(b: Builder, formula: Formula) -> list[Value]:
    """The value of each expression. Raises `Invalid` if a constant divisor is not positive."""
    inputs = formula.inputs

    def compute(expr: AffineExpr) -> Value:
        if isinstance(expr, AffineConstant):
            return arith.constant(b, expr.value)
        if not isinstance(expr, AffineBinary):
            return inputs[expr]
        if expr.operator not in ("+", "*") and isinstance(expr.right, AffineConstant):
            require(expr.right.value > 0, "`{}` needs a positive divisor, but has {}", expr.operator, expr.right.value)
        return _combine(b, expr.operator, compute(expr.left), compute(expr.right))

    return list(map(compute, formula.exprs))


def _combine(b: Builder, operator: str, left: Value, right: Value) -> Value:
    """A divisor is positive, so only the sign of the dividend needs care."""
    if operator == "+":
        return b(arith.AddI(left, right))
    if operator == "*":
        return b(arith.MulI(left, right, overflow_flags=arith.Overflow.NSW))
    if operator == "mod":
        remainder = b(arith.RemSI(left, right))
        is_negative = b(arith.CmpI(_LESS, remainder, arith.constant(b, 0)))
        return b(arith.Select(is_negative, b(arith.AddI(remainder, right)), remainder))
    zero, unit = arith.constant(b, 0), arith.constant(b, -1 if operator == "floordiv" else 1)
    if operator == "floordiv":
        is_negative = b(arith.CmpI(_LESS, left, zero))
        quotient = b(arith.DivSI(b(arith.Select(is_negative, b(arith.SubI(unit, left)), left)), right))
        return b(arith.Select(is_negative, b(arith.SubI(unit, quotient)), quotient))
    is_low = b(arith.CmpI(arith.IntPredicate.SLE, left, zero))
    quotient = b(arith.DivSI(b(arith.Select(is_low, b(arith.SubI(zero, left)), b(arith.SubI(left, unit)))), right))
    return b(arith.Select(is_low, b(arith.SubI(zero, quotient)), b(arith.AddI(quotient, unit))))
