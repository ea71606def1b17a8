"""Builds TOSA ops whose result types follow from their operands."""

from typing import Any

from pyopt.dialects import tosa
from pyopt.ir import Builder, TensorType, Type, UnrankedTensorType, Value, is_float


def build(b: Builder, kind: type[tosa.Operator], *operands: Any, element: Type | None = None, **named: Any) -> Value:
    """Unless it is given, the element type is that of the first operand."""
    element = element or operands[0].element
    op = kind(*operands, **named, result_type=UnrankedTensorType(element))
    if (shape := op.infer_shape()) is not None:
        op.set_result_types([TensorType(shape, element)])
    return b(op)


def with_rank(b: Builder, value: Value, rank: int) -> Value:
    """Put ones before the shape."""
    return value if value.rank == rank else tosa.reshape(b, value, [1] * (rank - value.rank) + list(value.shape))


def padding_for(b: Builder, zero_point: Value) -> Value:
    """The padding that adds nothing to a convolution. A float has no zero point, whatever is passed at run time."""
    return zero_like(b, zero_point) if is_float(zero_point.element) and not zero_point.constant else zero_point


def zero_like(b: Builder, value: Value) -> Value:
    """A tensor of one element."""
    return tosa.const(b, [0], tosa.storage_type(value.type))
