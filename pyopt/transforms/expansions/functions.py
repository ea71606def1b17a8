"""Math functions in terms of fewer: `exp`, `log`, `sqrt`, `sin`, `cos` and arithmetic."""

from __future__ import annotations

from math import inf, log, nan
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, math
from pyopt.dialects.arith import FastMath
from pyopt.ir import Builder, Value, splat_of
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.expansions.terms import Term, terms

_MULTIPLIED_POWERS: Final = (0, 1, -1, 2, -2, 3)


@pattern
def expand_hyperbolic(op: math.Sinh | math.Cosh, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    growing, shrinking = x.apply(math.Exp), (-x).apply(math.Exp)
    return [((growing - shrinking if isinstance(op, math.Sinh) else growing + shrinking) * 0.5).value]


@pattern
def expand_tanh(op: math.Tanh, b: Builder) -> Rewrite:
    """From `exp(-2|x|)`, which cannot overflow."""
    (x,) = terms(b, op)
    zero, one, minus_two = x.constant(0), x.constant(1), x.constant(-2)
    sign = x.compare("olt", zero).cast(arith.UIToFP, op.result.element) * minus_two + one
    decay = (sign * x * minus_two).apply(math.Exp)
    return [(sign * ((one - decay) / (decay + one))).value]


@pattern
def expand_tan(op: math.Tan, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    return [(x.apply(math.Sin) / x.apply(math.Cos)).value]


@pattern
def expand_asinh(op: math.Asinh, b: Builder) -> Rewrite:
    """Of the magnitude: for a negative number, the sum would cancel."""
    (x,) = terms(b, op)
    return [_area(abs(x), 1).with_sign_of(x).value]


@pattern
def expand_acosh(op: math.Acosh, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    return [x.compare("olt", 1).select(x.constant(nan), _area(x, -1)).value]


def _area(x: Term, shift: int) -> Term:
    square = x * x
    near = (x + (square + shift).apply(math.Sqrt)).apply(math.Log)
    return square.compare("oeq", inf).select(x.apply(math.Log) + log(2), near)


@pattern
def expand_atanh(op: math.Atanh, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    one = x.constant(1)
    return [(((x + one) / (-x + one)).apply(math.Log) * 0.5).value]


@pattern
def expand_exp2(op: math.Exp2, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    return [(x * log(2)).apply(math.Exp).value]


@pattern
def expand_rsqrt(op: math.Rsqrt, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    if op.result.element not in (ir.f32, ir.f64):
        return NoMatch("rounding twice would cost {} too much of its precision", op.result.element)
    return [(x.constant(1) / x.apply(math.Sqrt)).value]


@pattern
def expand_fma(op: math.Fma, b: Builder) -> Rewrite:
    x, y, z = terms(b, op)
    return [(x * y + z).value]


@pattern
def expand_clampf(op: math.ClampF, b: Builder) -> Rewrite:
    x, least, most = terms(b, op, op.fastmath)
    return [x.apply(arith.MinimumF, most).apply(arith.MaximumF, least).value]


@pattern
def expand_fpowi(op: math.FPowI, b: Builder) -> Rewrite:
    x, n = terms(b, op)
    if isinstance(known := splat_of(op.rhs), ir.IntegerAttr):
        return [_multiplied(x, known.signed).value]
    magnitude = (n.cast(arith.SIToFP, op.result.element) * abs(x).apply(math.Log)).apply(math.Exp)
    power = (n & 1).compare("ne", 0).select(magnitude.with_sign_of(x), magnitude)
    return [n.compare("eq", 0).select(x.constant(1), power).value]


@pattern
def expand_powf(op: math.PowF, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    base, exponent = _known_float(op.lhs), _known_float(op.rhs)
    if exponent in _MULTIPLIED_POWERS:
        return [_multiplied(x, int(exponent)).value]
    if exponent in (0.5, -0.5):
        root = x.apply(math.Sqrt)
        if FastMath.NSZ | FastMath.NINF not in op.fastmath:
            root = x.compare("oeq", -inf).select(x.constant(inf), abs(root))
        return [(root if exponent > 0 else x.constant(1) / root).value]
    if 0 < base < inf and base != 1:
        return [(y * x.apply(math.Log)).apply(math.Exp).value]
    return [_any_power(x, y).value]


def _known_float(value: Value) -> float:
    known = splat_of(value)
    return known.value if isinstance(known, ir.FloatAttr) else nan


def _multiplied(x: Term, n: int) -> Term:
    if n <= 0:
        return x.constant(1) / _multiplied(x, -n) if n else x.constant(1)
    power = None
    while n:
        if n & 1:
            power = x if power is None else x * power
        n >>= 1
        x = x * x if n else x
    assert power
    return power


def _any_power(x: Term, y: Term) -> Term:
    """`exp(y * log(x))` holds only for a positive base."""
    size, half = abs(x), y * 0.5
    magnitude = (y * size.apply(math.Log)).apply(math.Exp)
    magnitude = (y.compare("oeq", 0) | size.compare("oeq", 1)).select(x.constant(1), magnitude)
    is_whole = y.apply(math.Floor).compare("oeq", y)
    is_odd = is_whole & half.apply(math.Floor).compare("one", half)
    is_undefined = x.compare("olt", 0) & x.compare("one", -inf) & ~is_whole
    return is_undefined.select(x.constant(nan), is_odd.select(magnitude.with_sign_of(x), magnitude))


@pattern
def expand_rounding(op: math.Ceil | math.Round | math.RoundEven, b: Builder) -> Rewrite:
    (x,) = terms(b, op)
    assert isinstance(op.result.element, ir.FloatType)
    size, all_whole = abs(x), x.constant(2.0**op.result.element.format.fraction_bits)
    rounded = size + all_whole - all_whole  # The sum has no bits left for a fraction.
    if isinstance(op, math.Round):
        rounded = (size - rounded).compare("oeq", 0.5).select(rounded + 1, rounded)
    elif isinstance(op, math.Ceil):
        rounded = rounded.with_sign_of(x)
        rounded = rounded.compare("olt", x).select(rounded + 1, rounded)
    return [size.compare("olt", all_whole).select(rounded.with_sign_of(x), x).value]


@pattern
def expand_ctlz(op: math.CountLeadingZeros, b: Builder) -> Rewrite:
    """A binary search for the highest bit that is set."""
    if op.result.element is ir.index:
        return NoMatch("the width of an index is not known yet")
    (source,) = terms(b, op)
    x, width = source, op.result.element.width
    count, step = x.constant(0), 1 << (width - 1).bit_length() >> 1
    while step:
        shift = x.constant(step)
        is_clear = x.compare("ule", (1 << width - step) - 1)
        more, shifted = count + shift, x << shift
        x, count = is_clear.select(shifted, x), is_clear.select(more, count)
        step >>= 1
    return [source.compare("eq", 0).select(x.constant(width), count).value]
