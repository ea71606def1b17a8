"""Ops that give the elements of a vector another shape, order or type."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.vector.constants import uniform_constant
from pyopt.dialects.vector.types import UNIT_DIM, dims_of, vector_type
from pyopt.folding.elementwise import fold_reshape
from pyopt.ir import Builder, Type, Value, VectorType
from pyopt.opdef import I64_ARRAY, VECTOR, FoldResult, Op, Pure, SameElementTypes, operand, output, prop
from pyopt.support.diagnostics import require


def is_broadcastable(source: Type, result: Type) -> bool:
    if not isinstance(source, VectorType):
        return source is result.element
    pairs = zip(reversed(dims_of(source)), reversed(dims_of(result)), strict=False)
    return source.rank <= result.rank and all(old in (new, UNIT_DIM) for old, new in pairs)


class Broadcast(Op, name="vector.broadcast", traits=(Pure, SameElementTypes)):
    """Repeats a scalar or a vector along new leading dimensions, and along dimensions of size one."""

    source: Value = operand()
    vector: Value = output(VECTOR)

    syntax = "$source attr-dict `:` type($source) `to` type($vector)"

    def verify_signature(self) -> None:
        source, result = self.source.type, self.vector.type
        require(is_broadcastable(source, result), "dimension mismatch: cannot broadcast {} to {}", source, result)

    def fold(self) -> FoldResult:
        if self.source.type is self.vector.type:
            return self.source
        if (cast := self.source.defined_by(ShapeCast)) and is_broadcastable(cast.source.type, self.vector.type):
            pairs = zip(reversed(dims_of(cast.source)), reversed(dims_of(cast.result)), strict=False)
            if all(old == new for old, new in pairs):
                self.source = cast.source
                return self.results
        return uniform_constant(self.source, self.vector.type)


def broadcast(b: Builder, source: Value, type: Type) -> Value:
    return b(Broadcast(source, result_type=type))


class ShapeCast(Op, name="vector.shape_cast", traits=(Pure, SameElementTypes)):
    """The same elements, in the same row-major order, in another shape."""

    source: Value = operand(VECTOR)
    result: Value = output(VECTOR)

    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def verify_signature(self) -> None:
        counts = [value.type.element_count for value in (self.source, self.result)]
        require(counts[0] == counts[1], "has different number of elements at source ({}) and result ({})", *counts)
        counts = [sum(dim.is_scalable for dim in dims_of(value)) for value in (self.source, self.result)]
        require(counts[0] == counts[1], "has different number of scalable dims at source ({}) and result ({})", *counts)

    def fold(self) -> FoldResult:
        type = self.result.type
        if self.source.type is type:
            return self.source
        inner = self.source.op
        if isinstance(inner, ShapeCast) or (isinstance(inner, Transpose) and inner.keeps_order):
            self.source = inner.operands[0]
            return self.results
        if isinstance(inner, Broadcast) and inner.source.type is type:
            return inner.source
        return fold_reshape(self.source, type) or uniform_constant(self.source, type)


def broadcast_source(value: Value) -> Value | None:
    """What the value repeats, if a broadcast made it, or a shape cast that only adds leading dimensions."""
    op = value.op
    match op:
        case Broadcast():
            return op.source
        case ShapeCast() if op.source.rank <= value.rank:
            return op.source if dims_of(value)[value.rank - op.source.rank :] == dims_of(op.source) else None
    return None


def shape_cast(b: Builder, source: Value, type: Type) -> Value:
    return b(ShapeCast(source, result_type=type))


class Transpose(Op, name="vector.transpose", traits=(Pure, SameElementTypes)):
    """Dimension k of the result is dimension `permutation[k]` of the operand."""

    vector: Value = operand(VECTOR)
    permutation: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(VECTOR)

    syntax = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)"

    def infer_result_types(self) -> Sequence[Type]:
        dims = dims_of(self.vector)
        return (vector_type((dims[k] for k in self.permutation), self.vector.element),)

    def verify_signature(self) -> None:
        rank = self.vector.rank
        require(sorted(self.permutation) == list(range(rank)), "needs a permutation of the {} dimensions", rank)

    @property
    def keeps_order(self) -> bool:
        """Whether only dimensions of size one move."""
        dims = dims_of(self.vector)
        moved = [dim for dim in self.permutation if dims[dim] != UNIT_DIM]
        return moved == sorted(moved)

    def fold(self) -> FoldResult:
        if self.vector.type is self.result.type and self.keeps_order:
            return self.vector
        return uniform_constant(self.vector, self.result.type)


def transpose(b: Builder, source: Value, permutation: Sequence[int]) -> Value:
    return b(Transpose(source, permutation))


class Bitcast(Op, name="vector.bitcast", traits=(Pure,)):
    """The bits of each innermost row, read as elements of another type. The first element has the low bits."""

    source: Value = operand(VECTOR)
    result: Value = output(VECTOR)

    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def verify_signature(self) -> None:
        source, result = self.source, self.result
        fits = source.rank == result.rank and source.shape[:-1] == result.shape[:-1]
        require(fits, "dimension size mismatch: only the last dimension may change")
        require(
            row_bits(source.type) == row_bits(result.type),
            "source/result bitwidth of the minor 1-D vectors must be equal",
        )

    def fold(self) -> FoldResult:
        type = self.result.type
        if self.source.type is type:
            return self.source
        if inner := self.source.defined_by(Bitcast):
            self.source = inner.source
            return self.results
        narrow, wide = self.source.element, type.element
        are_integers = isinstance(narrow, ir.IntegerType) and isinstance(wide, ir.IntegerType)
        widens = (narrow, wide) == (ir.f16, ir.f32) or (are_integers and narrow.width < wide.width)
        if not widens or wide.width % narrow.width or not (number := ir.splat_of(self.source)):
            return None
        bits = sum(number.bits << shift for shift in range(0, wide.width, narrow.width))
        return ir.DenseElements.splat_from_bits(type, bits)


def row_bits(type: Type) -> int:
    """The bits of the innermost dimension. A pointer, which has no width of its own, counts as 64."""
    return (type.element.width or 64) * (type.shape[-1] if type.rank else 1)
