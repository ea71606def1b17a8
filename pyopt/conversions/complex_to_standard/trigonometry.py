"""Circular and hyperbolic functions."""

from __future__ import annotations

from math import inf, nan

from pyopt.conversions.complex_to_standard.parts import FINITE, join, part_constant, split
from pyopt.dialects import complex, math
from pyopt.ir import Builder, Value
from pyopt.rewrite import Rewrite, pattern
from pyopt.transforms.expansions.terms import Term


@pattern
def expand_sin_or_cos(op: complex.Sin | complex.Cos, b: Builder) -> Rewrite:
    x, y = split(b, op.complex, op.fastmath)
    half, growth = x.constant(0.5), y.apply(math.Exp)
    up, down = half * growth, half / growth
    sin, cos = x.apply(math.Sin), x.apply(math.Cos)
    if isinstance(op, complex.Sin):
        return [join((up + down) * sin, (up - down) * cos).value]
    return [join((down + up) * cos, (down - up) * sin).value]


@pattern
def expand_tangent(op: complex.Tan | complex.Tanh, b: Builder) -> Rewrite:
    """`tan(z)` is `-i tanh(iz)`."""
    x, y = split(b, op.complex, op.fastmath)
    minus_one = x.constant(-1)
    if isinstance(op, complex.Tanh):
        return [join(*_tanh(x, y, minus_one)).value]
    real, imaginary = _tanh(y * minus_one, x, minus_one)
    return [join(imaginary, real * minus_one).value]


def _tanh(x: Term, y: Term, minus_one: Term) -> tuple[Term, Term]:
    infinity, four = x.constant(inf), x.constant(4)
    double = x + x
    minus_double = minus_one * double
    up, down = double.apply(math.ExpM1), minus_double.apply(math.ExpM1)
    sinh, cos = up - down, y.apply(math.Cos)
    cos_term = cos * cos * four
    sin_term = four * (cos * y.apply(math.Sin))
    cosh = up + down
    divisor = cosh + cos_term
    real = cosh.compare("oeq", infinity).select(minus_one.with_sign_of(x), sinh / divisor)
    imaginary = sin_term / divisor
    if FINITE in x.flags:
        return real, imaginary
    width, zero, undefined = abs(x), x.constant(0), x.constant(nan)
    is_wide, is_real = width.compare("oeq", infinity), y.compare("oeq", zero)
    is_narrow, has_no_angle = ~is_wide, sin_term.is_nan()
    is_undefined, is_flat = has_no_angle & is_narrow, is_real | is_wide & has_no_angle
    return is_undefined.select(undefined, real), is_flat.select(zero, imaginary)


@pattern
def expand_atan2(op: complex.Atan2, b: Builder) -> Rewrite:
    """`-i log((x + iy) / sqrt(x^2 + y^2))`"""
    y, x, flags = op.lhs, op.rhs, op.fastmath

    def times(first: Value, second: Value) -> Value:
        return b(complex.Mul(first, second, flags))

    radius = b(complex.Sqrt(b(complex.Add(times(x, x), times(y, y), flags)), flags))
    zero = part_constant(b, x, 0, flags)
    point = b(complex.Add(x, times(join(zero, zero.constant(1)).value, y), flags))
    logarithm = b(complex.Log(b(complex.Div(point, radius, flags)), flags))
    return [times(join(zero, zero.constant(-1)).value, logarithm)]
