"""Constants, arithmetic, elements and control flow."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt.dialects import arith, llvm, ub
from pyopt.interp import arith as arith_rules
from pyopt.interp import ub as ub_rules
from pyopt.interp.bits import join_bits, split_bits
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.llvm.heap import as_numbers
from pyopt.interp.machine import Datum, Frame, Jump, Rule, Rules
from pyopt.interp.numbers import Array, dtype_of, signed, unsigned
from pyopt.interp.rules import Flawed, constant, elementwise
from pyopt.interp.vector.movement import shuffle
from pyopt.ir import Operation

_AS_IN_ARITH: Final[dict[type[Operation], type[Operation]]] = {
    llvm.Add: arith.AddI,
    llvm.Sub: arith.SubI,
    llvm.Mul: arith.MulI,
    llvm.UDiv: arith.DivUI,
    llvm.SDiv: arith.DivSI,
    llvm.URem: arith.RemUI,
    llvm.SRem: arith.RemSI,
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


def _constant(op: llvm.Constant, frame: Frame) -> Data:
    if not llvm.NON_AGGREGATE.accepts(op.res.type):
        raise Unsupported(f"is not supported for {op.res.type}")
    return constant(op, frame)


def _zero(op: llvm.Zero, frame: Frame) -> Data:
    shape, element = as_numbers(op.res.type)
    return Data(np.broadcast_to(np.zeros((), dtype_of(element)), shape))


def _undefined(reason: str) -> Rule:
    return lambda op, frame: frame.machine.undefined(op, *as_numbers(op.res.type), reason)


def _or(op: llvm.Or, a: Array, b: Array) -> Flawed:
    return Flawed(a | b, np.asarray(a & b != 0) & op.is_disjoint, "has bits in common despite `disjoint`")


def _from_unsigned(op: llvm.FromUnsigned, values: Array) -> Flawed:
    width = op.arg.element.width
    return Flawed(unsigned(values, width), (signed(values, width) < 0) & op.non_neg, "is negative despite `nneg`")


def _compare(op: llvm.ICmp, frame: Frame) -> Any:
    if not isinstance(op.lhs.element, llvm.PointerType):
        return arith_rules.RULES[arith.CmpI](op, frame)
    relation = getattr(operator, op.predicate.name[-2:].lower())  # No address has its top bit set.
    return elementwise(lambda _, a, b: relation(a, b))(op, frame)


def _bitcast(op: llvm.Bitcast, frame: Frame) -> Data:
    (_, old), (shape, new) = as_numbers(op.arg.type), as_numbers(op.res.type)
    return join_bits(split_bits(frame[op.arg], old), new).moved(lambda array: array.reshape(shape))


def _at_position(access: Callable[[Any, Frame, int], Data]) -> Rule:
    def rule(op: llvm.ExtractElement | llvm.InsertElement, frame: Frame) -> Data:
        position = frame[op.position]
        lane = int(unsigned(position.values, op.position.type.width))
        if lane >= frame.shape(op.vector)[0]:
            reason = "has a position out of bounds and so gives poison"
            return frame.machine.undefined(op, *as_numbers(op.res.type), reason)
        return access(op, frame, lane).tainted(position.origins)

    return rule


def _insert(op: llvm.InsertElement, frame: Frame, lane: int) -> Data:
    element, result = frame[op.value], frame.writable(op, op.vector)
    result[lane] = element
    return result


def _call(op: llvm.Call, frame: Frame) -> list[Datum]:
    function = frame.machine.lookup(op, op.callee) if op.callee else None
    if not isinstance(function, llvm.Func):
        raise Unsupported("is not supported unless it names a function")
    return frame.machine.call(function, frame.take(op, op.operands[: len(function.function_type.inputs)]))


def _branch(op: llvm.Br | llvm.CondBr, frame: Frame) -> Jump:
    k = 1 if isinstance(op, llvm.CondBr) and not frame.integer(op.condition) else 0
    return Jump(op.successors[k], frame.take(op, op.forwarded(k)))


RULES: Final[Rules] = {
    **{own: arith_rules.RULES[twin] for own, twin in _AS_IN_ARITH.items()},
    llvm.Constant: _constant,
    llvm.Zero: _zero,
    llvm.Undef: _undefined("gives no particular value"),
    llvm.Poison: _undefined("gives poison"),
    llvm.Or: elementwise(_or),
    llvm.FromUnsigned: elementwise(_from_unsigned),
    llvm.FPExt: elementwise(lambda op, values: values),
    llvm.FPTrunc: elementwise(lambda op, values: values),
    llvm.Bitcast: _bitcast,
    llvm.ICmp: _compare,
    llvm.Select: lambda op, frame: arith_rules.select(*[frame[operand] for operand in op.operands]),
    llvm.ExtractElement: _at_position(lambda op, frame, lane: frame[op.vector][lane]),
    llvm.InsertElement: _at_position(_insert),
    llvm.ShuffleVector: shuffle,
    llvm.Call: _call,
    llvm.Br: _branch,
    llvm.CondBr: _branch,
    llvm.Unreachable: ub_rules.RULES[ub.Unreachable],
}
