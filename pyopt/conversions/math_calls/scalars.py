"""A call takes scalars, so an op on vectors becomes one op for each element."""

from __future__ import annotations

from itertools import product

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.ir import Builder, Operation, Value


def has_known_lanes(type: ir.Type) -> bool:
    """Whether it is a scalar, or a vector that can be taken apart."""
    return not isinstance(type, ir.ShapedType) or (isinstance(type, ir.VectorType) and not type.is_scalable)


def unrolled(b: Builder, op: Operation) -> Value:
    type = op.results[0].type
    result = arith.constant(b, 0, type)
    for position in product(*map(range, type.shape)):
        elements = [b(vector.Extract(value, (), position, result_type=value.element)) for value in op.operands]
        result = b(vector.Insert(b(op.copy(elements, [type.element])), result, (), position))
    return result
