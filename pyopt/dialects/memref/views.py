"""Ops that show part of a buffer, or show it in another order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.interfaces.safety import (
    is_in_bounds,
)
from pyopt.interfaces.sizes import GivenSizes
from pyopt.interfaces.speculation import Speculatable
from pyopt.interfaces.views import ViewLike
from pyopt.ir import (
    DYNAMIC,
    AffineMap,
    Builder,
    MemRefType,
    StridedLayout,
    Type,
    Value,
    add_sizes,
    constant_int,
    multiply_sizes,
)
from pyopt.opdef import (
    AFFINE_MAP,
    I64_ARRAY,
    INDEX,
    MEMREF,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    exactly,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.buffers import (
    STRIDED_MEMREF,
    memref_type,
    require_identity_layouts,
    require_same_memory,
    require_same_space,
    strides_of,
)
from pyopt.shapes.mixed import DynamicIndexList, require_dynamic_sizes, static_part
from pyopt.shapes.windows import WINDOW_SYNTAX, Window, Windowed, dropped_dims
from pyopt.support.diagnostics import require


class SubView(Op, ViewLike, GivenSizes, Windowed, Speculatable, name="memref.subview", traits=(NoMemoryEffect,)):
    """A window of a buffer. The result's type may leave out dimensions of size one."""

    source: Value = operand(STRIDED_MEMREF)
    offsets: Sequence[Value] = operands(INDEX)
    sizes: Sequence[Value] = operands(INDEX)
    strides: Sequence[Value] = operands(INDEX)
    static_offsets: Sequence[int] = prop(I64_ARRAY)
    static_sizes: Sequence[int] = prop(I64_ARRAY)
    static_strides: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(STRIDED_MEMREF)

    syntax = f"$source {WINDOW_SYNTAX} attr-dict `:` type($source) `to` type($result)"
    directives = (DynamicIndexList,)
    result_names = ("subview",)

    @property
    def given_sizes(self) -> Sequence[Value]:
        return self.sizes

    @property
    def full_type(self) -> MemRefType:
        """The type that the result would have if it dropped no dimension."""
        return subview_type(memref_type(self.source), self.window)

    @property
    def dropped_dims(self) -> list[int]:
        """The dimensions of the source that the result leaves out. Among several of size one, strides decide."""
        full, reduced = self.full_type, memref_type(self.result)
        units = [k for k, size in enumerate(full.shape) if size == 1 and full.rank > reduced.rank]
        if len(units) == full.rank - reduced.rank:
            return units
        strides = strides_of(full).strides
        spare = Counter(strides) - Counter(strides_of(reduced).strides)
        dropped = []
        for k in units:
            if spare[strides[k]] > 0:
                spare[strides[k]] -= 1
                dropped.append(k)
        if tuple(size for k, size in enumerate(full.shape) if k not in dropped) != reduced.shape and DYNAMIC in strides:
            return dropped_dims(full.shape, reduced.shape) or dropped  # Dynamic strides all look alike.
        return dropped

    def verify_signature(self) -> None:
        self.verify_window(self.source.rank)
        require_same_memory(self.source, self.result)
        full, actual = self.full_type, strides_of(memref_type(self.result))
        message = "expected result type to be '{}' or a rank-reduced version. (mismatch of result {})"
        require(dropped_dims(full.shape, self.result.shape) is not None, message, full, "sizes")
        wanted, dropped = strides_of(full), self.dropped_dims
        kept = tuple(stride for k, stride in enumerate(wanted.strides) if k not in dropped)
        require(actual is StridedLayout(kept, wanted.offset), message, full, "layout")
        self.verify_in_bounds(self.source.shape)

    def is_speculatable(self) -> bool:
        return is_in_bounds(self.window, self.source.shape)


def subview_type(source: MemRefType, window: Window) -> MemRefType:
    layout = strides_of(source)
    offset = reduce(add_sizes, map(multiply_sizes, static_part(window.offsets), layout.strides), layout.offset)
    strides = tuple(map(multiply_sizes, layout.strides, static_part(window.strides)))
    return MemRefType(window.shape, source.element, StridedLayout(strides, offset), source.memory_space)


def subview(b: Builder, source: Value, window: Window, type: Type | None = None) -> Value:
    """Give the type to drop dimensions."""
    return b(SubView(source, **window.fields(), result_type=type or subview_type(memref_type(source), window)))


class View(Op, ViewLike, GivenSizes, name="memref.view", traits=(NoMemoryEffect,)):
    """Reads a buffer of bytes, from some offset on, as a buffer of another shape and element type."""

    source: Value = operand(MEMREF.ranked(1).of(exactly(ir.i8)))
    byte_shift: Value = operand(INDEX)
    sizes: Sequence[Value] = operands(INDEX, default=())
    result: Value = output(MEMREF)

    syntax = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)"
    result_names = ("view",)

    @property
    def given_sizes(self) -> Sequence[Value]:
        return self.sizes

    def verify_signature(self) -> None:
        require_identity_layouts(self.source, self.result)
        require_same_space(self.source, self.result)
        require_dynamic_sizes(self.result.type, self.sizes)

    def fold(self) -> FoldResult:
        is_whole = self.source.type is self.result.type and self.source.type.is_static
        return self.source if is_whole and constant_int(self.byte_shift) == 0 else None


class BareMap(Directive):
    """`custom<BareMap>($map)`: an affine map with no `affine_map<...>` around it."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.set(self.fields[0], p.parse("affine_map"))

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(getattr(op, self.fields[0]).spell_bare())


class Transpose(Op, ViewLike, name="memref.transpose", traits=(Pure,)):
    """The same elements with the dimensions reordered. Only the strides change."""

    input: Value = operand(STRIDED_MEMREF)
    permutation: AffineMap = prop(AFFINE_MAP)
    result: Value = output(STRIDED_MEMREF)

    syntax = "$input custom<BareMap>($permutation) attr-dict `:` type($input) `to` type($result)"
    directives = (BareMap,)
    result_names = ("transpose",)

    def verify_signature(self) -> None:
        require(self.permutation.is_permutation, "expected a permutation map")
        require(self.permutation.dim_count == self.input.rank, "expected a permutation map of same rank as the input")
        require_same_memory(self.input, self.result)
        wanted, actual = transposed_type(memref_type(self.input), self.permutation), memref_type(self.result)
        fits = actual.shape == wanted.shape and actual.strided is wanted.strided
        require(fits, "result type '{}' is not equivalent to the transposed input type '{}'", actual, wanted)

    def fold(self) -> FoldResult:
        if inner := self.input.defined_by(Transpose):
            self.input, self.permutation = inner.input, self.permutation.compose(inner.permutation)
            return self.result
        return self.input if self.permutation.is_identity and self.input.type is self.result.type else None


def transposed_type(source: MemRefType, permutation: AffineMap) -> MemRefType:
    layout = strides_of(source)
    permuted = StridedLayout(permutation.evaluate(layout.strides), layout.offset)
    return MemRefType(permutation.evaluate(source.shape), source.element, permuted, source.memory_space)
