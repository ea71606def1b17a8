"""Convolution and pooling. Channels come last, and padding is a pair of sizes for each spatial axis."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects.tosa.attributes import NAN_MODE, NanMode
from pyopt.dialects.tosa.base import Operator, dims, require_shape, require_zero_point
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS, ZERO_POINT, any_of, of_rank, storage_type
from pyopt.ir import DYNAMIC, Shape, Type, Value
from pyopt.opdef import BOOLEAN, DenseArrayKind, SameElementTypes, TypeKind, operand, output, prop
from pyopt.support.diagnostics import require

_TWO, _THREE, _FOUR, _SIX = (DenseArrayKind(ir.i64, length=length) for length in (2, 3, 4, 6))
_IMAGES, _VOLUMES = of_rank(4, NUMBERS), of_rank(5, NUMBERS)
_ACCUMULATOR = TypeKind(any_of(ir.i32, ir.i48, ir.f16, ir.f32))

ACCUMULATORS: Final[Mapping[Type, Sequence[Type]]] = {
    ir.i8: (ir.i32,),
    ir.i16: (ir.i48,),
    ir.FloatType("f8E4M3FN"): (ir.f32, ir.f16),
    ir.FloatType("f8E5M2"): (ir.f32, ir.f16),
    ir.f16: (ir.f32, ir.f16),
    ir.bf16: (ir.f32,),
    ir.f32: (ir.f32,),
}
"""The types in which a convolution may add up each type of input."""


def _window_counts(
    sizes: Sequence[int], kernel: Sequence[int], pad: Sequence[int], stride: Sequence[int], dilation: Sequence[int]
) -> Shape:
    """How many windows fit along each spatial axis. They must fit exactly."""
    counts = []
    for axis, (size, taps) in enumerate(zip(sizes, kernel, strict=True)):
        if DYNAMIC in (size, taps):
            counts.append(DYNAMIC)
            continue
        room = size - 1 + pad[2 * axis] + pad[2 * axis + 1] - (taps - 1) * dilation[axis]
        message = "expected the windows to fit dimension {} exactly, but {} is not wholly divisible by the stride, {}"
        require(room % stride[axis] == 0, message, axis + 1, room, stride[axis])
        counts.append(room // stride[axis] + 1)
    return tuple(counts)


def _require_at_least(least: int, **lists: Sequence[int]) -> None:
    for what, values in lists.items():
        require(min(values) >= least, "expect all {} values to be >= {}, got {}", what, least, list(values))


def _require_accumulator(input: Type, accumulator: Type, allowed: Sequence[Type] | None) -> None:
    if allowed:
        spelled = "/".join(map(str, allowed))
        require(accumulator in allowed, "accumulator type for {} tensor is not {}", input, spelled)


class Convolution(Operator):
    """Adds a bias, of one value or one for each channel, to the products of inputs and weights less zero points."""

    input: Value = operand(_IMAGES)
    weight: Value = operand(_IMAGES)
    bias: Value = operand(of_rank(1, NUMBERS))
    input_zp: Value = operand(ZERO_POINT)
    weight_zp: Value = operand(ZERO_POINT)
    stride: Sequence[int] = prop(_TWO, kw_only=True)
    acc_type: Type = prop(_ACCUMULATOR, kw_only=True)
    local_bound: bool = prop(BOOLEAN, default=False, implied=True, kw_only=True)
    output: Value = output(_IMAGES)

    @property
    def kernel(self) -> Shape:
        return dims(self.weight, len(self.stride) + 2)[1:-1]

    @property
    def output_channels(self) -> int:
        return dims(self.weight, len(self.stride) + 2)[0]

    def spatial_shape(self) -> Shape:
        """Of the result."""
        raise NotImplementedError

    def infer_shape(self) -> Shape:
        channels, (biases,) = self.output_channels, dims(self.bias, 1)
        return dims(self.input, 1)[0], *self.spatial_shape(), biases if channels == DYNAMIC and biases > 1 else channels

    def verify_signature(self) -> None:
        input, weight, bias, result = (storage_type(each.type) for each in (*self.operands[:3], self.output))
        require(ir.is_float(input) == ir.is_float(weight), "expect both input and weight to be float or not together")
        if ir.is_float(bias) and ir.is_float(result):
            require(
                bias is result, "expect both bias and result to have same element type, got {} and {}", bias, result
            )
        signless = ir.IntegerType(input.width) if isinstance(input, ir.IntegerType) else input
        _require_accumulator(input, self.acc_type, ACCUMULATORS.get(signless))
        _require_at_least(1, stride=self.stride)
        require_shape("the result", self.output, [DYNAMIC, *self.spatial_shape(), DYNAMIC])
        (biases,), channels = dims(self.bias, 1), dims(self.output, 1)[-1]
        message = "bias channels expected to be equal to output channels ({}) or 1, got {}"
        require(biases == 1 or ir.sizes_agree(biases, channels), message, channels, biases)

    def verify(self) -> None:
        require_zero_point("input", self.input, self.input_zp)
        require_zero_point("weight", self.weight, self.weight_zp)


class ForwardConvolution(Convolution):
    pad: Sequence[int] = prop(_FOUR, kw_only=True)
    dilation: Sequence[int] = prop(_TWO, kw_only=True)

    def spatial_shape(self) -> Shape:
        sizes = dims(self.input, len(self.stride) + 2)[1:-1]
        return _window_counts(sizes, self.kernel, self.pad, self.stride, self.dilation)

    def verify_signature(self) -> None:
        _require_at_least(0, padding=self.pad)
        _require_at_least(1, dilation=self.dilation)
        super().verify_signature()


class Conv2D(ForwardConvolution, name="tosa.conv2d"):
    """A 2-D convolution of an NHWC input with OHWI weights."""


class Conv3D(ForwardConvolution, name="tosa.conv3d"):
    """A 3-D convolution of an NDHWC input with ODHWI weights."""

    input: Value = operand(_VOLUMES)
    weight: Value = operand(_VOLUMES)
    pad: Sequence[int] = prop(_SIX, kw_only=True)
    stride: Sequence[int] = prop(_THREE, kw_only=True)
    dilation: Sequence[int] = prop(_THREE, kw_only=True)
    output: Value = output(_VOLUMES)


class DepthwiseConv2D(ForwardConvolution, name="tosa.depthwise_conv2d"):
    """Convolves each channel of an NHWC input with its own M filters, from HWCM weights."""

    @property
    def kernel(self) -> Shape:
        return dims(self.weight, 4)[:2]

    @property
    def output_channels(self) -> int:
        *_, channels, multiplier = dims(self.weight, 4)
        channels = dims(self.input, 4)[3] if channels == DYNAMIC else channels
        return DYNAMIC if DYNAMIC in (channels, multiplier) else channels * multiplier


class TransposeConv2D(Convolution, name="tosa.transpose_conv2d"):
    """Adds a scaled copy of the OHWI weights to the result for each pixel. Negative padding crops."""

    out_pad: Sequence[int] = prop(_FOUR, kw_only=True)

    def spatial_shape(self) -> Shape:
        pads = self.out_pad[:2], self.out_pad[2:]
        return tuple(
            DYNAMIC if DYNAMIC in (size, taps) else (size - 1) * stride + sum(pad) + taps
            for size, taps, stride, pad in zip(dims(self.input, 4)[1:3], self.kernel, self.stride, pads, strict=True)
        )

    def verify_signature(self) -> None:
        for k, pad in enumerate(self.out_pad):
            taps = self.kernel[k // 2]
            require(taps == DYNAMIC or pad > -taps, "expected out_pad {} to be more than -{}, got {}", k, taps, pad)
        super().verify_signature()


class Pooling(Operator):
    input: Value = operand(_IMAGES)
    kernel: Sequence[int] = prop(_TWO, kw_only=True)
    stride: Sequence[int] = prop(_TWO, kw_only=True)
    pad: Sequence[int] = prop(_FOUR, kw_only=True)
    output: Value = output(_IMAGES)

    def infer_shape(self) -> Shape:
        batch, *sizes, channels = dims(self.input, 4)
        return batch, *_window_counts(sizes, self.kernel, self.pad, self.stride, (1, 1)), channels

    def verify_signature(self) -> None:
        _require_at_least(1, kernel=self.kernel, stride=self.stride)
        _require_at_least(0, padding=self.pad)
        is_covered = all(pad < self.kernel[k // 2] for k, pad in enumerate(self.pad))
        require(is_covered, "expected padding to be less than the kernel, got {}", list(self.pad))
        require_shape("the result", self.output, [DYNAMIC, *self.infer_shape()[1:3], DYNAMIC])


class MaxPool2D(Pooling, name="tosa.max_pool2d", traits=(SameElementTypes,)):
    """The maximum of each window of an NHWC input."""

    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE, kw_only=True)

    syntax = BARE_ENUM_SYNTAX


class AvgPool2D(Pooling, name="tosa.avg_pool2d"):
    """The mean of each window of an NHWC input. Padding does not count."""

    input_zp: Value = operand(ZERO_POINT)
    output_zp: Value = operand(ZERO_POINT)
    acc_type: Type = prop(_ACCUMULATOR, kw_only=True)

    def verify_signature(self) -> None:
        super().verify_signature()
        input = storage_type(self.input.type)
        _require_accumulator(input, self.acc_type, ACCUMULATORS.get(input) if ir.is_float(input) else [ir.i32])

    def verify(self) -> None:
        require_zero_point("input", self.input, self.input_zp)
        require_zero_point("output", self.output, self.output_zp)
