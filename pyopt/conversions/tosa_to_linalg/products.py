"""Convolutions and matrix products become linalg's named ops."""

from collections.abc import Sequence

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import values
from pyopt.conversions.tosa_to_linalg.broadcasting import stretch
from pyopt.conversions.tosa_to_linalg.values import known_number, lowering, scalar_of, signed
from pyopt.conversions.tosa_to_linalg.windows import pad_image, result_sizes
from pyopt.dialects import affine, arith, linalg, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.ir import DYNAMIC, AffineMap, Builder, Type, Value
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.reassociation import groups_of

Pair = tuple[type[linalg.SlidingWindow], type[linalg.SlidingWindow]]
"""The op without zero points, and the one with them."""

_FILTERS_FIRST: Pair = linalg.Conv2DNhwcFhwc, linalg.Conv2DNhwcFhwcQ
_FILTERS_LAST: Pair = linalg.Conv2DNhwcHwcf, linalg.Conv2DNhwcHwcfQ
_VOLUMETRIC: Pair = linalg.Conv3DNdhwcDhwcf, linalg.Conv3DNdhwcDhwcfQ
_DEPTHWISE: Pair = linalg.DepthwiseConv2DNhwcHwcm, linalg.DepthwiseConv2DNhwcHwcmQ


@lowering
def conv_to_linalg(op: tosa.Conv2D | tosa.Conv3D, b: Builder, *, prefer_hwcf: bool = False) -> Value:
    image, weights = signed(b, op.input), signed(b, op.weight)
    kernel = [tensor.size(b, weights, dim) for dim in range(1, weights.rank - 1)]
    sizes = [*_sizes(b, op, image, kernel), tensor.size(b, weights, 0)]
    image = _padded(b, op, image)
    kinds = _VOLUMETRIC if isinstance(op, tosa.Conv3D) else _FILTERS_LAST if prefer_hwcf else _FILTERS_FIRST
    if kinds is not _FILTERS_FIRST:
        weights = linalg.transpose(b, weights, [*range(1, weights.rank), 0])
    element = _accumulator(op, tosa.dims(op.weight, image.rank)[1:])
    bias, empty = _bias(b, op, sizes[-1]), tensor.empty(b, sizes, element)
    maps = [_bias_map(bias, empty), AffineMap.identity(empty.rank)]
    (biased,) = linalg.generic(b, [bias], [empty], maps, lambda x, _: scalars.convert(b, x, element)).results
    return _as_result(b, _convolve(b, op, kinds, image, weights, biased), op.output.type)


@lowering
def depthwise_to_linalg(op: tosa.DepthwiseConv2D, b: Builder) -> Value:
    image, weights, element = signed(b, op.input), signed(b, op.weight), values.signless_type(op.output.type)
    *kernel, channels, multiplier = tensor.sizes(b, weights)
    sizes = _sizes(b, op, image, kernel)
    image = _padded(b, op, image)
    zeros = linalg.filled(b, [*sizes, channels, multiplier], 0, _accumulator(op, op.kernel))
    first, second = ir.affine_symbols(2)
    depth = affine.apply(b, first * second, [], [channels, multiplier])
    empty = tensor.empty(b, [*sizes, depth], element)
    sums = values.converted(b, _convolve(b, op, _DEPTHWISE, image, weights, zeros), element)
    bias, identity = _bias(b, op, depth), AffineMap.identity(4)
    inputs, maps = [bias, tensor.collapse(b, sums, groups_of(1, 1, 1, 2))], [_bias_map(bias, empty), identity, identity]
    return linalg.generic(
        b, inputs, [empty], maps, lambda x, y, _: scalars.add(b, scalars.convert(b, x, element), y)
    ).results[0]


@lowering
def matmul_to_linalg(op: tosa.MatMul, b: Builder) -> Value:
    lhs, rhs = signed(b, op.a), signed(b, op.b)
    element = values.accumulator(values.signless_type(op.output.type), [max(lhs.shape[2], rhs.shape[1])])
    sizes = tensor.size(b, lhs, 0), tensor.size(b, lhs, 1), tensor.size(b, rhs, 2)
    zeros = b(linalg.Fill([arith.constant(b, 0, element)], [tensor.empty(b, sizes, element)]))
    offsets = _zero_points(b, op.a_zp, op.b_zp)
    return b((linalg.QuantizedBatchMatmul if offsets else linalg.BatchMatmul)([lhs, rhs, *offsets], [zeros]))


def _accumulator(op: tosa.Convolution, terms: Sequence[int]) -> Type:
    """`acc_type` cannot name f64."""
    has_f64 = ir.f64 in (op.input.element, op.weight.element, op.output.element)
    return ir.f64 if has_f64 else values.accumulator(op.acc_type, terms)


def _sizes(b: Builder, op: tosa.ForwardConvolution, image: Value, kernel: Sequence[Mixed]) -> list[Mixed]:
    return result_sizes(b, image, tosa.dims(op.output, image.rank), kernel, op.pad, op.stride, op.dilation)


def _padded(b: Builder, op: tosa.ForwardConvolution, image: Value) -> Value:
    return pad_image(b, image, op.pad, lambda: values.padding_for(b, op.input_zp, image.element))


def _bias(b: Builder, op: tosa.Convolution, channels: Mixed) -> Value:
    bias = signed(b, op.bias)
    return stretch(b, bias, 0, channels) if bias.shape == (DYNAMIC,) else bias


def _bias_map(bias: Value, result: Value) -> AffineMap:
    return AffineMap.of(result.rank, [0 if bias.shape == (1,) else ir.AffineDim(result.rank - 1)])


def _zero_points(b: Builder, *given: Value) -> list[Value]:
    """None at all if each is sure to be zero, as that of a float must be."""
    if all(ir.is_float(each.element) or known_number(each) == 0 for each in given):
        return []
    return [scalar_of(b, each, ir.i32) for each in given]


def _convolve(b: Builder, op: tosa.ForwardConvolution, kinds: Pair, image: Value, weights: Value, init: Value) -> Value:
    offsets = _zero_points(b, op.input_zp, op.weight_zp)
    return b(kinds[bool(offsets)]([image, weights, *offsets], [init], op.stride, op.dilation))


def _as_result(b: Builder, sums: Value, type: Type) -> Value:
    """A float accumulator may be wider than the result."""
    if not ir.is_float(type.element) or sums.element is type.element:
        return sums
    return b(tosa.Cast(sums, result_type=sums.type.with_element(type.element)))
