"""Elementwise operators: one table of scalar bodies, and one driver."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import casts, values
from pyopt.conversions.tosa_to_linalg.broadcasting import broadcast
from pyopt.conversions.tosa_to_linalg.values import is_nan, known_number, lowering_for, scalar_of
from pyopt.dialects import arith, math, tosa
from pyopt.dialects.arith import FloatPredicate, IntPredicate
from pyopt.dialects.linalg import scalars
from pyopt.ir import Builder, Value
from pyopt.opdef import Op
from pyopt.support.diagnostics import require

Body = type[Op] | Callable[..., Value]
"""An op that takes the scalars, or a function of the builder, the TOSA op and the scalars."""


class ByElement(NamedTuple):
    floats: Body | None = None
    ints: Body | None = None
    """It sees signed numbers: unsigned inputs are widened first."""
    bits: Body | None = None
    """For integers too, but it sees them as they are stored."""


def _absolute(b: Builder, op: tosa.Abs, x: Value) -> Value:
    return b(arith.MaxSI(x, b(arith.SubI(arith.constant(b, 0, x.type), x))))


def _complement(b: Builder, op: tosa.Unary, x: Value) -> Value:
    return b(arith.XOrI(x, arith.constant(b, -1, x.type)))


def _float_product(b: Builder, op: tosa.Mul, x: Value, y: Value) -> Value:
    require(not known_number(op.shift), "a float product cannot have a shift")
    return b(arith.MulF(x, y))


def _integer_product(b: Builder, op: tosa.Mul, x: Value, y: Value) -> Value:
    result = values.signless_type(op.output.type)
    if known_number(op.shift) == 0:
        return b(arith.MulI(scalars.convert(b, x, result), scalars.convert(b, y, result)))
    require(result.width <= 32 >= x.type.width, "only integers of up to 32 bits can be multiplied with a shift")
    shift = scalar_of(b, op.shift, ir.i8)
    factors = scalars.convert(b, x, ir.i32), scalars.convert(b, y, ir.i32)
    return b(tosa.ApplyScale(*factors, shift, tosa.RoundingMode.SINGLE_ROUND, result_type=ir.i32))


def _float_negation(b: Builder, op: tosa.Negate, x: Value) -> Value:
    return b(arith.NegF(x))


def _integer_negation(b: Builder, op: tosa.Negate, x: Value) -> Value:
    """`input_zp + output_zp - x`, in a type that holds it."""
    first, second = known_number(op.input1_zp), known_number(op.output_zp)
    wide = ir.IntegerType(2 * max(x.type.width, 8))
    if first is None or second is None:
        offset = b(arith.AddI(scalar_of(b, op.input1_zp, wide), scalar_of(b, op.output_zp, wide)))
    else:
        offset = arith.constant(b, first + second, wide)
    return values.saturated(b, b(arith.SubI(offset, scalars.convert(b, x, wide))), tosa.storage_type(op.output.type))


def _right_shift(b: Builder, op: tosa.ArithmeticRightShift, x: Value, count: Value) -> Value:
    shifted = b(arith.ShRSI(x, count))
    if not op.round:
        return shifted
    one, zero = arith.constant(b, 1, x.type), arith.constant(b, 0, x.type)
    false, true = arith.constant(b, 0, ir.i1), arith.constant(b, 1, ir.i1)
    has_lost_bits = b(arith.CmpI(IntPredicate.SGT, count, zero))
    last_lost = b(arith.AndI(scalars.convert(b, b(arith.ShRSI(x, b(arith.SubI(count, one)))), ir.i1), true))
    carry = b(arith.Select(has_lost_bits, last_lost, false))  # Not `and`: with a count of 0, `last_lost` is poison.
    return b(arith.AddI(shifted, scalars.convert(b, carry, x.type, unsigned=True)))


def _reciprocal(b: Builder, op: tosa.Reciprocal, x: Value) -> Value:
    return scalars.reciprocal(b, x)


def _sigmoid(b: Builder, op: tosa.Sigmoid, x: Value) -> Value:
    one = arith.constant(b, 1.0, x.type)
    return b(arith.DivF(one, b(arith.AddF(b(math.Exp(b(arith.NegF(x)))), one))))


def _extremum(kind: type[arith.FloatBinary]) -> Body:
    def body(b: Builder, op: tosa.Extremum, x: Value, y: Value) -> Value:
        extreme = b(kind(x, y))
        if op.nan_mode is tosa.NanMode.PROPAGATE:
            return extreme
        x_is_nan, y_is_nan = is_nan(b, x), is_nan(b, y)
        return b(arith.Select(y_is_nan, x, b(arith.Select(x_is_nan, y, extreme))))

    return body


def _float_clamp(b: Builder, op: tosa.Clamp, x: Value) -> Value:
    least, greatest = b(arith.Constant(op.min_val)), b(arith.Constant(op.max_val))
    inside = b(arith.MaximumF(b(arith.MinimumF(x, greatest)), least))
    return inside if op.nan_mode is tosa.NanMode.PROPAGATE else b(arith.Select(is_nan(b, x), least, inside))


def _integer_clamp(b: Builder, op: tosa.Clamp, x: Value) -> Value:
    return values.clamped(b, x, *(arith.constant(b, bound.value, x.type) for bound in (op.min_val, op.max_val)))


def _comparing(predicate: FloatPredicate | IntPredicate) -> Body:
    if isinstance(predicate, FloatPredicate):
        return lambda b, _, x, y: b(arith.CmpF(predicate, x, y))
    return lambda b, _, x, y: b(arith.CmpI(predicate, x, y))


SCALAR_BODY: Final[Mapping[type[Op], ByElement]] = {
    tosa.Add: ByElement(floats=arith.AddF, bits=arith.AddI),
    tosa.Sub: ByElement(floats=arith.SubF, bits=arith.SubI),
    tosa.Mul: ByElement(floats=_float_product, ints=_integer_product),
    tosa.IntDiv: ByElement(ints=arith.DivSI),
    tosa.Negate: ByElement(floats=_float_negation, ints=_integer_negation),
    tosa.Abs: ByElement(floats=math.AbsF, ints=_absolute),
    tosa.Maximum: ByElement(floats=_extremum(arith.MaximumF), ints=arith.MaxSI),
    tosa.Minimum: ByElement(floats=_extremum(arith.MinimumF), ints=arith.MinSI),
    tosa.Clamp: ByElement(floats=_float_clamp, ints=_integer_clamp),
    tosa.Cast: ByElement(floats=casts.from_float, bits=casts.from_integer),
    tosa.Select: ByElement(floats=arith.Select, bits=arith.Select),
    tosa.Equal: ByElement(floats=_comparing(FloatPredicate.OEQ), bits=_comparing(IntPredicate.EQ)),
    tosa.Greater: ByElement(floats=_comparing(FloatPredicate.OGT), ints=_comparing(IntPredicate.SGT)),
    tosa.GreaterEqual: ByElement(floats=_comparing(FloatPredicate.OGE), ints=_comparing(IntPredicate.SGE)),
    tosa.BitwiseAnd: ByElement(bits=arith.AndI),
    tosa.BitwiseOr: ByElement(bits=arith.OrI),
    tosa.BitwiseXor: ByElement(bits=arith.XOrI),
    tosa.BitwiseNot: ByElement(bits=_complement),
    tosa.LogicalAnd: ByElement(bits=arith.AndI),
    tosa.LogicalOr: ByElement(bits=arith.OrI),
    tosa.LogicalXor: ByElement(bits=arith.XOrI),
    tosa.LogicalNot: ByElement(bits=_complement),
    tosa.LogicalLeftShift: ByElement(bits=arith.ShLI),
    tosa.LogicalRightShift: ByElement(bits=arith.ShRUI),
    tosa.ArithmeticRightShift: ByElement(bits=_right_shift),
    tosa.Clz: ByElement(bits=math.CountLeadingZeros),
    tosa.Ceil: ByElement(floats=math.Ceil),
    tosa.Floor: ByElement(floats=math.Floor),
    tosa.Cos: ByElement(floats=math.Cos),
    tosa.Erf: ByElement(floats=math.Erf),
    tosa.Exp: ByElement(floats=math.Exp),
    tosa.Log: ByElement(floats=math.Log),
    tosa.Pow: ByElement(floats=math.PowF),
    tosa.Reciprocal: ByElement(floats=_reciprocal),
    tosa.Rsqrt: ByElement(floats=math.Rsqrt),
    tosa.Sigmoid: ByElement(floats=_sigmoid),
    tosa.Sin: ByElement(floats=math.Sin),
    tosa.Tanh: ByElement(floats=math.Tanh),
}


@lowering_for(SCALAR_BODY)
def elementwise_to_generic(op: tosa.ElementwiseOperator, b: Builder) -> Value:
    bodies, last = SCALAR_BODY[type(op)], op.inputs[-1]
    body: Any = bodies.floats if ir.is_float(last.element) else bodies.ints or bodies.bits
    require(body, "it is not defined on {}", last.element)
    element = values.signless_type(op.output.type)
    widened = values.signed_type(last) if body is bodies.ints else None

    def payload(*items: Value) -> Value:
        inputs = [scalars.convert(b, item, widened, unsigned=True) for item in items] if widened else items
        return scalars.convert(b, b(body(*inputs)) if isinstance(body, type) else body(b, op, *inputs), element)

    return broadcast(b, [values.signless(b, value) for value in op.inputs], element, payload)
