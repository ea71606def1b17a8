"""Ops that ask for a tensor's shape, or change what its type says."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.shared.constants import constant_int
from pyopt.dialects.shared.mixed import Mixed, dynamic_part
from pyopt.dialects.tensor.creation import empty
from pyopt.ir import DYNAMIC, Builder, Type, Value
from pyopt.opdef import ANY_TENSOR, FLOAT, INDEX, INTEGER, FoldResult, NoMemoryEffect, Op, Pure, operand, output
from pyopt.rewrite import build_folded
from pyopt.support.diagnostics import require


class Dim(Op, name="tensor.dim", traits=(NoMemoryEffect,)):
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
        if (k := self.position) is None or (size := self.source.shape[k]) == DYNAMIC:
            return None
        return ir.IntegerAttr(size, ir.index)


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


class Cast(Op, name="tensor.cast", traits=(Pure,)):
    """The same tensor, with a type that says more or less about its shape."""

    source: Value = operand(ANY_TENSOR)
    dest: Value = output(ANY_TENSOR)

    syntax = "$source attr-dict `:` type($source) `to` type($dest)"
    result_names = ("cast",)

    def verify_signature(self) -> None:
        _require_castable(self.source, self.dest, self.source.element is self.dest.element)


def cast(b: Builder, tensor: Value, type: Type) -> Value:
    """The tensor itself, if it has the type already."""
    return tensor if tensor.type is type else b(Cast(tensor, result_type=type))


class Bitcast(Op, name="tensor.bitcast", traits=(Pure,)):
    """Reads the bits of each element as another type of the same width."""

    source: Value = operand(ANY_TENSOR.of(INTEGER | FLOAT))
    dest: Value = output(ANY_TENSOR.of(INTEGER | FLOAT))

    syntax = "$source attr-dict `:` type($source) `to` type($dest)"

    def verify_signature(self) -> None:
        _require_castable(self.source, self.dest, self.source.element.width == self.dest.element.width)


def _require_castable(source: Value, dest: Value, elements_fit: bool) -> None:
    fits = elements_fit and ir.have_compatible_shapes(source.type, dest.type)
    require(fits, "operand type '{}' and result type '{}' are cast incompatible", source.type, dest.type)
