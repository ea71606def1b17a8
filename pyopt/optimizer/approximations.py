"""`exp`, `tanh` and `erf` of f32 as a few multiplications and additions, which work on whole vectors.

The coefficients minimize the largest relative error. A NaN stays one, and an infinity gives the function's limit.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, math
from pyopt.ir import Builder, Operation
from pyopt.rewrite import NoMatch, Rewrite, pattern, pattern_for, rewrite_once
from pyopt.transforms.expansions.terms import Term

_LOG2_E: Final = 1.44269504
_LN_2: Final = (0.693359375, -2.12194440e-4)
"""In two parts, of which the first has so few bits that its multiples are exact."""
_ROUNDER: Final = 1.5 * 2**23 + 254
"""Added to a small float, it leaves in the low bits the nearest integer plus twice the bias of an exponent."""

# Coefficients, the lowest first.
_EXP: Final = (1.0, 1.0, 0.49999994, 0.166665211, 0.041668389, 0.00836873613, 0.00138145592)
_TANH_OVER: Final = (1.0, 0.133810252, 0.0034955875, 2.06090735e-05, 1.33546516e-08)
_TANH_UNDER: Final = (1.0, 0.467143416, 0.0258769803, 0.000328563387, 7.77655373e-07)
_ERF_OVER: Final = (1.12837911, 0.189667836, 0.0526682176, 0.00373839028, 0.000285063317, 2.066467e-06)
_ERF_UNDER: Final = (1.0, 0.501421511, 0.113819376, 0.0149143655, 0.00115738716, 3.82700164e-05)


def approximate_math(root: Operation) -> None:
    rewrite_once(root, [approximate, multiply_out_power])


def _exp(x: Term) -> Term:
    """2^n e^r, with r at most half of ln 2."""
    vanishes = x.compare("olt", -104)
    x = _at_most(vanishes.select(x.constant(0), x), 89)  # On some processors, to underflow is slow.
    rounded = x.apply(math.Fma, _LOG2_E, _ROUNDER)
    n, rest = rounded - _ROUNDER, x
    for part in _LN_2:
        rest = n.apply(math.Fma, -part, rest)
    # 2^n takes two factors, since it may be beyond the normal floats. The shift drops the other bits of the rounder.
    exponents = rounded.bits()
    half = exponents >> 1
    first, second = ((each << 23).cast(arith.Bitcast, ir.f32) for each in (half, exponents - half))
    return vanishes.select(x.constant(0), _polynomial(rest, _EXP) * first * second)


def _sigmoidal(x: Term, over: Sequence[float], under: Sequence[float], limit: float) -> Term:
    """An odd function that is x times a ratio of polynomials in x², and that rounds to 1 from the limit on."""
    size = abs(x)
    square = size * size
    ratio = size * _polynomial(square, over) / _polynomial(square, under)
    return size.compare("oge", limit).select(x.constant(1), _at_most(ratio, 1)).with_sign_of(x)


def _at_most(x: Term, limit: float) -> Term:
    return x.compare("ogt", limit).select(x.constant(limit), x)


def _polynomial(x: Term, coefficients: Sequence[float]) -> Term:
    total = x.constant(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        total = total.apply(math.Fma, x, coefficient)
    return total


_FORMULAS: Final[Mapping[type[Operation], Callable[[Term], Term]]] = {
    math.Exp: _exp,
    math.Tanh: lambda x: _sigmoidal(x, _TANH_OVER, _TANH_UNDER, 9.0),
    math.Erf: lambda x: _sigmoidal(x, _ERF_OVER, _ERF_UNDER, 3.9),
}


@pattern_for(_FORMULAS)
def approximate(op: Operation, b: Builder) -> Rewrite:
    (x,) = op.operands
    if x.element is not ir.f32 or isinstance(x.type, ir.AnyTensorType):
        return NoMatch("its operand is no f32 and no vector of them")
    return [_FORMULAS[type(op)](Term(b, x)).value]


@pattern
def multiply_out_power(op: math.PowF | math.FPowI, b: Builder) -> Rewrite:
    x, exponent = Term(b, op.operands[0]), ir.splat_of(op.operands[1])
    if not exponent or exponent.value not in (2, 3):
        return NoMatch("its exponent is not 2 or 3")
    square = x * x
    return [(square if exponent.value == 2 else square * x).value]
