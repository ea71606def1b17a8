"""IEEE arithmetic on float constants of any type. Each result is computed exactly, and then rounded once."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pyopt.ir import FloatAttr, FloatType, Type
from pyopt.support.floats import NonFinite

if TYPE_CHECKING:
    from fractions import Fraction


def is_finite(x: FloatAttr) -> bool:
    return x.type.format.is_finite(x.bits)


def is_infinite(x: FloatAttr) -> bool:
    return x.type.format.is_infinite(x.bits)


def is_nan(x: FloatAttr) -> bool:
    return not is_finite(x) and not is_infinite(x)


def is_normal(x: FloatAttr) -> bool:
    format = x.type.format
    return is_finite(x) and format.magnitude(x.bits)[0].bit_length() == format.precision


def is_negative(x: FloatAttr) -> bool:
    """Whether the sign bit is set, as it is for -0.0."""
    return x.type.format.is_negative(x.bits)


def exact(x: FloatAttr) -> Fraction:
    """The value of a finite number."""
    from fractions import Fraction  # It loads `decimal`, which a run that folds no float need not wait for.

    significand, exponent = x.type.format.magnitude(x.bits)
    return Fraction((-significand if is_negative(x) else significand) << max(exponent, 0), 1 << max(-exponent, 0))


def rounded(value: Fraction | int, type: Type) -> FloatAttr:
    assert isinstance(type, FloatType)
    return FloatAttr(type.format.round(abs(value.numerator), value.denominator, negative=value < 0), type)


def from_host(value: float, type: Type) -> FloatAttr | None:
    """None if the value is infinite or NaN, and the type has no such thing."""
    assert isinstance(type, FloatType)
    if type.format.non_finite is NonFinite.NONE and not math.isfinite(value):
        return None
    return FloatAttr.of(math.nan if math.isnan(value) else value, type)  # The sign of a new NaN varies by machine.


def convert(x: FloatAttr, type: Type) -> FloatAttr:
    assert isinstance(type, FloatType)
    return FloatAttr(x.type.format.convert(x.bits, type.format), type)


def convert_exactly(x: FloatAttr, type: Type) -> FloatAttr | None:
    """None if anything would be lost, be it the sign of a zero or the payload of a NaN."""
    converted = convert(x, type)
    return converted if convert(converted, x.type) is x else None


def holds(type: Type, value: int) -> bool:
    nearest = rounded(value, type)
    return is_finite(nearest) and exact(nearest) == value


def holds_all(wide: Type, narrow: Type) -> bool:
    """Whether every number of one float type is also one of the other."""
    assert isinstance(narrow, FloatType)
    format = narrow.format
    extremes = (1, format.largest, format.infinity, format.sign_bit % (1 << format.width))
    return all(convert_exactly(FloatAttr(bits, narrow), wide) for bits in extremes)


def with_sign(x: FloatAttr, negative: bool) -> FloatAttr | None:
    """None if the type has no sign."""
    format = x.type.format
    if format.sign_bit >> format.width:
        return None
    magnitude = x.bits & ~format.sign_bit
    if not magnitude and format.non_finite is NonFinite.NAN_IS_NEGATIVE_ZERO:
        return x
    return FloatAttr(magnitude | format.sign_bit * negative, x.type)


def negate(x: FloatAttr) -> FloatAttr | None:
    return with_sign(x, not is_negative(x))


def absolute(x: FloatAttr) -> FloatAttr | None:
    return with_sign(x, False)


def copy_sign(x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    return with_sign(x, is_negative(y))


def to_integral(x: FloatAttr, choose: Callable[[Fraction], int]) -> FloatAttr | None:
    """The whole number that `choose` picks, such as `math.floor`. A zero keeps the sign."""
    if not is_finite(x):
        return _first_nan(x) or x
    return with_sign(rounded(choose(exact(x)), x.type), is_negative(x))


def add(x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    return _calculate(operator.add, x, y)


def subtract(x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    return _calculate(operator.sub, x, y)


def multiply(x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    return _calculate(operator.mul, x, y)


def divide(x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    return _calculate(lambda a, b: a / b if b else a * math.copysign(math.inf, b), x, y)


def remainder(x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    """With the sign of the dividend."""
    if nan := _first_nan(x, y):
        return nan
    if is_infinite(x) or not _stand_in(y):
        return from_host(math.nan, x.type)
    return x if is_infinite(y) else with_sign(rounded(abs(exact(x)) % abs(exact(y)), x.type), is_negative(x))


def compare(x: FloatAttr, y: FloatAttr) -> int | None:
    """-1, 0 or 1; None if either is NaN."""
    if math.isnan(x.value) or math.isnan(y.value):
        return None
    first, second = (x.value, y.value) if x.type.width <= 64 >= y.type.width else (_number(x), _number(y))
    return (first > second) - (first < second)


def maximum(x: FloatAttr, y: FloatAttr) -> FloatAttr:
    return _first_nan(x, y) or max(x, y, key=_rank)


def minimum(x: FloatAttr, y: FloatAttr) -> FloatAttr:
    return _first_nan(x, y) or min(x, y, key=_rank)


def maximum_number(x: FloatAttr, y: FloatAttr) -> FloatAttr:
    return y if is_nan(x) else x if is_nan(y) else maximum(x, y)


def minimum_number(x: FloatAttr, y: FloatAttr) -> FloatAttr:
    return y if is_nan(x) else x if is_nan(y) else minimum(x, y)


def _calculate(function: Callable[[Any, Any], Any], x: FloatAttr, y: FloatAttr) -> FloatAttr | None:
    if nan := _first_nan(x, y):
        return nan
    if is_finite(x) and is_finite(y) and (result := function(exact(x), exact(y))) and not isinstance(result, float):
        return rounded(result, x.type)
    return from_host(function(_stand_in(x), _stand_in(y)), x.type)


def _stand_in(x: FloatAttr) -> float:
    """A float of the same sign and kind, which is all that decides a zero, infinite or NaN result."""
    return math.copysign(math.inf if is_infinite(x) else bool(exact(x)), -1 if is_negative(x) else 1)


def _number(x: FloatAttr) -> Fraction | float:
    return exact(x) if is_finite(x) else x.value


def _rank(x: FloatAttr) -> tuple[Fraction | float, bool]:
    return _number(x), not is_negative(x)


def _first_nan(*numbers: FloatAttr) -> FloatAttr | None:
    """Made quiet."""
    nan = next(filter(is_nan, numbers), None)
    return FloatAttr(nan.bits | nan.type.format.nan, nan.type) if nan else None
