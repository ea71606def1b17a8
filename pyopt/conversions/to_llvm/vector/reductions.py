"""Reductions of a row, with and without a mask, and fused multiply-adds."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.conversions.to_llvm.elementwise import require_llvm_floats
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.vector.movement import require_row
from pyopt.dialects import arith, llvm, vector
from pyopt.dialects.arith import FastMath, IntPredicate
from pyopt.dialects.vector import CombiningKind
from pyopt.ir import Builder, Operation, Type, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern

_Binary = Callable[[Value, Value], Operation]


class _OnIntegers(NamedTuple):
    whole: type[llvm.IntReduction]
    masked: type[llvm.PredicatedReduction]
    join: _Binary | IntPredicate
    """The op that takes in the accumulator, or the comparison that picks it."""
    neutral: Callable[[int], int]
    """Given the width."""


_ON_INTEGERS: Final = {
    CombiningKind.ADD: _OnIntegers(llvm.ReduceAdd, llvm.VPReduceAdd, llvm.Add, lambda _: 0),
    CombiningKind.MUL: _OnIntegers(llvm.ReduceMul, llvm.VPReduceMul, llvm.Mul, lambda _: 1),
    CombiningKind.AND: _OnIntegers(llvm.ReduceAnd, llvm.VPReduceAnd, llvm.And, lambda _: -1),
    CombiningKind.OR: _OnIntegers(llvm.ReduceOr, llvm.VPReduceOr, llvm.Or, lambda _: 0),
    CombiningKind.XOR: _OnIntegers(llvm.ReduceXOr, llvm.VPReduceXOr, llvm.XOr, lambda _: 0),
    CombiningKind.MINUI: _OnIntegers(llvm.ReduceUMin, llvm.VPReduceUMin, IntPredicate.ULE, lambda _: -1),
    CombiningKind.MAXUI: _OnIntegers(llvm.ReduceUMax, llvm.VPReduceUMax, IntPredicate.UGE, lambda _: 0),
    CombiningKind.MINSI: _OnIntegers(llvm.ReduceSMin, llvm.VPReduceSMin, IntPredicate.SLE, lambda n: 2 ** (n - 1) - 1),
    CombiningKind.MAXSI: _OnIntegers(llvm.ReduceSMax, llvm.VPReduceSMax, IntPredicate.SGE, lambda n: -(2 ** (n - 1))),
}
_ORDERED: Final[Mapping[CombiningKind, type[llvm.OrderedReduction]]] = {
    CombiningKind.ADD: llvm.ReduceFAdd,
    CombiningKind.MUL: llvm.ReduceFMul,
}
_EXTREMES: Final[Mapping[CombiningKind, tuple[type[llvm.FloatReduction], _Binary]]] = {
    CombiningKind.MINNUMF: (llvm.ReduceFMin, llvm.MinNum),
    CombiningKind.MAXNUMF: (llvm.ReduceFMax, llvm.MaxNum),
    CombiningKind.MINIMUMF: (llvm.ReduceFMinimum, llvm.Minimum),
    CombiningKind.MAXIMUMF: (llvm.ReduceFMaximum, llvm.Maximum),
}
_MASKED_FLOATS: Final[Mapping[CombiningKind, type[llvm.PredicatedReduction]]] = {
    CombiningKind.ADD: llvm.VPReduceFAdd,
    CombiningKind.MUL: llvm.VPReduceFMul,
    CombiningKind.MINNUMF: llvm.VPReduceFMin,
    CombiningKind.MAXNUMF: llvm.VPReduceFMax,
}
_NEUTRAL_FLOATS: Final = {
    CombiningKind.ADD: 0.0,
    CombiningKind.MUL: 1.0,
    CombiningKind.MINNUMF: -math.nan,
    CombiningKind.MAXNUMF: math.nan,
    CombiningKind.MINIMUMF: math.inf,
    CombiningKind.MAXIMUMF: -math.inf,
}


@pattern
def lower_fma(op: vector.FMA, b: Builder, lowering: Lowering) -> Rewrite:
    require_row(op.result)
    require_llvm_floats(op)
    lhs, rhs, acc = lowering.values(op.operands)
    return [b(llvm.FMulAdd(lhs, rhs, acc))]


@pattern
def lower_reduction(op: vector.Reduction, b: Builder, lowering: Lowering, *, reassociate: bool = False) -> Rewrite:
    if op.is_masked:
        return NoMatch("it is lowered with its vector.mask")
    require_llvm_floats(op)
    flags = op.fastmath | FastMath.REASSOC if reassociate else op.fastmath
    return [_reduce(op, b, lowering, lowering.value(op.vector), flags)]


def _reduce(op: vector.Reduction, b: Builder, lowering: Lowering, row: Value, flags: FastMath) -> Value:
    if ir.is_float(row.element):
        return _reduce_floats(op, b, row, flags)
    how = _ON_INTEGERS[op.kind]
    total = b(how.whole(row))
    if not op.acc:
        return total
    acc = lowering.value(op.acc)
    if isinstance(how.join, IntPredicate):
        return b(llvm.Select(b(llvm.ICmp(how.join, acc, total)), acc, total))
    return b(how.join(acc, total))


def _reduce_floats(op: vector.Reduction, b: Builder, row: Value, flags: FastMath) -> Value:
    if op.kind in _ORDERED:
        start = op.acc or llvm.constant(b, _NEUTRAL_FLOATS[op.kind], row.element)
        return b(_ORDERED[op.kind](start, row, fastmath=flags))
    whole, join = _EXTREMES[op.kind]
    total = b(whole(row, fastmath=flags))
    return b(join(total, op.acc)) if op.acc else total


def _neutral(kind: CombiningKind, element: Type) -> float:
    return _NEUTRAL_FLOATS[kind] if ir.is_float(element) else _ON_INTEGERS[kind].neutral(element.width)


@pattern
def lower_masked_reduction(op: vector.Mask, b: Builder, lowering: Lowering) -> Rewrite:
    inner = op.masked
    if not isinstance(inner, vector.Reduction) or op.passthru:
        return NoMatch("only a vector.reduction can keep its mask; --lower-vector-mask moves that of a transfer")
    require_llvm_floats(inner)
    row = lowering.value(inner.vector)
    masked = _MASKED_FLOATS.get(inner.kind) if ir.is_float(row.element) else _ON_INTEGERS[inner.kind].masked
    if not masked:
        neutral = llvm.constant(b, _NEUTRAL_FLOATS[inner.kind], row.type)
        return [_reduce(inner, b, lowering, b(llvm.Select(op.mask, row, neutral)), inner.fastmath)]
    start = lowering.value(inner.acc) if inner.acc else llvm.constant(b, _neutral(inner.kind, row.element), row.element)
    length = llvm.constant(b, row.shape[0], ir.i32)
    if vector.is_scalable(row.type):
        length = b(arith.MulI(length, b(arith.IndexCast(b(vector.VScale()), result_type=ir.i32))))
    return [b(masked(start, row, op.mask, length))]
