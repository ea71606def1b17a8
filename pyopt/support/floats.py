"""Binary floating-point formats, with exact conversion between numbers and bit patterns."""

from __future__ import annotations

import math
from enum import Enum, auto
from typing import Final


class NonFinite(Enum):
    """Which bit patterns a format gives to infinities and NaNs."""

    IEEE = auto()
    NAN_IS_ALL_ONES = auto()
    NAN_IS_NEGATIVE_ZERO = auto()
    NONE = auto()


class FloatFormat:
    """A sign bit, a biased exponent and a fraction. Two formats bend that: see `FORMATS`."""

    def __init__(
        self,
        exponent_bits: int,
        fraction_bits: int,
        non_finite: NonFinite = NonFinite.IEEE,
        *,
        bias: int | None = None,
        stores_leading_bit: bool = False,
    ) -> None:
        self.fraction_bits = fraction_bits
        self.non_finite = non_finite
        self.bias = (1 << exponent_bits - 1) - 1 if bias is None else bias
        self.precision = fraction_bits + 1
        self._stores_leading_bit = stores_leading_bit
        self._only_powers_of_two = fraction_bits == 0  # Such a format has no sign and no zero.
        magnitude_bits = exponent_bits + fraction_bits + stores_leading_bit
        self.width = magnitude_bits + (not self._only_powers_of_two)
        self.sign_bit = 1 << magnitude_bits
        # An ordinal counts the magnitudes upward: exponent and fraction, side by side.
        reserved = {NonFinite.IEEE: 1 << fraction_bits, NonFinite.NAN_IS_ALL_ONES: 1}.get(non_finite, 0)
        self._largest_ordinal = (1 << exponent_bits + fraction_bits) - 1 - reserved

    @property
    def largest(self) -> int:
        return self._pack(self._largest_ordinal)

    @property
    def infinity(self) -> int:
        """The bits of a positive overflow: infinity, else NaN, else the largest number."""
        if self.non_finite is NonFinite.IEEE:
            return self._pack(self._largest_ordinal + 1)
        return self.largest if self.non_finite is NonFinite.NONE else self.nan

    @property
    def nan(self) -> int:
        if self.non_finite is NonFinite.IEEE:
            return self.infinity | 1 << self.fraction_bits - 1
        return self.sign_bit if self.non_finite is NonFinite.NAN_IS_NEGATIVE_ZERO else self.sign_bit - 1

    def is_negative(self, bits: int) -> bool:
        return bool(bits & self.sign_bit)

    def is_finite(self, bits: int) -> bool:
        if not self._stores_leading_bit and bits & ~self.sign_bit <= self._largest_ordinal:
            return bits != self.sign_bit or self.non_finite is not NonFinite.NAN_IS_NEGATIVE_ZERO
        ordinal = self._ordinal(bits)
        return ordinal <= self._largest_ordinal and self._pack(ordinal) == bits & ~self.sign_bit

    def is_infinite(self, bits: int) -> bool:
        return self.non_finite is NonFinite.IEEE and bits & ~self.sign_bit == self.infinity

    def magnitude(self, bits: int) -> tuple[int, int]:
        """The absolute value of a finite number, as `significand * 2**exponent`."""
        biased, fraction = divmod(self._ordinal(bits), 1 << self.fraction_bits)
        if biased == 0 and not self._only_powers_of_two:
            return fraction, 1 - self.bias - self.fraction_bits
        return fraction | 1 << self.fraction_bits, biased - self.bias - self.fraction_bits

    def round(self, numerator: int, denominator: int, *, negative: bool) -> int:
        """The bits of the number nearest to this magnitude and sign. Ties go to even."""
        ordinal = self._nearest_ordinal(numerator, denominator) if numerator else 0
        bits = self._pack(ordinal) if ordinal <= self._largest_ordinal else self.infinity
        if self._only_powers_of_two:
            return self.nan if negative and numerator else bits
        has_sign = bits or self.non_finite is not NonFinite.NAN_IS_NEGATIVE_ZERO
        return bits | self.sign_bit if negative and has_sign else bits

    def from_float(self, value: float) -> int:
        """The bits nearest to a Python float or int."""
        if isinstance(value, int):
            return self.round(abs(value), 1, negative=value < 0)
        negative = math.copysign(1, value) < 0
        if math.isnan(value):
            return self.nan | self.sign_bit if negative and not self._only_powers_of_two else self.nan
        numerator, denominator = (1 << 20_000, 1) if math.isinf(value) else abs(value).as_integer_ratio()
        return self.round(numerator, denominator, negative=negative)

    def to_float(self, bits: int) -> float:
        """The value as a Python float: exact up to f64, and without a NaN's payload."""
        if self.width > 64 and self.is_finite(bits):
            return FORMATS["f64"].to_float(self.convert(bits, FORMATS["f64"]))
        if self.is_finite(bits):
            value = math.ldexp(*self.magnitude(bits))
        else:
            value = math.inf if self.is_infinite(bits) else math.nan
        return -value if self.is_negative(bits) else value

    def convert(self, bits: int, target: FloatFormat) -> int:
        if not self.is_finite(bits):
            return target.from_float(self.to_float(bits))
        significand, exponent = self.magnitude(bits)
        return target.round(significand << max(exponent, 0), 1 << max(-exponent, 0), negative=self.is_negative(bits))

    def _nearest_ordinal(self, numerator: int, denominator: int) -> int:
        exponent = numerator.bit_length() - denominator.bit_length()
        exponent -= numerator << max(-exponent, 0) < denominator << max(exponent, 0)
        biased = max(exponent + self.bias, not self._only_powers_of_two)
        shift = self.fraction_bits + self.bias - biased
        divisor = denominator << max(-shift, 0)
        significand, remainder = divmod(numerator << max(shift, 0), divisor)
        significand += 2 * remainder + (significand & 1) > divisor
        return max((biased - 1 << self.fraction_bits) + significand, 0)  # A carry lands in the exponent.

    def _ordinal(self, bits: int) -> int:
        bits &= ~self.sign_bit
        if not self._stores_leading_bit:
            return bits
        return bits >> self.precision << self.fraction_bits | bits & (1 << self.fraction_bits) - 1

    def _pack(self, ordinal: int) -> int:
        if not self._stores_leading_bit:
            return ordinal
        biased, fraction = divmod(ordinal, 1 << self.fraction_bits)
        return (biased << 1 | (biased > 0)) << self.fraction_bits | fraction


