"""Ops that read or write a window of a tensor."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.folding.elementwise import fold_splat
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.safety import (
    is_in_bounds,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Builder, TensorType, Type, Value
from pyopt.opdef import (
    I64_ARRAY,
    INDEX,
    TENSOR,
    Derived,
    FoldResult,
    NoMemoryEffect,
    Op,
    has_parent,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.mixed import DynamicIndexList
from pyopt.shapes.refining import is_whole, with_constants
from pyopt.shapes.windows import WINDOW_SYNTAX, Window, Windowed, dropped_dims
from pyopt.support.diagnostics import require


class ExtractSlice(Op, Windowed, Speculatable, name="tensor.extract_slice", traits=(NoMemoryEffect,)):
    """A window of a tensor. The result's type may leave out dimensions of size one."""

    source: Value = operand(TENSOR)
    offsets: Sequence[Value] = operands(INDEX)
    sizes: Sequence[Value] = operands(INDEX)
    strides: Sequence[Value] = operands(INDEX)
    static_offsets: Sequence[int] = prop(I64_ARRAY)
    static_sizes: Sequence[int] = prop(I64_ARRAY)
    static_strides: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(TENSOR)

    syntax = f"$source {WINDOW_SYNTAX} attr-dict `:` type($source) `to` type($result)"
    directives = (DynamicIndexList,)
    result_names = ("extracted_slice",)

    def verify_signature(self) -> None:
        _verify_slice(self, self.source, self.result)

    def is_speculatable(self) -> bool:
        return is_in_bounds(self.window, self.source.shape)

    def fold(self) -> FoldResult:
        source, type = self.source, self.result.type
        if splat := fold_splat(source, type):
            return splat
        if source.type is type and is_whole(self.window, type.shape):
            return source
        insert = source.defined_by(InsertSlice)
        return insert.source if insert and insert.source.type is type and insert.window == self.window else None


def extract_slice(b: Builder, source: Value, window: Window, type: Type | None = None) -> Value:
    """Give the type to drop dimensions."""
    return b(ExtractSlice(source, **window.fields(), result_type=type or TensorType(window.shape, source.element)))


class SliceInsertion(Op, Windowed):
    source: Value = operand(TENSOR)
    dest: Value = operand(TENSOR)
    offsets: Sequence[Value] = operands(INDEX)
    sizes: Sequence[Value] = operands(INDEX)
    strides: Sequence[Value] = operands(INDEX)
    static_offsets: Sequence[int] = prop(I64_ARRAY)
    static_sizes: Sequence[int] = prop(I64_ARRAY)
    static_strides: Sequence[int] = prop(I64_ARRAY)

    syntax = f"$source `into` $dest {WINDOW_SYNTAX} attr-dict `:` type($source) `into` type($dest)"
    directives = (DynamicIndexList,)

    def verify_signature(self) -> None:
        _verify_slice(self, self.dest, self.source)


class InsertSlice(SliceInsertion, DestinationStyle, Speculatable, name="tensor.insert_slice", traits=(NoMemoryEffect,)):
    """A copy of a tensor with a window of it overwritten."""

    result: Value = output(Derived("dest", lambda type: type))

    result_names = ("inserted_slice",)
    absorbs_casts = False

    def is_speculatable(self) -> bool:
        return self.source.type.is_static and is_in_bounds(self.window, self.dest.shape)

    def overwritten(self, tensor: Value) -> InsertSlice | None:
        """The insertion that made the tensor, if it wrote the same window as this one."""
        other = tensor.defined_by(InsertSlice)
        return other if other and other.source.type is self.source.type and other.window == self.window else None

    def fold(self) -> FoldResult:
        source, dest, window = self.source, self.dest, self.window
        if source.type is dest.type and is_whole(window, dest.shape):
            return source
        # Only through insertions that then die: others would be passed again by each that follows them.
        while dest.has_one_use and (hidden := self.overwritten(dest)):
            dest = hidden.dest
        if dest is not self.dest:
            self.dest = dest
            return self.results
        extract = source.defined_by(ExtractSlice)
        puts_back = extract and extract.source is dest and extract.window == window
        return dest if puts_back or 0 in with_constants(window.sizes) else None


def insert_slice(b: Builder, source: Value, dest: Value, window: Window) -> Value:
    return b(InsertSlice(source, dest, **window.fields()))


class ParallelInsertSlice(
    SliceInsertion, name="tensor.parallel_insert_slice", traits=(has_parent("scf.forall.in_parallel"),)
):
    """One thread's share of the result of an `scf.forall`."""


def _verify_slice(op: Windowed, whole: Value, part: Value) -> None:
    op.verify_window(whole.rank)
    require(part.element is whole.element, "expected element type to be '{}'", whole.element)
    require(
        dropped_dims(op.static_sizes, part.shape) is not None,
        "expected type to be '{}' or a rank-reduced version",
        TensorType(tuple(op.static_sizes), whole.element),
    )
    op.verify_in_bounds(whole.shape)
