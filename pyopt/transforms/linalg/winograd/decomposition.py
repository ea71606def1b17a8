"""The three transforms as loops around small matrix products: one 2-D tile for each iteration."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, scf, tensor
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.winograd.variants import Matrix, Variant, transposed


def transform_filter(b: Builder, filter: Value, output: Value, variant: Variant) -> Value:
    zero, kernel = arith.constant(b, 0), [axis.r for axis in variant]

    def one_filter(output: Value, f: Value, c: Value) -> Value:
        g = _extract(b, filter, Window.at([f, zero, zero, c], [1, *kernel, 1]), kernel)
        tile = _sandwich(b, g, variant, [axis.matrices.filter for axis in variant])
        return tensor.insert_slice(b, tile, output, Window.at([zero, zero, c, f], [*variant.alphas, 1, 1]))

    return _loop_nest(b, [tensor.size(b, filter, dim) for dim in (0, 3)], output, one_filter)


def transform_input(b: Builder, input: Value, output: Value, variant: Variant) -> Value:
    def one_tile(output: Value, row: Value, column: Value, n: Value, c: Value) -> Value:
        window = Window.at([n, *tile_corner(b, variant, [row, column]), c], [1, *variant.alphas, 1])
        tile = _sandwich(
            b, _extract(b, input, window, variant.alphas), variant, [axis.matrices.input for axis in variant]
        )
        return tensor.insert_slice(b, tile, output, Window.at([0, 0, row, column, n, c], [*variant.alphas, 1, 1, 1, 1]))

    return _loop_nest(b, tensor.sizes(b, output)[2:], output, one_tile)


def transform_output(b: Builder, products: Value, output: Value, variant: Variant) -> Value:
    size, matrices = [axis.m for axis in variant], [axis.matrices.output for axis in variant]
    scale = variant.rows.matrices.scale * variant.columns.matrices.scale

    def one_tile(output: Value, row: Value, column: Value, n: Value, f: Value) -> Value:
        y = _extract(b, products, Window.at([0, 0, row, column, n, f], [*variant.alphas, 1, 1, 1, 1]), variant.alphas)
        window = Window.at([n, *tile_corner(b, variant, [row, column]), f], [1, *size, 1])
        init = _extract(b, output, window, size)
        if scale == 1:
            tile = _sandwich(b, y, variant, matrices, init)
        else:
            tile = _add_scaled(b, _sandwich(b, y, variant, matrices), scale, init)
        return tensor.insert_slice(b, tile, output, window)

    return _loop_nest(b, tensor.sizes(b, products)[2:], output, one_tile)


@pattern
def decompose(op: linalg.WinogradTransform, b: Builder) -> Rewrite:
    source, output = op.operands
    if not ir.is_float(source.element):
        return NoMatch("integers cannot hold the fractions in the transforms")
    if ir.DYNAMIC in op.window_sizes:
        return NoMatch("its tile size is dynamic")
    return [TRANSFORMS[type(op)](b, source, output, Variant.of(op.fmr, op.window_sizes))]


TRANSFORMS: dict[type[linalg.WinogradTransform], Callable[[Builder, Value, Value, Variant], Value]] = {
    linalg.WinogradFilterTransform: transform_filter,
    linalg.WinogradInputTransform: transform_input,
    linalg.WinogradOutputTransform: transform_output,
}


def tile_corner(b: Builder, variant: Variant, tile: Sequence[Mixed]) -> list[Mixed]:
    """Where in the image a tile starts."""
    return [affine.apply(b, ir.AffineDim(0) * axis.m, [index]) for axis, index in zip(variant, tile, strict=True)]


def _loop_nest(b: Builder, sizes: Sequence[Mixed], initial: Value, body: Callable[..., Value]) -> Value:
    """`body` takes the carried tensor and the indices, and returns the tensor's next value."""
    zero, *stops, one = [arith.as_value(b, each) for each in (0, *sizes, 1)]

    def nest(carried: Value, *indices: Value) -> Value:
        if len(indices) == len(stops):
            return body(carried, *indices)
        with scf.for_(b, start=zero, stop=stops[len(indices)], step=one, carry=[carried]) as loop:
            loop.yield_(nest(loop.carried[0], *indices, loop.index))
        return loop.results[0]

    return nest(initial)


def _extract(b: Builder, source: Value, window: Window, shape: Sequence[int]) -> Value:
    return tensor.extract_slice(b, source, window, ir.TensorType(tuple(shape), source.element))


def _sandwich(
    b: Builder, tile: Value, variant: Variant, matrices: Sequence[Matrix], init: Value | None = None
) -> Value:
    """`left · tile · rightᵀ + init`, less the product along an axis that is not transformed."""
    (left, right), element = matrices, tile.element
    zero = arith.constant(b, 0, element)

    def zeros(*shape: int) -> Value:
        return b(linalg.Fill([zero], [tensor.empty(b, shape, element)]))

    if variant.rows.is_transformed:
        total = init if init and not variant.columns.is_transformed else zeros(len(left), tile.shape[1])
        tile = b(linalg.Matmul([_constant(b, left, element), tile], [total]))
    if variant.columns.is_transformed:
        total = init or zeros(tile.shape[0], len(right))
        tile = b(linalg.Matmul([tile, _constant(b, transposed(right), element)], [total]))
    return tile


def _add_scaled(b: Builder, tile: Value, scale: int, init: Value) -> Value:
    maps = [AffineMap.of(2, ()), AffineMap.identity(2), AffineMap.identity(2)]
    inputs = [arith.constant(b, scale, tile.element), tile]
    return linalg.generic(b, inputs, [init], maps, lambda k, x, y: b(arith.AddF(b(arith.MulF(k, x)), y))).results[0]


def _constant(b: Builder, matrix: Matrix, element: Type) -> Value:
    assert isinstance(element, ir.FloatType)

    def rounded(exact: Fraction) -> int:
        return element.format.round(abs(exact.numerator), exact.denominator, negative=exact < 0)

    type = ir.TensorType((len(matrix), len(matrix[0])), element)
    return b(arith.Constant(ir.DenseElements.from_bits(type, (rounded(item) for row in matrix for item in row))))
