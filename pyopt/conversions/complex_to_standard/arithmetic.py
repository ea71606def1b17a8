"""Sums, products, comparisons and magnitudes."""

from __future__ import annotations

from pyopt.conversions.complex_to_standard.parts import join, scaled_norm, split, unless_nan
from pyopt.dialects import arith, complex, math
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern
from pyopt.transforms.expansions.terms import Term


@pattern
def expand_sum(op: complex.Add | complex.Sub, b: Builder) -> Rewrite:
    kind = arith.AddF if isinstance(op, complex.Add) else arith.SubF
    parts = [b(kind(b(part(op.lhs)), b(part(op.rhs)), fastmath=op.fastmath)) for part in (complex.Re, complex.Im)]
    return [b(complex.Create(parts[0], parts[1], result_type=op.result.type))]


@pattern
def expand_mul(op: complex.Mul, b: Builder) -> Rewrite:
    (x, y), (u, v) = split(b, op.lhs, op.fastmath), split(b, op.rhs, op.fastmath)
    return [join(x * u - y * v, y * u + x * v).value]


@pattern
def expand_comparison(op: complex.Equal | complex.NotEqual, b: Builder) -> Rewrite:
    (x, y), (u, v) = split(b, op.lhs), split(b, op.rhs)
    if isinstance(op, complex.Equal):
        return [(x.compare("oeq", u) & y.compare("oeq", v)).value]
    return [(x.compare("une", u) | y.compare("une", v)).value]


@pattern
def expand_negation(op: complex.Neg | complex.Conj, b: Builder) -> Rewrite:
    x, y = split(b, op.complex)
    return [join(-x if isinstance(op, complex.Neg) else x, -y).value]


@pattern
def expand_abs(op: complex.Abs, b: Builder) -> Rewrite:
    larger, smaller, norm = scaled_norm(*split(b, op.complex, op.fastmath))
    return [unless_nan(larger * norm.apply(math.Sqrt), smaller).value]


@pattern
def expand_angle(op: complex.Angle, b: Builder) -> Rewrite:
    x, y = split(b, op.complex, op.fastmath)
    return [y.apply(math.Atan2, x).value]


@pattern
def expand_sign(op: complex.Sign, b: Builder) -> Rewrite:
    x, y = split(b, op.complex, op.fastmath)
    zero = x.constant(0)
    is_zero = x.strict.compare("oeq", zero) & y.strict.compare("oeq", zero)
    size = Term(b, b(complex.Abs(op.complex, op.fastmath)))
    return [is_zero.select(Term(b, op.complex), join(x / size, y / size)).value]
