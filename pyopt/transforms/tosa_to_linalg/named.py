"""The operators that linalg has named ops for."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def conv2d_to_linalg(op: tosa.Conv2D, b: Builder) -> Rewrite:
    if not _is_static_float(op):
        return NoMatch("it needs floats and static shapes")
    padded = _pad_image(b, op.input, op.pad, 0)
    empty = tensor.empty(b, op.output.shape, op.output.element)
    maps = [AffineMap.of(4, [0 if op.bias.shape == (1,) else ir.AffineDim(3)]), AffineMap.identity(4)]
    biased = linalg.generic(b, [op.bias], [empty], maps, lambda bias, out: scalars.convert(b, bias, out.type))
    return [b(linalg.Conv2DNhwcFhwc([padded, op.weight], biased.results, op.stride, op.dilation))]


@pattern
def max_pool_to_linalg(op: tosa.MaxPool2D, b: Builder) -> Rewrite:
    if not _is_static_float(op) or op.nan_mode is not tosa.NanMode.PROPAGATE:
        return NoMatch("it needs floats that propagate NaN, and static shapes")
    padded = _pad_image(b, op.input, op.pad, -math.inf)
    lowest = linalg.filled(b, op.output.shape, -math.inf, op.output.element)
    pooling = linalg.PoolingNhwcMax([padded, tensor.empty(b, op.kernel, op.input.element)], [lowest])
    steps = {"strides": op.stride, "dilations": (1, 1)}  # As vectors, which is how upstream prints them here.
    pooling.props = {
        **pooling.props,
        **{k: ir.DenseElements.of(ir.VectorType((2,), ir.i64), v) for k, v in steps.items()},
    }
    return [b(pooling)]


@pattern
def matmul_to_linalg(op: tosa.MatMul, b: Builder) -> Rewrite:
    if not _is_static_float(op):
        return NoMatch("it needs floats and static shapes")
    return [b(linalg.BatchMatmul([op.a, op.b], [linalg.filled(b, op.output.shape, 0, op.output.element)]))]


@pattern
def transpose_to_linalg(op: tosa.Transpose, b: Builder) -> Rewrite:
    return [tensor.cast(b, linalg.transpose(b, op.input1, op.perms), op.output.type)]


def _is_static_float(op: tosa.Operator) -> bool:
    return all(value.type.is_static and ir.is_float(value.element) for value in op.operands + op.results)


def _pad_image(b: Builder, image: Value, pad: Sequence[int], value: float) -> Value:
    if not any(pad):
        return image
    return tensor.pad(b, image, [0, *pad[::2], 0], [0, *pad[1::2], 0], arith.constant(b, value, image.element))
