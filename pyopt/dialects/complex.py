"""The part of the complex dialect that the bodies of named linalg ops use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects.arith import FAST_MATH, FAST_MATH_CLAUSE, FastMath
from pyopt.ir import Type, Value
from pyopt.opdef import FLOAT, Constraint, Derived, Op, Pure, SameType, operand, output, prop

IS_PARTIAL: Final = True

COMPLEX: Final = Constraint(
    "complex type with floating-point elements",
    lambda type: isinstance(type, ir.ComplexType) and ir.is_float(type.part),
)


def _part_type(type: Type) -> Type:
    assert isinstance(type, ir.ComplexType)
    return type.part


class Create(Op, name="complex.create", traits=(Pure,)):
    """The number with these real and imaginary parts."""

    real: Value = operand(Derived("complex", _part_type, FLOAT))
    imaginary: Value = operand(Derived("complex", _part_type, FLOAT))
    complex: Value = output(COMPLEX)

    syntax = "$real `,` $imaginary attr-dict `:` type($complex)"

    def infer_result_types(self) -> Sequence[Type]:
        return (ir.ComplexType(self.real.type),)


class Part(Op, traits=(Pure,)):
    complex: Value = operand(COMPLEX)
    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE)
    result: Value = output(Derived("complex", _part_type, FLOAT))

    syntax = f"$complex {FAST_MATH_CLAUSE} attr-dict `:` type($complex)"


class Re(Part, name="complex.re"):
    """The real part."""


class Im(Part, name="complex.im"):
    """The imaginary part."""


class ComplexBinary(Op, traits=(Pure,)):
    T: ClassVar[SameType] = SameType(COMPLEX)

    lhs: Value = operand(T)
    rhs: Value = operand(T)
    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE)
    result: Value = output(T)

    syntax = f"$lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class Add(ComplexBinary, name="complex.add"):
    """Complex addition."""


class Sub(ComplexBinary, name="complex.sub"):
    """Complex subtraction."""


class Mul(ComplexBinary, name="complex.mul"):
    """Complex multiplication."""


class Div(ComplexBinary, name="complex.div"):
    """Complex division."""
