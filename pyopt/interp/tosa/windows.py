"""Convolution and pooling. The spatial dimensions lie between the batch and the channels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.interp.contraction import contract
from pyopt.interp.faults import Misfit, expect
from pyopt.interp.machine import Frame, Rule, Rules, checked_shape
from pyopt.interp.numbers import Array, limits
from pyopt.interp.rules import Flawed, approximate, expect_size
from pyopt.interp.tosa.conversions import scaled
from pyopt.interp.tosa.elementwise import extremum
from pyopt.interp.tosa.operators import assuming_finite, centred, clipped, operator, precise, without_overflow


def _sides(pad: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(pad[::2], pad[1::2], strict=True))


def _windows(op: Any, image: Array, kernel: Sequence[int], dilation: Sequence[int], padding: Any = 0) -> Array:
    """A view with the axes (batch, *positions, *kernel, channels)."""
    spans, sides = [(size - 1) * step + 1 for size, step in zip(kernel, dilation, strict=True)], _sides(op.pad)
    for dim, (span, stride, side) in enumerate(zip(spans, op.stride, sides, strict=True), 1):
        _expect_room(op, dim, image.shape[dim], span - sum(side), stride)
    padded = np.pad(image, [(0, 0), *sides, (0, 0)], constant_values=padding)
    view = sliding_window_view(padded, spans, tuple(range(1, len(spans) + 1)))
    positions, taps = ([slice(None, None, step) for step in steps] for steps in (op.stride, dilation))
    return np.moveaxis(view[:, *positions, :, *taps], len(spans) + 1, -1)


def _expect_room(op: Any, dim: int, size: int, least: int, stride: int) -> None:
    """The input must give the output the size that its type says, or else at least one position."""
    wanted = op.output.shape[dim] if op.output.type.is_ranked else ir.DYNAMIC
    if size < least or not ir.sizes_agree((size - least) // stride + 1, wanted):
        fitting = least + stride * (wanted - 1 if wanted != ir.DYNAMIC else 2)
        raise Misfit(f"has size {size} in dimension {dim}, which does not fit its window and result", [(size, fitting)])


def _biased(op: tosa.Convolution, sums: Array, bias: Array) -> Any:
    if len(bias) != 1:
        expect_size(len(bias), sums.shape[-1], "its bias")
    total = sums + precise(bias)
    return _accumulated(op, without_overflow(total, op.output.element), sums, total)


def _accumulated(op: tosa.Convolution | tosa.AvgPool2D, result: Any, *sums: Array) -> Any:
    """Integers must also fit the accumulator, which may be narrower than the result."""
    if ir.is_float(op.acc_type):
        return result
    overflows = np.logical_or.reduce([each != clipped(each, op.acc_type) for each in sums])
    return Flawed(result, overflows, f"overflows {op.acc_type}")


def _convolve(op: tosa.ForwardConvolution, image: Array, weight: Array, bias: Array, *zero_points: Array) -> Any:
    """The weights are (filters, *kernel, channels)."""
    image, weight = map(centred, (image, weight), zero_points)
    expect_size(image.shape[-1], weight.shape[-1], "the channels of its input")
    windows, rank = _windows(op, image, weight.shape[1:-1], op.dilation), image.ndim
    sums = contract(np.expand_dims(windows, rank - 1), weight[(None,) * (rank - 1)], range(rank, 2 * rank - 1))
    return _biased(op, sums.reshape(sums.shape[:rank]), bias)


def _convolve_depthwise(op: tosa.DepthwiseConv2D, image: Array, weight: Array, bias: Array, *zero_points: Array) -> Any:
    """The weights are (height, width, channels, multiplier)."""
    image, weight = map(centred, (image, weight), zero_points)
    expect_size(image.shape[-1], weight.shape[2], "the channels of its input")
    sums = contract(_windows(op, image, weight.shape[:2], op.dilation)[..., None], weight[None, None, None], (3, 4))
    return _biased(op, sums.reshape(*sums.shape[:3], -1), bias)


def _convolve_transposed(
    op: tosa.TransposeConv2D, image: Array, weight: Array, bias: Array, *zero_points: Array
) -> Any:
    """Each pixel adds a copy of the kernel to the result. Negative padding then crops that."""
    image, weight = map(centred, (image, weight), zero_points)
    expect_size(image.shape[-1], weight.shape[-1], "the channels of its input")
    kernel, sides = weight.shape[1:3], _sides(op.out_pad)
    reaches = [(size - 1) * stride + 1 for size, stride in zip(image.shape[1:3], op.stride, strict=True)]
    extents = [reach + size - 1 for reach, size in zip(reaches, kernel, strict=True)]
    sums = precise(np.zeros(checked_shape([len(image), *extents, len(weight)]), image.dtype))
    for tap in np.ndindex(*kernel):
        place = [slice(start, start + reach, step) for start, reach, step in zip(tap, reaches, op.stride, strict=True)]
        sums[:, *place] += contract(image[..., None, :], weight[None, None, None, :, *tap], [4])[..., 0]
    sums = np.pad(sums, [(0, 0), *((max(low, 0), max(high, 0)) for low, high in sides), (0, 0)])
    return _biased(op, sums[:, *(slice(max(-low, 0), high if high < 0 else None) for low, high in sides)], bias)


def _max_pool(op: tosa.MaxPool2D, image: Array) -> Any:
    element = op.input.element
    is_ignored = op.nan_mode is tosa.NanMode.IGNORE
    neutral = (np.nan if is_ignored else -np.inf) if ir.is_float(element) else limits(element)[0]
    numbers = precise(image) if ir.is_float(element) else image
    return extremum(op, is_greatest=True).reduce(_windows(op, numbers, op.kernel, (1, 1), neutral), (3, 4))


def _average_pool(op: tosa.AvgPool2D, image: Array, input_zp: Array, output_zp: Array) -> Any:
    """Padding counts neither in the sum nor in the divisor."""
    sums, counts = (
        _windows(op, each, op.kernel, (1, 1)).sum((3, 4))
        for each in (precise(centred(image, input_zp)), np.ones((1, *image.shape[1:3], 1), np.int64))
    )
    expect(counts.all(), "has a window that holds only padding")
    if ir.is_float(op.input.element):
        return sums / counts
    bits = np.frexp(counts - 1)[1].astype(np.int64)
    means = scaled(sums, ((1 << 30) + 1 << bits) // counts, 30 + bits)
    return _accumulated(op, clipped(means + precise(output_zp), op.output.element), sums)


def _accumulating(rule: Rule) -> Rule:
    def marked(op: tosa.Convolution | tosa.AvgPool2D, frame: Frame) -> Any:
        frame.machine.run.leeway.allow_rounding(op.acc_type)
        return rule(op, frame)

    return approximate(marked)


RULES: Final[Rules] = {
    tosa.ForwardConvolution: _accumulating(operator(_convolve)),
    tosa.DepthwiseConv2D: _accumulating(operator(_convolve_depthwise)),
    tosa.TransposeConv2D: assuming_finite(_accumulating(operator(_convolve_transposed))),
    tosa.MaxPool2D: operator(_max_pool),
    tosa.AvgPool2D: _accumulating(operator(_average_pool)),
}
