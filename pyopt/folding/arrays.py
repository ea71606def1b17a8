"""Folds of large constants, on NumPy arrays. They give the bits that the rules for scalars would."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from pyopt import ir
from pyopt.folding import libm
from pyopt.folding.columns import Array, Column, fits_column
from pyopt.folding.kernels import KERNELS, Kernel, Partial, on_lists
from pyopt.ir import DenseElements, Type

Settle = Callable[[Sequence[Sequence[int]]], list[int] | None]
"""The rule for scalars, on the bits of some elements of each operand. None if any of them does not fold."""

_CHUNK = 1 << 15  # Elements at a time, so that the temporaries stay in the cache.


def find_kernel(name: str, rule: object, elements: Sequence[Type]) -> Kernel | None:
    if not all(map(fits_column, elements)):
        return None
    return on_lists(rule.on_columns) if isinstance(rule, libm.Function) else KERNELS.get(name)


def map_columns(kernel: Kernel, settle: Settle, operands: Sequence[DenseElements], type: Type) -> DenseElements | None:
    pieces = []
    for start in range(0, type.element_count, _CHUNK):
        stop = min(start + _CHUNK, type.element_count)
        columns = [_column(operand, start, stop) for operand in operands]
        with np.errstate(all="ignore"):
            result, is_special = _compute(kernel, columns, type.element)
        is_special[0] = True  # The rule may decline this type altogether.
        if (settled := settle([column.bits[is_special].tolist() for column in columns])) is None:
            return None
        result.bits[is_special] = np.array(settled, np.uint64)
        pieces.append(result.encode())
    return DenseElements.from_bytes(type, b"".join(pieces))


def _column(dense: DenseElements, start: int, stop: int) -> Column:
    element = dense.type.element
    if dense.is_splat:
        return Column(np.broadcast_to(Column.decode(bytes(dense.data), element).bits, stop - start), element)
    size = ir.element_size(element)
    return Column.decode(bytes(dense.data[start * size : stop * size]), element)


def _compute(kernel: Kernel, columns: Sequence[Column], element: Type) -> tuple[Column, Array]:
    """The results, and which of them are left to the rule for scalars."""
    computed = kernel(element, *columns)
    values, is_special = computed if isinstance(computed, Partial) else (computed, np.zeros(len(computed), bool))
    if values.dtype.kind != "f":
        return Column.wrapping(values, element), is_special
    assert isinstance(element, ir.FloatType)
    format = element.format
    is_special |= np.isnan(values)
    if element.width <= 8:  # These formats differ in what an overflow gives.
        is_special |= abs(values) > format.to_float(format.largest)
    return Column.rounding(values, element), is_special


def reduce_integers(function: str, dense: DenseElements, axis: int, type: Type) -> DenseElements:
    """`function` names one of NumPy's. The constant is no splat, and has at most 64 bits."""
    element = type.element
    column = Column.decode(bytes(dense.data), element)
    numbers = column.bits if element is ir.i1 or ir.is_unsigned(element) else column.signed
    totals = getattr(np, function).reduce(numbers.reshape(dense.type.shape), axis, keepdims=True)
    return DenseElements.from_bytes(type, Column.wrapping(totals.reshape(-1), element).encode())
