"""Taking a complex number apart, and putting one together."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import arith, complex
from pyopt.dialects.arith import FastMath
from pyopt.ir import Builder, ComplexType, Value
from pyopt.transforms.expansions.terms import Term

FINITE: Final = FastMath.NNAN | FastMath.NINF


def split(b: Builder, z: Value, flags: FastMath = FastMath.NONE) -> tuple[Term, Term]:
    return Term(b, b(complex.Re(z)), flags), Term(b, b(complex.Im(z)), flags)


def join(real: Term, imaginary: Term) -> Term:
    number = complex.Create(real.value, imaginary.value, result_type=ComplexType(real.value.type))
    return Term(real.b, real.b(number))


def part_constant(b: Builder, z: Value, number: float, flags: FastMath) -> Term:
    """A number of the type of the parts of `z`."""
    assert isinstance(z.type, ComplexType)
    return Term(b, arith.constant(b, number, z.type.part), flags)


def sorted_sizes(real: Term, imaginary: Term) -> tuple[Term, Term]:
    """The larger and the smaller magnitude. Their ratio is NaN for finite numbers too, so they forget `FINITE`."""
    x, y = abs(real), abs(imaginary)
    flags = real.flags & ~FINITE
    return x.apply(arith.MaximumF, y).with_flags(flags), x.apply(arith.MinimumF, y).with_flags(flags)


def scaled_norm(real: Term, imaginary: Term) -> tuple[Term, Term, Term]:
    """The two magnitudes, and `|z|^2` in units of the larger one, which cannot overflow."""
    one = real.constant(1)
    larger, smaller = sorted_sizes(real, imaginary)
    ratio = smaller / larger
    return larger, smaller, ratio * ratio + one


def unless_nan(x: Term, fallback: Term) -> Term:
    return x.is_nan().select(fallback, x)
