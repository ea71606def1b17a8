"""`!tosa.shape` values as lists of sizes: numbers where they are known, and index arithmetic elsewhere."""

from collections.abc import Callable, Mapping
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, math, tensor, tosa
from pyopt.ir import Builder, Value, constant_int
from pyopt.opdef import Op
from pyopt.rewrite import build_folded
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import Invalid

_BINARY: Final[Mapping[type[Op], Callable[[Value, Value], Op]]] = {
    tosa.AddShape: arith.AddI,
    tosa.SubShape: arith.SubI,
    tosa.MulShape: arith.MulI,
    tosa.DivFloorShape: arith.DivUI,
    tosa.DivCeilShape: arith.CeilDivUI,
    tosa.ModShape: arith.RemUI,
    tosa.MaxShape: arith.MaxSI,
    tosa.MinShape: arith.MinSI,
}


def sizes_in(b: Builder, shape: Value) -> list[Mixed]:
    if (known := tosa.known_integers(shape)) is not None:
        return list(known)
    op = shape.op
    match op:
        case tosa.Dim():
            return [tensor.size(b, op.input1, op.axis)]
        case tosa.ConcatShape():
            return [size for part in op.input for size in sizes_in(b, part)]
        case tosa.SliceShape():
            (start,) = tosa.constant_integers(op.start, "the start of a slice of a shape")
            return sizes_in(b, op.input)[start : start + tosa.length_of(shape)]
        case tosa.BinaryShape():
            pairs = zip(sizes_in(b, op.input1), sizes_in(b, op.input2), strict=True)
            return [compute(b, _BINARY[type(op)], *pair) for pair in pairs]
        case tosa.Exp2Shape():
            return [compute(b, arith.ShLI, 1, size) for size in sizes_in(b, op.input)]
        case tosa.Log2FloorShape():
            return [compute(b, arith.SubI, _bit_length(b, size), 1) for size in sizes_in(b, op.input)]
        case tosa.Log2CeilShape():
            return [_bit_length(b, compute(b, arith.SubI, size, 1)) for size in sizes_in(b, op.input)]
    raise Invalid("one of its shapes is not computed by shape ops")


def compute(b: Builder, make: Callable[..., Op], *operands: Mixed) -> Mixed:
    result = build_folded(b, make(*[arith.as_value(b, each) for each in operands]))
    number = constant_int(result)
    return result if number is None else number


def _bit_length(b: Builder, size: Mixed) -> Mixed:
    if isinstance(size, int):
        return size.bit_length()
    zeros = b(math.CountLeadingZeros(b(arith.IndexCast(size, result_type=ir.i64))))
    return compute(b, arith.SubI, 64, b(arith.IndexCast(zeros, result_type=ir.index)))
