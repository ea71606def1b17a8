"""Convolutions that can be written with simpler operators."""

from pyopt import ir
from pyopt.dialects import tensor, tosa
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.tosa.building import build, padding_for, with_rank, zero_like


@pattern
def unstrided_transposed_conv(op: tosa.TransposeConv2D, b: Builder) -> Rewrite:
    if tuple(op.stride) != (1, 1):
        return NoMatch("it has a stride")
    return as_forward_conv(b, op, op.input)


@pattern
def strided_transposed_conv(op: tosa.TransposeConv2D, b: Builder) -> Rewrite:
    """The taps that meet at each offset within a stride are a filter of their own. Their results are interleaved."""
    if not all(value.type.is_static for value in (op.input, op.weight, op.bias, op.output)):
        return NoMatch("its shapes are dynamic")
    if not all(each.element is tosa.storage_type(each.type) for each in (op.input, op.weight, op.output)):
        return NoMatch("its types are quantized")
    (down, across), (filters, height, width, channels) = op.stride, op.weight.shape
    rows, columns = -(-height // down), -(-width // across)
    weights = _pad(b, op.weight, [0, rows * down - height, 0, columns * across - width], padding_for(b, op.weight_zp))
    weights = tosa.reshape(b, weights, [filters, rows, down, columns, across, channels])
    weights = build(b, tosa.Transpose, weights, [2, 4, 0, 1, 3, 5])
    weights = _flipped(b, tosa.reshape(b, weights, [down * across * filters, rows, columns, channels]))
    image = _pad(b, op.input, [rows - 1, rows - 1, columns - 1, columns - 1], padding_for(b, op.input_zp))
    no_bias = tosa.const(b, [0], op.bias.element, [down * across * filters])
    parts = _convolve(b, op, image, weights, no_bias, [0] * 4)
    batch, *tiles, _ = parts.shape
    parts = build(b, tosa.Transpose, tosa.reshape(b, parts, [batch, *tiles, down, across, filters]), [0, 1, 3, 2, 4, 5])
    whole = tosa.reshape(b, parts, [batch, tiles[0] * down, tiles[1] * across, filters])
    return [_add_bias(b, _fit_to_result(b, op, whole), op.bias)]


def as_forward_conv(b: Builder, op: tosa.TransposeConv2D, image: Value) -> Rewrite:
    if ir.DYNAMIC in op.kernel:
        return NoMatch("the size of its kernel is dynamic")
    pad = [op.kernel[k // 2] - 1 + amount for k, amount in enumerate(op.out_pad)]
    return [tensor.cast(b, _convolve(b, op, image, _flipped(b, op.weight), op.bias, pad), op.output.type)]


def _flipped(b: Builder, weights: Value) -> Value:
    return build(b, tosa.Reverse, build(b, tosa.Reverse, weights, 1), 2)


def _convolve(b: Builder, op: tosa.Convolution, image: Value, weights: Value, bias: Value, pad: list[int]) -> Value:
    operands = image, weights, bias, op.input_zp, op.weight_zp
    steps = {"pad": pad, "stride": (1, 1), "dilation": (1, 1)}
    return build(b, tosa.Conv2D, *operands, element=op.output.element, acc_type=op.acc_type, **steps)


def _fit_to_result(b: Builder, op: tosa.TransposeConv2D, whole: Value) -> Value:
    """Negative padding crops, and positive padding adds zeros."""
    batch, *extents, filters = op.output.shape
    starts, before = [max(-amount, 0) for amount in op.out_pad[::2]], [max(amount, 0) for amount in op.out_pad[::2]]
    kept = [min(whole.shape[k + 1] - starts[k], extents[k] - before[k]) for k in (0, 1)]
    whole = build(
        b, tosa.Slice, whole, tosa.const_shape(b, [0, *starts, 0]), tosa.const_shape(b, [batch, *kept, filters])
    )
    amounts = [amount for k in (0, 1) for amount in (before[k], extents[k] - before[k] - kept[k])]
    return _pad(b, whole, amounts, zero_like(b, whole))


def _pad(b: Builder, image: Value, amounts: list[int], value: Value) -> Value:
    """Along the second and the third axis."""
    return build(b, tosa.Pad, image, tosa.const_shape(b, [0, 0, *amounts, *[0, 0] * (image.rank - 3)]), value)


def _add_bias(b: Builder, sums: Value, bias: Value) -> Value:
    if tosa.is_splat_of(bias, 0):
        return sums
    return build(b, tosa.Add, sums, with_rank(b, _cast(b, bias, sums), sums.rank))


def _cast(b: Builder, value: Value, like: Value) -> Value:
    return value if value.element is like.element else build(b, tosa.Cast, value, element=like.element)


@pattern
def pointwise_depthwise_conv(op: tosa.DepthwiseConv2D, b: Builder) -> Rewrite:
    """With one tap and no stride, it is a product."""
    if not all(value.type.is_static for value in (op.input, op.weight, op.bias, op.output)):
        return NoMatch("its shapes are dynamic")
    if (*op.kernel, *op.stride) != (1, 1, 1, 1):
        return NoMatch("its kernel or its stride is not 1x1")
    if not all(value.element.width for value in (*op.operands, *op.results)):
        return NoMatch("its types are quantized")
    image = _cast(b, tosa.reshape(b, op.input, [*op.input.shape, 1]), op.output)
    weights = _cast(b, op.weight, op.output)
    image, weights = _centred(b, image, op.input_zp), _centred(b, weights, op.weight_zp)
    if any(op.pad):
        image = _pad(b, image, list(op.pad), zero_like(b, image))
    products = build(b, tosa.Mul, image, with_rank(b, weights, 5), tosa.const(b, [0], ir.i8))
    return [_add_bias(b, tosa.reshape(b, products, op.output.shape), op.bias)]


def _centred(b: Builder, value: Value, zero_point: Value) -> Value:
    if tosa.is_splat_of(zero_point, 0) or ir.is_float(value.element):
        return value
    return build(b, tosa.Sub, value, with_rank(b, _cast(b, zero_point, value), value.rank))
