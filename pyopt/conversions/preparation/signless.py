"""Makes every integer signless. The ops say how they read their operands, so the types need not."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects import builtin
from pyopt.ir import Attribute, Builder, Operation, Type, Value, types_of
from pyopt.rewrite import cast_values
from pyopt.support.memo import memoized

_TYPED_PROPERTIES: Final = ("value", "initial_value", "type", "function_type")
_RETYPING: Final = (builtin.UnrealizedConversionCast.name, "quant.scast", "tensor.bitcast", "vector.bitcast")


def convert_to_signless(root: Operation) -> None:
    """A quantized type becomes the integer that stores it."""
    ops = root.walk()
    printed = [(op, op.operands[0].type) for op in ops if op.name == "vector.print" and op.operands]
    for op in ops:
        if op.dialect != "llvm":
            _retype(op)
    for op in ops:
        if op.name in _RETYPING and types_of(op.operands) == types_of(op.results):
            Builder.before(op).replace(op, list(op.operands))
    for op, type in printed:  # The one op whose meaning depends on the sign of its type.
        if isinstance(type.element, ir.IntegerType):
            b = Builder.before(op)
            b.set_operands(op, cast_values(b, op.operands, (type,)))


def _retype(op: Operation) -> None:
    values: list[Value] = [*op.results]
    for region in op.regions:
        values += [argument for block in region.blocks for argument in block.arguments]
    for value in values:
        value.type = _signless(value.type)
    for key in _TYPED_PROPERTIES:
        if key in op.props and (new := _retyped(op.props[key])) is not op.props[key]:
            op.props = {**op.props, key: new}


@memoized
def _signless(type: Type) -> Type:
    match type:
        case ir.IntegerType(width):
            return ir.IntegerType(width)
        case ir.ShapedType():
            return type.with_element(_signless(type.element))
        case ir.ComplexType(part):
            return ir.ComplexType(_signless(part))
        case ir.FunctionType(inputs, results):
            return ir.FunctionType(tuple(map(_signless, inputs)), tuple(map(_signless, results)))
        case ir.DialectType() if storage := getattr(type, "storage", None):
            return ir.IntegerType(storage.width)
    return type


def _retyped(attribute: Attribute) -> Attribute:
    if isinstance(attribute, Type):
        return _signless(attribute)
    if not isinstance(attribute, ir.ElementsAttr) or (type := _signless(attribute.type)) is attribute.type:
        return attribute
    if isinstance(attribute, ir.SparseElements) and isinstance(values := attribute.values, ir.DenseElements):
        return ir.SparseElements(type, attribute.indices, values.reshaped(_signless(values.type)))
    dense = ir.as_dense(attribute)
    return dense.reshaped(type) if dense else attribute
