"""What the ops of the math dialect compute."""

from __future__ import annotations

import math as libm
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import math
from pyopt.interp.arith import fast_math, floats, integers, maximum, minimum
from pyopt.interp.machine import Rule, Rules
from pyopt.interp.numbers import Array, each, float_info, round_half_away, signed, unsigned
from pyopt.interp.rules import Flawed, approximate, elementwise
from pyopt.ir import Type


def _in_double(function: Callable[..., Any]) -> Rule:
    return floats(lambda *operands: function(*[operand.astype(np.float64) for operand in operands]))


def _transcendental(function: Callable[..., Any]) -> Rule:
    """Libraries differ in the last bits of these."""
    return approximate(_in_double(function))


def erf(values: Array) -> Array:
    return each(libm.erf, values, dtype=np.float64)


def fused_multiply_add(a: Array, b: Array, c: Array, element: Type) -> Array:
    """As f64, such that rounding it to the element type rounds the exact result."""
    a, b, c = (operand.astype(np.float64) for operand in (a, b, c))
    if element is ir.f64:
        return each(_exact_multiply_add, a, b, c, dtype=np.float64)
    product = a * b  # Exact. The sum is rounded to odd, which a later rounding to fewer bits cannot tell from exact.
    total = np.asarray(product + c)
    share = total - product
    error = (product - (total - share)) + (c - share)
    is_off = np.isfinite(total) & (error != 0) & (total.view(np.int64) & 1 == 0)
    return np.where(is_off, np.nextafter(total, np.copysign(np.inf, error)), total)


def _exact_multiply_add(a: float, b: float, c: float) -> float:
    if not (a and b and libm.isfinite(a) and libm.isfinite(b)):
        return a * b + c
    if not libm.isfinite(c):
        return c
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    try:
        return float(exact)
    except OverflowError:
        return libm.inf if exact > 0 else -libm.inf


def _counting(count: Callable[[int, int], int]) -> Rule:
    def compute(op: math.IntUnary, values: Array) -> Array:
        width = op.result.element.width
        return each(lambda bits: count(bits, width), unsigned(values, width), dtype=np.int64)

    return elementwise(compute)


def _integer_power(op: math.IPowI, base: Array, exponent: Array) -> Flawed:
    width = op.result.element.width
    base, exponent = signed(base, width), signed(exponent, width)
    values = each(lambda x, n: pow(x, abs(n), 1 << width) if n >= 0 or abs(x) == 1 else 0, base, exponent)
    return Flawed(values, (base == 0) & (exponent < 0), "divides by zero", is_fatal=True)


def _float_power(op: math.FPowI, base: Array, exponent: Array) -> Any:
    exponent = signed(exponent, op.rhs.element.width)
    magnitude = np.abs(base.astype(np.float64)) ** exponent.astype(np.float64)
    return np.where(np.signbit(base) & (exponent & 1 == 1), -magnitude, magnitude)


def _is_normal(op: math.IsNormal, values: Array) -> Any:
    return np.isfinite(values) & (np.abs(values) >= float_info(op.operand.element).smallest_normal)


RULES: Final[Rules] = {
    math.AbsF: floats(np.abs),
    math.Ceil: floats(np.ceil),
    math.Floor: floats(np.floor),
    math.Round: floats(round_half_away),
    math.RoundEven: floats(np.rint),
    math.Trunc: floats(np.trunc),
    math.Sqrt: floats(np.sqrt),
    math.CopySign: floats(np.copysign),
    math.ClampF: floats(lambda value, low, high: maximum(minimum(value, high), low)),
    math.Fma: fast_math(lambda op, a, b, c: fused_multiply_add(a, b, c, op.result.element)),
    math.IsFinite: floats(np.isfinite),
    math.IsInf: floats(np.isinf),
    math.IsNaN: floats(np.isnan),
    math.IsNormal: fast_math(_is_normal),
    math.Acos: _transcendental(np.arccos),
    math.Acosh: _transcendental(np.arccosh),
    math.Asin: _transcendental(np.arcsin),
    math.Asinh: _transcendental(np.arcsinh),
    math.Atan: _transcendental(np.arctan),
    math.Atan2: _transcendental(np.arctan2),
    math.Atanh: _transcendental(np.arctanh),
    math.Cbrt: _transcendental(np.cbrt),
    math.Cos: _transcendental(np.cos),
    math.Cosh: _transcendental(np.cosh),
    math.Erf: _transcendental(erf),
    math.Erfc: _transcendental(lambda values: each(libm.erfc, values, dtype=np.float64)),
    math.Exp: _transcendental(np.exp),
    math.Exp2: _transcendental(np.exp2),
    math.ExpM1: _transcendental(np.expm1),
    math.Log: _transcendental(np.log),
    math.Log10: _transcendental(np.log10),
    math.Log1p: _transcendental(np.log1p),
    math.Log2: _transcendental(np.log2),
    math.PowF: _transcendental(np.float_power),
    math.Rsqrt: _transcendental(lambda values: 1 / np.sqrt(values)),
    math.Sin: _transcendental(np.sin),
    math.Sincos: _transcendental(lambda values: (np.sin(values), np.cos(values))),
    math.Sinh: _transcendental(np.sinh),
    math.Tan: _transcendental(np.tan),
    math.Tanh: _transcendental(np.tanh),
    math.FPowI: approximate(fast_math(_float_power)),
    math.IPowI: elementwise(_integer_power),
    math.AbsI: integers(signed, np.abs),
    math.CountLeadingZeros: _counting(lambda bits, width: width - bits.bit_length()),
    math.CountTrailingZeros: _counting(lambda bits, width: (bits & -bits).bit_length() - 1 if bits else width),
    math.CtPop: _counting(lambda bits, width: bits.bit_count()),
}
