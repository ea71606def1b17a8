"""The intrinsics on integers, which work on each lane of a vector."""

from __future__ import annotations

from typing import ClassVar

from pyopt import ir
from pyopt.dialects.llvm.float_intrinsics import LIKE_A_CALL
from pyopt.dialects.llvm.types import INTEGERS, StructType
from pyopt.ir import Value
from pyopt.opdef import BOOLEAN, Derived, Elementwise, Op, Pure, SameType, operand, output, prop


class _OfInteger(Op, traits=(Pure,)):
    T: ClassVar[SameType] = SameType(INTEGERS)

    a: Value = operand(T)
    res: Value = output(T)


class Abs(_OfInteger, name="llvm.intr.abs", traits=(Elementwise,)):
    """The magnitude. The least integer gives itself, or poison."""

    is_int_min_poison: bool = prop(BOOLEAN)


class _CountZeros(_OfInteger, traits=(Elementwise,)):
    is_zero_poison: bool = prop(BOOLEAN)


class CountLeadingZeros(_CountZeros, name="llvm.intr.ctlz"):
    """The number of zeros above the highest set bit."""


class CountTrailingZeros(_CountZeros, name="llvm.intr.cttz"):
    """The number of zeros below the lowest set bit."""


class _Unary(_OfInteger, traits=(Elementwise,)):
    syntax = LIKE_A_CALL


class _Binary(_Unary):
    b: Value = operand(_OfInteger.T)


class _Ternary(_Binary):
    c: Value = operand(_OfInteger.T)


class CtPop(_Unary, name="llvm.intr.ctpop"):
    """The number of set bits."""


class BitReverse(_Unary, name="llvm.intr.bitreverse"):
    """The bits in reverse order."""


class ByteSwap(_Unary, name="llvm.intr.bswap"):
    """The bytes in reverse order."""


class SMax(_Binary, name="llvm.intr.smax"):
    """The greater of two signed integers."""


class SMin(_Binary, name="llvm.intr.smin"):
    """The lesser of two signed integers."""


class UMax(_Binary, name="llvm.intr.umax"):
    """The greater of two unsigned integers."""


class UMin(_Binary, name="llvm.intr.umin"):
    """The lesser of two unsigned integers."""


class SAddSat(_Binary, name="llvm.intr.sadd.sat"):
    """A signed sum, clamped to the type."""


class UAddSat(_Binary, name="llvm.intr.uadd.sat"):
    """An unsigned sum, clamped to the type."""


class SSubSat(_Binary, name="llvm.intr.ssub.sat"):
    """A signed difference, clamped to the type."""


class USubSat(_Binary, name="llvm.intr.usub.sat"):
    """An unsigned difference, clamped to the type."""


class SShlSat(_Binary, name="llvm.intr.sshl.sat"):
    """A signed shift to the left, clamped to the type."""


class UShlSat(_Binary, name="llvm.intr.ushl.sat"):
    """An unsigned shift to the left, clamped to the type."""


class FShl(_Ternary, name="llvm.intr.fshl"):
    """The high half of `a` and `b` joined and shifted left by `c`, modulo the width."""


class FShr(_Ternary, name="llvm.intr.fshr"):
    """The low half of `a` and `b` joined and shifted right by `c`, modulo the width."""


class _ThreeWay(_Binary):
    res: Value = output(INTEGERS)


class SCmp(_ThreeWay, name="llvm.intr.scmp"):
    """The sign of `a - b`, for signed integers."""


class UCmp(_ThreeWay, name="llvm.intr.ucmp"):
    """The sign of `a - b`, for unsigned integers."""


class WithOverflow(_OfInteger):
    b: Value = operand(_OfInteger.T)
    res: Value = output(Derived("a", lambda type: StructType((type, type.with_element(ir.i1)))))


class SAddWithOverflow(WithOverflow, name="llvm.intr.sadd.with.overflow"):
    """A signed sum, and whether it wrapped."""


class UAddWithOverflow(WithOverflow, name="llvm.intr.uadd.with.overflow"):
    """An unsigned sum, and whether it wrapped."""


class SSubWithOverflow(WithOverflow, name="llvm.intr.ssub.with.overflow"):
    """A signed difference, and whether it wrapped."""


class USubWithOverflow(WithOverflow, name="llvm.intr.usub.with.overflow"):
    """An unsigned difference, and whether it wrapped."""


class SMulWithOverflow(WithOverflow, name="llvm.intr.smul.with.overflow"):
    """A signed product, and whether it wrapped."""


class UMulWithOverflow(WithOverflow, name="llvm.intr.umul.with.overflow"):
    """An unsigned product, and whether it wrapped."""
