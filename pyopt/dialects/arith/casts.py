"""Conversions between number types."""

from __future__ import annotations

import math
from typing import Any, ClassVar, Final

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
from pyopt.folding import float_math
from pyopt.folding.elementwise import fold_elementwise, fold_reshape
from pyopt.ir import FloatAttr, IntegerAttr, ScalarAttr, Value
from pyopt.opdef import (
    FLOAT,
    FLOAT_LIKE,
    INDEX,
    INTEGER_LIKE,
    MEMREF,
    SIGNLESS,
    Elementwise,
    FoldResult,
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

    def convert(self, x: Any) -> ScalarAttr | None:
        """The result for one constant. None if it is undefined, or is left to run time."""
        raise NotImplementedError

    def fold(self) -> FoldResult:
        return fold_elementwise(self.convert, self.source, type=self.out.type, kernel=self.name)


class _FromInteger(Cast):
    is_signed: ClassVar[bool] = False

    def convert(self, x: IntegerAttr) -> ScalarAttr:
        return ir.scalar_attr(x.signed if self.is_signed else x.bits, self.out.element)


class _IntToInt(_FromInteger):
    source: Value = operand(_FIXED_WIDTH)
    out: Value = output(_FIXED_WIDTH)


class Extension(_IntToInt):
    width_change = 1

    def fold(self) -> FoldResult:
        if inner := self.source.defined_by(type(self)):
            self.source = inner.source
            return self.results
        return super().fold()


class ExtSI(Extension, name="arith.extsi"):
    """Widens an integer, copying the sign."""

    is_signed = True


class ExtUI(Extension, name="arith.extui"):
    """Widens an integer with zeros."""


class TruncI(_IntToInt, name="arith.trunci"):
    """Keeps the low bits of an integer."""

    overflow_flags: Overflow = prop(OVERFLOW, default=Overflow.NONE, key="overflowFlags")

    syntax = f"$source {OVERFLOW_CLAUSE} {_TYPES}"
    width_change = -1

    def fold(self) -> FoldResult:
        match self.source.op:
            case Extension(source=original) if original.type is self.out.type:
                return original
            case Extension(source=original) if original.element.width > self.out.element.width:
                self.source = original
            case TruncI() as inner:
                self.source = inner.source
                self.overflow_flags &= inner.overflow_flags  # A promise about fewer bits says nothing of the others.
            case _:
                return super().fold()
        return self.results


class _FloatToFloat(Cast):
    source: Value = operand(FLOAT_LIKE)
    fastmath: FastMath | None = prop(FAST_MATH, default=None, kw_only=True)
    out: Value = output(FLOAT_LIKE)

    def convert(self, x: FloatAttr) -> FloatAttr | None:
        return float_math.convert_exactly(x, self.out.element)

    @property
    def may_contract(self) -> bool:
        return FastMath.CONTRACT in (self.fastmath or FastMath.NONE)


class _Widening(_FloatToFloat):
    width_change = 1


class _Narrowing(_FloatToFloat):
    roundingmode: Rounding | None = prop(ROUNDING, default=None, kw_only=True)

    width_change = -1


class ExtF(_Widening, name="arith.extf"):
    """Widens a float."""

    syntax = f"$source {FAST_MATH_CLAUSE} {_TYPES}"

    def fold(self) -> FoldResult:
        inner = self.source.defined_by(TruncF)
        if inner and inner.source.type is self.out.type and inner.may_contract and self.may_contract:
            return inner.source
        return super().fold()


class TruncF(_Narrowing, name="arith.truncf"):
    """Rounds a float to a narrower type."""

    syntax = f"$source ($roundingmode^)? {FAST_MATH_CLAUSE} {_TYPES}"

    def fold(self) -> FoldResult:
        inner = self.source.defined_by(ExtF)
        if inner and float_math.holds_all(inner.out.element, inner.source.element):
            if inner.source.type is self.out.type:
                return inner.source
            if inner.source.element.width > self.out.element.width:
                self.source = inner.source
                return self.results
        return super().fold()


_SCALED_TYPES: Final = "attr-dict `:` type($source) `,` type($scale) `to` type($out)"


class ScalingExtF(_Widening, name="arith.scaling_extf"):
    """Widens a float and multiplies it by the power of two in its scale."""

    scale: Value = operand(FLOAT_LIKE)

    syntax = f"$source `,` $scale {FAST_MATH_CLAUSE} {_SCALED_TYPES}"

    def fold(self) -> None:
        """Scaling is left to run time."""


class ScalingTruncF(_Narrowing, name="arith.scaling_truncf"):
    """Divides a float by the power of two in its scale, and narrows it."""

    scale: Value = operand(FLOAT_LIKE)

    syntax = f"$source `,` $scale ($roundingmode^)? {FAST_MATH_CLAUSE} {_SCALED_TYPES}"

    def fold(self) -> None:
        """Scaling is left to run time."""


class IntToFloat(_FromInteger):
    source: Value = operand(_FIXED_WIDTH)
    out: Value = output(FLOAT_LIKE)


class SIToFP(IntToFloat, name="arith.sitofp"):
    """The float nearest to a signed integer."""

    is_signed = True


class UIToFP(IntToFloat, name="arith.uitofp"):
    """The float nearest to an unsigned integer."""


class _FloatToInt(Cast):
    source: Value = operand(FLOAT_LIKE)
    out: Value = output(_FIXED_WIDTH)

    is_signed: ClassVar[bool] = False

    def convert(self, x: FloatAttr) -> IntegerAttr | None:
        if not float_math.is_finite(x):
            return None
        whole = math.trunc(float_math.exact(x))
        result = IntegerAttr(whole, self.out.element)
        return result if whole == (result.signed if self.is_signed else result.bits) else None


class FPToSI(_FloatToInt, name="arith.fptosi"):
    """A float as a signed integer, rounded toward zero."""

    is_signed = True


class FPToUI(_FloatToInt, name="arith.fptoui"):
    """A float as an unsigned integer, rounded toward zero."""


class _IndexCast(_FromInteger):
    source: Value = operand(_INDEX_CASTABLE)
    out: Value = output(_INDEX_CASTABLE)

    def verify_signature(self) -> None:
        super().verify_signature()
        is_one_index = (self.source.element is ir.index) != (self.out.element is ir.index)
        require(is_one_index, "must cast between index and an integer type")


class IndexCast(_IndexCast, name="arith.index_cast"):
    """Converts between index and a signed integer."""

    is_signed = True


class IndexCastUI(_IndexCast, name="arith.index_castui"):
    """Converts between index and an unsigned integer."""


class Bitcast(Cast, name="arith.bitcast"):
    """The same bits as another type."""

    source: Value = operand(_BITS)
    out: Value = output(_BITS)

    width_change = 0

    def convert(self, x: ScalarAttr) -> ScalarAttr:
        return ir.scalar_from_bits(x.bits, self.out.element)

    def fold(self) -> FoldResult:
        if self.source.type is self.out.type:
            return self.source
        return fold_reshape(self.source, self.out.type) or super().fold()
