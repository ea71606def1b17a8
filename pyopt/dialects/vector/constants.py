"""Moving the elements of constant vectors, for folds. Elements are counted in row-major order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Final

from pyopt import ir
from pyopt.folding.poison import POISON
from pyopt.ir import Attribute, DenseElements, ScalarAttr, Shape, Type, Value

LARGEST_COPIED: Final = 256
"""A constant with more elements is changed only if the old one then goes."""

LARGEST_EXPANDED: Final = 1 << 16
"""A splat with more elements stays one."""


def flat_index(position: Sequence[int], shape: Shape) -> int:
    """Of the first element at a position, which may lack trailing dimensions."""
    return sum(index * stride for index, stride in zip(position, ir.row_major_strides(shape), strict=False))


def position_of(index: int, shape: Shape) -> list[int]:
    return [index // stride % size for stride, size in zip(ir.row_major_strides(shape), shape, strict=True)]


def flat_box(corner: Sequence[int], sizes: Sequence[int], shape: Shape) -> Iterator[int]:
    ranges = [range(start, start + size) for start, size in zip(corner, sizes, strict=True)]
    for position in product(*ranges):
        yield flat_index(position, shape)


def uniform_constant(source: Value, type: Type) -> Attribute | None:
    """What any selection from poison, from a number or from a splat is."""
    if source.constant is POISON:
        return POISON
    if (number := ir.splat_of(source)) is None:
        return None
    return DenseElements.splat(type, number) if isinstance(type, ir.VectorType) else number


def picked(source: Value, indices: Iterable[int], type: Type) -> Attribute | None:
    if not isinstance(dense := source.constant, DenseElements):
        return None
    return constant_of([dense.item(index) for index in indices], type)


def constant_of(items: Sequence[ScalarAttr], type: Type) -> Attribute:
    return DenseElements.from_bits(type, [item.bits for item in items]) if isinstance(type, ir.VectorType) else items[0]


def can_overwrite(whole: Value, part: Value) -> bool:
    is_known = isinstance(whole.constant, DenseElements) and isinstance(part.constant, DenseElements | ScalarAttr)
    is_fixed = isinstance(whole.type, ir.VectorType) and not whole.type.is_scalable
    return is_known and is_fixed and whole.type.element_count <= LARGEST_EXPANDED


def overwritten(whole: Value, indices: Iterable[int], part: Value) -> DenseElements:
    old, new = whole.constant, part.constant
    assert isinstance(old, DenseElements) and isinstance(new, DenseElements | ScalarAttr)
    bits = old.bits()
    for index, each in zip(indices, new.bits() if isinstance(new, DenseElements) else [new.bits], strict=True):
        bits[index] = each
    return DenseElements.from_bits(whole.type, bits)
