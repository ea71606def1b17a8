"""What each op computes on whole columns, for the elements where that is plain.

A kernel gives integers, which wrap to the result's width, or doubles, which are rounded to its format. Rounding twice
is as good as once for the four basic operations, since a double has more than twice the digits of any narrower float.
Whatever a kernel marks as special, and every NaN, is left to the op's rule for scalars.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.folding.columns import Array, Column
from pyopt.ir import Type


class Partial(NamedTuple):
    values: Array
    is_special: Array


Kernel = Callable[..., Array | Partial]
"""Takes the result's element type, and a column for each operand."""

_Function = Callable[..., Any]
_BELOW_HALF: Final = np.nextafter(0.5, 0)


def _on_bits(function: _Function) -> Kernel:
    return lambda _, *columns: function(*[each.bits for each in columns])


def _on_signed(function: _Function) -> Kernel:
    return lambda _, *columns: function(*[each.signed for each in columns])


def _on_doubles(function: _Function) -> Kernel:
    return lambda _, *columns: function(*[each.doubles for each in columns])


def on_lists(function: _Function) -> Kernel:
    """For the C library's functions. NumPy has versions of its own, whose last digit may differ."""
    return _on_doubles(lambda *arrays: np.array(function(*[each.tolist() for each in arrays])))


def _shift(kernel: Kernel) -> Callable[[Type, Column, Column], Partial]:
    return lambda type, x, count: Partial(np.asarray(kernel(type, x, count)), count.bits >= type.width)


def _unsigned_division(function: _Function) -> Kernel:
    return lambda _, x, y: Partial(function(x.bits, y.bits), y.bits == 0)


def _signed_division(function: _Function) -> Kernel:
    def divide(type: Type, x: Column, y: Column) -> Partial:
        overflows = (x.bits == 1 << type.width - 1) & (y.signed == -1)
        return Partial(function(x.signed, y.signed), (y.bits == 0) | overflows)

    return divide


def _rounded_up(x: Array, y: Array) -> Any:
    return x // y + (x % y != 0)


def _high_half(read: Callable[[Column], Array]) -> Kernel:
    def multiply(type: Type, x: Column, y: Column) -> Any:
        if type.width <= 32:
            return read(x) * read(y) >> type.width
        return (read(x).astype(object) * read(y).astype(object) >> type.width) % (1 << type.width)

    return multiply


def _power(type: Type, x: Column, y: Column) -> Partial:
    """Wrapping at 64 bits keeps the low bits right. A negative power of anything but 0, 1 and -1 is 0."""
    is_whole = (y.signed >= 0) | (abs(x.signed) == 1)
    return Partial(np.where(is_whole, x.bits**y.bits, 0), (y.signed < 0) & (x.bits == 0))


def _leading_zeros(type: Type, x: Column) -> Any:
    smeared = x.bits
    for distance in 1, 2, 4, 8, 16, 32:
        smeared = smeared | smeared >> distance
    return type.width - np.bitwise_count(smeared)


def _trailing_zeros(type: Type, x: Column) -> Any:
    return np.minimum(np.bitwise_count(~x.bits & (x.bits - 1)), type.width)


def _extremum(choose: _Function, zero_is_negative: _Function) -> Kernel:
    """-0.0 is less than 0.0."""

    def pick(x: Array, y: Array) -> Any:
        zeros = np.where(zero_is_negative(np.signbit(x), np.signbit(y)), -0.0, 0.0)
        return np.where((x == 0) & (y == 0), zeros, choose(x, y))

    return _on_doubles(pick)


def _as_double(magnitudes: Array, type: Type) -> Array:
    """For a narrower format, the digits that a double would lose are kept as one, which breaks a false tie."""
    if type is not ir.f64:
        sticky = (magnitudes | (magnitudes & 0x7FF) + 0x7FF) >> 11 << 11
        magnitudes = np.where(magnitudes >> 53, sticky, magnitudes)
    return magnitudes.astype(np.float64)


def _from_signed(type: Type, x: Column) -> Any:
    return np.copysign(_as_double(abs(x.signed).view(np.uint64), type), x.signed)


def _to_signed(type: Type, x: Column) -> Partial:
    whole, bound = np.trunc(x.doubles), 2.0 ** (type.width - 1)
    return Partial(whole.astype(np.int64), ~((-bound <= whole) & (whole < bound)))


def _to_unsigned(type: Type, x: Column) -> Partial:
    whole = np.trunc(x.doubles)
    return Partial(whole.astype(np.uint64), ~((whole >= 0) & (whole < 2.0**type.width)))


