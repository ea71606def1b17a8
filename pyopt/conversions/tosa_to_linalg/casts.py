"""The scalar bodies of `tosa.cast`."""

from math import inf

from pyopt import ir
from pyopt.conversions.tosa_to_linalg.values import is_unsigned, signless_type
from pyopt.dialects import arith, math, tosa
from pyopt.dialects.arith import FloatPredicate, IntPredicate
from pyopt.dialects.linalg import scalars
from pyopt.folding import float_math
from pyopt.ir import Builder, Type, Value


def from_integer(b: Builder, op: tosa.Cast, x: Value) -> Value:
    target = signless_type(op.output.type)
    if target is ir.i1:
        return b(arith.CmpI(IntPredicate.NE, x, arith.constant(b, 0, x.type)))
    return scalars.convert(b, x, target, unsigned=x.type is ir.i1 or is_unsigned(op.input))


def from_float(b: Builder, op: tosa.Cast, x: Value) -> Value:
    target = tosa.storage_type(op.output.type)
    if target is ir.i1:
        return b(arith.CmpF(FloatPredicate.UNE, x, arith.constant(b, 0, x.type)))
    if x.type.width < 16 or (ir.is_float(target) and target.width == x.type.width):
        x = scalars.convert(b, x, ir.f32)  # It holds them all, and arith converts only between different widths.
    return scalars.convert(b, x, target) if ir.is_float(target) else _saturate(b, b(math.RoundEven(x)), target)


def _saturate(b: Builder, x: Value, target: Type) -> Value:
    """Convert a whole number. How depends on which of the target's limits the float type can hold."""
    least, greatest = tosa.integer_range(target)
    integer = signless_type(target)

    def convert(value: Value) -> Value:
        return scalars.convert(b, value, integer, unsigned=ir.is_unsigned(target))

    def number(value: float, type: Type = x.type) -> Value:
        return arith.constant(b, value, type)

    if float_math.holds(x.type, greatest):
        low, high = number(least), number(greatest)
        return convert(b(arith.MaximumF(b(arith.MinimumF(x, high)), low)))
    if float_math.holds(x.type, greatest + 1) or least == 0:
        low, beyond, top = number(least), number(greatest + 1), number(greatest, integer)
        inside = convert(b(arith.MaximumF(x, low)))
        return b(arith.Select(b(arith.CmpF(FloatPredicate.UGE, x, beyond)), top, inside))
    finite = convert(x)
    is_high, is_low = [b(arith.CmpF(FloatPredicate.UEQ, x, limit)) for limit in (number(inf), number(-inf))]
    bottom, top = number(least, integer), number(greatest, integer)
    return b(arith.Select(is_low, bottom, b(arith.Select(is_high, top, finite))))
