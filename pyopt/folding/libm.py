"""The C library's functions on f32 and f64 constants. Those of other types are left to run time."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Final

from pyopt.folding import float_math
from pyopt.ir import FloatAttr, f32, f64

_Function = Callable[..., float]
_Rule = Callable[..., FloatAttr | None]


def _rule(function: _Function, limit: _Function = lambda *_: math.nan, *, least: float = -math.inf) -> _Rule:
    """Python raises where C gives an infinity or NaN: `limit` says which. An operand below `least` does not fold."""

    def rule(*numbers: FloatAttr) -> FloatAttr | None:
        first, values = numbers[0], [each.value for each in numbers]
        if first.type not in (f32, f64) or first.value < least or (least == 0 and float_math.is_negative(first)):
            return None
        try:
            return float_math.from_host(function(*values), first.type)
        except (ValueError, OverflowError):
            return float_math.from_host(limit(*values), first.type)

    return rule


def _rounding(choose: Callable[[Fraction], int]) -> _Rule:
    return lambda x: float_math.to_integral(x, choose) if x.type in (f32, f64) else None


def _power_limit(base: float, exponent: float) -> float:
    if base < 0 and not exponent.is_integer():
        return math.nan
    return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


acos: Final = _rule(math.acos)
acosh: Final = _rule(math.acosh)
asin: Final = _rule(math.asin)
asinh: Final = _rule(math.asinh)
atan: Final = _rule(math.atan)
atan2: Final = _rule(math.atan2)
atanh: Final = _rule(math.atanh, lambda x: x * math.inf if abs(x) == 1 else math.nan)
cos: Final = _rule(math.cos)
cosh: Final = _rule(math.cosh, lambda _: math.inf)
erf: Final = _rule(math.erf)
erfc: Final = _rule(math.erfc)
exp: Final = _rule(math.exp, lambda _: math.inf)
exp2: Final = _rule(math.exp2, lambda _: math.inf)
expm1: Final = _rule(math.expm1, lambda _: math.inf)
log: Final = _rule(math.log, lambda _: -math.inf, least=0)
log10: Final = _rule(math.log10, lambda _: -math.inf, least=0)
log1p: Final = _rule(math.log1p, lambda _: -math.inf, least=-1)
log2: Final = _rule(math.log2, lambda _: -math.inf, least=0)
pow: Final = _rule(math.pow, _power_limit)
round: Final = _rounding(lambda x: math.floor(abs(x) + Fraction(1, 2)))
sin: Final = _rule(math.sin)
sinh: Final = _rule(math.sinh, lambda x: x * math.inf)
sqrt: Final = _rule(math.sqrt, least=0)
tan: Final = _rule(math.tan)
tanh: Final = _rule(math.tanh)
trunc: Final = _rounding(math.trunc)
