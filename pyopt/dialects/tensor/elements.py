"""Ops that read or write elements by their indices."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tensor.creation import FromElements
from pyopt.folding.elementwise import fold_splat
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.safety import (
    are_in_bounds,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Attribute, DenseElements, Shape, SparseElements, Value, constant_int
from pyopt.opdef import (
    FLAG,
    I64_ARRAY,
    INDEX,
    SIGNLESS,
    TENSOR,
    Derived,
    FoldResult,
    NoMemoryEffect,
    Op,
    element_of,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.mixed import require_indices
from pyopt.shapes.refining import with_constants
from pyopt.support.diagnostics import require


class Extract(Op, Speculatable, name="tensor.extract", traits=(NoMemoryEffect,)):
    """One element."""

    tensor: Value = operand(TENSOR)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(element_of("tensor"))

    syntax = "$tensor `[` $indices `]` attr-dict `:` type($tensor)"
    result_names = ("extracted",)

    def verify_signature(self) -> None:
        require_indices(self.tensor.type, self.indices)

    def is_speculatable(self) -> bool:
        return are_in_bounds(self.indices, self.tensor.shape)

    def fold(self) -> FoldResult:
        constant = self.tensor.constant
        if isinstance(constant, DenseElements) and constant.is_splat:
            return constant.splat_value or _complex_at(constant, 0)
        indices = [number for number in map(constant_int, self.indices) if number is not None]
        if len(indices) < len(self.indices):
            return None
        match self.tensor.op:
            case Insert() as insert:
                return insert.scalar if with_constants(insert.indices) == indices else None
            case _ if (position := _row_major_position(indices, self.tensor.shape)) is None:
                return None
            case FromElements() as listed:
                return listed.elements[position]
        return _element_at(constant, position) if self.result.type.width else _complex_at(constant, position)


def _complex_at(constant: Attribute | None, position: int) -> Attribute | None:
    if not isinstance(constant, DenseElements) or not isinstance(element := constant.type.element, ir.ComplexType):
        return None
    parts = constant.reshaped(ir.TensorType((2 * constant.type.element_count,), element.part))
    return ir.ArrayAttr((parts.item(2 * position), parts.item(2 * position + 1)))


def _row_major_position(indices: Sequence[int], shape: Shape) -> int | None:
    """None if an index may be out of bounds."""
    position = 0
    for index, size in zip(indices, shape, strict=True):
        if not 0 <= index < size:
            return None
        position = position * size + index
    return position


def _element_at(constant: Attribute | None, position: int) -> Attribute | None:
    if isinstance(constant, SparseElements) and isinstance(values := constant.values, DenseElements):
        shape, coordinates = constant.type.shape, constant.indices.integers()
        rows = (coordinates[k * len(shape) : (k + 1) * len(shape)] for k in range(values.type.element_count))
        found = (values.item(k) for k, row in enumerate(rows) if _row_major_position(row, shape) == position)
        return next(found, ir.scalar_attr(0, constant.type.element))
    return constant.item(position) if isinstance(constant, DenseElements) else None


class Insert(Op, DestinationStyle, Speculatable, name="tensor.insert", traits=(NoMemoryEffect,)):
    """A copy of a tensor with one element changed."""

    scalar: Value = operand(element_of("dest"))
    dest: Value = operand(TENSOR)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(Derived("dest", lambda type: type))

    syntax = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)"
    result_names = ("inserted",)

    def verify_signature(self) -> None:
        require_indices(self.dest.type, self.indices)

    def is_speculatable(self) -> bool:
        return are_in_bounds(self.indices, self.dest.shape)

    def fold(self) -> FoldResult:
        splat = self.dest.constant.splat_value if isinstance(self.dest.constant, DenseElements) else None
        return self.dest if splat and splat is self.scalar.constant else None


class Gather(Op, name="tensor.gather", traits=(NoMemoryEffect,)):
    """The slices at a tensor of coordinates."""

    source: Value = operand(TENSOR)
    indices: Value = operand(TENSOR.of(SIGNLESS | INDEX))
    gather_dims: Sequence[int] = prop(I64_ARRAY)
    unique: bool = prop(FLAG, default=False)
    result: Value = output(TENSOR)

    syntax = """
        $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict
        `:` functional-type(operands, results)
    """
    result_names = ("gather",)

    def verify_signature(self) -> None:
        _verify_coordinates(self.source, self.indices, self.gather_dims, self.result)

    def fold(self) -> FoldResult:
        return fold_splat(self.source, self.result.type)


class Scatter(Op, name="tensor.scatter", traits=(NoMemoryEffect,)):
    """A copy of a tensor with slices written at a tensor of coordinates."""

    source: Value = operand(TENSOR)
    dest: Value = operand(TENSOR)
    indices: Value = operand(TENSOR.of(SIGNLESS | INDEX))
    scatter_dims: Sequence[int] = prop(I64_ARRAY)
    unique: bool = prop(FLAG, default=False)
    result: Value = output(TENSOR)

    syntax = """
        $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict
        `:` functional-type(operands, results)
    """
    result_names = ("scatter",)

    def verify_signature(self) -> None:
        _verify_coordinates(self.dest, self.indices, self.scatter_dims, self.source)
        require(self.unique, "requires 'unique' attribute to be set")


def _verify_coordinates(whole: Value, indices: Value, dims: Sequence[int], slices: Value) -> None:
    is_subset = list(dims) == [dim for dim in range(whole.rank) if dim in dims]
    require(dims and is_subset, "needs one or more dimensions of {}, in increasing order", whole.type)
    require(indices.shape[-1:] == (len(dims),), "the last dimension of the indices must have size {}", len(dims))
    batch = indices.shape[:-1]
    full = (*batch, *(1 if k in dims else size for k, size in enumerate(whole.shape)))
    reduced = (*batch, *(size for k, size in enumerate(whole.shape) if k not in dims))
    fits = slices.shape in (full, reduced) and slices.element is whole.element
    require(fits, "the slices cannot have type {}", slices.type)
