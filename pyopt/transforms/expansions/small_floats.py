"""Casts to and from the float types that hardware lacks, as arithmetic on their bits."""

from __future__ import annotations

from collections.abc import Collection
from typing import Final

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.arith import Rounding
from pyopt.ir import Builder, Type
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.floats import FloatFormat, NonFinite
from pyopt.transforms.expansions.terms import Term

_BF16_SHIFT: Final = 16


def resized(x: Term, element: Type, flags: arith.FastMath | None = None) -> Term:
    """As floats of another type. No cast leads from one type to another of its width, so that takes two."""
    old = x.value.element
    if old is not element and old.width == element.width:
        x, old = x.cast(arith.ExtF, ir.f32, fastmath=flags), ir.f32
    return x.cast(arith.ExtF if old.width < element.width else arith.TruncF, element, fastmath=flags)


@pattern
def expand_extf(op: arith.ExtF, b: Builder, *, types: Collection[Type]) -> Rewrite:
    small, x = op.source.element, Term(b, op.source)
    if small not in types:
        return NoMatch("{} is not among the types to expand", small)
    if small is ir.bf16:
        wide = (x.bits().cast(arith.ExtUI, ir.i32) << _BF16_SHIFT).cast(arith.Bitcast, ir.f32)
    else:
        wide = decode(x.bits(), _format(small))
    return [resized(wide, op.out.element, op.fastmath).value]


@pattern
def expand_truncf(op: arith.TruncF, b: Builder, *, types: Collection[Type]) -> Rewrite:
    small, x = op.out.element, Term(b, op.source)
    if small not in types:
        return NoMatch("{} is not among the types to expand", small)
    if small is ir.bf16 and op.source.element is ir.f32 and op.roundingmode is None:
        bits = _upper_half_rounded(x)
    else:
        bits = encode(x, _format(small), op.roundingmode or Rounding.TO_NEAREST_EVEN)
    return [bits.cast(arith.Bitcast, small).value]


def _format(type: Type) -> FloatFormat:
    assert isinstance(type, ir.FloatType)
    return type.format


def _upper_half_rounded(x: Term) -> Term:
    is_nan = x.compare("une", x)
    just_under_half, nan = x.constant(0x7FFF, ir.i32), x.constant(ir.bf16.format.nan, ir.i16)
    shift, one = x.constant(_BF16_SHIFT, ir.i32), x.constant(1, ir.i32)
    bits = x.bits()
    rounded = bits + ((bits >> shift & one) + just_under_half) >> shift
    return is_nan.select(nan, rounded.cast(arith.TruncI, ir.i16))


def decode(small: Term, format: FloatFormat) -> Term:
    """The f32 that the bits stand for. It is exact for every format of fewer than 32 bits."""
    wide = ir.f32.format
    bits = small.cast(arith.ExtUI, ir.i32)
    magnitude = bits & format.sign_bit - 1
    normal = (magnitude << wide.fraction_bits - format.fraction_bits) + (wide.bias - format.bias << wide.fraction_bits)
    if format.fraction_bits:
        subnormal = magnitude.cast(arith.UIToFP, ir.f32) * format.to_float(1)
    else:
        subnormal = bits.constant(format.to_float(0), ir.f32)  # A normal number of this format, but not of f32.
    result = magnitude.compare("ult", 1 << format.fraction_bits).select(subnormal.bits(), normal)
    if format.non_finite is NonFinite.IEEE:
        result = magnitude.compare("eq", format.infinity).select(bits.constant(wide.infinity), result)
    if format.non_finite is NonFinite.NAN_IS_NEGATIVE_ZERO:
        result = bits.compare("eq", format.nan).select(bits.constant(wide.nan), result)
    elif format.non_finite is not NonFinite.NONE:
        is_nan = magnitude.compare("ugt", format.infinity if format.non_finite is NonFinite.IEEE else format.largest)
        result = is_nan.select(bits.constant(wide.nan), result)
    if format.fraction_bits:
        result |= (bits & format.sign_bit) << wide.width - format.width
    return result.cast(arith.Bitcast, ir.f32)


def encode(x: Term, format: FloatFormat, rounding: Rounding) -> Term:
    """The bits of a float in a narrower format. It is rounded once, whatever its own type."""
    if x.value.element not in (ir.f64, ir.FloatType("f128")):
        fits_f32 = x.value.element.width <= ir.f32.width and format.bias < ir.f32.format.bias
        x = resized(x, ir.f32 if fits_f32 else ir.f64 if x.value.element.width < 64 else ir.FloatType("f128"))
    wide, bits = _format(x.value.element), x.bits()
    is_negative, magnitude = bits.compare("slt", 0), bits & wide.sign_bit - 1
    ordinal = _rounded_ordinal(magnitude, is_negative, wide, format, rounding)

    overflow = bits.constant(format.infinity)
    if rounding not in (Rounding.TO_NEAREST_EVEN, Rounding.TO_NEAREST_AWAY):
        overflows = _rounds_outward(is_negative, rounding) | magnitude.compare("eq", wide.infinity)
        overflow = overflows.select(overflow, format.largest)
    result = ordinal.compare("ugt", format.largest).select(overflow, ordinal)
    if format.fraction_bits:
        has_sign = is_negative
        if format.non_finite is NonFinite.NAN_IS_NEGATIVE_ZERO:
            has_sign &= result.compare("ne", 0)
        result = has_sign.select(result | format.sign_bit, result)
    else:
        result = x.compare("olt", 0).select(bits.constant(format.nan), result)
    if format.non_finite is not NonFinite.NONE:
        result = x.is_nan().select(bits.constant(format.nan), result)
    return result.cast(arith.TruncI, ir.IntegerType(format.width))


def _rounded_ordinal(
    magnitude: Term, is_negative: Term, wide: FloatFormat, format: FloatFormat, mode: Rounding
) -> Term:
    """Which of the format's magnitudes the number rounds to, counting on past the largest."""
    leading_bit = 1 << wide.fraction_bits
    least_normal = wide.bias - format.bias + (1 if format.fraction_bits else 0)
    exponent = magnitude >> wide.fraction_bits
    fraction = magnitude & leading_bit - 1
    significand = exponent.compare("eq", 0).select(fraction, fraction | leading_bit)
    scale = exponent.apply(arith.MaxUI, least_normal)
    dropped = (scale - exponent + (wide.fraction_bits - format.fraction_bits)).apply(arith.MinUI, wide.width - 1)

    unit = magnitude.constant(1) << dropped
    if mode is Rounding.TO_NEAREST_EVEN:
        nudge = (unit >> 1) - 1 + (significand >> dropped & 1)
    elif mode is Rounding.TO_NEAREST_AWAY:
        nudge = unit >> 1
    else:
        nudge = _rounds_outward(is_negative, mode).select(unit - 1, 0)
    ordinal = (scale - least_normal << format.fraction_bits) + (significand + nudge >> dropped)
    return ordinal if format.fraction_bits else ordinal.apply(arith.MaxUI, 1) - 1  # Such a format has no zero.


def _rounds_outward(is_negative: Term, mode: Rounding) -> Term:
    if mode is Rounding.TOWARD_ZERO:
        return is_negative.constant(0)
    return is_negative if mode is Rounding.DOWNWARD else ~is_negative
