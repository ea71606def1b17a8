"""Sums of products, through BLAS."""

from __future__ import annotations

from collections.abc import Collection
from math import prod

import numpy as np

from pyopt.interp.data import Data
from pyopt.interp.numbers import Array
from pyopt.interp.rounding import current_jitter, holds_floats


def contracted(a: Data, b: Data, axes: Collection[int]) -> Data:
    """As `contract`. A sum is undefined if one of its factors is."""
    total = Data(contract(a.values, b.values, axes))
    for factor in a, b:
        if factor.origins is not None:
            total = total.tainted(factor.origins.max(tuple(axes), keepdims=True, initial=0))
    return total


def contract(a: Array, b: Array, axes: Collection[int]) -> Array:
    """`(a * b).sum(axes, keepdims=True)` for arrays of one rank, without forming the product.

    Floats are summed in f64, in no particular order. Integers are exact in their low 64 bits, or all if they are wider.
    """
    sums = _contract(a, b, axes)
    if not (holds_floats(a) and holds_floats(b) and (jitter := current_jitter())):
        return sums
    terms = prod(max(a.shape[axis], b.shape[axis]) for axis in axes)
    narrower = min(a.dtype, b.dtype, key=lambda dtype: dtype.itemsize)
    return jitter.summed(sums, _contract(a, b, axes, squares=True), terms, narrower)


def _contract(a: Array, b: Array, axes: Collection[int], *, squares: bool = False) -> Array:
    shape = np.broadcast_shapes(a.shape, b.shape)
    summed = sorted(axes)
    kept = [axis for axis in range(len(shape)) if axis not in axes]
    batch = [axis for axis in kept if a.shape[axis] == b.shape[axis]]
    rows = [axis for axis in kept if axis not in batch and b.shape[axis] == 1]
    columns = [axis for axis in kept if axis not in batch and axis not in rows]
    working, result = _dtypes(a, b, prod(shape[axis] for axis in summed))

    def matrices(array: Array, own: list[int], absent: list[int]) -> Array:
        full = np.broadcast_to(array, [1 if axis in absent else size for axis, size in enumerate(shape)])
        packed: Array = full.transpose(batch + own + summed + absent).astype(working, order="C")
        if squares:
            packed *= packed
        return packed.reshape([prod(shape[axis] for axis in group) for group in (batch, own, summed)])

    product = matrices(a, rows, columns) @ matrices(b, columns, rows).swapaxes(1, 2)
    order = batch + rows + columns + summed
    product = product.reshape([1 if axis in axes else shape[axis] for axis in order])
    arranged: Array = product.transpose(np.argsort(order).tolist()).astype(result, copy=False)
    return arranged


def _dtypes(a: Array, b: Array, terms: int) -> tuple[type, type]:
    """The one to multiply in, and that of the result."""
    if a.dtype.hasobject or b.dtype.hasobject:
        return object, object
    if a.dtype.kind not in "biu":
        return np.float64, np.float64
    is_exact_in_double = _magnitude(a) * _magnitude(b) * terms < 1 << 53
    return np.float64 if is_exact_in_double else np.int64, np.int64


def _magnitude(integers: Array) -> int:
    return max(-int(integers.min(initial=0)), int(integers.max(initial=0)))
