"""Conversions between number types."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects.arith.flags import (
    FAST_MATH,
    FAST_MATH_CLAUSE,
    OVERFLOW,
    OVERFLOW_CLAUSE,
    ROUNDING,
    FastMath,
    Overflow,
    Rounding,
)
from pyopt.ir import Value
from pyopt.opdef import (
    FLOAT,
    FLOAT_LIKE,
    INDEX,
    INTEGER_LIKE,
    MEMREF,
    SIGNLESS,
    Elementwise,
    Op,
    Pure,
    SameShapes,
    like,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require

_FIXED_WIDTH: Final = like(SIGNLESS, "signless-fixed-width-integer-like")
_INDEX_CASTABLE: Final = INTEGER_LIKE | MEMREF.of(SIGNLESS | INDEX)
_BITS: Final = _FIXED_WIDTH | FLOAT_LIKE | MEMREF.of(SIGNLESS | FLOAT)
_TYPES: Final = "attr-dict `:` type($source) `to` type($out)"


class Cast(Op, traits=(Pure, Elementwise, SameShapes)):
    """MLIR calls the operand `in`."""

    source: Value = operand()
    out: Value = output()

    syntax = f"$source {_TYPES}"

    width_change: ClassVar[int | None] = None
    """1 if the result must be wider, -1 if narrower, 0 if as wide."""

    def verify_signature(self) -> None:
        source, out = self.source.type, self.out.type
        change = (out.element.width > source.element.width) - (out.element.width < source.element.width)
        is_alike = not isinstance(source, ir.ShapedType) or type(source) is type(out)
        if isinstance(source, ir.TensorType) and isinstance(out, ir.TensorType):
            is_alike = source.with_element(out.element) is out
        fits = is_alike and self.width_change in (None, change)
        require(fits, "operand type '{}' and result type '{}' are cast incompatible", source, out)


class _IntToInt(Cast):
    source: Value = operand(_FIXED_WIDTH)
    out: Value = output(_FIXED_WIDTH)


class ExtSI(_IntToInt, name="arith.extsi"):
    """Widens an integer, copying the sign."""

    width_change = 1


class ExtUI(_IntToInt, name="arith.extui"):
    """Widens an integer with zeros."""

    width_change = 1


class TruncI(_IntToInt, name="arith.trunci"):
    """Keeps the low bits of an integer."""

    overflow_flags: Overflow = prop(OVERFLOW, default=Overflow.NONE, key="overflowFlags")

    syntax = f"$source {OVERFLOW_CLAUSE} {_TYPES}"
    width_change = -1


class _FloatToFloat(Cast):
    source: Value = operand(FLOAT_LIKE)
    fastmath: FastMath | None = prop(FAST_MATH, default=None, kw_only=True)
    out: Value = output(FLOAT_LIKE)


class _Widening(_FloatToFloat):
    width_change = 1


class _Narrowing(_FloatToFloat):
    roundingmode: Rounding | None = prop(ROUNDING, default=None, kw_only=True)

    width_change = -1


class ExtF(_Widening, name="arith.extf"):
    """Widens a float."""

    syntax = f"$source {FAST_MATH_CLAUSE} {_TYPES}"


class TruncF(_Narrowing, name="arith.truncf"):
    """Rounds a float to a narrower type."""

    syntax = f"$source ($roundingmode^)? {FAST_MATH_CLAUSE} {_TYPES}"


_SCALED_TYPES: Final = "attr-dict `:` type($source) `,` type($scale) `to` type($out)"


class ScalingExtF(_Widening, name="arith.scaling_extf"):
    """Widens a float and multiplies it by the power of two in its scale."""

    scale: Value = operand(FLOAT_LIKE)

    syntax = f"$source `,` $scale {FAST_MATH_CLAUSE} {_SCALED_TYPES}"


class ScalingTruncF(_Narrowing, name="arith.scaling_truncf"):
    """Divides a float by the power of two in its scale, and narrows it."""

    scale: Value = operand(FLOAT_LIKE)

    syntax = f"$source `,` $scale ($roundingmode^)? {FAST_MATH_CLAUSE} {_SCALED_TYPES}"


class _IntToFloat(Cast):
    source: Value = operand(_FIXED_WIDTH)
    out: Value = output(FLOAT_LIKE)


class SIToFP(_IntToFloat, name="arith.sitofp"):
    """The float nearest to a signed integer."""


class UIToFP(_IntToFloat, name="arith.uitofp"):
    """The float nearest to an unsigned integer."""


class _FloatToInt(Cast):
    source: Value = operand(FLOAT_LIKE)
    out: Value = output(_FIXED_WIDTH)


class FPToSI(_FloatToInt, name="arith.fptosi"):
    """A float as a signed integer, rounded toward zero."""


class FPToUI(_FloatToInt, name="arith.fptoui"):
    """A float as an unsigned integer, rounded toward zero."""


class _IndexCast(Cast):
    source: Value = operand(_INDEX_CASTABLE)
    out: Value = output(_INDEX_CASTABLE)

    def verify_signature(self) -> None:
        super().verify_signature()
        is_one_index = (self.source.element is ir.index) != (self.out.element is ir.index)
        require(is_one_index, "must cast between index and an integer type")


class IndexCast(_IndexCast, name="arith.index_cast"):
    """Converts between index and a signed integer."""


class IndexCastUI(_IndexCast, name="arith.index_castui"):
    """Converts between index and an unsigned integer."""


class Bitcast(Cast, name="arith.bitcast"):
    """The same bits as another type."""

    source: Value = operand(_BITS)
    out: Value = output(_BITS)

    width_change = 0
