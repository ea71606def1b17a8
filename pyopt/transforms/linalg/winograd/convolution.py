"""A convolution as three transforms around a batched matrix product."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.reassociation import groups_of
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.winograd.decomposition import TRANSFORMS
from pyopt.transforms.linalg.winograd.folding import Weights, fold_filter
from pyopt.transforms.linalg.winograd.layers import LAYOUTS, Conv2D, Layer
from pyopt.transforms.linalg.winograd.products import multiply
from pyopt.transforms.linalg.winograd.variants import Variant


class Plan(NamedTuple):
    variant: Variant
    fmr: linalg.Fmr | None
    """To emit LLVM's ops. Without it, the transforms are emitted as loops."""
    element: Type | None = None
    """The type to compute in. Without it, each operand keeps its own."""
    weights: Weights | None = None
    """To fold the filter transform."""


def build_winograd(b: Builder, op: Conv2D, plan: Plan) -> Value:
    layer, layout, variant = Layer.of(op), LAYOUTS[type(op)], plan.variant
    (image, filter, init), alphas, tiles = op.operands, variant.alphas, layer.tiles(variant)
    covered = [count * axis.m for count, axis in zip(tiles, variant, strict=True)]

    def prepare(value: Value, permutation: Sequence[int]) -> Value:
        return _convert(b, _permute(b, value, permutation), plan.element or value.element)

    def transform(kind: type[linalg.WinogradTransform], source: Value, output: Value) -> Value:
        if plan.fmr is None:
            return TRANSFORMS[kind](b, source, output, variant)
        return b(kind.create([source, output], [output.type], {"fmr": linalg.FMR.encode(plan.fmr)}))

    shape = (*alphas, layer.channels, layer.filters)
    if plan.weights:
        weights = fold_filter(b, plan.weights, variant, ir.TensorType(shape, plan.element or filter.element))
    else:
        filter = prepare(filter, layout.filter)
        weights = transform(linalg.WinogradFilterTransform, filter, tensor.empty(b, shape, filter.element))

    image = _resize(
        b, prepare(image, layout.image), [size + r - 1 for size, r in zip(covered, layer.kernel, strict=True)]
    )
    tile_sizes: list[Mixed] = [*alphas, *tiles, tensor.size(b, image, 0)]
    patches = transform(
        linalg.WinogradInputTransform, image, tensor.empty(b, [*tile_sizes, layer.channels], image.element)
    )

    products = multiply(b, patches, weights, plan.element or init.element, reorder=plan.fmr is None)
    products = tensor.expand(b, products, groups_of(2, 3, 1), [*tile_sizes, layer.filters])

    result = transform(linalg.WinogradOutputTransform, products, _resize(b, prepare(init, layout.image), covered))
    result = _convert(b, _resize(b, result, layer.size), init.element)
    return tensor.cast(b, _permute(b, result, [layout.image.index(dim) for dim in range(4)]), init.type)


def _permute(b: Builder, value: Value, permutation: Sequence[int]) -> Value:
    return value if list(permutation) == sorted(permutation) else linalg.transpose(b, value, permutation)


def _convert(b: Builder, value: Value, element: Type) -> Value:
    if value.element is element:
        return value
    maps, empty = [AffineMap.identity(value.rank)] * 2, tensor.empty_like(b, value, element)
    return linalg.generic(b, [value], [empty], maps, lambda x, _: scalars.convert(b, x, element)).results[0]


def _resize(b: Builder, image: Value, size: Sequence[int]) -> Value:
    """Cut off the bottom and the right of an NHWC image, or pad them with zeros."""
    kept = tuple(map(min, image.shape[1:3], size))
    if kept != image.shape[1:3]:
        image = tensor.extract_slice(b, image, Window.at_origin([tensor.size(b, image, 0), *kept, image.shape[3]]))
    high = [wanted - present for wanted, present in zip(size, kept, strict=True)]
    return tensor.pad(b, image, [0] * 4, [0, *high, 0], arith.constant(b, 0, image.element)) if any(high) else image
