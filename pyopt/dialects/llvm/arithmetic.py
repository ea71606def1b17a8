"""Arithmetic, comparisons and selection, on scalars and on vectors of one dimension."""

from __future__ import annotations

from typing import ClassVar

from pyopt import opdef
from pyopt.dialects.arith import FastMath, FloatPredicate, IntPredicate, Overflow
from pyopt.dialects.llvm.flags import FAST_MATH, FLOAT_PREDICATE, INT_PREDICATE, OVERFLOW, OVERFLOW_CLAUSE
from pyopt.dialects.llvm.types import INTEGERS, POINTER, REALS, VALUE, scalar_or_vector
from pyopt.folding.elementwise import filled_with, fold_integers
from pyopt.interfaces.speculation import Immovable, Speculatable
from pyopt.ir import Attributes, Builder, IntegerAttr, Value, splat_of
from pyopt.opdef import (
    BOOL,
    FLAG,
    Commutative,
    Elementwise,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    SameType,
    booleans_like,
    operand,
    output,
    prop,
)
from pyopt.support.memo import memoized


class WithFastMath(Op):
    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE, key="fastmathFlags", kw_only=True)


class WithOverflowFlags(Op):
    overflow_flags: Overflow = prop(
        OVERFLOW, default=Overflow.NONE, key="overflowFlags", encoding="number", kw_only=True
    )


class _IntBinary(Op, traits=(NoMemoryEffect, Elementwise)):
    T: ClassVar[SameType] = SameType(INTEGERS)

    lhs: Value = operand(T)
    rhs: Value = operand(T)
    res: Value = output(T)

    syntax = "$lhs `,` $rhs attr-dict `:` type($res)"


class _Wrapping(_IntBinary, WithOverflowFlags, traits=(Pure,)):
    syntax = f"$lhs `,` $rhs {OVERFLOW_CLAUSE} attr-dict `:` type($res)"


def wrapping(b: Builder, kind: type[_Wrapping], lhs: Value, rhs: Value, flags: Overflow) -> Value:
    """Faster than the constructor, for the arithmetic of addresses."""
    return b(kind.create((lhs, rhs), (lhs.type,), _overflow_properties(flags)))


@memoized
def _overflow_properties(flags: Overflow) -> Attributes:
    return {"overflowFlags": OVERFLOW.encode(flags)}


class _MaybeExact(_IntBinary):
    is_exact: bool = prop(FLAG, default=False, key="isExact", kw_only=True)

    syntax = f"(`exact` $is_exact^)? {_IntBinary.syntax}"


class Add(_Wrapping, name="llvm.add", traits=(Commutative,)):
    """Integer addition."""


class Sub(_Wrapping, name="llvm.sub"):
    """Integer subtraction."""


class Mul(_Wrapping, name="llvm.mul", traits=(Commutative,)):
    """Integer multiplication."""


class _Division(_IntBinary, Speculatable):
    unsafe_divisors: ClassVar[tuple[int, ...]] = (0,)

    def is_speculatable(self) -> bool:
        divisor = splat_of(self.rhs)
        return isinstance(divisor, IntegerAttr) and divisor.signed not in self.unsafe_divisors


class _SignedDivision(_Division):
    unsafe_divisors = (0, -1)  # The least number over -1 overflows.


class UDiv(_MaybeExact, _Division, name="llvm.udiv"):
    """Unsigned division."""


class SDiv(_MaybeExact, _SignedDivision, name="llvm.sdiv"):
    """Signed division, rounded toward zero."""


class URem(_Division, name="llvm.urem"):
    """The remainder of `llvm.udiv`."""


class SRem(_SignedDivision, name="llvm.srem"):
    """The remainder of `llvm.sdiv`."""


class And(_IntBinary, name="llvm.and", traits=(Pure,)):
    """Bitwise and."""


