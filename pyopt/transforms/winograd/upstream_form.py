"""A convolution as LLVM 22's three transform ops around a batched matrix product."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.dialects.shared.reassociation import groups_of
from pyopt.dialects.shared.slices import Window
from pyopt.ir import Builder, Shape, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.integers import ceil_div


@pattern
def conv_to_winograd(op: linalg.Conv2DNhwcFhwc, b: Builder, *, fmr: linalg.Fmr) -> Rewrite:
    image, filter, init = op.operands
    if op.steps != ((1, 1), (1, 1)):
        return NoMatch("needs unit strides and dilations")
    if not all(value.type.is_static and value.element is init.element for value in op.operands):
        return NoMatch("needs static shapes and one element type")
    if not op.is_on_tensors or init.element not in (ir.f32, ir.f64):
        return NoMatch("needs tensors of f32 or f64")
    if (kernel := filter.shape[1:3]) not in ((fmr.r, fmr.r), (fmr.r, 1), (1, fmr.r)):
        return NoMatch("{} cannot take a {}x{} kernel", fmr.name, *kernel)

    (batch, *size, filters), channels, element = init.shape, image.shape[3], init.element
    steps = [1 if r == 1 else fmr.m for r in kernel]
    alphas = [1 if r == 1 else fmr.alpha for r in kernel]
    tiles = list(map(ceil_div, size, steps))
    covered = [count * step for count, step in zip(tiles, steps, strict=True)]

    weights = b(linalg.WinogradFilterTransform(filter, tensor.empty(b, [*alphas, channels, filters], element), fmr))
    image = _resize(b, image, (batch, covered[0] + kernel[0] - 1, covered[1] + kernel[1] - 1, channels))
    patches = b(linalg.WinogradInputTransform(image, tensor.empty(b, [*alphas, *tiles, batch, channels], element), fmr))
    weights, patches = tensor.collapse(b, weights, groups_of(2, 1, 1)), tensor.collapse(b, patches, groups_of(2, 3, 1))
    products = b(linalg.BatchMatmul([patches, weights], [linalg.filled(b, [*patches.shape[:2], filters], 0, element)]))
    products = tensor.expand(b, products, groups_of(2, 3, 1), [*alphas, *tiles, batch, filters])
    result = b(linalg.WinogradOutputTransform(products, _resize(b, init, (batch, *covered, filters)), fmr))
    return [_resize(b, result, init.shape)]


def _resize(b: Builder, value: Value, shape: Shape) -> Value:
    """Cut off the end of each dimension, or pad it with zeros."""
    if (kept := tuple(map(min, value.shape, shape))) != value.shape:
        value = tensor.extract_slice(b, value, Window.at_origin(kept))
    if kept == shape:
        return value
    high = [wanted - size for wanted, size in zip(shape, kept, strict=True)]
    return tensor.pad(b, value, [0] * len(shape), high, arith.constant(b, 0, value.element))
