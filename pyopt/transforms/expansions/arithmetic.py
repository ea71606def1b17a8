"""Rounding divisions, extremes and scaled casts, in terms of the arith ops that every target has."""

from __future__ import annotations

from math import copysign
from typing import Final

from pyopt import ir
from pyopt.dialects import arith
from pyopt.ir import Builder, splat_of
from pyopt.rewrite import Rewrite, pattern
from pyopt.transforms.expansions.small_floats import resized
from pyopt.transforms.expansions.terms import Term, terms

_PREFERS_LHS: Final = {arith.MaxSI: "sgt", arith.MinSI: "slt", arith.MaxUI: "ugt", arith.MinUI: "ult"}
_SCALE: Final = ir.FloatType("f8E8M0FNU")


@pattern
def expand_ceildivui(op: arith.CeilDivUI, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    zero = x.constant(0)
    is_zero, one = x.compare("eq", zero), x.constant(1)
    return [is_zero.select(zero, (x - one).apply(arith.DivUI, y) + one).value]


@pattern
def expand_ceildivsi(op: arith.CeilDivSI, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    zero, one = x.constant(0), x.constant(1)
    quotient = x.apply(arith.DivSI, y)
    is_inexact = x.compare("ne", quotient * y)
    is_positive = x.compare("slt", zero).compare("eq", y.compare("slt", zero))
    return [(is_inexact & is_positive).select(quotient + one, quotient).value]


@pattern
def expand_floordivsi(op: arith.FloorDivSI, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    quotient = x.apply(arith.DivSI, y)
    is_inexact, zero = x.compare("ne", quotient * y), x.constant(0)
    is_negative = x.compare("slt", zero).compare("ne", y.compare("slt", zero))
    return [(is_inexact & is_negative).select(quotient + -1, quotient).value]


@pattern
def expand_integer_extreme(op: arith.MaxSI | arith.MinSI | arith.MaxUI | arith.MinUI, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    return [x.compare(_PREFERS_LHS[type(op)], y).select(x, y).value]


@pattern
def expand_extreme_of_numbers(op: arith.MaxNumF | arith.MinNumF, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    chosen = x.compare("ugt" if isinstance(op, arith.MaxNumF) else "ult", y).select(x, y)
    return [x.is_nan().select(y, chosen).value]


@pattern
def expand_float_extreme(op: arith.MaximumF | arith.MinimumF, b: Builder) -> Rewrite:
    x, y = terms(b, op)
    is_maximum = isinstance(op, arith.MaximumF)
    chosen = x.compare("ugt" if is_maximum else "ult", y).select(x, y)
    if not _may_take_rhs_on_a_tie(op):
        merged = x.bits() & y.bits() if is_maximum else x.bits() | y.bits()  # Of 0.0 and -0.0, the sign that wins.
        chosen = x.compare("oeq", y).select(merged.cast(arith.Bitcast, op.result.element), chosen)
    return [y.is_nan().select(y, chosen).value]


def _may_take_rhs_on_a_tie(op: arith.MaximumF | arith.MinimumF) -> bool:
    if arith.FastMath.NSZ in op.fastmath:
        return True
    known = splat_of(op.rhs)
    if not isinstance(known, ir.FloatAttr):
        return False
    return known.value != 0 or (copysign(1, known.value) > 0) == isinstance(op, arith.MaximumF)


@pattern
def expand_scaling_extf(op: arith.ScalingExtF, b: Builder) -> Rewrite:
    x, scale = terms(b, op, op.fastmath or arith.FastMath.NONE)
    wide = _holding_scales(op.out.element)
    factor = _power_of_two(scale, wide, op.fastmath)
    return [resized(resized(x, wide, op.fastmath) * factor, op.out.element, op.fastmath).value]


@pattern
def expand_scaling_truncf(op: arith.ScalingTruncF, b: Builder) -> Rewrite:
    x, scale = terms(b, op, op.fastmath or arith.FastMath.NONE)
    wide = _holding_scales(op.source.element)
    scaled = resized(x, wide, op.fastmath) / _power_of_two(scale, wide, op.fastmath)
    return [scaled.cast(arith.TruncF, op.out.element, roundingmode=op.roundingmode, fastmath=op.fastmath).value]


def _holding_scales(type: ir.Type) -> ir.Type:
    return type if type is ir.bf16 or type.width >= ir.f32.width else ir.f32


def _power_of_two(scale: Term, element: ir.Type, flags: arith.FastMath | None) -> Term:
    """Only the exponent of a scale counts. A cast to the type of scales would round it."""
    if scale.value.element is not _SCALE:
        wide = ir.f32 if scale.value.element.width <= ir.f32.width else ir.f64
        least = wide.format.from_float(_SCALE.format.to_float(0))
        exponent = (resized(scale, wide).bits() & wide.format.infinity).apply(arith.MaxUI, least)
        bits = exponent.compare("eq", wide.format.infinity).select(exponent.constant(wide.format.nan), exponent)
        scale = bits.cast(arith.Bitcast, wide)
    return resized(scale, element, flags)
