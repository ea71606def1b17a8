"""Turns arithmetic on whole tensors into `linalg.generic` ops whose bodies do the same on scalars."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith, linalg, tensor
from pyopt.ir import AffineMap, Builder, Operation, TensorType, Type, Value, i1
from pyopt.opdef import Elementwise, Op
from pyopt.rewrite import Rewrite, convert, pattern


def convert_elementwise_to_linalg(root: Operation) -> None:
    convert(root, [elementwise_to_generic], _is_arithmetic_on_tensors)


def _is_arithmetic_on_tensors(op: Operation) -> bool:
    if not op.has(Elementwise) or op.dialect not in ("arith", "math"):
        return False
    if isinstance(op, arith.Select) and op.operands[0].type is i1 and isinstance(op.result_type, TensorType):
        return op.result_type.is_static  # It chooses a whole tensor, and the two may differ in size.
    return all(isinstance(value.type, TensorType) for value in (*op.results, *filter(linalg.is_indexed, op.operands)))


@pattern
def elementwise_to_generic(op: Op, b: Builder) -> Rewrite:
    tensors = list(filter(linalg.is_indexed, op.operands))
    rank = tensors[0].rank
    inits = [_destination(b, tensors, type) for type in op.result_types]
    maps = [AffineMap.projection(rank, range(len(linalg.indexed_shape(value)))) for value in (*op.operands, *inits)]

    def on_scalars(*scalars: Value) -> Sequence[Value]:
        return b.insert(op.copy(scalars[: len(op.operands)], [result.element for result in op.results])).results

    return linalg.generic(b, op.operands, inits, maps, on_scalars).results


def _destination(b: Builder, operands: Sequence[Value], type: Type) -> Value:
    """An operand can serve, since the body never reads the destination."""
    if alike := [value for value in operands if value.type is type]:
        return alike[0]
    return tensor.cast(b, tensor.empty_like(b, operands[0], type.element), type)
