"""Fourier transforms, as plain sums over each matrix."""

from math import tau

from pyopt import ir
from pyopt.conversions.tosa_to_linalg.values import lowering
from pyopt.dialects import affine, arith, linalg, math, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Value


@lowering
def fourier_to_generic(op: tosa.FFT2D | tosa.RFFT2D, b: Builder) -> list[Value]:
    """The loops are the batch, the row and the column of the result, and those of the input."""
    batch, height, width = tensor.sizes(b, op.input_real)
    element, is_real = op.input_real.element, isinstance(op, tosa.RFFT2D)
    columns = affine.apply(b, ir.AffineSymbol(0) // 2 + 1, [], [width]) if is_real else width
    inits = [linalg.filled(b, [batch, height, columns], 0, element) for _ in op.results]
    extents = [arith.as_value(b, size) for size in (height, width)]
    full_turn = arith.constant(b, tau if isinstance(op, tosa.FFT2D) and op.inverse else -tau, element)

    def as_float(index: Value) -> Value:
        return scalars.convert(b, scalars.convert(b, index, ir.i64), element)

    def turns(axis: int) -> Value:
        """Whole turns are dropped while they are exact, which keeps the angle small."""
        product = b(arith.MulI(b(linalg.Index(1 + axis)), b(linalg.Index(3 + axis))))
        return b(arith.DivF(as_float(b(arith.RemUI(product, extents[axis]))), as_float(extents[axis])))

    def step(*items: Value) -> list[Value]:
        *parts, total_real, total_imaginary = items
        angle = b(arith.MulF(full_turn, b(arith.AddF(turns(0), turns(1)))))
        cosine, sine = b(math.Cos(angle)), b(math.Sin(angle))
        real, imaginary = b(arith.MulF(parts[0], cosine)), b(arith.MulF(parts[0], sine))
        if not is_real:
            real = b(arith.SubF(real, b(arith.MulF(parts[1], sine))))
            imaginary = b(arith.AddF(imaginary, b(arith.MulF(parts[1], cosine))))
        return [b(arith.AddF(total_real, real)), b(arith.AddF(total_imaginary, imaginary))]

    maps = [AffineMap.projection(5, [0, 3, 4])] * len(op.operands) + [AffineMap.projection(5, [0, 1, 2])] * 2
    return list(linalg.generic(b, op.operands, inits, maps, step, reductions=[3, 4]).results)
