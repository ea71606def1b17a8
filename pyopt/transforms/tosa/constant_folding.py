"""Computes operators on whole constant tensors. That can be slow and make new constants, so it is not a fold."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.folding.elementwise import map_elements, transposed
from pyopt.ir import Builder, DenseElements, Value
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch, Rewrite, pattern, pattern_for

_COMBINERS: Final[Mapping[type[Op], Callable[[int, int], int]]] = {
    tosa.ReduceSum: operator.add,
    tosa.ReduceProduct: operator.mul,
    tosa.ReduceMax: max,
    tosa.ReduceMin: min,
    tosa.ReduceAll: operator.and_,
    tosa.ReduceAny: operator.or_,
}


def _constant(op: tosa.Operator, source: Value, *, may_share: bool = False) -> DenseElements | NoMatch:
    if not (dense := ir.as_dense(source.constant)):
        return NoMatch("its input is not a constant")
    if not op.output.type.is_static or not op.output.element.width:
        return NoMatch("its result is dynamic or quantized")
    if len(source.users) > 1 and not (may_share or dense.is_splat):
        return NoMatch("its input has other users, so the model would grow")
    return dense


@pattern
def fold_transpose(op: tosa.Transpose, b: Builder) -> Rewrite:
    if isinstance(dense := _constant(op, op.input1), NoMatch):
        return dense
    return [b(tosa.Const(transposed(dense, op.perms), result_type=op.output.type))]


@pattern
def fold_reciprocal(op: tosa.Reciprocal, b: Builder) -> Rewrite:
    if isinstance(dense := _constant(op, op.input1), NoMatch):
        return dense
    if not ir.is_float(op.output.element) or not (folded := map_elements(tosa.reciprocal, [dense], op.output.type)):
        return NoMatch("{} cannot hold the result", op.output.element)
    return [b(tosa.Const(folded, result_type=op.output.type))]


@pattern_for(_COMBINERS)
def fold_reduction(op: tosa.Reduction, b: Builder, *, may_share: bool = False) -> Rewrite:
    if isinstance(dense := _constant(op, op.input, may_share=may_share), NoMatch):
        return dense
    if ir.is_float(op.output.element):
        return NoMatch("the order of a float reduction is the back end's to choose")
    length, others = dense.type.shape[op.axis], [dim for dim in range(dense.type.rank) if dim != op.axis]
    if dense.is_splat:
        numbers = [int(dense.item(0).value)] * length
    else:
        numbers = list(transposed(dense, [*others, op.axis]).integers())
    totals = (reduce(_COMBINERS[type(op)], numbers[at : at + length]) for at in range(0, len(numbers), length))
    return [b(tosa.Const(DenseElements.of(op.output.type, totals), result_type=op.output.type))]
