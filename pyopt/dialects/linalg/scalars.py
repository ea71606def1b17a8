"""The scalar arithmetic in the bodies of named ops, which picks its op by the operands' type."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, complex
from pyopt.ir import Builder, Type, Value
from pyopt.opdef import Op
from pyopt.support.diagnostics import Invalid, require

Scalar = Callable[..., Value]
"""Takes a builder and some scalars, and computes one."""

_MakeBinary = Callable[[Value, Value], Op]


class OnFloats:
    def __init__(self, make: Callable[[Builder, Value], Op]) -> None:
        self.make = make

    def __call__(self, b: Builder, value: Value) -> Value:
        require(ir.is_float(value.type), "needs floating-point elements, but got {}", value.type)
        return b(self.make(b, value))


def on_floats(make: Callable[[Value], Op]) -> OnFloats:
    return OnFloats(lambda _, value: make(value))


class ByType:
    """An operation on two scalars. It does not apply to the types whose cell is empty."""

    def __init__(
        self,
        verb: str,
        floats: _MakeBinary | None = None,
        integers: _MakeBinary | None = None,
        booleans: _MakeBinary | None = None,
        complexes: _MakeBinary | None = None,
    ) -> None:
        self.verb = verb
        self.floats, self.integers, self.booleans, self.complexes = floats, integers, booleans, complexes

    def __call__(self, b: Builder, lhs: Value, rhs: Value) -> Value:
        make = self._maker(lhs.type)
        if make is None or lhs.type is not rhs.type:
            raise Invalid(f"cannot {self.verb} {lhs.type} and {rhs.type}")
        return b(make(lhs, rhs))

    def _maker(self, type: Type) -> _MakeBinary | None:
        match type:
            case ir.FloatType():
                return self.floats
            case ir.IntegerType(width):
                return self.booleans if width == 1 else self.integers
            case ir.ComplexType():
                return self.complexes
        return None


reciprocal: Final = OnFloats(lambda b, value: arith.DivF(arith.constant(b, 1.0, value.type), value))
square: Final = OnFloats(lambda _, value: arith.MulF(value, value))

add: Final = ByType("add", arith.AddF, arith.AddI, arith.OrI, complex.Add)
subtract: Final = ByType("subtract", arith.SubF, arith.SubI, None, complex.Sub)
multiply: Final = ByType("multiply", arith.MulF, arith.MulI, arith.AndI, complex.Mul)
divide: Final = ByType("divide", arith.DivF, arith.DivSI, None, complex.Div)
divide_unsigned: Final = ByType("take the unsigned quotient of", integers=arith.DivUI)
maximum: Final = ByType("take the maximum of", arith.MaximumF, arith.MaxSI, arith.MaxSI)
minimum: Final = ByType("take the minimum of", arith.MinimumF, arith.MinSI, arith.MinSI)
maximum_unsigned: Final = ByType("take the unsigned maximum of", integers=arith.MaxUI)
minimum_unsigned: Final = ByType("take the unsigned minimum of", integers=arith.MinUI)


def select(b: Builder, condition: Value, if_true: Value, if_false: Value) -> Value:
    return b(arith.Select(condition, if_true, if_false))


def convert(b: Builder, value: Value, type: Type, *, unsigned: bool = False) -> Value:
    """A value that no cast can convert stays as it is, for the verifier to refuse."""
    make: Callable[..., Op]
    match value.type, type:
        case old, _ if old is type:
            return value
        case ir.FloatType() as old, ir.FloatType() if old.width != type.width:
            make = arith.ExtF if old.width < type.width else arith.TruncF
        case ir.IntegerType(), ir.IntegerType():
            return resize_integer(b, value, type, unsigned=unsigned)
        case ir.IntegerType(), ir.FloatType():
            make = arith.UIToFP if unsigned else arith.SIToFP
        case ir.FloatType(), ir.IntegerType():
            make = arith.FPToUI if unsigned else arith.FPToSI
        case ir.IndexType(), ir.IntegerType():
            make = arith.IndexCast
        case ir.ComplexType(ir.FloatType()), ir.ComplexType(ir.FloatType() as part):
            parts = b(complex.Re(value)), b(complex.Im(value))
            return b(complex.Create(*[convert(b, each, part) for each in parts]))
        case ir.FloatType() | ir.IntegerType(), ir.ComplexType(ir.FloatType() as part):
            return b(complex.Create(convert(b, value, part, unsigned=unsigned), arith.constant(b, 0.0, part)))
        case _:
            return value
    return b(make(value, result_type=type))


def resize_integer(b: Builder, value: Value, type: Type, *, unsigned: bool = False) -> Value:
    """It works on vectors and tensors too."""
    if (old := value.element.width) == (new := type.element.width):
        return value
    return b((arith.TruncI if old > new else arith.ExtUI if unsigned else arith.ExtSI)(value, result_type=type))


def multiply_accumulate(b: Builder, lhs: Value, rhs: Value, total: Value, *, unsigned: bool = False) -> Value:
    factors = [convert(b, factor, total.type, unsigned=unsigned) for factor in (lhs, rhs)]
    return add(b, total, multiply(b, *factors))


def quantized_multiply_accumulate(
    b: Builder, lhs: Value, rhs: Value, lhs_zero: Value, rhs_zero: Value, total: Value
) -> Value:
    factors = [
        subtract(b, convert(b, factor, total.type), convert(b, zero, total.type))
        for factor, zero in ((lhs, lhs_zero), (rhs, rhs_zero))
    ]
    return add(b, total, multiply(b, *factors))


def pooled(combine: ByType, *, unsigned: bool = False) -> Scalar:
    """The element of the window is ignored: only its shape counts."""
    return lambda b, item, _, total: combine(b, total, convert(b, item, total.type, unsigned=unsigned))
