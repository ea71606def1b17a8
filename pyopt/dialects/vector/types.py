"""Constraints on vector types, and their dimensions as values that carry the scalable flag along."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.ir import Type, Value, VectorType
from pyopt.opdef import BOOL, VECTOR, Op


class Dim(NamedTuple):
    size: int
    is_scalable: bool = False


UNIT_DIM: Final = Dim(1)

POISON_INDEX: Final = -1
"""In a position or a shuffle mask, it makes what is selected poison."""


def dims_of(typed: Type | Value) -> tuple[Dim, ...]:
    """A scalar has none."""
    type = typed.type if isinstance(typed, Value) else typed
    return tuple(map(Dim, type.shape, type.scalable)) if isinstance(type, VectorType) else ()


def vector_type(dims: Iterable[Dim], element: Type) -> VectorType:
    dims = tuple(dims)
    return VectorType(tuple(dim.size for dim in dims), element, tuple(dim.is_scalable for dim in dims))


def vector_or_scalar(dims: Iterable[Dim], element: Type) -> Type:
    dims = tuple(dims)
    return vector_type(dims, element) if dims else element


def is_vector(value: Value) -> bool:
    return isinstance(value.type, VectorType)


def is_scalable(type: Type) -> bool:
    return isinstance(type, VectorType) and type.is_scalable


class Maskable(Op):
    """An op that `vector.mask` can hold."""

    @property
    def mask_type(self) -> Type:
        raise NotImplementedError

    @property
    def is_masked(self) -> bool:
        return self.parent is not None and self.parent.name == "vector.mask"


def mask_over(dims: Iterable[Dim]) -> VectorType:
    return vector_type(dims, ir.i1)


ND_VECTOR: Final = VECTOR.where("non-0D", lambda type: type.rank > 0)
FIXED_VECTOR: Final = VECTOR.where("fixed-length", lambda type: not is_scalable(type))
MASK: Final = ND_VECTOR.of(BOOL)
