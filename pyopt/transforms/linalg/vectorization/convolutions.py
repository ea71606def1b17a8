"""Vectorizes a convolution or a pooling along one dimension, with the window unrolled."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.dialects.vector import Dim, IteratorType, dims_of
from pyopt.ir import DYNAMIC, AffineMap, Builder, Value
from pyopt.support.diagnostics import require
from pyopt.support.limits import MAX_UNROLLED_PARTS
from pyopt.transforms.linalg.vectorization.boxes import mask_within, require_lanes_of
from pyopt.transforms.linalg.vectorization.reductions import apply_cast, cast_of
from pyopt.transforms.linalg.vectorization.space import Space, Vectorization
from pyopt.transforms.linalg.vectorization.windows import Family, SlidingWindow

_WORKING_ORDER: Final = "nkwcf"
"""The order of the dimensions while the window slides."""
_PRODUCT_MAPS: Final = [AffineMap.projection(4, loops) for loops in ([0, 1, 3], [3, 2], [0, 1, 2])]
_PRODUCT_LOOPS: Final = [*[IteratorType.PARALLEL] * 3, IteratorType.REDUCTION]


def vectorize_convolution(window: SlidingWindow, b: Builder, how: Vectorization) -> Sequence[Value]:
    """Only the channels of a depthwise convolution may be dynamic. All other vector sizes follow from the op."""
    op, layout = window.op, window.layout
    for value in op.operands:
        require_lanes_of(value.element)
    sizes = {letter: op.loop_sizes()[loop] for letter, loop in window.loops.items()}
    dynamic = {letter for letter, size in sizes.items() if size == DYNAMIC}
    may_mask = layout.family is Family.DEPTHWISE and not how.flattens_depthwise
    require(not dynamic or (may_mask and dynamic == {"c"}), "its window slides over a dynamic shape")
    parts = sizes["k"] * (1 if window.stride == 1 else sizes["w"])
    require(parts <= MAX_UNROLLED_PARTS, "it would unroll into more than {} parts", MAX_UNROLLED_PARTS)
    space = Space(op, b, how)
    dims = {letter: space.dims[window.loops[letter]] if letter in dynamic else Dim(sizes[letter]) for letter in sizes}
    return _Convolver(window, b, dims, how.flattens_depthwise).build()


class _Convolver:
    def __init__(self, window: SlidingWindow, b: Builder, dims: Mapping[str, Dim], flattens: bool) -> None:
        self._window, self._b, self._dims = window, b, dims
        self._flattens = flattens
        self._pixel_axis = 0 if window.layout.family is Family.PLAIN else 1
        self._run = dims["w"].size if window.stride == 1 else 1
        """How many neighbouring outputs have neighbouring inputs."""
        self._is_masked = "c" in dims and window.op.loop_sizes()[window.loops["c"]] == DYNAMIC
        self._zero = arith.constant(b, 0)
        self._casts = [
            cast_of(argument, window.product or window.reduction.combiner)
            for argument in window.op.scalar_body.arguments[: 2 if window.product else 1]
        ]

    def build(self) -> Sequence[Value]:
        b, window = self._b, self._window
        image, kernel, output = self._read_operands()
        taps, starts = range(self._dims["k"].size), range(0, self._dims["w"].size, self._run)
        inputs = [[self._pixels(image, w * window.stride + k * window.dilation) for w in starts] for k in taps]
        weights = [kernel and vector.extract(b, kernel, [k]) for k in taps]
        totals = [self._pixels(output, w) for w in starts]
        for row, weight in zip(inputs, weights, strict=True):
            totals = [self._accumulate(pixels, weight, total) for pixels, total in zip(row, totals, strict=True)]
        for w, total in zip(starts, totals, strict=True):
            output = vector.insert_slice(b, total, output, self._offsets(output, w))
        letters, (base,) = window.layout.output, window.op.destinations
        output = self._reorder(output, _in_working_order(letters), letters)
        map, in_bounds, mask = self._placement(base, dims_of(output))
        return vector.under_mask(b, vector.TransferWrite(output, base, [self._zero] * base.rank, map, in_bounds), mask)

    def _read_operands(self) -> tuple[Value, Value | None, Value]:
        """In the working order. A pooling does not look at its kernel."""
        window, layout, dims = self._window, self._window.layout, self._dims
        reach = (dims["w"].size - 1) * window.stride + (dims["k"].size - 1) * window.dilation + 1
        bases = window.op.operands
        image = self._read(bases[0], [Dim(reach) if letter == "w" else dims[letter] for letter in layout.image])
        kernel = self._read(bases[1], [dims[letter] for letter in layout.kernel]) if window.product else None
        output = self._read(bases[2], [dims[letter] for letter in layout.output])
        return (
            self._reorder(image, layout.image, _in_working_order(layout.image)),
            kernel and self._reorder(kernel, layout.kernel, _in_working_order(layout.kernel)),
            self._reorder(output, layout.output, _in_working_order(layout.output)),
        )

    def _read(self, base: Value, dims: Sequence[Dim]) -> Value:
        padding, type = arith.constant(self._b, 0, base.element), vector.vector_type(dims, base.element)
        map, in_bounds, mask = self._placement(base, dims)
        read = vector.TransferRead(base, [self._zero] * base.rank, map, padding, in_bounds, result_type=type)
        return vector.under_mask(self._b, read, mask)[0]

    def _placement(self, base: Value, dims: Sequence[Dim]) -> tuple[AffineMap, list[bool], Value | None]:
        mask = mask_within(self._b, base, dims) if self._is_masked else None
        return AffineMap.identity(base.rank), [self._is_masked] * base.rank, mask

    def _reorder(self, value: Value, old: str, new: str) -> Value:
        return value if old == new else vector.transpose(self._b, value, [old.index(letter) for letter in new])

    def _offsets(self, value: Value, pixel: int) -> list[int]:
        return [pixel if axis == self._pixel_axis else 0 for axis in range(value.rank)]

    def _pixels(self, value: Value, first: int) -> Value:
        sizes = [self._run if axis == self._pixel_axis else size for axis, size in enumerate(value.shape)]
        return vector.extract_slice(self._b, value, self._offsets(value, first), sizes)

    def _accumulate(self, pixels: Value, weight: Value | None, total: Value) -> Value:
        b, reduction, family = self._b, self._window.reduction, self._window.layout.family
        if weight is None:
            return b(reduction.combiner.copy([apply_cast(b, self._casts[0], pixels), total], [total.type]))
        if family is Family.DEPTHWISE:
            return (self._multiply_flat if self._flattens else self._multiply_channels)(pixels, weight, total)
        pixels, weight = apply_cast(b, self._casts[0], pixels), apply_cast(b, self._casts[1], weight)
        if family is Family.PLAIN:
            return b(vector.OuterProduct(pixels, weight, total, reduction.kind))
        return b(vector.Contract(pixels, weight, total, _PRODUCT_MAPS, _PRODUCT_LOOPS, reduction.kind))

    def _multiply_flat(self, pixels: Value, weight: Value, total: Value) -> Value:
        batch, run, channels = total.shape
        dims = Dim(batch), Dim(run * channels)
        pixels, flat = (vector.shape_cast(self._b, x, vector.vector_type(dims, x.element)) for x in (pixels, total))
        return vector.shape_cast(self._b, self._multiply_channels(pixels, weight, flat), total.type)

    def _multiply_channels(self, pixels: Value, weight: Value, total: Value) -> Value:
        b, product, type = self._b, self._window.product, total.type
        assert product
        pixels = apply_cast(b, self._casts[0], pixels)
        if self._flattens:
            weight = b(vector.Shuffle(weight, weight, list(range(weight.shape[0])) * self._run))
        weight = apply_cast(b, self._casts[1], vector.broadcast(b, weight, type.with_element(weight.element)))
        if ir.is_float(type.element):
            return b(vector.FMA(pixels, weight, total))
        return b(self._window.reduction.combiner.copy([b(product.copy([pixels, weight], [type])), total], [type]))


def _in_working_order(letters: str) -> str:
    return "".join(sorted(letters, key=_WORKING_ORDER.index))
