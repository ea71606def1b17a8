"""The transposed convolutions that no decomposition into TOSA covers."""

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import values
from pyopt.dialects import affine, linalg, tensor, tosa
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.tosa.decompositions import as_forward_conv


@pattern
def spread_transposed_conv(op: tosa.TransposeConv2D, b: Builder) -> Rewrite:
    """Slower, but for any shape: the pixels are spread apart, with the zero point between them."""
    source = values.signless(b, op.input)
    sizes, strides = tensor.sizes(b, source), [1, *op.stride, 1]
    spans: list[Mixed] = [
        affine.apply(b, (ir.AffineSymbol(0) - 1) * stride + 1, [], [size])
        for size, stride in zip(sizes, strides, strict=True)
    ]
    gaps = b(
        linalg.Fill([values.padding_for(b, op.input_zp, source.element)], [tensor.empty(b, spans, source.element)])
    )
    spread = tensor.insert_slice(b, source, gaps, Window([0] * 4, sizes, strides))
    (image,) = values.SIGNLESS.restore(b, [spread], [spread.type.with_element(op.input.element)])
    return as_forward_conv(b, op, image)
