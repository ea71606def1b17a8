"""Constant tensors and shapes."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tosa.base import SHAPE, ShapeType
from pyopt.ir import Attribute, DenseElements, ElementsAttr, Type, Value
from pyopt.opdef import ELEMENTS, TENSOR, AttributeKind, ConstantLike, Op, output, prop
from pyopt.support.diagnostics import Invalid, require


class Const(Op, name="tosa.const", traits=(ConstantLike,)):
    """A constant tensor."""

    values: ElementsAttr = prop(ELEMENTS)
    output: Value = output(TENSOR)

    @property
    def constant(self) -> Attribute:
        return self.props["values"]

    def verify_signature(self) -> None:
        require(self.values.type is self.output.type, "expected same attr/result types")


class ConstShape(Op, name="tosa.const_shape", traits=(ConstantLike,)):
    """A constant list of sizes."""

    values: DenseElements = prop(AttributeKind("indices", DenseElements, lambda dense: dense.type.element is ir.index))
    output: Value = output(SHAPE)

    syntax = "operands attr-dict `:` functional-type(operands, results)"

    @property
    def constant(self) -> Attribute:
        return self.props["values"]

    def verify_signature(self) -> None:
        count = self.values.type.element_count
        require(self.output.type is ShapeType(count), "expect the result to have {} sizes", count)


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    if isinstance(attribute, DenseElements) and isinstance(type, ShapeType):
        return ConstShape(attribute, result_type=type)
    return Const(attribute, result_type=type) if isinstance(attribute, ElementsAttr) else None


def constant_integers(value: Value, what: str) -> Sequence[int]:
    if not (dense := ir.as_dense(value.constant)):
        raise Invalid(f"{what} is not a constant")
    return dense.integers()
