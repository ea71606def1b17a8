"""What the ops of the arith dialect compute."""

from __future__ import annotations

from collections.abc import Callable
from operator import add, mul, sub
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.arith import FastMath, Overflow, Rounding
from pyopt.interp.data import Data, merged
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Datum, Frame, Rule, Rules
from pyopt.interp.numbers import (
    Array,
    as_type,
    each,
    from_bits,
    round_half_away,
    rounded,
    signed,
    to_bits,
    unsigned,
    widened,
)
from pyopt.interp.rounding import current_rounding
from pyopt.interp.rules import Flawed, constant, elementwise, expect_same_shapes

Reading = Callable[[Any, int], Array]
"""`signed` or `unsigned`"""

_SCALE: Final = ir.FloatType("f8E8M0FNU")
_RELATIONS: Final = {
    "EQ": np.equal,
    "NE": np.not_equal,
    "LT": np.less,
    "LE": np.less_equal,
    "GT": np.greater,
    "GE": np.greater_equal,
}
_TO_INTEGER: Final[dict[Rounding, Callable[[Array], Array]]] = {
    Rounding.TO_NEAREST_EVEN: np.rint,
    Rounding.DOWNWARD: np.floor,
    Rounding.UPWARD: np.ceil,
    Rounding.TOWARD_ZERO: np.trunc,
    Rounding.TO_NEAREST_AWAY: round_half_away,
}


def floats(function: Callable[..., Any]) -> Rule:
    """The rule for a function of float arrays. Narrow types are computed in f64, and rounded once."""

    def compute(op: Any, *operands: Array) -> Any:
        if op.operands[0].element.width < 32 or current_rounding():
            operands = tuple(operand.astype(np.float64) for operand in operands)
        return function(*operands)

    return fast_math(compute)


def fast_math(function: Callable[..., Any]) -> Rule:
    """As `elementwise`, for an op whose `fastmath` flags may promise things and loosen its result."""

    def checked(op: Any, *operands: Array) -> Any:
        values = function(op, *operands)
        for flag, is_excluded, noun in (FastMath.NNAN, np.isnan, "a NaN"), (FastMath.NINF, np.isinf, "an infinity"):
            if flag in op.fastmath and len(op.results) == 1:
                result = as_type(_plain(values), op.results[0].element)
                where = np.any(np.broadcast_arrays(*map(is_excluded, (result, *operands))), axis=0)
                values = Flawed(values, where, f"meets {noun} despite its fastmath flags")
        return values

    strict, loose = elementwise(function), elementwise(checked)

    def rule(op: Any, frame: Frame) -> Any:
        if op.fastmath in (FastMath.NONE, None):
            return strict(op, frame)
        leeway = frame.machine.run.leeway
        leeway.allow_rounding(op.operands[0].element)
        leeway.assumes_finite = True
        return loose(op, frame)

    return rule


def _plain(values: Any) -> Any:
    return _plain(values.values) if isinstance(values, Flawed) else values


def maximum(a: Array, b: Array) -> Array:
    """NaN wins, and 0.0 is greater than -0.0."""
    return np.where(a == b, np.where(np.signbit(a), b, a), np.maximum(a, b))


def minimum(a: Array, b: Array) -> Array:
    return np.where(a == b, np.where(np.signbit(a), a, b), np.minimum(a, b))


def ignoring_nan(choose: Callable[[Array, Array], Array]) -> Callable[[Array, Array], Array]:
    return lambda a, b: np.where(np.isnan(a), b, np.where(np.isnan(b), a, choose(a, b)))


def _choosing_a_zero(rule: Rule) -> Rule:
    """For an op that may give either of two zeros, and otherwise has no choice."""

    def marked(op: Any, frame: Frame) -> Any:
        a, b = (frame[operand].values for operand in op.operands)
        if np.any((a == b) & (np.signbit(a) != np.signbit(b))):
            frame.machine.run.leeway.ignores_zero_signs = True
        return rule(op, frame)

    return marked


def integers(read: Reading, function: Callable[..., Any]) -> Rule:
    """The rule for a function of integer arrays."""
    return elementwise(lambda op, *operands: function(*[read(each, op.operands[0].element.width) for each in operands]))


def _promised(op: Any, values: Any, exact: Callable[[Reading], Any]) -> Any:
    """Poison where `nsw` or `nuw` is a false promise. `exact` computes without wrapping around."""
    flags, wrapped = op.overflow_flags, values
    if flags is not Overflow.NONE:
        for flag, read in (Overflow.NSW, signed), (Overflow.NUW, unsigned):
            if flag in flags:
                overflows = np.asarray(read(wrapped, op.results[0].element.width).astype(object) != exact(read))
                values = Flawed(values, overflows, "overflows despite its overflow flags")
    return values


