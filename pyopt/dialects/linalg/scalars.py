"""The scalar arithmetic in the bodies of named ops, which picks its op by the operands' type."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith
from pyopt.ir import Builder, Type, Value
from pyopt.opdef import Op
from pyopt.support.diagnostics import require


class Binary(NamedTuple):
    floats: Callable[[Value, Value], Op]
    integers: Callable[[Value, Value], Op]
    booleans: Callable[[Value, Value], Op] | None = None

    def __call__(self, b: Builder, lhs: Value, rhs: Value) -> Value:
        is_number = isinstance(lhs.type, ir.FloatType | ir.IntegerType)
        require(is_number and lhs.type is rhs.type, "cannot compute with {} and {}", lhs.type, rhs.type)
        make = self.floats if ir.is_float(lhs.type) else (lhs.type is ir.i1 and self.booleans) or self.integers
        return b(make(lhs, rhs))


add: Final = Binary(arith.AddF, arith.AddI, arith.OrI)
multiply: Final = Binary(arith.MulF, arith.MulI, arith.AndI)
maximum: Final = Binary(arith.MaximumF, arith.MaxSI)


def convert(b: Builder, value: Value, type: Type) -> Value:
    """Integers count as signed. A value that no cast can convert stays as it is."""
    match value.type, type:
        case ir.FloatType() as old, ir.FloatType() if old.width != type.width:
            return b((arith.ExtF if old.width < type.width else arith.TruncF)(value, result_type=type))
        case ir.IntegerType() as old, ir.IntegerType() if old.width != type.width:
            return b((arith.ExtSI if old.width < type.width else arith.TruncI)(value, result_type=type))
        case ir.IntegerType(), ir.FloatType():
            return b(arith.SIToFP(value, result_type=type))
        case ir.FloatType(), ir.IntegerType():
            return b(arith.FPToSI(value, result_type=type))
        case ir.IndexType(), ir.IntegerType():
            return b(arith.IndexCast(value, result_type=type))
    return value


def multiply_accumulate(b: Builder, lhs: Value, rhs: Value, total: Value) -> Value:
    return add(b, total, multiply(b, convert(b, lhs, total.type), convert(b, rhs, total.type)))
