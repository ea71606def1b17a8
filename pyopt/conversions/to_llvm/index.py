"""The index dialect."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt.conversions.to_llvm.elementwise import one_to_one
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import arith, index, llvm
from pyopt.ir import (
    Builder,
)
from pyopt.opdef import Op
from pyopt.rewrite import Rewrite, pattern, pattern_for

_INSTRUCTIONS: Final[Mapping[type[Op], type[Op]]] = {
    index.Add: llvm.Add,
    index.Sub: llvm.Sub,
    index.Mul: llvm.Mul,
    index.DivS: llvm.SDiv,
    index.DivU: llvm.UDiv,
    index.RemS: llvm.SRem,
    index.RemU: llvm.URem,
    index.MaxS: llvm.SMax,
    index.MaxU: llvm.UMax,
    index.MinS: llvm.SMin,
    index.MinU: llvm.UMin,
    index.Shl: llvm.Shl,
    index.ShrS: llvm.AShr,
    index.ShrU: llvm.LShr,
    index.And: llvm.And,
    index.Or: llvm.Or,
    index.XOr: llvm.XOr,
    index.Cmp: llvm.ICmp,
}
_THROUGH_ARITH: Final[Mapping[type[Op], type[Op]]] = {
    index.CeilDivS: arith.CeilDivSI,
    index.CeilDivU: arith.CeilDivUI,
    index.FloorDivS: arith.FloorDivSI,
}


@pattern_for(_INSTRUCTIONS)
def lower_index_op(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    return one_to_one(op, b, lowering, _INSTRUCTIONS[type(op)])


@pattern_for(_THROUGH_ARITH)
def lower_index_division(op: Op, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(_THROUGH_ARITH[type(op)].create(lowering.values(op.operands), [lowering.index_type]))]


@pattern
def lower_index_constant(
    op: index.Constant | index.BoolConstant | index.SizeOf, b: Builder, lowering: Lowering
) -> Rewrite:
    number = lowering.index_type.width if isinstance(op, index.SizeOf) else op.value
    return [llvm.constant(b, number, lowering.convert(op.result.type))]


@pattern
def lower_integer_cast(op: index.IndexCast, b: Builder, lowering: Lowering) -> Rewrite:
    return [lowering.resize(b, lowering.value(op.input), lowering.convert(op.output.type), is_signed=op.is_signed)]
