"""Constants."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import ub
from pyopt.ir import Attribute, Builder, Type, Value
from pyopt.opdef import AttributeKind, ConstantLike, Op, output, prop
from pyopt.support.diagnostics import require
from pyopt.support.limits import MAX_DECIMAL_BITS


def _is_number(attribute: Attribute) -> bool:
    return isinstance(attribute, (ir.ScalarAttr, ir.ElementsAttr))


class Constant(Op, name="arith.constant", traits=(ConstantLike,)):
    """An integer, a float, or a tensor or vector of them."""

    value: Attribute = prop(AttributeKind("an integer, float or elements attribute", Attribute, _is_number))
    result: Value = output()

    syntax = "attr-dict $value"

    @property
    def constant(self) -> Attribute:
        return self.props["value"]

    def infer_result_types(self) -> Sequence[Type]:
        type = ir.type_of(self.constant)
        assert type
        return (type,)

    def verify_signature(self) -> None:
        type, value = self.results[0].type, self.constant
        require(not (isinstance(type, ir.IntegerType) and type.signedness), "integer return type must be signless")
        if isinstance(type, ir.VectorType) and type.is_scalable and isinstance(value, ir.ElementsAttr):
            require(value.is_splat, "a scalable vector constant must be a splat")

    def suggest_result_names(self) -> Sequence[str]:
        value = self.constant
        if not isinstance(value, ir.IntegerAttr) or value.signed.bit_length() > MAX_DECIMAL_BITS:
            return ("cst",)
        if value.type is ir.i1:
            return ("true" if value.value else "false",)
        return (f"c{value.signed}" if value.type is ir.index else f"c{value.signed}_{value.type}",)


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    is_signed = isinstance(type, ir.IntegerType) and type.signedness
    if _is_number(attribute) and ir.type_of(attribute) is type and not is_signed:
        return Constant(attribute)
    return ub.materialize_constant(attribute, type)


def constant(b: Builder, value: float, type: Type = ir.index) -> Value:
    """A number of this type, or a splat of it."""
    scalar = ir.scalar_attr(value, type.element)
    return b(Constant(ir.DenseElements.splat(type, scalar) if isinstance(type, ir.ShapedType) else scalar))


def as_value(b: Builder, size: int | Value) -> Value:
    """An index that may still be a Python number."""
    return constant(b, size) if isinstance(size, int) else size
