"""Decimal literals for floats: read with one rounding, and written with LLVM's digits."""

from __future__ import annotations

from functools import lru_cache, partial
from struct import Struct

from pyopt.support.floats import FORMATS, FloatFormat
from pyopt.support.memo import Memo

_F32 = FORMATS["f32"]
_SINGLE, _DOUBLE, _WORD_64 = Struct("<f"), Struct("<d"), Struct("<Q")
_LEAST_NORMAL, _NEAR_OVERFLOW = 2.0**-126, 2.0**127
_DROPPED_BITS, _HALFWAY = (1 << 29) - 1, 1 << 28
_BEYOND_EVERY_FORMAT = 6000  # A power of ten.
_POWERS_OF_FIVE, _POWERS_OF_TEN = Memo[int, int](partial(pow, 5)), Memo[int, int](partial(pow, 10))


def parse_decimal(text: str, format: FloatFormat) -> int:
    """The bits nearest to a literal such as `-1.5e-3`."""
    if format is _F32 and _LEAST_NORMAL < abs(double := float(text)) < _NEAR_OVERFLOW:
        (bits,) = _WORD_64.unpack(_DOUBLE.pack(double))
        if bits & _DROPPED_BITS != _HALFWAY:  # Only there can rounding twice differ from rounding once.
            return int.from_bytes(_SINGLE.pack(double), "little")
    mantissa, _, power = text.lower().partition("e")
    whole, _, fraction = mantissa.lstrip("-").partition(".")
    digits = whole + fraction
    exponent = int(power or 0) - len(fraction)
    exponent = max(-_BEYOND_EVERY_FORMAT - len(digits), min(exponent, _BEYOND_EVERY_FORMAT))
    return format.round(int(digits) * 10 ** max(exponent, 0), 10 ** max(-exponent, 0), negative=text[0] == "-")


@lru_cache(maxsize=4096)
def format_float(bits: int, format: FloatFormat) -> str:
    """Six digits if they read back the same, else all the digits, else the bits in hex."""
    if format is _F32 and 0 < (biased := bits >> 23 & 0xFF) < 0xFF:
        exact, is_normal_f32 = _exact_decimal(bits & 0x7FFFFF | 0x800000, biased - 150), True
    elif format.is_finite(bits):
        exact, is_normal_f32 = _exact_decimal(*format.magnitude(bits)), False
    else:
        return f"0x{bits:X}"
    sign = "-" if bits & format.sign_bit else ""
    count = 2 + format.precision * 59 // 196  # 59/196 is just under log10(2).
    full, full_exponent = _digits(*exact, count)
    # Its neighbours are closer than one in the seventh digit, so that digit often shows that six will not do.
    if not (is_normal_f32 and "1" <= full[6:7] <= "8"):
        digits, exponent = _digits(*exact, 6)
        short = f"{sign}{digits[0]}.{digits[1:]:0<6}e{exponent + len(digits) - 1:+03}"
        if parse_decimal(short, format) == bits:
            return short
    text = _in_full(full, full_exponent, count)
    return sign + text if "." in text else f"0x{bits:X}"


def _in_full(digits: str, exponent: int, count: int) -> str:
    point = len(digits) + exponent
    if exponent > 3 or point > count or point < -2:
        return f"{digits[0]}.{digits[1:] or 0}E{point - 1:+}"
    if exponent >= 0:
        return digits + "0" * exponent
    return f"{digits[:point]}.{digits[point:]}" if point > 0 else f"0.{'0' * -point}{digits}"


def _exact_decimal(significand: int, binary_exponent: int) -> tuple[int, int]:
    """The same magnitude as a whole number and a power of ten."""
    if significand == 0:
        return 0, 0
    zeros = (significand & -significand).bit_length() - 1
    significand, power = significand >> zeros, binary_exponent + zeros
    return (significand << power, 0) if power >= 0 else (significand * _POWERS_OF_FIVE[-power], power)


def _digits(number: int, exponent: int, count: int) -> tuple[str, int]:
    """At most `count` digits and their power of ten.

    LLVM truncates to about `count` digits and only then rounds, so its last digit is not always the nearest.
    """
    if number == 0:
        return "0", 0
    if (dropped := (number.bit_length() - (count * 196 + 58) // 59) * 59 // 196) > 0:
        number //= _POWERS_OF_TEN[dropped]
        exponent += dropped
    if number >= _POWERS_OF_TEN[count]:
        extra = len(str(number)) - count
        number = (number + 5 * _POWERS_OF_TEN[extra - 1]) // _POWERS_OF_TEN[extra]
        exponent += extra
    digits = str(number)
    significant = digits.rstrip("0")
    return significant, exponent + len(digits) - len(significant)
