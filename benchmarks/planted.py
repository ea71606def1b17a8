"""Ten passes with a bug each, as a plug-in. `reduction.py` shrinks the models on which they fail."""

from pyopt.dialects import arith, linalg, tensor, tosa
from pyopt.extend import Builder, FunctionPass, NoMatch, Rewrite, f64, pattern
from pyopt.ir import DenseElements, Operation
from pyopt.rewrite import IN_PLACE, Pattern, rewrite_once


def planted(name: str, bug: Pattern) -> type[FunctionPass]:
    class Planted(FunctionPass, name=name):
        def run(self, op: Operation) -> None:
            rewrite_once(op, [bug])

    return Planted


@pattern
def maximum_as_minimum(op: arith.MaximumF, b: Builder) -> Rewrite:
    return [b(arith.MinimumF(op.lhs, op.rhs))]


@pattern
def drop_upper_bound(op: tosa.Minimum, b: Builder) -> Rewrite:
    return [op.input1]


@pattern
def swap_difference(op: tosa.Sub, b: Builder) -> Rewrite:
    return [b(op.copy(op.operands[::-1], op.result_types))]


@pattern
def swap_padding(op: tensor.Pad, b: Builder) -> Rewrite:
    op.static_low, op.static_high = op.static_high, op.static_low
    return IN_PLACE


@pattern
def forget_bias(op: tosa.Conv2D, b: Builder) -> Rewrite:
    op.bias = b(tosa.Const(DenseElements.splat(op.bias.type, 0), result_type=op.bias.type))
    return IN_PLACE


@pattern
def extend_without_sign(op: arith.ExtSI, b: Builder) -> Rewrite:
    return [b(arith.ExtUI(op.source, result_type=op.out.type))]


@pattern
def divide_by_stride(op: linalg.Conv2DNhwcFhwc, b: Builder) -> Rewrite:
    return NoMatch("{}", 1 // (op.strides[0] - 2))


@pattern
def fifth_dimension(op: tosa.Transpose, b: Builder) -> Rewrite:
    return NoMatch("{}", op.perms[4])


@pattern
def drop_reshape(op: tosa.Reshape, b: Builder) -> Rewrite:
    return [op.input1]


@pattern
def widen_sum(op: arith.AddF, b: Builder) -> Rewrite:
    op.lhs = b(arith.ExtF(op.lhs, result_type=f64))
    return IN_PLACE


for each in [value for value in vars().values() if isinstance(value, Pattern)]:
    vars()[f"{each.name}_pass"] = planted(each.name.replace("_", "-"), each)
