"""Fixed-width views of Python's unbounded integers."""

from __future__ import annotations

from typing import Final

INT64_MIN: Final = -(1 << 63)
INT64_MAX: Final = (1 << 63) - 1


def unsigned(value: int, width: int) -> int:
    return value & ((1 << width) - 1)


def signed(value: int, width: int) -> int:
    half = (1 << width) >> 1
    return unsigned(value + half, width) - half


def ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def fits_int64(value: int) -> bool:
    return INT64_MIN <= value <= INT64_MAX