FORMATS: Final = {
    "f4E2M1FN": FloatFormat(2, 1, NonFinite.NONE),
    "f6E2M3FN": FloatFormat(2, 3, NonFinite.NONE),
    "f6E3M2FN": FloatFormat(3, 2, NonFinite.NONE),
    "f8E3M4": FloatFormat(3, 4),
    "f8E4M3": FloatFormat(4, 3),
    "f8E4M3FN": FloatFormat(4, 3, NonFinite.NAN_IS_ALL_ONES),
    "f8E4M3FNUZ": FloatFormat(4, 3, NonFinite.NAN_IS_NEGATIVE_ZERO, bias=8),
    "f8E4M3B11FNUZ": FloatFormat(4, 3, NonFinite.NAN_IS_NEGATIVE_ZERO, bias=11),
    "f8E5M2": FloatFormat(5, 2),
    "f8E5M2FNUZ": FloatFormat(5, 2, NonFinite.NAN_IS_NEGATIVE_ZERO, bias=16),
    "f8E8M0FNU": FloatFormat(8, 0, NonFinite.NAN_IS_ALL_ONES),
    "bf16": FloatFormat(8, 7),
    "f16": FloatFormat(5, 10),
    "tf32": FloatFormat(8, 10),
    "f32": FloatFormat(8, 23),
    "f64": FloatFormat(11, 52),
    "f80": FloatFormat(15, 63, stores_leading_bit=True),
    "f128": FloatFormat(15, 112),
}
