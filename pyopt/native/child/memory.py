"""Arrays at addresses, and the descriptors of memrefs."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]

_LEAST_ALIGNMENT: Final = 256
"""Enough for a vector of any machine."""


def aligned(size: int, alignment: int = 1) -> Array:
    """So many bytes of zeros."""
    alignment = max(alignment, _LEAST_ALIGNMENT)
    room = np.zeros(size + alignment, np.uint8)
    return room[-room.ctypes.data % alignment :][:size]


def placed(data: bytes | Array) -> Array:
    """A copy that compiled code may work on."""
    given = np.frombuffer(data, np.uint8) if isinstance(data, bytes) else data.reshape(-1).view(np.uint8)
    copy = aligned(given.size)
    copy[:] = given
    return copy


def words_at(address: int, count: int) -> Sequence[int]:
    return list((ctypes.c_int64 * count).from_address(address))


class Descriptor(NamedTuple):
    allocated: int
    address: int
    offset: int
    shape: Sequence[int]
    strides: Sequence[int]

    @staticmethod
    def at(place: int, rank: int | None) -> Descriptor:
        """Without a rank, the place holds that and the address of the descriptor."""
        if rank is None:
            rank, place = words_at(place, 2)
        allocated, address, offset, *numbers = words_at(place, 3 + 2 * rank)
        return Descriptor(allocated, address, offset, numbers[:rank], numbers[rank:])

    def array(self, dtype: DTypeLike) -> Array:
        """The elements, in place."""
        size = np.dtype(dtype).itemsize
        if 0 in self.shape:
            return np.zeros(self.shape, dtype)
        start = (ctypes.c_uint8 * size).from_address(self.address + self.offset * size)
        first = np.ctypeslib.as_array(start).view(f"V{size}")
        return np.lib.stride_tricks.as_strided(first, self.shape, [each * size for each in self.strides]).view(dtype)
