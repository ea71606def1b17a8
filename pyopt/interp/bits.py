"""Rows of numbers as rows of bits, lowest first, for the ops that read them as numbers of another width."""

from __future__ import annotations

import numpy as np

from pyopt.interp.data import Data
from pyopt.interp.numbers import from_bits, to_bits
from pyopt.ir import Type


def split_bits(data: Data, element: Type) -> Data:
    """The last dimension grows by the width of the element."""
    data = data.moved(np.atleast_1d)
    numbers, width = to_bits(data.values, element), element.width
    bits = (numbers[..., None] >> np.arange(width).astype(numbers.dtype)) & 1
    origins = None if data.origins is None else data.origins.repeat(width, -1)
    return Data(bits.astype(np.uint8).reshape(*data.shape[:-1], -1), origins)


def join_bits(bits: Data, element: Type) -> Data:
    """A number is undefined if any of its bits is."""
    groups = bits.moved(lambda array: array.reshape(*array.shape[:-1], -1, element.width))
    dtype = np.dtype(np.uint64 if element.width <= 64 else object)
    numbers = (groups.values.astype(dtype) << np.arange(element.width).astype(dtype)).sum(-1)
    return Data(from_bits(numbers, element)).tainted(groups.all_origins().max(-1))
