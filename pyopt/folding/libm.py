"""The C library's functions on f32 and f64 constants. Those of other types are left to run time."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pyopt.folding import float_math
from pyopt.ir import FloatAttr, f32, f64

if TYPE_CHECKING:
    from fractions import Fraction

_Host = Callable[..., float]
_Rule = Callable[..., FloatAttr | None]


class Function:
    """Python raises where C gives an infinity or NaN: `limit` says which. An operand below `least` does not fold."""

    def __init__(self, function: _Host, limit: _Host = lambda *_: math.nan, *, least: float = -math.inf) -> None:
        self._function = function
        self._limit = limit
        self._least = least

    def __call__(self, *numbers: FloatAttr) -> FloatAttr | None:
        first = numbers[0]
        if first.type not in (f32, f64) or first.value < self._least:
            return None
        if self._least == 0 and float_math.is_negative(first):
            return None
        return float_math.from_host(self._on_host(*[each.value for each in numbers]), first.type)

    def on_columns(self, *columns: list[float]) -> list[float]:
        """NaN stands for a result that has to be asked for alone, since its operand may not fold."""
        try:
            results = list(map(self._function, *columns))
        except (ValueError, OverflowError):
            results = list(map(self._on_host, *columns))
        if self._least == -math.inf:
            return results
        return [result if x > self._least else math.nan for x, result in zip(columns[0], results, strict=True)]

    def _on_host(self, *values: float) -> float:
        try:
            return self._function(*values)
        except (ValueError, OverflowError):
            return self._limit(*values)


def _rounding(choose: Callable[[Fraction], int]) -> _Rule:
    return lambda x: float_math.to_integral(x, choose) if x.type in (f32, f64) else None


def _power_limit(base: float, exponent: float) -> float:
    if base < 0 and not exponent.is_integer():
        return math.nan
    return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


acos: Final = Function(math.acos)
acosh: Final = Function(math.acosh)
asin: Final = Function(math.asin)
asinh: Final = Function(math.asinh)
atan: Final = Function(math.atan)
atan2: Final = Function(math.atan2)
atanh: Final = Function(math.atanh, lambda x: x * math.inf if abs(x) == 1 else math.nan)
cos: Final = Function(math.cos)
cosh: Final = Function(math.cosh, lambda _: math.inf)
erf: Final = Function(math.erf)
erfc: Final = Function(math.erfc)
exp: Final = Function(math.exp, lambda _: math.inf)
exp2: Final = Function(math.exp2, lambda _: math.inf)
expm1: Final = Function(math.expm1, lambda _: math.inf)
log: Final = Function(math.log, lambda _: -math.inf, least=0)
log10: Final = Function(math.log10, lambda _: -math.inf, least=0)
log1p: Final = Function(math.log1p, lambda _: -math.inf, least=-1)
log2: Final = Function(math.log2, lambda _: -math.inf, least=0)
pow: Final = Function(math.pow, _power_limit)
round: Final = _rounding(lambda x: (2 * abs(x) + 1) // 2)
sin: Final = Function(math.sin)
sinh: Final = Function(math.sinh, lambda x: x * math.inf)
sqrt: Final = Function(math.sqrt, least=0)
tan: Final = Function(math.tan)
tanh: Final = Function(math.tanh)
trunc: Final = _rounding(math.trunc)
