"""Square roots, in polar form."""

from __future__ import annotations

from math import inf, nan

from pyopt.conversions.complex_to_standard.parts import FINITE, join, part_constant, scaled_norm, split, unless_nan
from pyopt.dialects import complex, math
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern


@pattern
def expand_sqrt(op: complex.Sqrt, b: Builder) -> Rewrite:
    zero, half = (part_constant(b, op.complex, number, op.fastmath) for number in (0, 0.5))
    x, y = split(b, op.complex, op.fastmath)
    larger, smaller, norm = scaled_norm(x, y)
    quarter = x.constant(0.25)
    size = unless_nan(larger.apply(math.Sqrt) * norm.apply(math.PowF, quarter), smaller).with_flags(op.fastmath)
    angle = y.apply(math.Atan2, x) * half
    cos, sin = angle.apply(math.Cos), angle.apply(math.Sin)
    is_real = sin.compare("oeq", zero)
    real, imaginary = size * cos, is_real.select(zero, size * sin)
    if FINITE not in op.fastmath:
        infinity, minus_infinity, undefined = map(x.constant, (inf, -inf, nan))
        height = abs(y)
        is_high, is_low = height.compare("oeq", infinity), height.compare("one", infinity)
        is_far_right, is_far_left = x.compare("oeq", infinity), x.compare("oeq", minus_infinity)
        real = (is_far_left & is_low).select(zero, real)
        real = (is_high | is_far_right).select(infinity, real)
        endless, imaginary = infinity.with_sign_of(y), size.strict.is_nan().select(undefined, imaginary)
        imaginary = (is_high | is_far_left).select(endless, imaginary)
    is_zero = size.compare("oeq", zero)
    return [join(is_zero.select(zero, real), is_zero.select(zero, imaginary)).value]


@pattern
def expand_rsqrt(op: complex.Rsqrt, b: Builder) -> Rewrite:
    zero, infinity, minus_half, undefined = (part_constant(b, op.complex, n, op.fastmath) for n in (0, inf, -0.5, nan))
    x, y = split(b, op.complex, op.fastmath)
    larger, smaller, norm = scaled_norm(x, y)
    of_norm, of_smaller, of_larger = (each.apply(math.Rsqrt) for each in (norm, smaller, larger))
    size = unless_nan(of_larger * of_norm.apply(math.Sqrt), of_smaller).with_flags(op.fastmath)
    angle = y.apply(math.Atan2, x) * minus_half
    cos, sin = angle.apply(math.Cos), angle.apply(math.Sin)
    real, imaginary = size * cos, size * sin
    if FINITE not in op.fastmath:
        minus_one = x.constant(-1)
        real_zero, imaginary_zero = zero.with_sign_of(x), minus_one * zero.with_sign_of(y)
        width, height = abs(x), abs(y)
        is_high, is_nowhere, is_wide = height.compare("oeq", infinity), x.is_nan(), width.compare("oeq", infinity)
        vanishes = is_high & is_nowhere | is_wide
        real, imaginary = vanishes.select(real_zero, real), vanishes.select(imaginary_zero, imaginary)
    is_zero = x.compare("oeq", zero) & y.compare("oeq", zero)
    return [join(is_zero.select(infinity, real), is_zero.select(undefined, imaginary)).value]
