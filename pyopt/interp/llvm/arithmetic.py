"""Arithmetic, comparisons and casts."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, llvm
from pyopt.interp import arith as arith_rules
from pyopt.interp.bits import join_bits, split_bits
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.faults import Unsupported
from pyopt.interp.llvm.values import Held, each_leaf, form_of
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import Array, as_type, round_half_away, rounded, signed, unsigned
from pyopt.interp.rules import Flawed, elementwise, forward
from pyopt.ir import Operation

_AS_IN_ARITH: Final[dict[type[Operation], type[Operation]]] = {
    llvm.UDiv: arith.DivUI,
    llvm.SDiv: arith.DivSI,
    llvm.URem: arith.RemUI,
    llvm.And: arith.AndI,
    llvm.XOr: arith.XOrI,
    llvm.Shl: arith.ShLI,
    llvm.LShr: arith.ShRUI,
    llvm.AShr: arith.ShRSI,
    llvm.FAdd: arith.AddF,
    llvm.FSub: arith.SubF,
    llvm.FMul: arith.MulF,
    llvm.FDiv: arith.DivF,
    llvm.FRem: arith.RemF,
    llvm.FNeg: arith.NegF,
    llvm.FCmp: arith.CmpF,
    llvm.SExt: arith.ExtSI,
    llvm.Trunc: arith.TruncI,
    llvm.SIToFP: arith.SIToFP,
    llvm.FPToSI: arith.FPToSI,
    llvm.FPToUI: arith.FPToUI,
}
_TO_INTEGER: Final[dict[llvm.RoundingMode, Callable[[Array], Array]]] = {
    llvm.RoundingMode.TOWARDZERO: np.trunc,
    llvm.RoundingMode.TONEAREST: np.rint,
    llvm.RoundingMode.UPWARD: np.ceil,
    llvm.RoundingMode.DOWNWARD: np.floor,
    llvm.RoundingMode.TONEARESTAWAY: round_half_away,
    llvm.RoundingMode.DYNAMIC: np.rint,
}
_RELATIONS: Final = {predicate: getattr(operator, predicate.name[-2:].lower()) for predicate in arith.IntPredicate}
_LARGEST_INDEX: Final = (1 << 63) - 1


def _quick_on_indices(twin: type[Operation], function: Callable[[Any, int, int], Any]) -> Rule:
    """Most lowered ops work on indices. Where nothing is negative or overflows, no flag or sign matters."""
    general = arith_rules.RULES[twin]

    def rule(op: Any, frame: Frame) -> Any:
        lhs, rhs = op.operands
        first, second = frame.values[lhs], frame.values[rhs]
        is_single = not (first.values.ndim or second.values.ndim)  # In a structured op, a scalar has lanes.
        if lhs.type is ir.i64 and is_single and first.origins is None and second.origins is None:
            a, b = int(first.values), int(second.values)
            if a >= 0 and b >= 0 and 0 <= (result := function(op, a, b)) <= _LARGEST_INDEX:
                return Data(result if isinstance(result, bool) else np.int64(result))
        return general(op, frame)

    return rule


_COMPARE_INTEGERS: Final = _quick_on_indices(arith.CmpI, lambda op, a, b: _RELATIONS[op.predicate](a, b))
_COMPARE_POINTERS: Final = elementwise(lambda op, a, b: _RELATIONS[op.predicate](a, b))


def _compare(op: llvm.ICmp, frame: Frame) -> Any:
    return (_COMPARE_POINTERS if isinstance(op.lhs.element, llvm.PointerType) else _COMPARE_INTEGERS)(op, frame)


def _or(op: llvm.Or, a: Array, b: Array) -> Flawed:
    return Flawed(a | b, np.asarray(a & b != 0) & op.is_disjoint, "has bits in common despite `disjoint`")


def _remainder(op: llvm.SRem, frame: Frame) -> Any:
    """Unlike arith's, it overflows where the division would."""
    _EXPECT_QUOTIENT(op, frame)
    return arith_rules.RULES[arith.RemSI](op, frame)


_EXPECT_QUOTIENT: Final = arith_rules.RULES[arith.DivSI]


def _from_unsigned(op: llvm.FromUnsigned, values: Array) -> Flawed:
    width = op.arg.element.width
    return Flawed(unsigned(values, width), (signed(values, width) < 0) & op.non_neg, "is negative despite `nneg`")


def _rounding(read: Callable[[Array, int], Array]) -> Rule:
    def compute(op: Any, values: Array) -> Array:
        numbers = read(values, op.arg.element.width)
        if not ir.is_float(op.arg.element) and np.any(np.abs(numbers.astype(np.float64)) >= 2.0**53):
            raise Unsupported("is not supported for integers of more than 53 bits")
        return rounded(numbers.astype(np.float64), op.res.element, _TO_INTEGER[op.roundingmode])

    return elementwise(compute)


def _bitcast(op: llvm.Bitcast, frame: Frame) -> Data:
    old, new = form_of(op.arg.type), form_of(op.res.type)
    return join_bits(split_bits(frame[op.arg], old.element), new.element).moved(lambda array: array.reshape(new.shape))


def _between_pointer_and_integer(op: llvm.PtrToInt | llvm.IntToPtr, frame: Frame) -> Data:
    old, new, source = form_of(op.arg.type), form_of(op.res.type), frame[op.arg]
    return Data(as_type(unsigned(source.values, old.element.width), new.element), source.origins)


def _mask_pointer(op: llvm.PtrMask, frame: Frame) -> Data:
    pointer, mask = frame[op.ptr], frame[op.mask]
    return Data(pointer.values & mask.values).tainted(joint_origins([pointer, mask]))


def _select(op: llvm.Select, frame: Frame) -> Held:
    condition, if_true, if_false = (frame.values[operand] for operand in op.operands)
    if condition.shape:
        return arith_rules.select(condition, if_true, if_false)
    chosen = if_true if condition.values else if_false
    return chosen if condition.origins is None else each_leaf(chosen, lambda data: data.tainted(condition.origins))


RULES: Final[Rules] = {
    **{own: arith_rules.RULES[twin] for own, twin in _AS_IN_ARITH.items()},
    llvm.Add: _quick_on_indices(arith.AddI, lambda op, a, b: a + b),
    llvm.Sub: _quick_on_indices(arith.SubI, lambda op, a, b: a - b),
    llvm.Mul: _quick_on_indices(arith.MulI, lambda op, a, b: a * b),
    llvm.SRem: _remainder,
    llvm.Or: elementwise(_or),
    llvm.ICmp: _compare,
    llvm.Select: _select,
    llvm.Freeze: lambda op, frame: each_leaf(frame[op.val], lambda data: Data(data.values)),
    llvm.FromUnsigned: elementwise(_from_unsigned),
    llvm.FPExt: elementwise(lambda op, values: values),
    llvm.FPTrunc: elementwise(lambda op, values: values),
    llvm.ConstrainedFPExt: elementwise(lambda op, values: values),
    llvm.ConstrainedFPTrunc: _rounding(lambda values, width: values),
    llvm.ConstrainedSIToFP: _rounding(signed),
    llvm.ConstrainedUIToFP: _rounding(unsigned),
    llvm.Bitcast: _bitcast,
    llvm.PtrToInt: _between_pointer_and_integer,
    llvm.IntToPtr: _between_pointer_and_integer,
    llvm.AddrSpaceCast: forward,
    llvm.PtrMask: _mask_pointer,
    llvm.Expect: forward,
    llvm.IsConstant: lambda op, frame: Data(op.val.constant is not None),
}
