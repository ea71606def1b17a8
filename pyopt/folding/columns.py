"""The elements of a constant as a NumPy array, and floats of every common format as doubles, which hold them all."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from pyopt import ir
from pyopt.ir import FloatType, Type

Array = NDArray[Any]

_NATIVE: Final[dict[Type, str]] = {ir.f16: "<f2", ir.f32: "<f4", ir.f64: "<f8"}


class Column:
    """Some elements of one type. It reads as a scalar attribute does."""

    def __init__(self, bits: Array, type: Type) -> None:
        self.bits = bits
        """Unsigned, in 64 bits."""
        self.type = type

    @staticmethod
    def decode(data: bytes, type: Type) -> Column:
        size = ir.element_size(type)
        if size in (1, 2, 4, 8):
            words = np.frombuffer(data, f"<u{size}")
        else:
            words = np.pad(np.frombuffer(data, np.uint8).reshape(-1, size), [(0, 0), (0, 8 - size)]).view("<u8")
        return Column.wrapping(words.reshape(-1), type)

    @staticmethod
    def wrapping(integers: Array, type: Type) -> Column:
        return Column(integers.astype(np.uint64) & np.uint64((1 << type.width) - 1), type)

    @staticmethod
    def rounding(doubles: Array, type: Type) -> Column:
        """To nearest, with ties to even. Only numbers within the type's range, and its infinities, come out right."""
        assert isinstance(type, FloatType)
        if native := _NATIVE.get(type):
            return Column.wrapping(doubles.astype(native).view(f"<u{type.width // 8}"), type)
        format = type.format
        exponents = np.maximum(np.frexp(doubles)[1], 2 - format.bias) - format.precision
        nearest = np.ldexp(np.rint(np.ldexp(doubles, -exponents)), exponents)
        if type is ir.bf16:
            return Column.wrapping(nearest.astype(np.float32).view(np.uint32) >> 16, type)
        magnitudes = np.searchsorted(_all_values(type)[: format.largest + 1], abs(nearest))
        is_negative = np.signbit(nearest) & ((magnitudes > 0) | format.is_finite(format.sign_bit))
        return Column.wrapping(np.where(is_negative, magnitudes | format.sign_bit, magnitudes), type)

    def encode(self) -> bytes:
        size = ir.element_size(self.type)
        if size in (1, 2, 4, 8):
            return self.bits.astype(f"<u{size}").tobytes()
        return self.bits.astype("<u8").view(np.uint8).reshape(-1, 8)[:, :size].tobytes()

    @cached_property
    def signed(self) -> Array:
        spare = 64 - self.type.width
        return (self.bits << np.uint64(spare)).view(np.int64) >> spare

    @cached_property
    def doubles(self) -> Array:
        if native := _NATIVE.get(self.type):
            return self.bits.astype(f"<u{self.type.width // 8}").view(native).astype(np.float64)
        if self.type is ir.bf16:
            return (self.bits.astype(np.uint32) << 16).view(np.float32).astype(np.float64)
        return _all_values(self.type)[self.bits]


def fits_column(type: Type) -> bool:
    if not isinstance(type, FloatType):
        return 0 < type.width <= 64
    return type in _NATIVE or type is ir.bf16 or (type.width <= 8 and type.format.fraction_bits > 0)


@cache
def _all_values(type: FloatType) -> Array:
    return np.array([type.format.to_float(bits) for bits in range(1 << type.width)])
