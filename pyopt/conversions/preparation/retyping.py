"""Gives values other types in place, for a change that no op can tell from the old."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Final

from pyopt import ir
from pyopt.ir import Attribute, Operation, Type, Value

_TYPED_PROPERTIES: Final = ("value", "initial_value", "type")


def retype(ops: Iterable[Operation], rule: Callable[[Type], Type | None]) -> None:
    """The rule is also asked about what is inside each type for which it returns None."""

    @cache
    def converted(type: Type) -> Type:
        return rule(type) or converted_within(type)

    def converted_within(type: Type) -> Type:
        match type:
            case ir.ShapedType():
                return type.with_element(converted(type.element))
            case ir.ComplexType(part):
                return ir.ComplexType(converted(part))
            case ir.FunctionType(inputs, results):
                return ir.FunctionType(tuple(map(converted, inputs)), tuple(map(converted, results)))
        return type

    for op in ops:
        values: list[Value] = [*op.results]
        for region in op.regions:
            values += [argument for block in region.blocks for argument in block.arguments]
        for value in values:
            value.type = converted(value.type)
        signature = op.props.get("function_type")
        if op.dialect != "llvm" and isinstance(signature, Type):
            op.props = {**op.props, "function_type": converted_within(signature)}
        for key in _TYPED_PROPERTIES:
            if key in op.props and (new := _retyped(op.props[key], converted)) is not op.props[key]:
                op.props = {**op.props, key: new}


def _retyped(attribute: Attribute, converted: Callable[[Type], Type]) -> Attribute:
    if isinstance(attribute, Type):
        return converted(attribute)
    if not isinstance(attribute, ir.ElementsAttr) or (type := converted(attribute.type)) is attribute.type:
        return attribute
    if isinstance(attribute, ir.SparseElements) and isinstance(values := attribute.values, ir.DenseElements):
        return ir.SparseElements(type, attribute.indices, values.reshaped(converted(values.type)))
    dense = ir.as_dense(attribute)
    return dense.reshaped(type) if dense else attribute