def _converted_exactly(type: Type, x: Column) -> Partial:
    back = Column.rounding(x.doubles, type).doubles
    return Partial(x.doubles, (back != x.doubles) | (np.signbit(back) != np.signbit(x.doubles)))


def _is_normal(_: Type, x: Column) -> Any:
    assert isinstance(x.type, ir.FloatType)
    return np.isfinite(x.doubles) & (abs(x.doubles) >= 2.0 ** (1 - x.type.format.bias))


_ORDERINGS: Final = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}

KERNELS: Final[Mapping[str, Kernel]] = {
    "arith.addi": _on_bits(operator.add),
    "arith.subi": _on_bits(operator.sub),
    "arith.muli": _on_bits(operator.mul),
    "arith.andi": _on_bits(operator.and_),
    "arith.ori": _on_bits(operator.or_),
    "arith.xori": _on_bits(operator.xor),
    "arith.maxui": _on_bits(np.maximum),
    "arith.minui": _on_bits(np.minimum),
    "arith.maxsi": _on_signed(np.maximum),
    "arith.minsi": _on_signed(np.minimum),
    "arith.shli": _shift(_on_bits(operator.lshift)),
    "arith.shrui": _shift(_on_bits(operator.rshift)),
    "arith.shrsi": _shift(lambda _, x, count: x.signed >> count.bits.view(np.int64)),
    "arith.divui": _unsigned_division(operator.floordiv),
    "arith.ceildivui": _unsigned_division(_rounded_up),
    "arith.remui": _unsigned_division(operator.mod),
    "arith.divsi": _signed_division(lambda x, y: (x - np.fmod(x, y)) // y),
    "arith.floordivsi": _signed_division(operator.floordiv),
    "arith.ceildivsi": _signed_division(_rounded_up),
    "arith.remsi": _signed_division(np.fmod),
    "arith.addui_extended carry": lambda _, x, y: Column.wrapping(x.bits + y.bits, x.type).bits < x.bits,
    "arith.mului_extended high": _high_half(lambda column: column.bits),
    "arith.mulsi_extended high": _high_half(lambda column: column.signed),
    "arith.cmpi eq": _on_bits(operator.eq),
    "arith.cmpi ne": _on_bits(operator.ne),
    **{f"arith.cmpi u{name}": _on_bits(holds) for name, holds in _ORDERINGS.items()},
    **{f"arith.cmpi s{name}": _on_signed(holds) for name, holds in _ORDERINGS.items()},
    "arith.select": _on_bits(np.where),
    "arith.extui": _on_bits(np.asarray),
    "arith.trunci": _on_bits(np.asarray),
    "arith.index_castui": _on_bits(np.asarray),
    "arith.extsi": _on_signed(np.asarray),
    "arith.index_cast": _on_signed(np.asarray),
    "arith.uitofp": lambda type, x: _as_double(x.bits, type),
    "arith.sitofp": _from_signed,
    "arith.fptoui": _to_unsigned,
    "arith.fptosi": _to_signed,
    "arith.extf": _converted_exactly,
    "arith.truncf": _converted_exactly,
    "arith.negf": _on_doubles(operator.neg),
    "arith.addf": _on_doubles(operator.add),
    "arith.subf": _on_doubles(operator.sub),
    "arith.mulf": _on_doubles(operator.mul),
    "arith.divf": _on_doubles(operator.truediv),
    "arith.remf": _on_doubles(np.fmod),
    "arith.maximumf": _extremum(np.maximum, operator.and_),
    "arith.minimumf": _extremum(np.minimum, operator.or_),
    "arith.maxnumf": _extremum(np.fmax, operator.and_),
    "arith.minnumf": _extremum(np.fmin, operator.or_),
    "math.absi": _on_signed(abs),
    "math.ipowi": _power,
    "math.ctlz": _leading_zeros,
    "math.cttz": _trailing_zeros,
    "math.ctpop": _on_bits(np.bitwise_count),
    "math.absf": _on_doubles(abs),
    "math.copysign": lambda _, x, y: Partial(np.copysign(x.doubles, y.doubles), np.isnan(y.doubles)),
    "math.ceil": _on_doubles(np.ceil),
    "math.floor": _on_doubles(np.floor),
    "math.trunc": _on_doubles(np.trunc),
    "math.roundeven": _on_doubles(np.rint),
    "math.round": _on_doubles(lambda x: np.trunc(x + np.copysign(_BELOW_HALF, x))),
    "math.isfinite": _on_doubles(np.isfinite),
    "math.isinf": _on_doubles(np.isinf),
    "math.isnan": _on_doubles(np.isnan),
    "math.isnormal": _is_normal,
    "tosa.reciprocal": _on_doubles(np.reciprocal),
}
"""By the name of the op, and where it has several, a word for the variant or the result."""