def _wrapping(function: Callable[[Any, Any], Any]) -> Rule:
    def compute(op: arith.IntBinary, a: Array, b: Array) -> Any:
        width = op.operands[0].element.width
        values = function(signed(a, width), signed(b, width))
        return _promised(
            op, values, lambda read: function(read(a, width).astype(object), read(b, width).astype(object))
        )

    return elementwise(compute)


def _shift(read: Reading, *, left: bool = False) -> Rule:
    def compute(op: Any, a: Array, b: Array) -> Flawed:
        width = op.operands[0].element.width
        too_far = unsigned(b, width) >= width
        number = read(a, width)
        count = np.where(too_far, 0, unsigned(b, width)).astype(number.dtype)
        if left:
            values = _promised(op, number << count, lambda read: read(a, width).astype(object) << count.astype(object))
        else:
            values = number >> count
            if op.is_exact:
                values = Flawed(values, values << count != number, "shifts out set bits despite `exact`")
        return Flawed(values, too_far, "shifts by the width of its type or more")

    return elementwise(compute)


def toward_zero(a: Array, b: Array) -> Any:
    return a // b + np.asarray((a % b != 0) & ((a < 0) != (b < 0))).astype(a.dtype)


def _upward(a: Array, b: Array) -> Any:
    return a // b + np.asarray(a % b != 0).astype(a.dtype)


def _division(read: Reading, function: Callable[[Array, Array], Any], *, may_overflow: bool = False) -> Rule:
    def compute(op: arith.IntBinary, a: Array, b: Array) -> Flawed:
        width = op.operands[0].element.width
        a, b = read(a, width), read(b, width)
        divisor = np.where(b == 0, np.ones_like(b), b)
        values = function(a, divisor)
        if getattr(op, "is_exact", False):
            values = Flawed(values, a % divisor != 0, "leaves a remainder despite `exact`")
        if may_overflow:
            overflows = (a == -(1 << width - 1)) & (b == -1)
            values = Flawed(values, overflows, "overflows: it divides the least integer by -1", is_fatal=True)
        return Flawed(values, b == 0, "divides by zero", is_fatal=True)

    return elementwise(compute)


def _add_with_carry(a: Array, b: Array, width: int) -> tuple[Array, Array]:
    total = unsigned(unsigned(a, width) + unsigned(b, width), width)
    return total, total < unsigned(a, width)


def _extended_product(read: Reading) -> Rule:
    def compute(op: Any, a: Array, b: Array) -> tuple[Any, Any]:
        width = op.lhs.element.width
        product = widened(read(a, width), 2 * width + 1) * widened(read(b, width), 2 * width + 1)
        return product, product >> width

    return elementwise(compute)


def _compare_integers(op: arith.CmpI, a: Array, b: Array) -> Any:
    name, width = op.predicate.name, op.operands[0].element.width
    read = unsigned if name.startswith("U") else signed
    return _RELATIONS[name[-2:]](read(a, width), read(b, width))


def _compare_floats(op: arith.CmpF, a: Array, b: Array) -> Any:
    name, unordered = op.predicate.name, np.isnan(a) | np.isnan(b)
    if name[1:] in _RELATIONS:
        return np.where(unordered, name.startswith("U"), _RELATIONS[name[1:]](a, b))
    return {"ORD": ~unordered, "UNO": unordered}.get(name, np.full_like(unordered, name == "TRUE"))


def _select(op: arith.Select, frame: Frame) -> Datum:
    """What is not chosen may be undefined."""
    condition, *choices = op.operands
    if op.result.type is not op.result.element and condition.type is not ir.i1:
        expect_same_shapes(*map(frame.shape, op.operands))
    elif frame[condition].origins is None and not frame.shape(condition):
        return frame.take(op, [choices[0] if frame[condition].values else choices[1]])[0]
    if isinstance(op.result.type, ir.AnyMemRefType | ir.FunctionType):
        frame[condition].defined()
    return select(*[frame[operand] for operand in op.operands])


def select(condition: Data, if_true: Data, if_false: Data) -> Data:
    return merged(lambda a, b: np.where(condition.values, a, b), if_true, if_false).tainted(condition.origins)


def _cast(function: Callable[[Any, Array], Any]) -> Rule:
    on_values = elementwise(function)

    def rule(op: arith.Cast, frame: Frame) -> Any:
        if isinstance(op.operands[0].type, ir.AnyMemRefType):
            raise Unsupported("is not supported on memrefs")
        return on_values(op, frame)

    return rule


def _from_integer(read: Reading) -> Rule:
    return _cast(lambda op, values: read(values, op.operands[0].element.width))


def _truncate(op: arith.TruncI, values: Array) -> Any:
    return _promised(op, values, lambda read: read(values, op.operands[0].element.width).astype(object))


