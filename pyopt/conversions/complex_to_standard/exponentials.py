"""Exponentials, logarithms and powers."""

from __future__ import annotations

from math import inf
from typing import Final

from pyopt.conversions.complex_to_standard.parts import join, part_constant, sorted_sizes, split, unless_nan
from pyopt.dialects import arith, complex, math
from pyopt.dialects.arith import FastMath
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern
from pyopt.transforms.expansions.terms import Term

# Cephes' polynomial in x^2 for (cos(x) - 1 + x^2/2) / x^4, which holds up to pi/4.
_COSINE_TAIL: Final = (
    4.7377507964246204691685e-14,
    -1.1470284843425359765671e-11,
    2.0876754287081521758361e-9,
    -2.7557319214999787979814e-7,
    2.4801587301570552304991e-5,
    -1.3888888888888872993737e-3,
    4.1666666666666666609054e-2,
)
_QUARTER_PI_SQUARED: Final = 0.61685


@pattern
def expand_exp(op: complex.Exp, b: Builder) -> Rewrite:
    """Where `exp(x)` overflows, its product with a cosine may not, so it is multiplied in by halves."""
    x, y = split(b, op.complex, op.fastmath)
    zero, half, infinity = map(x.constant, (0, 0.5, inf))
    size, root = x.apply(math.Exp), (x * half).apply(math.Exp)
    cos, sin = y.apply(math.Cos), y.apply(math.Sin)
    overflows, is_real = size.compare("oeq", infinity), y.strict.compare("oeq", zero)

    def scaled(factor: Term) -> Term:
        at_once = size * factor
        return overflows.select(root * factor * root, at_once)

    return [join(scaled(cos), is_real.select(zero, scaled(sin))).value]


@pattern
def expand_expm1(op: complex.Expm1, b: Builder) -> Rewrite:
    x, y = split(b, op.complex, op.fastmath)
    zero, one = x.constant(0), x.constant(1)
    growth = x.apply(math.ExpM1)
    size, sin, drop = growth + one, y.apply(math.Sin), _cos_minus_one(y)
    real = growth * (drop + one) + drop
    return [join(real, y.compare("oeq", zero).select(zero, size * sin)).value]


def _cos_minus_one(x: Term) -> Term:
    minus_half, minus_one = x.constant(-0.5), x.constant(-1)
    far, square = x.apply(math.Cos) + minus_one, x * x
    fourth_power, tail = square * square, x.constant(_COSINE_TAIL[0])
    for coefficient in _COSINE_TAIL[1:]:
        tail = tail.apply(math.Fma, square, coefficient)
    near = (fourth_power * tail).strict + minus_half * square
    return square.compare("oge", _QUARTER_PI_SQUARED).select(far, near)


@pattern
def expand_log(op: complex.Log, b: Builder) -> Rewrite:
    real = Term(b, b(complex.Abs(op.complex, op.fastmath)), op.fastmath).apply(math.Log)
    x, y = split(b, op.complex, op.fastmath)
    return [join(real, y.apply(math.Atan2, x)).value]


@pattern
def expand_log1p(op: complex.Log1p, b: Builder) -> Rewrite:
    x, y = split(b, op.complex, op.fastmath)
    half, one = x.constant(0.5), x.constant(1)
    shifted = x + one
    larger, smaller = sorted_sizes(shifted, y)
    excess = shifted.compare("ogt", abs(y)).select(x, larger.with_flags(op.fastmath) - one)
    ratio, of_larger = smaller / larger, excess.apply(math.Log1p)
    real = half.with_flags(ratio.flags) * (ratio * ratio).apply(math.Log1p) + of_larger
    # The ratio of two zeros or two infinities is NaN, and there the logarithm of the larger is all.
    return [join(unless_nan(real, of_larger), y.apply(math.Atan2, shifted)).value]


@pattern
def expand_powi(op: complex.Powi, b: Builder) -> Rewrite:
    flags = op.fastmath or FastMath.NONE
    zero = part_constant(b, op.lhs, 0, flags)
    exponent = join(Term(b, op.rhs).cast(arith.SIToFP, zero.value.type), zero)
    return [b(complex.Pow(op.lhs, exponent.value, flags))]


@pattern
def expand_pow(op: complex.Pow, b: Builder) -> Rewrite:
    """In polar form, with Kahan's (1987) results for a base of 0, 1 or infinity."""
    (u, v), (x, y) = split(b, op.rhs, op.fastmath), split(b, op.lhs, op.fastmath)
    radius = Term(b, b(complex.Abs(op.lhs, op.fastmath)), op.fastmath)
    stretch, minus_v, angle = radius.apply(math.PowF, u), -v, y.apply(math.Atan2, x)
    size, log_radius = stretch * (minus_v * angle).apply(math.Exp), radius.apply(math.Log)
    turn = u * angle + v * log_radius
    cos, sin = turn.apply(math.Cos), turn.apply(math.Sin)

    infinity, zero, one = map(x.constant, (inf, 0, 1))
    unity, origin, pole = join(one, zero), join(zero, zero), join(infinity, zero)
    of_zero, to_real, u_is_zero, of_real = (part.compare("oeq", zero) for part in (radius, v, u, y))
    u_is_not_negative = zero.compare("ole", u)
    real, imaginary, power_of_zero = size * cos, size * sin, u_is_zero.select(unity, origin)
    power = join(real, imaginary)
    power = (of_zero & to_real & u_is_not_negative).select(power_of_zero, power)
    power = (u_is_zero & to_real).select(unity, power)
    power = (x.compare("oeq", one) & of_real).select(unity, power)
    of_infinity = x.compare("oeq", infinity) & of_real
    power = (of_infinity & (to_real & u.compare("ogt", zero))).select(pole, power)
    return [(of_infinity & (to_real & u.compare("olt", zero))).select(origin, power).value]
