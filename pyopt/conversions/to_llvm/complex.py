"""The arithmetic of the complex dialect. A number becomes a struct of its two parts."""

from __future__ import annotations

from pyopt.conversions.to_llvm.elementwise import require_llvm_floats
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import arith, complex, llvm
from pyopt.dialects.arith import FloatPredicate
from pyopt.ir import (
    Builder,
    Value,
)
from pyopt.rewrite import Rewrite, pattern

_Parts = tuple[Value, Value]


class _Arithmetic:
    """Builds float ops that all have one op's fastmath flags."""

    def __init__(self, b: Builder, flags: arith.FastMath) -> None:
        self._b, self._flags = b, flags

    def add(self, x: Value, y: Value) -> Value:
        return self._b(llvm.FAdd(x, y, fastmath=self._flags))

    def sub(self, x: Value, y: Value) -> Value:
        return self._b(llvm.FSub(x, y, fastmath=self._flags))

    def mul(self, x: Value, y: Value) -> Value:
        return self._b(llvm.FMul(x, y, fastmath=self._flags))

    def div(self, x: Value, y: Value) -> Value:
        return self._b(llvm.FDiv(x, y, fastmath=self._flags))

    def norm(self, re: Value, im: Value) -> Value:
        return self.add(self.mul(re, re), self.mul(im, im))


def _parts(b: Builder, number: Value) -> _Parts:
    return llvm.extract_value(b, number, 0), llvm.extract_value(b, number, 1)


def _filled(b: Builder, number: Value, re: Value, im: Value) -> Value:
    return llvm.insert_value(b, llvm.insert_value(b, number, re, 0), im, 1)


@pattern
def lower_complex_constant(op: complex.Constant, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.Constant(op.value, result_type=lowering.convert(op.complex.type)))]


@pattern
def lower_create(op: complex.Create, b: Builder, lowering: Lowering) -> Rewrite:
    return [_filled(b, b(llvm.Poison(result_type=lowering.convert(op.complex.type))), *lowering.values(op.operands))]


@pattern
def lower_part(op: complex.Part, b: Builder, lowering: Lowering) -> Rewrite:
    return [llvm.extract_value(b, lowering.value(op.complex), op.position)]


@pattern
def lower_magnitude(op: complex.Abs, b: Builder, lowering: Lowering) -> Rewrite:
    require_llvm_floats(op)
    return [b(llvm.Sqrt(_Arithmetic(b, op.fastmath).norm(*_parts(b, lowering.value(op.complex)))))]


@pattern
def lower_complex_arithmetic(
    op: complex.Add | complex.Sub | complex.Mul | complex.Div, b: Builder, lowering: Lowering
) -> Rewrite:
    require_llvm_floats(op)
    (p, q), (r, s) = (_parts(b, each) for each in lowering.values(op.operands))
    result, f = b(llvm.Poison(result_type=lowering.convert(op.result.type))), _Arithmetic(b, op.fastmath)
    match op:
        case complex.Add():
            parts = f.add(p, r), f.add(q, s)
        case complex.Sub():
            parts = f.sub(p, r), f.sub(q, s)
        case complex.Mul():
            parts = f.sub(f.mul(r, p), f.mul(s, q)), f.add(f.mul(q, r), f.mul(p, s))
        case _ if lowering.options.complex_range == "improved":
            parts = _scaled_quotient(b, f, (p, q), (r, s))
        case _:
            norm = f.norm(r, s)
            re, im = f.add(f.mul(p, r), f.mul(q, s)), f.sub(f.mul(q, r), f.mul(p, s))
            parts = f.div(re, norm), f.div(im, norm)
    return [_filled(b, result, *parts)]


def _scaled_quotient(b: Builder, f: _Arithmetic, dividend: _Parts, divisor: _Parts) -> _Parts:
    """Divide through by the larger part of the divisor, so that no square overflows (Smith, 1962)."""
    (p, q), (r, s) = dividend, divisor
    is_steep = b(llvm.FCmp(FloatPredicate.OLT, b(llvm.FAbs(r)), b(llvm.FAbs(s))))

    def choose(if_steep: Value, otherwise: Value) -> Value:
        return b(llvm.Select(is_steep, if_steep, otherwise))

    small, large = choose(r, s), choose(s, r)
    zero = llvm.constant(b, 0.0, r.type)
    # With a ratio of zero, a divisor of zero gives infinities, and an infinite one zeros.
    quotient = f.div(small, large)
    ratio = b(llvm.Select(b(llvm.FCmp(FloatPredicate.OEQ, small, zero)), zero, quotient))
    scale = f.add(large, f.mul(small, ratio))
    p_scaled, q_scaled = f.mul(p, ratio), f.mul(q, ratio)
    re = choose(f.add(p_scaled, q), f.add(p, q_scaled))
    im = choose(f.sub(q_scaled, p), f.sub(q, p_scaled))
    return f.div(re, scale), f.div(im, scale)
