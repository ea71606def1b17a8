"""Ops that read or write a box within a vector."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt.dialects.vector.chains import updates
from pyopt.dialects.vector.constants import flat_box, picked, uniform_constant
from pyopt.dialects.vector.types import ND_VECTOR, Dim, dims_of, is_scalable, vector_type
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Builder, Type, Value, splat_of
from pyopt.opdef import (
    I64,
    I64_LIST,
    VECTOR,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    SameElementTypes,
    SameType,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require

_SCALABLE_ROW: Final = VECTOR.ranked(1).where("scalable", is_scalable)


def _verify_box(whole: Sequence[Dim], offsets: Sequence[int], part: Sequence[Dim], strides: Sequence[int]) -> None:
    require(all(stride == 1 for stride in strides), "expected strides to be confined to [1, 2)")
    for k, (outer, offset, inner) in enumerate(zip(whole, offsets, part, strict=False)):
        require(0 <= offset < outer.size, "expected offsets dimension {} to be confined to [0, {})", k, outer.size)
        fits = 0 < inner.size <= outer.size - offset
        require(fits, "expected the size of dimension {} to be confined to [1, {}]", k, outer.size - offset)
        require(inner.is_scalable == outer.is_scalable, "mismatching scalable flags in dimension {}", k)
        require(not outer.is_scalable or inner == outer, "expected all of the scalable dimension {}", k)


class ExtractStridedSlice(Op, name="vector.extract_strided_slice", traits=(Pure,)):
    """A box within a vector. The trailing dimensions that the lists leave out are taken whole."""

    source: Value = operand(ND_VECTOR)
    offsets: Sequence[int] = prop(I64_LIST)
    sizes: Sequence[int] = prop(I64_LIST)
    strides: Sequence[int] = prop(I64_LIST)
    result: Value = output(ND_VECTOR)

    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    @property
    def corner(self) -> tuple[int, ...]:
        """One offset for each dimension."""
        return (*self.offsets, *[0] * (self.source.rank - len(self.offsets)))

    def _box(self) -> list[Dim]:
        dims = dims_of(self.source)
        return [
            *(dim._replace(size=size) for dim, size in zip(dims, self.sizes, strict=False)),
            *dims[len(self.sizes) :],
        ]

    def infer_result_types(self) -> Sequence[Type]:
        return (vector_type(self._box(), self.source.element),)

    def verify_signature(self) -> None:
        count = len(self.offsets)
        require(
            count == len(self.sizes) == len(self.strides), "expected offsets, sizes and strides attributes of same size"
        )
        require(count <= self.source.rank, "expected offsets attribute of rank no greater than vector rank")
        _verify_box(dims_of(self.source), self.offsets, self._box(), self.strides)

    def fold(self) -> FoldResult:
        type = self.result.type
        if self.source.type is type:
            return self.source
        if self._look_through_insertions():
            return self.results
        if splat_of(self.source):
            return uniform_constant(self.source, type)
        return picked(self.source, flat_box(self.corner, type.shape, self.source.shape), type)

    def _look_through_insertions(self) -> bool:
        """Read from the slice that was inserted last, if that holds the whole box."""
        for insertion in updates(self.source, InsertStridedSlice):
            if insertion.value_to_store.rank != self.source.rank:
                return False
            starts = [own - other for own, other in zip(self.corner, insertion.offsets, strict=True)]
            spans = list(zip(starts, self.result.shape, insertion.sizes, strict=True))
            if all(0 <= start <= inserted - size for start, size, inserted in spans):
                self.source, self.offsets = insertion.value_to_store, starts[: len(self.offsets)]
                return True
            if all(-size < start < inserted for start, size, inserted in spans):
                return False
        return False


def extract_slice(b: Builder, source: Value, offsets: Sequence[int], sizes: Sequence[int]) -> Value:
    return b(ExtractStridedSlice(source, offsets, sizes, [1] * len(sizes)))


class InsertStridedSlice(Op, name="vector.insert_strided_slice", traits=(Pure, SameElementTypes)):
    """A copy of a vector with a box overwritten. What is stored may lack leading dimensions."""

    T: ClassVar[SameType] = SameType(ND_VECTOR)

    value_to_store: Value = operand(ND_VECTOR)
    dest: Value = operand(T)
    offsets: Sequence[int] = prop(I64_LIST)
    strides: Sequence[int] = prop(I64_LIST)
    result: Value = output(T)

    syntax = "$value_to_store `,` $dest attr-dict `:` type($value_to_store) `into` type($dest)"

    @property
    def sizes(self) -> tuple[int, ...]:
        """One size for each dimension of the destination."""
        return (1,) * (self.dest.rank - self.value_to_store.rank) + self.value_to_store.shape

    def verify_signature(self) -> None:
        part, whole = dims_of(self.value_to_store), dims_of(self.dest)
        require(len(self.offsets) == len(whole), "expected offsets of same size as destination vector rank")
        require(len(self.strides) == len(part), "expected strides of same size as source vector rank")
        require(len(part) <= len(whole), "expected source rank to be no greater than destination rank")
        lead = len(whole) - len(part)
        whole = (*(Dim(dim.size) for dim in whole[:lead]), *whole[lead:])
        _verify_box(whole, self.offsets, (*[Dim(1)] * lead, *part), self.strides)

    def fold(self) -> FoldResult:
        return self.value_to_store if self.value_to_store.type is self.result.type else None


def insert_slice(b: Builder, part: Value, dest: Value, offsets: Sequence[int]) -> Value:
    return b(InsertStridedSlice(part, dest, offsets, [1] * part.rank))


class ScalableExtract(Op, Speculatable, name="vector.scalable.extract", traits=(NoMemoryEffect, SameElementTypes)):
    """A run of elements of a scalable vector."""

    source: Value = operand(_SCALABLE_ROW)
    pos: int = prop(I64)
    result: Value = output(VECTOR.ranked(1))

    syntax = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)"

    def verify_signature(self) -> None:
        require(self.pos % self.result.shape[0] == 0, "position must be a multiple of the result length")

    def is_speculatable(self) -> bool:
        return self.pos + self.result.shape[0] <= self.source.shape[0]


class ScalableInsert(Op, Speculatable, name="vector.scalable.insert", traits=(NoMemoryEffect, SameElementTypes)):
    """A copy of a scalable vector with a run of elements overwritten."""

    T: ClassVar[SameType] = SameType(_SCALABLE_ROW)

    value_to_store: Value = operand(VECTOR.ranked(1))
    dest: Value = operand(T)
    pos: int = prop(I64)
    result: Value = output(T)

    syntax = "$value_to_store `,` $dest `[` $pos `]` attr-dict `:` type($value_to_store) `into` type($dest)"

    def verify_signature(self) -> None:
        require(self.pos % self.value_to_store.shape[0] == 0, "position must be a multiple of the source length")

    def is_speculatable(self) -> bool:
        return self.pos + self.value_to_store.shape[0] <= self.dest.shape[0]
