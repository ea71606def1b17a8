"""The signature that a function has once its tensors are buffers."""

from __future__ import annotations

from pyopt import ir
from pyopt.interp.numbers import stored
from pyopt.ir import Type


def as_buffers(signature: ir.FunctionType) -> ir.FunctionType:
    """With a memref for each tensor."""
    return ir.FunctionType(tuple(map(_as_buffer, signature.inputs)), tuple(map(_as_buffer, signature.results)))


def _as_buffer(type: Type) -> Type:
    if not isinstance(type, ir.AnyTensorType):
        return type
    element = stored(type.element)
    return ir.MemRefType(type.shape, element) if type.is_ranked else ir.UnrankedMemRefType(element)