class Or(_IntBinary, name="llvm.or", traits=(Pure,)):
    """Bitwise or. `disjoint` promises that no bit is set in both operands."""

    is_disjoint: bool = prop(FLAG, default=False, key="isDisjoint", kw_only=True)

    syntax = f"(`disjoint` $is_disjoint^)? {_IntBinary.syntax}"

    def fold(self) -> FoldResult:
        return None if self.res.rank else fold_integers(lambda x, y: x.bits | y.bits, self.lhs, self.rhs)


class XOr(_IntBinary, name="llvm.xor", traits=(Pure,)):
    """Bitwise exclusive or."""


class Shl(_Wrapping, name="llvm.shl"):
    """A shift to the left."""

    def fold(self) -> FoldResult:
        def shift(x: IntegerAttr, y: IntegerAttr) -> int | None:
            return x.bits << y.bits if y.bits < x.type.width else None

        return None if self.res.rank else fold_integers(shift, self.lhs, self.rhs)


class LShr(_MaybeExact, name="llvm.lshr", traits=(Pure,)):
    """A shift to the right that brings in zeros."""


class AShr(_MaybeExact, name="llvm.ashr", traits=(Pure,)):
    """A shift to the right that keeps the sign."""


class _FloatBinary(WithFastMath, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(REALS)

    lhs: Value = operand(T)
    rhs: Value = operand(T)
    res: Value = output(T)

    syntax = "$lhs `,` $rhs attr-dict `:` type($res)"


class FAdd(_FloatBinary, name="llvm.fadd"):
    """Floating-point addition."""


class FSub(_FloatBinary, name="llvm.fsub"):
    """Floating-point subtraction."""


class FMul(_FloatBinary, name="llvm.fmul"):
    """Floating-point multiplication."""


class FDiv(_FloatBinary, name="llvm.fdiv"):
    """Floating-point division."""


class FRem(_FloatBinary, name="llvm.frem"):
    """Floating-point remainder, with the sign of the dividend."""


class FNeg(WithFastMath, name="llvm.fneg", traits=(Pure, Elementwise)):
    """Floating-point negation."""

    T: ClassVar[SameType] = SameType(REALS)

    operand: Value = opdef.operand(T)
    res: Value = output(T)

    syntax = "$operand attr-dict `:` type($res)"


class ICmp(Op, name="llvm.icmp", traits=(Pure, Elementwise)):
    """Compares integers or pointers."""

    T: ClassVar[SameType] = SameType(INTEGERS | scalar_or_vector(POINTER))

    predicate: IntPredicate = prop(INT_PREDICATE)
    lhs: Value = operand(T)
    rhs: Value = operand(T)
    res: Value = output(booleans_like("lhs"))

    syntax = "$predicate $lhs `,` $rhs attr-dict `:` type($lhs)"

    def fold(self) -> FoldResult:
        if self.lhs is self.rhs and self.predicate in (IntPredicate.EQ, IntPredicate.NE):
            return filled_with(self.predicate is IntPredicate.EQ, self.res.type)
        return None


class FCmp(WithFastMath, name="llvm.fcmp", traits=(Pure, Elementwise)):
    """Compares floats. An ordered predicate is false for a NaN, and an unordered one true."""

    T: ClassVar[SameType] = SameType(REALS)

    predicate: FloatPredicate = prop(FLOAT_PREDICATE)
    lhs: Value = operand(T)
    rhs: Value = operand(T)
    res: Value = output(booleans_like("lhs"))

    syntax = ICmp.syntax


class Select(WithFastMath, name="llvm.select", traits=(Pure, Elementwise)):
    """One of two values, as a whole or lane by lane."""

    T: ClassVar[SameType] = SameType(VALUE)

    condition: Value = operand(scalar_or_vector(BOOL))
    true_value: Value = operand(T)
    false_value: Value = operand(T)
    res: Value = output(T)

    syntax = "$condition `,` $true_value `,` $false_value attr-dict `:` type($condition) `,` type($res)"


class Freeze(Op, name="llvm.freeze", traits=(Pure, Immovable)):
    """The operand, or some fixed value in place of poison."""

    T: ClassVar[SameType] = SameType(VALUE)

    val: Value = operand(T)
    res: Value = output(T)

    syntax = "$val attr-dict `:` type($val)"
