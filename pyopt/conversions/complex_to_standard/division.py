"""Division: by the textbook's formula, or by Smith's (1962) with the special cases of C's Annex G."""

from __future__ import annotations

from math import inf
from typing import Literal

from pyopt.conversions.complex_to_standard.parts import join, split
from pyopt.dialects import complex
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern
from pyopt.transforms.expansions.terms import Term

Range = Literal["improved", "basic", "none"]
_Parts = tuple[Term, Term]


@pattern
def expand_div(op: complex.Div, b: Builder, *, range: Range) -> Rewrite:
    (x, y), (u, v) = split(b, op.lhs, op.fastmath), split(b, op.rhs, op.fastmath)
    if range == "improved":
        return [join(*_without_overflow(x, y, u, v)).value]
    norm = u * u + v * v
    real, imaginary = x * u + y * v, y * u - x * v
    return [join(real / norm, imaginary / norm).value]


def _without_overflow(x: Term, y: Term, u: Term, v: Term) -> _Parts:
    ratio = u / v
    divisor = v + ratio * u
    by_imaginary = (x * ratio + y) / divisor, (y * ratio - x) / divisor
    ratio = v / u
    divisor = u + ratio * v
    by_real = (x + y * ratio) / divisor, (y - x * ratio) / divisor

    zero = x.constant(0)
    u_size, u_is_zero = _size_is(u, zero)
    v_size, v_is_zero = _size_is(v, zero)
    by_zero = (x.strict.compare("ord", zero) | y.strict.compare("ord", zero)) & (u_is_zero & v_is_zero)
    infinity = x.constant(inf)
    pole = infinity.strict.with_sign_of(u).with_flags(x.flags)
    at_pole = pole * x, pole * y

    by_finite = u_size.compare("one", infinity) & v_size.compare("one", infinity)
    x_size, x_is_infinite = _size_is(x, infinity)
    y_size, y_is_infinite = _size_is(y, infinity)
    of_infinite = (x_is_infinite | y_is_infinite) & by_finite
    one = x.constant(1)

    def direction(part: Term, is_infinite: Term) -> Term:
        return is_infinite.select(one.strict, zero).with_sign_of(part).with_flags(x.flags)

    p, q = direction(x, x_is_infinite), direction(y, y_is_infinite)
    real, crossed = infinity * (p * u + q * v), p * v
    infinite = real, infinity * (q * u - crossed)

    of_finite = x_size.compare("one", infinity) & y_size.compare("one", infinity)
    u_is_infinite, v_is_infinite = u_size.compare("oeq", infinity), v_size.compare("oeq", infinity)
    by_infinite = of_finite & (u_is_infinite | v_is_infinite)
    p, q = direction(u, u_is_infinite), direction(v, v_is_infinite)
    vanishing = zero * (x * p + y * q), zero * (y * p - x * q)

    quotient = special = _either(u_size.compare("olt", v_size), by_imaginary, by_real)
    for applies, parts in (by_infinite, vanishing), (of_infinite, infinite), (by_zero, at_pole):
        special = _either(applies, parts, special)
    has_failed = quotient[0].strict.compare("uno", zero) & quotient[1].strict.compare("uno", zero)
    return _either(has_failed, special, quotient)


def _size_is(part: Term, size: Term) -> tuple[Term, Term]:
    magnitude = abs(part).strict
    return magnitude, magnitude.compare("oeq", size)


def _either(condition: Term, first: _Parts, second: _Parts) -> _Parts:
    return condition.select(first[0], second[0]), condition.select(first[1], second[1])
