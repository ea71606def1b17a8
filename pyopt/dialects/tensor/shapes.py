"""Ops that ask for a tensor's shape, or change what its type says."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.tensor.creation import Generate, empty
from pyopt.dialects.tensor.slices import ExtractSlice
from pyopt.interfaces.safety import (
    claims_nothing_new,
)
from pyopt.interfaces.sizes import AsksSize
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import DYNAMIC, Builder, Operation, Type, Value, constant_int
from pyopt.opdef import ANY_TENSOR, FLOAT, INDEX, INTEGER, FoldResult, NoMemoryEffect, Op, Pure, operand, output
from pyopt.rewrite import build_folded
from pyopt.shapes.mixed import Mixed, dynamic_part, mix
from pyopt.shapes.refining import knows_as_much
from pyopt.support.diagnostics import require


class Dim(Op, Speculatable, name="tensor.dim", traits=(NoMemoryEffect, AsksSize)):
    """The size of one dimension."""

    source: Value = operand(
        ANY_TENSOR.where("non-0-ranked or unranked", lambda type: not type.is_ranked or type.rank > 0)
    )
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
        if (k := self.position) is None:
            return None
        source = self.source
        sizes: Sequence[Mixed] = source.shape
        if generate := source.defined_by(Generate):
            sizes = mix(source.shape, generate.dynamic_extents)
        elif (part := source.defined_by(ExtractSlice)) and part.source.rank == source.rank:
            sizes = part.window.sizes
        if (size := sizes[k]) == DYNAMIC:
            return fold_operand_casts(self)
        return ir.IntegerAttr(size, ir.index) if isinstance(size, int) else size


def size(b: Builder, tensor: Value, dim: int) -> Mixed:
    """The size of a dimension, as a number where the type gives one."""
    if tensor.shape[dim] != DYNAMIC:
        return tensor.shape[dim]
    return build_folded(b, Dim(tensor, arith.constant(b, dim)))


def sizes(b: Builder, tensor: Value) -> list[Mixed]:
    return [size(b, tensor, dim) for dim in range(tensor.rank)]


def dynamic_sizes(b: Builder, tensor: Value) -> list[Value]:
    return dynamic_part(sizes(b, tensor))


def empty_like(b: Builder, tensor: Value, element: Type | None = None) -> Value:
    return empty(b, sizes(b, tensor), element or tensor.element)


class Rank(Op, name="tensor.rank", traits=(Pure,)):
    """The number of dimensions."""

    tensor: Value = operand(ANY_TENSOR)
    result: Value = output(INDEX)

    syntax = "$tensor attr-dict `:` type($tensor)"
    result_names = ("rank",)

    def fold(self) -> FoldResult:
        return ir.IntegerAttr(self.tensor.rank, ir.index) if self.tensor.type.is_ranked else None


class Cast(Op, Speculatable, name="tensor.cast", traits=(NoMemoryEffect,)):
    """The same tensor, with a type that says more or less about its shape."""

    source: Value = operand(ANY_TENSOR)
    dest: Value = output(ANY_TENSOR)

    syntax = "$source attr-dict `:` type($source) `to` type($dest)"
    result_names = ("cast",)

    def verify_signature(self) -> None:
        _require_castable(self.source, self.dest, self.source.element is self.dest.element)

    def is_speculatable(self) -> bool:
        return claims_nothing_new(self.source.type, self.dest.type)

    def fold(self) -> FoldResult:
        return self.source if self.source.type is self.dest.type else None


def reshaped(type: Type, shape: Iterable[int]) -> Type:
    """A tensor type with the same element and encoding."""
    assert isinstance(type, ir.AnyTensorType)
    return type.with_shape(shape)


def cast(b: Builder, tensor: Value, type: Type) -> Value:
    """The tensor itself, if it has the type already."""
    return tensor if tensor.type is type else b(Cast(tensor, result_type=type))


def before_cast(value: Value) -> Value:
    """The source of the cast that made the value, if that cast only forgets sizes; otherwise the value itself."""
    op = value.op
    return op.source if isinstance(op, Cast) and knows_as_much(op.source.type, value.type) else value


def fold_operand_casts(op: Operation) -> FoldResult:
    """The fold of an op whose results do not depend on how much its operands' types say."""
    if (operands := list(map(before_cast, op.operands))) == op.operands:
        return None
    op.set_operands(operands)
    return op.results


class Bitcast(Op, Speculatable, name="tensor.bitcast", traits=(NoMemoryEffect,)):
    """Reads the bits of each element as another type of the same width."""

    source: Value = operand(ANY_TENSOR.of(INTEGER | FLOAT))
    dest: Value = output(ANY_TENSOR.of(INTEGER | FLOAT))

    syntax = "$source attr-dict `:` type($source) `to` type($dest)"

    def verify_signature(self) -> None:
        _require_castable(self.source, self.dest, self.source.element.width == self.dest.element.width)

    def is_speculatable(self) -> bool:
        return claims_nothing_new(self.source.type, self.dest.type)

    def fold(self) -> FoldResult:
        return self.source if self.source.type is self.dest.type else None


def _require_castable(source: Value, dest: Value, elements_fit: bool) -> None:
    fits = elements_fit and ir.have_compatible_shapes(source.type, dest.type)
    require(fits, "operand type '{}' and result type '{}' are cast incompatible", source.type, dest.type)