def _to_integer(*, is_signed: bool) -> Rule:
    def compute(op: arith.Cast, values: Array) -> Flawed:
        whole, bits = np.trunc(values.astype(np.float64)), op.results[0].element.width - is_signed
        bound = np.ldexp(1.0, bits)
        fits = np.isfinite(whole) & (whole >= (-bound if is_signed else 0)) & (whole < bound)
        whole = np.where(fits, whole, 0)
        return Flawed(whole.astype(np.int64) if bits < 64 else each(int, whole), ~fits, "converts a float out of range")

    return elementwise(compute)


def _narrow(op: Any, values: Array) -> Any:
    element, narrowed = op.results[0].element, values
    if op.roundingmode is not None:
        narrowed = rounded(values.astype(np.float64), element, _TO_INTEGER[op.roundingmode])
    if element.width < 8:
        return Flawed(narrowed, np.isnan(values), "converts a NaN to a type that has none")
    if element is _SCALE:
        return Flawed(narrowed, values <= 0, "converts a number that is not positive to a scale")
    return narrowed


def _scale_and_narrow(op: Any, values: Array, scale: Array) -> Any:
    """Its flags hold for the quotient too."""
    quotient = values / _power_of_two(scale)
    if op.fastmath is None or FastMath.NINF not in op.fastmath:
        return _narrow(op, quotient)
    overflows = np.isinf(as_type(quotient, op.operands[0].element))
    return Flawed(_narrow(op, quotient), overflows, "meets an infinity despite its fastmath flags")


def _power_of_two(scale: Array) -> Array:
    """Only the exponent of a scale counts."""
    scale = scale.astype(np.float64)
    return np.where(np.isfinite(scale), np.ldexp(1.0, np.where(scale, np.frexp(scale)[1] - 1, -127)), np.nan)


RULES: Final[Rules] = {
    arith.Constant: constant,
    arith.Select: _select,
    arith.CmpI: elementwise(_compare_integers),
    arith.CmpF: fast_math(_compare_floats),
    arith.NegF: floats(np.negative),
    arith.AddF: floats(np.add),
    arith.SubF: floats(np.subtract),
    arith.MulF: floats(np.multiply),
    arith.DivF: floats(np.divide),
    arith.RemF: floats(np.fmod),
    arith.MaximumF: floats(maximum),
    arith.MinimumF: floats(minimum),
    arith.MaxNumF: _choosing_a_zero(floats(ignoring_nan(maximum))),
    arith.MinNumF: _choosing_a_zero(floats(ignoring_nan(minimum))),
    arith.AddI: _wrapping(add),
    arith.SubI: _wrapping(sub),
    arith.MulI: _wrapping(mul),
    arith.ShLI: _shift(unsigned, left=True),
    arith.ShRSI: _shift(signed),
    arith.ShRUI: _shift(unsigned),
    arith.DivSI: _division(signed, toward_zero, may_overflow=True),
    arith.DivUI: _division(unsigned, np.floor_divide),
    arith.CeilDivSI: _division(signed, _upward, may_overflow=True),
    arith.CeilDivUI: _division(unsigned, _upward),
    arith.FloorDivSI: _division(signed, np.floor_divide, may_overflow=True),
    arith.RemSI: _division(signed, lambda a, b: a - b * toward_zero(a, b)),
    arith.RemUI: _division(unsigned, np.remainder),
    arith.AndI: integers(signed, np.bitwise_and),
    arith.OrI: integers(signed, np.bitwise_or),
    arith.XOrI: integers(signed, np.bitwise_xor),
    arith.MaxSI: integers(signed, np.maximum),
    arith.MaxUI: integers(unsigned, np.maximum),
    arith.MinSI: integers(signed, np.minimum),
    arith.MinUI: integers(unsigned, np.minimum),
    arith.AddUIExtended: elementwise(lambda op, a, b: _add_with_carry(a, b, op.lhs.element.width)),
    arith.MulSIExtended: _extended_product(signed),
    arith.MulUIExtended: _extended_product(unsigned),
    arith.ExtSI: _from_integer(signed),
    arith.ExtUI: _from_integer(unsigned),
    arith.IndexCast: _from_integer(signed),
    arith.IndexCastUI: _from_integer(unsigned),
    arith.SIToFP: _from_integer(signed),
    arith.UIToFP: _from_integer(unsigned),
    arith.TruncI: elementwise(_truncate),
    arith.FPToSI: _to_integer(is_signed=True),
    arith.FPToUI: _to_integer(is_signed=False),
    arith.ExtF: fast_math(lambda op, values: values),
    arith.TruncF: fast_math(_narrow),
    arith.ScalingExtF: fast_math(lambda op, values, scale: values.astype(np.float64) * _power_of_two(scale)),
    arith.ScalingTruncF: fast_math(_scale_and_narrow),
    arith.Bitcast: _cast(lambda op, values: from_bits(to_bits(values, op.operands[0].element), op.results[0].element)),
}
