"""Ops that ask about a buffer, or state a fact about it."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith
from pyopt.interfaces.constants import PartlyConstant
from pyopt.interfaces.sizes import AsksSize
from pyopt.interfaces.speculation import Speculatable
from pyopt.interfaces.views import ViewLike
from pyopt.ir import DYNAMIC, Builder, MemRefType, Type, Value, constant_int, types_of
from pyopt.opdef import (
    ANY_MEMREF,
    INDEX,
    MEMREF,
    FoldResult,
    IntegerKind,
    NoMemoryEffect,
    Op,
    Pure,
    operand,
    operands,
    output,
    outputs,
    prop,
    same_as,
)
from pyopt.rewrite import build_folded
from pyopt.shapes.buffers import STRIDED_MEMREF, fold_buffer_casts, memory_space, memref_type, strides_of
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import require


class Dim(Op, Speculatable, name="memref.dim", traits=(NoMemoryEffect, AsksSize)):
    """The size of one dimension."""

    source: Value = operand(ANY_MEMREF.where("non-0-ranked", lambda type: not type.is_ranked or type.rank > 0))
    index: Value = operand(INDEX)
    result: Value = output(INDEX)

    syntax = "attr-dict $source `,` $index `:` type($source)"
    result_names = ("dim",)

    @property
    def position(self) -> int | None:
        """The dimension, if it is constant and known to exist."""
        k = constant_int(self.index)
        return k if k is not None and self.source.type.is_ranked and 0 <= k < self.source.rank else None

    def is_speculatable(self) -> bool:
        return self.position is not None

    def fold(self) -> FoldResult:
        if (k := self.position) is None or (size := self.source.shape[k]) == DYNAMIC:
            return fold_buffer_casts(self) if constant_int(self.index) is not None else None
        return ir.IntegerAttr(size, ir.index)


def size(b: Builder, buffer: Value, dim: int) -> Mixed:
    """The size of a dimension, as a number where the type gives one."""
    if buffer.shape[dim] != DYNAMIC:
        return buffer.shape[dim]
    return build_folded(b, Dim(buffer, arith.constant(b, dim)))


def sizes(b: Builder, buffer: Value) -> list[Mixed]:
    return [size(b, buffer, dim) for dim in range(buffer.rank)]


class Rank(Op, name="memref.rank", traits=(Pure,)):
    """The number of dimensions."""

    memref: Value = operand(ANY_MEMREF)
    result: Value = output(INDEX)

    syntax = "$memref attr-dict `:` type($memref)"

    def fold(self) -> FoldResult:
        return ir.IntegerAttr(self.memref.rank, ir.index) if self.memref.type.is_ranked else None


class ExtractStridedMetadata(Op, ViewLike, PartlyConstant, name="memref.extract_strided_metadata", traits=(Pure,)):
    """Takes a buffer apart into its allocation, offset, sizes and strides."""

    source: Value = operand(STRIDED_MEMREF)
    base_buffer: Value = output(STRIDED_MEMREF.ranked(0))
    offset: Value = output(INDEX)
    sizes: Sequence[Value] = outputs(INDEX)
    strides: Sequence[Value] = outputs(INDEX)

    syntax = "$source `:` type($source) `->` type(results) attr-dict"

    def infer_result_types(self) -> Sequence[Type]:
        base = MemRefType((), self.source.element, None, memory_space(self.source))
        return [base, *[ir.index] * (1 + 2 * self.source.rank)]

    def constant_results(self) -> Sequence[ir.Attribute | None]:
        layout = strides_of(memref_type(self.source))
        numbers = layout.offset, *self.source.shape, *layout.strides
        return [None, *(None if number == DYNAMIC else ir.IntegerAttr(number, ir.index) for number in numbers)]

    def suggest_result_names(self) -> Sequence[str]:
        continued = [""] * (self.source.rank - 1)
        return "base_buffer", "offset", "sizes", *continued, "strides"


class ExtractAlignedPointerAsIndex(Op, name="memref.extract_aligned_pointer_as_index", traits=(Pure,)):
    """The address of a buffer's allocation."""

    source: Value = operand(ANY_MEMREF)
    aligned_pointer: Value = output(INDEX)

    syntax = "$source `:` type($source) `->` type(results) attr-dict"
    result_names = ("intptr",)


class AssumeAlignment(Op, ViewLike, name="memref.assume_alignment", traits=(NoMemoryEffect,)):
    """The same buffer, with the promise that its address is a multiple of `alignment`."""

    memref: Value = operand(MEMREF)
    alignment: int = prop(IntegerKind(ir.i32, power_of_two=True))
    result: Value = output(same_as("memref"))

    syntax = "$memref `,` $alignment attr-dict `:` type($memref)"
    result_names = ("assume_align",)

    def fold(self) -> FoldResult:
        inner = self.memref.defined_by(AssumeAlignment)
        return self.memref if inner and inner.alignment == self.alignment else None


class DistinctObjects(Op, ViewLike, name="memref.distinct_objects", traits=(NoMemoryEffect,)):
    """The same buffers, with the promise that no two of them overlap."""

    memrefs: Sequence[Value] = operands(MEMREF)
    distinct: Sequence[Value] = outputs(MEMREF)

    syntax = "$memrefs attr-dict `:` type($memrefs)"

    def infer_result_types(self) -> Sequence[Type]:
        return types_of(self.memrefs)

    def verify_signature(self) -> None:
        require(self.memrefs, "expected at least one operand")

    def viewed_by(self, result: Value) -> Value:
        return self.operands[result.index]
