"""Computes operators on whole constant tensors. That can be slow and make new constants, so it is not a fold."""

from collections.abc import Mapping
from typing import Final

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.folding.elementwise import map_elements, transposed
from pyopt.ir import Builder, DenseElements, Value
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch, Rewrite, pattern, pattern_for

_COMBINERS: Final[Mapping[type[Op], str]] = {
    tosa.ReduceSum: "add",
    tosa.ReduceProduct: "multiply",
    tosa.ReduceMax: "maximum",
    tosa.ReduceMin: "minimum",
    tosa.ReduceAll: "bitwise_and",
    tosa.ReduceAny: "bitwise_or",
}
"""By NumPy's names."""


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
    if not ir.is_float(op.output.element):
        return NoMatch("its input is not a float")
    if not (folded := map_elements(tosa.reciprocal, [dense], op.output.type, op.name)):
        return NoMatch("{} cannot hold the result", op.output.element)
    return [b(tosa.Const(folded, result_type=op.output.type))]


@pattern_for(_COMBINERS)
def fold_reduction(op: tosa.Reduction, b: Builder, *, may_share: bool = False) -> Rewrite:
    if isinstance(dense := _constant(op, op.input, may_share=may_share), NoMatch):
        return dense
    if ir.is_float(op.output.element):
        return NoMatch("the order of a float reduction is the back end's to choose")
    if op.output.element.width > 64:
        return NoMatch("its integers have more than 64 bits")
    result, function = op.output.type, _COMBINERS[type(op)]
    if dense.splat_value:
        total = _repeated(function, int(dense.splat_value.value), dense.type.shape[op.axis])
        return [b(tosa.Const(DenseElements.splat(result, total), result_type=result))]
    from pyopt.folding.arrays import reduce_integers

    return [b(tosa.Const(reduce_integers(function, dense, op.axis, result), result_type=result))]


def _repeated(function: str, number: int, count: int) -> int:
    """The low 64 bits of what so many copies of a number combine to."""
    if function == "add":
        return number * count
    return pow(number, count, 1 << 64) if function == "multiply" else number
