"""The math dialect, as far as LLVM has intrinsics for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.elementwise import by_rows, one_to_one, require_llvm_floats
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm, math
from pyopt.ir import (
    Attributes,
    Builder,
    Type,
    Value,
)
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch, Rewrite, pattern, pattern_for

_INTRINSICS: Final[Mapping[type[Op], type[Op]]] = {
    math.AbsF: llvm.FAbs,
    math.Acos: llvm.ACos,
    math.Asin: llvm.ASin,
    math.Atan: llvm.ATan,
    math.Atan2: llvm.ATan2,
    math.Ceil: llvm.Ceil,
    math.CopySign: llvm.CopySign,
    math.Cos: llvm.Cos,
    math.Cosh: llvm.Cosh,
    math.CtPop: llvm.CtPop,
    math.Exp: llvm.Exp,
    math.Exp2: llvm.Exp2,
    math.Floor: llvm.Floor,
    math.Fma: llvm.FMA,
    math.Log: llvm.Log,
    math.Log10: llvm.Log10,
    math.Log2: llvm.Log2,
    math.PowF: llvm.Pow,
    math.Round: llvm.Round,
    math.RoundEven: llvm.RoundEven,
    math.Sin: llvm.Sin,
    math.Sinh: llvm.Sinh,
    math.Sqrt: llvm.Sqrt,
    math.Tan: llvm.Tan,
    math.Tanh: llvm.Tanh,
    math.Trunc: llvm.FTrunc,
}
_NEVER: Final = ir.IntegerAttr(False, ir.i1)
_WITH_SETTING: Final[Mapping[type[Op], tuple[type[Op], Attributes]]] = {
    math.AbsI: (llvm.Abs, {"is_int_min_poison": _NEVER}),
    math.CountLeadingZeros: (llvm.CountLeadingZeros, {"is_zero_poison": _NEVER}),
    math.CountTrailingZeros: (llvm.CountTrailingZeros, {"is_zero_poison": _NEVER}),
    math.IsNaN: (llvm.IsFPClass, {"bit": ir.IntegerAttr(0b00_0000_0011, ir.i32)}),
    math.IsInf: (llvm.IsFPClass, {"bit": ir.IntegerAttr(0b10_0000_0100, ir.i32)}),
    math.IsNormal: (llvm.IsFPClass, {"bit": ir.IntegerAttr(0b01_0000_1000, ir.i32)}),
    math.IsFinite: (llvm.IsFPClass, {"bit": ir.IntegerAttr(0b01_1111_1000, ir.i32)}),
}


@pattern_for(_INTRINSICS)
def lower_to_intrinsic(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)
    return one_to_one(op, b, lowering, _INTRINSICS[type(op)])


@pattern_for(_WITH_SETTING)
def lower_to_intrinsic_with_setting(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)
    target, settings = _WITH_SETTING[type(op)]
    return one_to_one(op, b, lowering, target, **settings)


@pattern
def lower_with_one(op: math.ExpM1 | math.Log1p | math.Rsqrt, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)
    if isinstance(op, math.Log1p) and not lowering.options.approximate_log1p:
        return NoMatch("approximate-log1p is off")
    flags = op.fastmath

    def compute(types: Sequence[Type], x: Value) -> Sequence[Value]:
        one = llvm.constant(b, 1.0, x.type)
        if isinstance(op, math.ExpM1):
            return [b(llvm.FSub(b(llvm.Exp(x, fastmath=flags)), one, fastmath=flags))]
        if isinstance(op, math.Log1p):
            return [b(llvm.Log(b(llvm.FAdd(one, x, fastmath=flags)), fastmath=flags))]
        return [b(llvm.FDiv(one, b(llvm.Sqrt(x, fastmath=flags)), fastmath=flags))]

    return by_rows(op, b, lowering, compute)


@pattern
def lower_sincos(op: math.Sincos, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)

    def compute(types: Sequence[Type], x: Value) -> Sequence[Value]:
        pair = b(llvm.SinCos(x, fastmath=op.fastmath))
        return llvm.extract_value(b, pair, 0), llvm.extract_value(b, pair, 1)

    return by_rows(op, b, lowering, compute)


@pattern
def lower_fpowi(op: math.FPowI, b: Builder, lowering: Lowering) -> Rewrite:
    """LLVM's `powi` takes one exponent for all lanes, so a vector goes lane by lane."""
    require_llvm_floats(op)
    if not isinstance(op.rhs.type, ir.VectorType):
        return one_to_one(op, b, lowering, llvm.PowI)
    if op.rhs.type.is_scalable:
        return NoMatch("the lanes of a scalable vector cannot be counted")

    def compute(types: Sequence[Type], bases: Value, exponents: Value) -> Sequence[Value]:
        powers = bases
        for k in range(bases.shape[0]):
            lane = llvm.constant(b, k)
            base, exponent = (b(llvm.ExtractElement(each, lane)) for each in (bases, exponents))
            powers = b(llvm.InsertElement(powers, b(llvm.PowI(base, exponent, fastmath=op.fastmath)), lane))
        return [powers]

    return by_rows(op, b, lowering, compute)
