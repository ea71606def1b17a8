"""Ops as simpler ones: a 2-D window that is one row or one column, and a softmax."""

from __future__ import annotations

from collections.abc import Mapping
from math import nan
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, linalg, math, tensor
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, DenseElements, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.combiners import exact_number

_IN_ONE_DIMENSION: Final[Mapping[type[Operation], type[linalg.Formulaic]]] = {
    linalg.Conv2D: linalg.Conv1D,
    linalg.Conv2DNhwcHwcf: linalg.Conv1DNwcWcf,
    linalg.Conv2DNchwFchw: linalg.Conv1DNcwFcw,
    linalg.DepthwiseConv2DNhwcHwc: linalg.DepthwiseConv1DNwcWc,
    linalg.PoolingNhwcSum: linalg.PoolingNwcSum,
    linalg.PoolingNhwcMax: linalg.PoolingNwcMax,
    linalg.PoolingNhwcMaxUnsigned: linalg.PoolingNwcMaxUnsigned,
    linalg.PoolingNhwcMin: linalg.PoolingNwcMin,
    linalg.PoolingNhwcMinUnsigned: linalg.PoolingNwcMinUnsigned,
    linalg.PoolingNchwSum: linalg.PoolingNcwSum,
    linalg.PoolingNchwMax: linalg.PoolingNcwMax,
}


def drop_unit_window(op: linalg.Structured, b: Builder) -> Operation | NoMatch:
    """Replace a 2-D convolution or pooling whose window and result are one high, or one wide, by the 1-D op."""
    kind = _IN_ONE_DIMENSION.get(type(op))
    if kind is None or not isinstance(op, linalg.Formulaic) or not op.is_on_tensors:
        return NoMatch("it is not a 2-D convolution or pooling on tensors that has a 1-D form")
    of_image, of_filter, of_output = op.formula.operands
    _, filter, output = op.operands
    for axis, index in enumerate(index for index in of_image if "+" in index):
        pixel, tap = index.split("+")
        dims = of_image.index(index), of_filter.index(tap), of_output.index(pixel)
        if filter.shape[dims[1]] == output.shape[dims[2]] == 1:
            *inputs, initial = (_first_layer(b, *pair) for pair in zip(op.operands, dims, strict=True))
            flat = kind(inputs, [initial])
            if isinstance(op, linalg.SlidingWindow):
                vector = ir.VectorType((1,), ir.i64)
                strides, dilations = (DenseElements.of(vector, [steps[1 - axis]]) for steps in op.steps)
                flat.props = {**flat.props, "strides": strides, "dilations": dilations}
            b.replace(op, [tensor.insert_slice(b, b(flat), output, Window.at_origin(tensor.sizes(b, output)))])
            return flat
    return NoMatch("neither the height nor the width is 1 in both its window and its result")


def _first_layer(b: Builder, value: Value, dim: int) -> Value:
    sizes = [1 if k == dim else tensor.size(b, value, k) for k in range(value.rank)]
    type = tensor.reshaped(value.type, [size for k, size in enumerate(value.shape) if k != dim])
    return tensor.extract_slice(b, value, Window.at_origin(sizes), type)


def decompose_softmax(op: linalg.Softmax, b: Builder) -> Operation | NoMatch:
    """Replace it by four generics: the maximum, the exponentials, their sum and the quotients. Returns the last."""
    element, rank = op.input.element, op.input.rank
    lowest = exact_number(-nan, element) if isinstance(element, ir.FloatType) else None
    if not op.results or lowest is None:
        return NoMatch("it does not work on tensors of floats that have a NaN")
    kept = [dim for dim in range(rank) if dim != op.dimension]
    each, row, along = AffineMap.identity(rank), AffineMap.projection(rank, kept), [op.dimension]
    sizes = [size for dim, size in enumerate(tensor.sizes(b, op.input)) if dim in kept]
    wide = ir.f32 if element.width < ir.f32.width else element  # A sum of short floats would soon stop growing.

    def maximum(x: Value, most: Value) -> Value:
        return b(arith.MaxNumF(x, most))

    def power(x: Value, peak: Value, _: Value) -> Value:
        return b(math.Exp(b(arith.SubF(x, peak))))

    def add(x: Value, total: Value) -> Value:
        return b(arith.AddF(scalars.convert(b, x, wide), total))

    def share(x: Value, total: Value, _: Value) -> Value:
        return scalars.convert(b, b(arith.DivF(scalars.convert(b, x, wide), total)), element)

    empty = tensor.empty(b, sizes, element)
    start = b(linalg.Fill([b(arith.Constant(lowest))], [empty]))
    (peaks,) = linalg.generic(b, [op.input], [start], [each, row], maximum, reductions=along).results
    (powers,) = linalg.generic(b, [op.input, peaks], [op.output], [each, row, each], power).results
    zeros = b(linalg.Fill([arith.constant(b, 0, wide)], [empty if wide is element else tensor.empty(b, sizes, wide)]))
    (sums,) = linalg.generic(b, [powers], [zeros], [each, row], add, reductions=along).results
    shares = linalg.generic(b, [powers, sums], [op.output], [each, row, each], share)
    b.replace(op, shares.results)
    return shares
