"""Sums and products."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.arith import Overflow
from pyopt.folding.elementwise import is_integer, is_too_wide
from pyopt.ir import Builder, IntegerAttr, Operation, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern


class _Offset(NamedTuple):
    """`sign * value + constant_sign * constant`"""

    sign: int
    value: Value
    constant_sign: int
    constant: IntegerAttr
    flags: Overflow


def _as_offset(op: Operation | None) -> _Offset | None:
    if isinstance(op, arith.AddI | arith.SubI) and isinstance(constant := op.rhs.constant, IntegerAttr):
        return _Offset(1, op.lhs, 1 if isinstance(op, arith.AddI) else -1, constant, op.overflow_flags)
    if isinstance(op, arith.SubI) and isinstance(constant := op.lhs.constant, IntegerAttr):
        return _Offset(-1, op.rhs, 1, constant, op.overflow_flags)
    return None


def _combine(
    b: Builder, combine: Callable[[int, int], int], x: IntegerAttr, y: IntegerAttr, flags: Overflow
) -> tuple[Value, Overflow]:
    """One constant for two, and the promises not to wrap that survive: those under which it does not wrap itself."""
    result = IntegerAttr(combine(x.bits, y.bits), x.type)
    if result.signed != combine(x.signed, y.signed):
        flags &= ~Overflow.NSW
    if result.bits != combine(x.bits, y.bits):
        flags &= ~Overflow.NUW
    return b(arith.Constant(result)), flags


@pattern
def merge_constant_terms(op: arith.AddI | arith.SubI, b: Builder) -> Rewrite:
    """`(x + 1) - 3` is `x + -2`, and so on for each way to add or subtract a constant twice."""
    outer = _as_offset(op)
    inner = _as_offset(outer.value.op) if outer else None
    if not outer or not inner:
        return NoMatch("does not add or subtract a constant after another")
    flags = outer.flags & inner.flags
    p, q = outer.sign * inner.constant_sign, outer.constant_sign
    if p == q == -1 and outer.sign == inner.sign:
        total, flags = _combine(b, int.__add__, inner.constant, outer.constant, flags)
        return [b(arith.SubI(inner.value, total, flags))]
    total, flags = _combine(b, lambda x, y: p * x + q * y, inner.constant, outer.constant, flags)
    if outer.sign == inner.sign:
        return [b(arith.AddI(inner.value, total, flags))]
    return [b(arith.SubI(total, inner.value, flags))]


@pattern
def merge_constant_factors(op: arith.MulI, b: Builder) -> Rewrite:
    """`(x * 2) * 3` is `x * 6`."""
    inner = op.lhs.defined_by(arith.MulI)
    x, y = inner.rhs.constant if inner else None, op.rhs.constant
    if not (inner and isinstance(x, IntegerAttr) and isinstance(y, IntegerAttr)):
        return NoMatch("does not multiply by a constant after another")
    if is_too_wide(x.type):
        return NoMatch("its integers are wider than the limit for folds")
    product, flags = _combine(b, int.__mul__, x, y, op.overflow_flags & inner.overflow_flags)
    return [b(arith.MulI(inner.lhs, product, flags))]


@pattern
def subtract_negated_term(op: arith.AddI, b: Builder) -> Rewrite:
    """`x + y * -1` is `x - y`."""
    for kept, other in op.operands, op.operands[::-1]:
        if (product := other.defined_by(arith.MulI)) and is_integer(product.rhs, -1):
            return [b(arith.SubI(kept, product.lhs))]
    return NoMatch("neither term is multiplied by -1")


@pattern
def cancel_minuend(op: arith.SubI, b: Builder) -> Rewrite:
    """`(x - y) - x` is `0 - y`."""
    inner = op.lhs.defined_by(arith.SubI)
    if not inner or inner.lhs is not op.rhs:
        return NoMatch("does not subtract the minuend of its own minuend")
    if not op.result.type.is_static:
        return NoMatch("no zero has a dynamic shape")
    return [b(arith.SubI(arith.constant(b, 0, op.result.type), inner.rhs, op.overflow_flags & inner.overflow_flags))]


@pattern
def widen_signed_product_with_one(op: arith.MulSIExtended, b: Builder) -> Rewrite:
    """The high half of `x * 1` is the sign of `x`."""
    type = op.lhs.type
    if not is_integer(op.rhs, 1) or type.element is ir.i1:  # In one bit, that number is -1.
        return NoMatch("does not multiply by one")
    is_negative = b(arith.CmpI(arith.IntPredicate.SLT, op.lhs, arith.constant(b, 0, type)))
    sign = (arith.IndexCast if type.element is ir.index else arith.ExtSI)(is_negative, result_type=type)
    return [op.lhs, b(sign)]


@pattern
def drop_unused_high_part(op: arith.AddUIExtended | arith.ExtendedProduct, b: Builder) -> Rewrite:
    low, high = op.results
    if high.users:
        return NoMatch("its second result is used")
    b.replace_uses(low, b((arith.AddI if isinstance(op, arith.AddUIExtended) else arith.MulI)(op.lhs, op.rhs)))
    b.erase(op)
    return IN_PLACE


@pattern
def cancel_negations(op: arith.MulF | arith.DivF, b: Builder) -> Rewrite:
    """`-x * -y` is `x * y`."""
    lhs, rhs = op.lhs.defined_by(arith.NegF), op.rhs.defined_by(arith.NegF)
    if not lhs or not rhs:
        return NoMatch("its operands are not both negated")
    return [b(type(op)(lhs.operand, rhs.operand, fastmath=op.fastmath))]
