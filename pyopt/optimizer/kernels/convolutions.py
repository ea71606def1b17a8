"""Recognizes a product that is a convolution of stride 1, and says which variant of Winograd's algorithm would pay."""

from __future__ import annotations

from math import prod
from typing import Final, NamedTuple

import numpy as np

from pyopt.folding.columns import Array
from pyopt.optimizer import arrays
from pyopt.optimizer.formulas import Access
from pyopt.optimizer.kernels.reductions import Output, Reduction, in_reading_order, regrouping
from pyopt.optimizer.layouts import Layout
from pyopt.rewrite import NoMatch
from pyopt.transforms.linalg.winograd.layers import Layer, candidates
from pyopt.transforms.linalg.winograd.variants import Variant

_KERNEL_SIZES: Final = (3, 5)
_FEWEST_CHANNELS: Final = 8
_COST_OF_WEIGHT: Final = 12
"""In multiplications: the time that it takes to fetch one from memory, which each call does once."""


class Convolution(NamedTuple):
    layer: Layer
    image: Access
    """By image, row, column and channel."""
    filter: Array
    """By row, column, channel and filter."""
    output: Output
    """By image, row, column and filter."""

    def choose_variant(self) -> Variant | None:
        layer, variants = self.layer, candidates(self.layer.kernel, None, None)
        if isinstance(variants, NoMatch) or min(layer.channels, layer.filters) < _FEWEST_CHANNELS:
            return None

        def time(multiplications: int, places: int) -> int:
            """The weights are fetched while the products run."""
            return max(multiplications, _COST_OF_WEIGHT * places * layer.channels * layer.filters)

        cost, best = min((time(layer.cost(each, is_filter_folded=True), prod(each.alphas)), each) for each in variants)
        pays = cost < time(layer.direct_cost, prod(layer.kernel))
        return best if pays and np.isfinite(self.filter).all() else None


def as_convolution(reduction: Reduction, output: Output) -> Convolution | None:
    """Two loops of the depth must each step through the left factor as a loop of the rows does."""
    image, filter = (each.result for each in reduction.factors or ())
    if not (isinstance(image, Access) and isinstance(filter, Access) and filter.buffer.data):
        return None
    shape, layout = image.layout.shape, image.layout
    rows = range(len(reduction.shape) - reduction.column_dims)
    steps = {layout.stride(dim): dim for dim in rows if len(layout.dims[dim]) == 1}
    window = [
        dim
        for dim in reduction.depth_dims
        if shape[dim] in _KERNEL_SIZES and len(layout.dims[dim]) == 1 and layout.stride(dim) in steps
    ]
    pixels = [steps[layout.stride(dim)] for dim in window]
    if len(window) != 2 or len(set(pixels)) != 2 or any(map(filter.layout.varies, rows)):
        return None
    images = [dim for dim in rows if dim not in pixels]
    channels = [dim for dim in reduction.depth_dims if dim not in window]
    filters = range(len(rows), len(reduction.shape))
    height, width = (shape[dim] for dim in pixels)
    layer = Layer(
        prod(shape[dim] for dim in images),
        (height, width),
        (shape[window[0]], shape[window[1]]),
        prod(shape[dim] for dim in channels),
        prod(shape[dim] for dim in filters),
    )
    extents = [size + taps - 1 for size, taps in zip(layer.size, layer.kernel, strict=True)]
    plane = Layout.strided(extents, map(layout.stride, pixels))
    outer, inner = layout.grouped([images, channels]).dims
    weights = filter.layout.grouped([window[:1], window[1:], channels, filters])
    return Convolution(
        layer,
        Access(image.buffer, Layout((outer, *plane.dims, inner), layout.offset)),
        np.broadcast_to(arrays.decode(filter.buffer.data, weights), weights.shape),
        output.mapped(regrouping([images, pixels[:1], pixels[1:], filters])).mapped(in_reading_order),
    )
