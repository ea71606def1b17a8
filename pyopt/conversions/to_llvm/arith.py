"""The arith dialect."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.elementwise import by_rows, one_to_one, require_llvm_floats
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import arith, llvm
from pyopt.dialects.arith import IntPredicate, Rounding
from pyopt.ir import (
    Builder,
    MemRefType,
    Type,
    Value,
)
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch, Rewrite, pattern, pattern_for

_ON_BITS: Final[Mapping[type[Op], type[Op]]] = {
    arith.AddI: llvm.Add,
    arith.SubI: llvm.Sub,
    arith.MulI: llvm.Mul,
    arith.DivSI: llvm.SDiv,
    arith.DivUI: llvm.UDiv,
    arith.RemSI: llvm.SRem,
    arith.RemUI: llvm.URem,
    arith.AndI: llvm.And,
    arith.OrI: llvm.Or,
    arith.XOrI: llvm.XOr,
    arith.ShLI: llvm.Shl,
    arith.ShRSI: llvm.AShr,
    arith.ShRUI: llvm.LShr,
    arith.MaxSI: llvm.SMax,
    arith.MaxUI: llvm.UMax,
    arith.MinSI: llvm.SMin,
    arith.MinUI: llvm.UMin,
    arith.CmpI: llvm.ICmp,
    arith.ExtSI: llvm.SExt,
    arith.ExtUI: llvm.ZExt,
    arith.TruncI: llvm.Trunc,
}
_ON_FLOATS: Final[Mapping[type[Op], type[Op]]] = {
    arith.NegF: llvm.FNeg,
    arith.AddF: llvm.FAdd,
    arith.SubF: llvm.FSub,
    arith.MulF: llvm.FMul,
    arith.DivF: llvm.FDiv,
    arith.RemF: llvm.FRem,
    arith.MaximumF: llvm.Maximum,
    arith.MinimumF: llvm.Minimum,
    arith.MaxNumF: llvm.MaxNum,
    arith.MinNumF: llvm.MinNum,
    arith.CmpF: llvm.FCmp,
    arith.ExtF: llvm.FPExt,
    arith.SIToFP: llvm.SIToFP,
    arith.UIToFP: llvm.UIToFP,
    arith.FPToSI: llvm.FPToSI,
    arith.FPToUI: llvm.FPToUI,
}
_ROUNDING_MODES: Final = {
    Rounding.TO_NEAREST_EVEN: llvm.RoundingMode.TONEAREST,
    Rounding.DOWNWARD: llvm.RoundingMode.DOWNWARD,
    Rounding.UPWARD: llvm.RoundingMode.UPWARD,
    Rounding.TOWARD_ZERO: llvm.RoundingMode.TOWARDZERO,
    Rounding.TO_NEAREST_AWAY: llvm.RoundingMode.TONEARESTAWAY,
}


@pattern_for(_ON_BITS)
def lower_integer_op(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    return one_to_one(op, b, lowering, _ON_BITS[type(op)])


@pattern_for(_ON_FLOATS)
def lower_float_op(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)
    return one_to_one(op, b, lowering, _ON_FLOATS[type(op)])


@pattern
def lower_constant(op: arith.Constant, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.Constant.create((), [lowering.convert(op.result.type)], op.props, attrs=op.attrs))]


@pattern
def lower_select(op: arith.Select, b: Builder, lowering: Lowering) -> Rewrite:
    if op.condition.type is ir.i1 and op.result.type is not op.result.element:
        return [b(llvm.Select(*lowering.values(op.operands)))]
    return one_to_one(op, b, lowering, llvm.Select)


@pattern
def lower_bitcast(op: arith.Bitcast, b: Builder, lowering: Lowering) -> Rewrite:
    source = lowering.value(op.source)
    return [source] if source.type is lowering.convert(op.out.type) else one_to_one(op, b, lowering, llvm.Bitcast)


@pattern
def lower_index_cast(op: arith.IndexCast | arith.IndexCastUI, b: Builder, lowering: Lowering) -> Rewrite:
    if lowering.convert(op.source.element) is lowering.convert(op.out.element):
        return [lowering.value(op.source)]
    if isinstance(op.source.type, MemRefType):
        return NoMatch("the elements of a memref cannot change their width in place")
    is_signed = isinstance(op, arith.IndexCast)
    return by_rows(op, b, lowering, lambda types, row: [lowering.resize(b, row, types[0], is_signed=is_signed)])


@pattern
def lower_truncf(op: arith.TruncF, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)
    if op.roundingmode is None:
        return one_to_one(op, b, lowering, llvm.FPTrunc)
    mode, ignore = _ROUNDING_MODES[op.roundingmode], llvm.ExceptionBehavior.IGNORE
    return by_rows(
        op, b, lowering, lambda types, row: [b(llvm.ConstrainedFPTrunc(row, ignore, mode, result_type=types[0]))]
    )


@pattern
def lower_extended_sum(op: arith.AddUIExtended, b: Builder, lowering: Lowering) -> Rewrite:
    def add(types: Sequence[Type], lhs: Value, rhs: Value) -> Sequence[Value]:
        pair = b(llvm.UAddWithOverflow(lhs, rhs))
        return llvm.extract_value(b, pair, 0), llvm.extract_value(b, pair, 1)

    return by_rows(op, b, lowering, add)


@pattern
def lower_extended_product(op: arith.ExtendedProduct, b: Builder, lowering: Lowering) -> Rewrite:
    def multiply(types: Sequence[Type], *factors: Value) -> Sequence[Value]:
        narrow, width = types[0], types[0].element.width
        wide = narrow.with_element(ir.IntegerType(2 * width))
        lhs, rhs = (lowering.resize(b, each, wide, is_signed=isinstance(op, arith.MulSIExtended)) for each in factors)
        product = b(llvm.Mul(lhs, rhs))
        low = lowering.resize(b, product, narrow)
        return low, lowering.resize(b, b(llvm.LShr(product, llvm.constant(b, width, wide))), narrow)

    return by_rows(op, b, lowering, multiply)


@pattern
def lower_unsigned_ceiling_division(op: arith.CeilDivUI, b: Builder, lowering: Lowering) -> Rewrite:
    zero = arith.constant(b, 0, op.result.type)
    is_zero = b(arith.CmpI(IntPredicate.EQ, op.lhs, zero))
    one = arith.constant(b, 1, op.result.type)
    quotient = b(arith.DivUI(b(arith.SubI(op.lhs, one)), op.rhs))
    return [b(arith.Select(is_zero, zero, b(arith.AddI(quotient, one))))]


@pattern
def lower_signed_rounded_division(op: arith.CeilDivSI | arith.FloorDivSI, b: Builder, lowering: Lowering) -> Rewrite:
    """Divide toward zero, and take one more step where that was the wrong way."""
    upward, type = isinstance(op, arith.CeilDivSI), op.result.type
    zero, one = (arith.constant(b, number, type) for number in (0, 1)) if upward else (None, None)
    quotient = b(arith.DivSI(op.lhs, op.rhs))
    is_inexact = b(arith.CmpI(IntPredicate.NE, op.lhs, b(arith.MulI(quotient, op.rhs))))
    zero = zero or arith.constant(b, 0, type)
    signs = [b(arith.CmpI(IntPredicate.SLT, each, zero)) for each in op.operands]
    fell_short = b(arith.AndI(is_inexact, b(arith.CmpI(IntPredicate.EQ if upward else IntPredicate.NE, *signs))))
    return [b(arith.Select(fell_short, b(arith.AddI(quotient, one or arith.constant(b, -1, type))), quotient))]
