"""Ops that give a buffer another type."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.interfaces.safety import (
    are_sizes,
)
from pyopt.interfaces.sizes import BufferCast
from pyopt.interfaces.speculation import Speculatable
from pyopt.interfaces.views import ViewLike
from pyopt.ir import DYNAMIC, Builder, MemRefType, Type, Value, spell_size
from pyopt.opdef import (
    ANY_MEMREF,
    I64_ARRAY,
    INDEX,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.buffers import (
    STRIDED_MEMREF,
    before_buffer_cast,
    fold_buffer_casts,
    memory_space,
    memref_type,
    require_same_memory,
    strides_of,
)
from pyopt.shapes.mixed import DynamicIndexList
from pyopt.shapes.windows import Windowed
from pyopt.support.diagnostics import require


class CastLike(Op, ViewLike):
    source: Value = operand(ANY_MEMREF)
    dest: Value = output(ANY_MEMREF)

    syntax = "$source attr-dict `:` type($source) `to` type($dest)"

    def _require_compatible(self, fits: bool) -> None:
        require(fits, "operand type '{}' and result type '{}' are cast incompatible", self.source.type, self.dest.type)


class Cast(CastLike, Speculatable, name="memref.cast", traits=(NoMemoryEffect, BufferCast)):
    """The same buffer, with a type that says more or less about its shape and layout."""

    result_names = ("cast",)

    def verify_signature(self) -> None:
        self._require_compatible(can_cast(self.source.type, self.dest.type))

    def is_speculatable(self) -> bool:
        return not self.dest.type.is_ranked or before_cast(self.dest) is self.source

    def fold(self) -> FoldResult:
        if self.source.type is self.dest.type:
            return self.source
        return fold_buffer_casts(self) if can_cast(before_buffer_cast(self.source).type, self.dest.type) else None


def can_cast(source: Type, dest: Type) -> bool:
    """Whether `memref.cast` may turn one type into the other."""
    if not (isinstance(source, ir.AnyMemRefType) and isinstance(dest, ir.AnyMemRefType)):
        return False
    if source.element is not dest.element or source.memory_space is not dest.memory_space:
        return False
    if not (isinstance(source, MemRefType) and isinstance(dest, MemRefType)):
        return source.is_ranked or dest.is_ranked
    return ir.shapes_agree(source.shape, dest.shape) and (source.layout is dest.layout or _layouts_agree(source, dest))


def _layouts_agree(source: MemRefType, dest: MemRefType) -> bool:
    first, second = source.strided, dest.strided
    if first is None or second is None or not ir.sizes_agree(first.offset, second.offset):
        return False
    rows = zip(source.shape, dest.shape, first.strides, second.strides, strict=True)
    return all(1 in sizes or ir.sizes_agree(stride, other) for *sizes, stride, other in rows)


def cast(b: Builder, buffer: Value, type: Type) -> Value:
    """The buffer itself, if it has the type already."""
    return buffer if buffer.type is type else b(Cast(buffer, result_type=type))


def before_cast(value: Value) -> Value:
    """The source of the cast that made the value, if that cast only forgets numbers; otherwise the value itself."""
    source = before_buffer_cast(value)
    if source is value or not value.type.is_ranked:
        return value
    known, told = memref_type(source).strided, memref_type(value).strided
    if not known or not told:
        return value
    pairs = zip((known.offset, *known.strides, *source.shape), (told.offset, *told.strides, *value.shape), strict=True)
    return source if all(new in (old, DYNAMIC) for old, new in pairs) else value


class MemorySpaceCast(CastLike, name="memref.memory_space_cast", traits=(Pure,)):
    """The same buffer, as seen from another memory space."""

    result_names = ("memspacecast",)

    def verify_signature(self) -> None:
        source = self.source.type
        assert isinstance(source, ir.AnyMemRefType)
        self._require_compatible(source.with_memory_space(memory_space(self.dest)) is self.dest.type)

    def fold(self) -> FoldResult:
        if inner := self.source.defined_by(MemorySpaceCast):
            self.source = inner.source
            return self.dest
        return self.source if self.source.type is self.dest.type else None


class ReinterpretCast(Op, ViewLike, Windowed, Speculatable, name="memref.reinterpret_cast", traits=(NoMemoryEffect,)):
    """The same allocation under a new offset, sizes and strides."""

    source: Value = operand(ANY_MEMREF)
    offsets: Sequence[Value] = operands(INDEX)
    sizes: Sequence[Value] = operands(INDEX)
    strides: Sequence[Value] = operands(INDEX)
    static_offsets: Sequence[int] = prop(I64_ARRAY)
    static_sizes: Sequence[int] = prop(I64_ARRAY)
    static_strides: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(STRIDED_MEMREF)

    syntax = """
        $source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
        `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
        `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
        attr-dict `:` type($source) `to` type($result)
    """
    directives = (DynamicIndexList,)
    result_names = ("reinterpret_cast",)

    def verify_signature(self) -> None:
        self.verify_window(self.result.rank, offset_count=1)
        require_same_memory(self.source, self.result)
        layout = strides_of(memref_type(self.result))
        for what, declared, given in (
            ("size", self.result.shape, self.static_sizes),
            ("offset", [layout.offset], self.static_offsets),
            ("stride", layout.strides, self.static_strides),
        ):
            for actual, wanted in zip(declared, given, strict=True):
                message = "expected result type with {} = {} instead of {}"
                require(actual in (DYNAMIC, wanted), message, what, spell_size(wanted), actual)

    def is_speculatable(self) -> bool:
        return are_sizes(self.sizes)

    def fold(self) -> FoldResult:
        type = memref_type(self.result)
        is_fixed = type.is_static and type.strided and type.strided.offset == 0 and DYNAMIC not in type.strided.strides
        return self.source if is_fixed and self.source.type is type else None
