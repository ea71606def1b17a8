"""A convolution as a product of matrices, after a copy of its input that has each window in a row of its own."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import linalg, tensor
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineExpr, AffineMap, Builder, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.reassociation import groups_of


class Columns(NamedTuple):
    copy: Operation
    """The op that lays the windows out."""
    last: Operation
    """The op whose result replaces the convolution's."""


def convert_to_img2col(op: Operation, b: Builder) -> Columns | NoMatch:
    """For a convolution with a batch, channels and filters, in any layout, and for the depthwise one in NHWC."""
    is_plain = (
        isinstance(op, linalg.Convolution) and {"n", "f"} <= set(op.formula.loops) and "g" not in op.formula.loops
    )
    if not isinstance(op, linalg.Convolution) or not (is_plain or isinstance(op, linalg.DepthwiseConv2DNhwcHwc)):
        return NoMatch("it is not a supported convolution")
    if not op.is_on_tensors:
        return NoMatch("it works on buffers")
    if not all(value.type.is_static and value.type.element_count for value in op.operands):
        return NoMatch("expected a static shape, with elements, for each operand")
    columns, result = _plain(op, b) if is_plain else _depthwise(op, b)
    b.replace(op, [result])
    assert columns.op
    assert result.op
    return Columns(columns.op, result.op)


def _plain(op: linalg.Convolution, b: Builder) -> tuple[Value, Value]:
    image, filter, output = op.operands
    _, of_filter, of_output = op.formula.operands
    extents = dict(zip(op.formula.loops, op.loop_sizes(), strict=True))
    pixels = [loop for loop in of_output if loop not in ("n", "f")]
    window = [loop for loop in of_filter if loop != "f"]
    filters_first, pixels_first = of_filter[0] == "f", of_output[-1] == "f"
    matrix = tensor.collapse(b, filter, groups_of(1, len(window)) if filters_first else groups_of(len(window), 1))
    groups = groups_of(1, len(pixels), 1) if pixels_first else groups_of(1, 1, len(pixels))
    initial = tensor.collapse(b, output, groups)

    axes = [["n"], pixels, window] if pixels_first else [["n"], window, pixels]
    indices = {"f": ir.as_expr(0)}
    for dim, loops in zip(ir.affine_dims(3), axes, strict=True):
        indices.update(zip(loops, _digits(dim, [extents[loop] for loop in loops]), strict=True))
    read = [expr.substitute([indices[loop] for loop in op.formula.loops]) for expr in op.maps[0].results]
    columns = _gather(b, image, read, [prod(extents[loop] for loop in loops) for loops in axes])

    def accumulate(lhs: Value, rhs: Value, total: Value) -> Value:
        factors = [scalars.convert(b, factor, total.type) for factor in (lhs, rhs)]
        return scalars.add(b, scalars.multiply(b, *factors), total)

    batch, row, column, term = range(4)
    filters = column if pixels_first else row
    of_matrix = [filters, term] if filters_first else [term, filters]
    factors = [(columns, [batch, row, term]), (matrix, of_matrix)]
    if not pixels_first:
        factors = [(matrix, of_matrix), (columns, [batch, term, column])]
    maps = [AffineMap.projection(4, dims) for dims in (*(dims for _, dims in factors), [batch, row, column])]
    product = linalg.generic(b, [value for value, _ in factors], [initial], maps, accumulate, reductions=[term])
    return columns, tensor.expand(b, product.results[0], groups, output.shape)


def _depthwise(op: linalg.Convolution, b: Builder) -> tuple[Value, Value]:
    """Each channel of each image is a matrix times a vector."""
    image, filter, output = op.operands
    (batch, height, width, channels), window = output.shape, filter.shape[:2]
    n, c, h, w, kh, kw = ir.affine_dims(6)
    planes = _transposed(b, image, [0, 3, 1, 2])
    if batch == 1:
        weights, weight_groups = _transposed(b, filter, [2, 0, 1]), groups_of(1, 2)
    else:
        weights, weight_groups = _gather(b, filter, [h, w, c], [batch, channels, *window]), groups_of(2, 2)
    initial = _transposed(b, output, [0, 3, 1, 2])
    (row_stride, column_stride), (row_gap, column_gap) = op.steps
    read = [n, c, h * row_stride + kh * row_gap, w * column_stride + kw * column_gap]
    columns = _gather(b, planes, read, [batch, channels, height, width, *window])
    factors = [tensor.collapse(b, columns, groups_of(2, 2, 2)), tensor.collapse(b, weights, weight_groups)]
    product = b(linalg.BatchMatvec(factors, [tensor.collapse(b, initial, groups_of(2, 2))]))
    return columns, _transposed(b, tensor.expand(b, product, groups_of(2, 2), initial.shape), [0, 2, 3, 1])


def _digits(index: AffineExpr, extents: Sequence[int]) -> list[AffineExpr]:
    """The position in each of some dimensions, given that in their product."""
    digits = []
    for k in range(len(extents)):
        stride = prod(extents[k + 1 :])
        digits.append(index // stride)
        index = index % stride
    return digits


def _transposed(b: Builder, value: Value, permutation: Sequence[int]) -> Value:
    read = [ir.AffineDim(dim) for dim in linalg.inverse_permutation(permutation)]
    return _gather(b, value, read, [value.shape[dim] for dim in permutation])


def _gather(b: Builder, source: Value, read: Sequence[AffineExpr], sizes: Sequence[Mixed]) -> Value:
    maps = [AffineMap.of(len(sizes), read), AffineMap.identity(len(sizes))]
    empty = tensor.empty(b, sizes, source.element)
    return linalg.generic(b, [source], [empty], maps, lambda element, _: element).results[0]
