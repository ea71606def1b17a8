"""Takes out of types what LLVM's cannot say: signs, scales, and the names of memory spaces."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.conversions.preparation.retyping import retype
from pyopt.dialects import quant
from pyopt.ir import Builder, Operation, Type, types_of
from pyopt.rewrite import cast_values

_RETYPING: Final = (
    "builtin.unrealized_conversion_cast",
    "memref.memory_space_cast",
    "quant.scast",
    "tensor.bitcast",
    "vector.bitcast",
)


def convert_to_plain_types(root: Operation) -> None:
    """A quantized type becomes the integer that stores it."""
    ops = root.walk()
    printed = [(op, op.operands[0].type) for op in ops if op.name == "vector.print" and op.operands]
    retype(ops, _plain)
    for op in ops:
        if op.name in _RETYPING and types_of(op.operands) == types_of(op.results):
            Builder.before(op).replace(op, list(op.operands))
    for op, type in printed:  # The one op whose meaning depends on the sign of its type.
        if isinstance(type.element, ir.IntegerType):
            b = Builder.before(op)
            b.set_operands(op, cast_values(b, op.operands, (type,)))


def _plain(type: Type) -> Type | None:
    if isinstance(type, ir.AnyMemRefType) and not isinstance(type.memory_space, ir.IntegerAttr | None):
        return type.with_memory_space(None).with_element(_plain(type.element) or type.element)
    if isinstance(type, quant.QuantizedType) and type.storage:
        return ir.IntegerType(type.storage.width)
    return ir.IntegerType(type.width) if isinstance(type, ir.IntegerType) else None
