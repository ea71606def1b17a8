"""Constant tensors and shapes."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tosa.base import MakesShape, length_of, require_shape
from pyopt.dialects.tosa.syntax import PLAIN_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS, SHAPE, ShapeType, storage_type
from pyopt.ir import Attribute, Builder, DenseElements, ElementsAttr, Type, Value, splat_of
from pyopt.opdef import ELEMENTS, AttributeKind, ConstantLike, Op, output, prop
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.limits import MAX_SPLAT_LIST

INDICES = AttributeKind("constant indices", DenseElements, lambda dense: dense.type.element is ir.index)


class Const(Op, name="tosa.const", traits=(ConstantLike,)):
    """A constant tensor. If it is quantized, its values are the stored integers."""

    values: ElementsAttr = prop(ELEMENTS)
    output: Value = output(NUMBERS)

    @property
    def constant(self) -> Attribute:
        return self.props["values"]

    def infer_result_types(self) -> Sequence[Type]:
        return [self.values.type]

    def verify_signature(self) -> None:
        given, result = self.values.type, self.output.type
        require(isinstance(given, ir.TensorType), "expected tensors for attr/result type")
        is_alike = given.element is result.element or given.element is storage_type(result)
        require(is_alike, "expected same attr/result element types")
        require(result.is_static, "expected a result of static shape, but got '{}'", result)
        require_shape("the result", self.output, given.shape)


class ConstShape(Op, name="tosa.const_shape", traits=(ConstantLike, MakesShape)):
    """A constant list of sizes."""

    values: DenseElements = prop(INDICES)
    output: Value = output(SHAPE)

    syntax = PLAIN_SYNTAX

    @property
    def constant(self) -> Attribute:
        return self.props["values"]

    def verify_signature(self) -> None:
        require(self.values.type.rank == 1, "expect elements in attribute values with rank 1")
        count, length = self.values.type.element_count, length_of(self.output)
        require(count in (length, length or 1), "has {} values, but its type says {}", count, length)


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    if isinstance(attribute, DenseElements) and isinstance(type, ShapeType):
        return ConstShape(attribute, result_type=type)
    return Const(attribute, result_type=type) if isinstance(attribute, ElementsAttr) else None


def const(b: Builder, values: Sequence[float], element: Type, shape: Sequence[int] | None = None) -> Value:
    """A list, unless it is given another shape. One value fills any shape."""
    type = ir.TensorType((len(values),) if shape is None else tuple(shape), element)
    return b(Const(DenseElements.of(type, values), result_type=type))


def const_shape(b: Builder, sizes: Sequence[int]) -> Value:
    """An unknown size is written -1."""
    return b(ConstShape(as_indices(sizes), result_type=ShapeType(len(sizes))))


def as_indices(sizes: Sequence[int]) -> DenseElements:
    written = [-1 if size == ir.DYNAMIC else size for size in sizes]
    return DenseElements.of(ir.TensorType((len(sizes),), ir.index), written)


def known_integers(value: Value) -> tuple[int, ...] | None:
    """The numbers in a constant shape, or in a small constant tensor."""
    dense = ir.as_dense(value.constant)
    if not dense or (dense.is_splat and dense.type.element_count > MAX_SPLAT_LIST):
        return None
    return () if value.type is ShapeType(0) else dense.integers()


def constant_integers(value: Value, what: str) -> tuple[int, ...]:
    if (integers := known_integers(value)) is None:
        raise Invalid(f"{what} is not a constant")
    return integers


def is_splat_of(value: Value, number: float) -> bool:
    """Either zero counts as 0."""
    splat = splat_of(value)
    return splat is not None and splat.value == number
