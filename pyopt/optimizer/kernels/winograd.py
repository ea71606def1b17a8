"""Winograd's convolution: transforms on vectors of channels, and between them a product for each place in a tile."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from math import gcd, prod
from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith
from pyopt.folding.columns import Array
from pyopt.ir import Value
from pyopt.optimizer.formulas import TOTAL, Access, Buffer, Formula
from pyopt.optimizer.kernels.code import Code
from pyopt.optimizer.kernels.convolutions import Convolution
from pyopt.optimizer.kernels.indices import ZERO, Index
from pyopt.optimizer.kernels.products import Product, multiply, multiply_directly, pack
from pyopt.optimizer.kernels.reductions import Output, Summary
from pyopt.optimizer.kernels.tiles import Tile, choose_tile
from pyopt.optimizer.layouts import Layout
from pyopt.support.integers import ceil_div
from pyopt.transforms.linalg.winograd.variants import Matrix, Variant

_TILES_IN_BLOCK: Final = 48
_FALLBACK_VECTORS: Final = 4
"""The direct kernel seldom runs, so its tile is one that compiles quickly."""
_CHECKED_VECTORS: Final = 4
_PLANE_GAP: Final = 16
"""Elements between two planes, so that the places of a tile fall into different sets of the cache."""

_Grid = Sequence[Sequence[Value]]


class Winograd:
    def __init__(self, code: Code, convolution: Convolution, variant: Variant) -> None:
        self._code, self._convolution, self._variant = code, convolution, variant
        self._layer = convolution.layer
        self._element = convolution.image.buffer.element
        self._matrices = [axis.fused_matrices for axis in variant]
        self._flag = Access(Buffer(self._element, 1), Layout(()))
        """Holds NaN once a result has not been finite."""

    def emit(self, direct: Product) -> Summary:
        """An infinity or a NaN would spread over its whole tile. If one turns up, the direct kernel runs too."""
        code, layer, element = self._code, self._layer, self._element
        tiles, places = layer.batch * prod(layer.tiles(self._variant)), prod(self._variant.alphas)
        block = ceil_div(tiles, max(tiles // _TILES_IN_BLOCK, 1))
        tile = choose_tile(code.target, element, block, layer.filters)
        block = min(ceil_div(block, tile.rows) * tile.rows, tiles)
        weights = pack(self._transform_filter(), element, tile)
        inputs, products = (self._planes(block, width) for width in (layer.channels, layer.filters))
        zero = ir.scalar_attr(0.0, element)
        output = Output(Formula.of(zero), Formula.of(TOTAL), products)
        code.write(self._flag, [], 1, code.constant(zero))
        for first, count in code.spans(tiles, block):
            for k in code.repeat(count):
                self._transform_input(self._corner(first + k), inputs, k)
            sizes = places, count, layer.filters, layer.channels
            multiply(code, Product(element, *sizes, Formula.of(inputs), Formula.of(weights), output), tile, weights)
            for k in code.repeat(count):
                self._transform_output(self._corner(first + k), products, k)
            self._note_if_not_finite(products, count)
        flag = code.read(self._flag, [])
        with code.when(code.b(arith.CmpF(arith.FloatPredicate.UNO, flag, flag))):
            multiply_directly(code, direct, Tile(1, _FALLBACK_VECTORS, tile.lanes))
        multiplications = tiles * places * layer.channels * layer.filters
        return Summary("winograd", multiplications, f"{self._variant}, in place of {layer.direct_cost:,}")

    def _planes(self, tiles: int, width: int) -> Access:
        """By place, tile and channel."""
        places, stride = prod(self._variant.alphas), tiles * width + _PLANE_GAP
        return Access(
            Buffer(self._element, places * stride), Layout.strided([places, tiles, width], [stride, width, 1])
        )

    def _corner(self, tile: Index) -> list[Index]:
        """The image, the row and the column at which a tile starts."""
        code, corner = self._code, []
        for count, axis in zip(self._layer.tiles(self._variant)[::-1], self._variant[::-1], strict=True):
            corner.append(code.remainder(tile, count) * axis.m)
            tile = code.quotient(tile, count)
        return [tile, *corner[::-1]]

    def _transform_filter(self) -> Array:
        filter = self._convolution.filter
        both = np.kron(*(np.array(each.filter, float) for each in self._matrices))
        transformed: Array = both @ filter.reshape(both.shape[1], -1)
        with np.errstate(over="ignore"):
            return transformed.astype(filter.dtype).reshape(-1, *filter.shape[2:])

    def _transform_input(self, corner: Sequence[Index], planes: Access, tile: Index) -> None:
        """A tile that overhangs the image repeats its last pixel, which only results that are dropped depend on."""
        code, image = self._code, self._convolution.image
        rows, columns = (
            [code.at_most(start + k, extent - 1) for k in range(alpha)]
            for start, alpha, extent in zip(corner[1:], self._variant.alphas, image.layout.shape[1:3], strict=True)
        )
        for channel, lanes in code.spans(self._layer.channels, code.target.lanes(self._element)):
            pixels = [
                [code.widened(code.read(image, [corner[0], y, x, channel], lanes), lanes) for y in rows]
                for x in columns
            ]
            for i, row in enumerate(self._down(pixels, self._matrices[0].input)):
                for j, value in enumerate(self._times(self._matrices[1].input, row)):
                    code.write(planes, [ZERO + i * len(columns) + j, tile, channel], lanes, value)

    def _transform_output(self, corner: Sequence[Index], planes: Access, tile: Index) -> None:
        """It leaves the sum of the tile's results in the first plane."""
        code, output = self._code, self._convolution.output
        (image, top, left), (height, width), (rows, columns) = corner, self._layer.size, self._variant.alphas
        for filter, lanes in code.spans(self._layer.filters, code.target.lanes(self._element)):
            places = [
                [code.read(planes, [ZERO + i * columns + j, tile, filter], lanes) for i in range(rows)]
                for j in range(columns)
            ]
            sums = [self._times(self._matrices[1].output, row) for row in self._down(places, self._matrices[0].output)]
            total = reduce(self._add, [value for row in sums for value in row])
            code.write(planes, [ZERO, tile, filter], lanes, total)
            for i, row in enumerate(sums):
                with code.when(code.is_below(top + i, height)):
                    for j, value in enumerate(row):
                        with code.when(code.is_below(left + j, width)):
                            point = [image, top + i, left + j, filter]
                            output.finish(code, point, lanes, self._add(value, output.start(code, point, lanes)))

    def _note_if_not_finite(self, planes: Access, tiles: int) -> None:
        """Zero times a sum is NaN unless all its terms are finite."""
        code, zero = self._code, self._code.number(0, self._element)
        sums = Access(planes.buffer, Layout.dense([tiles * self._layer.filters]))
        lanes = gcd(sums.layout.footprint, _CHECKED_VECTORS * code.target.lanes(self._element))

        def advance(k: Index, totals: Sequence[Value]) -> list[Value]:
            return [code.fma(code.read(sums, [k * lanes], lanes), zero, *totals)]

        (total,) = code.accumulate([sums.layout.footprint // lanes], [code.widened(zero, lanes)], advance)
        code.write(self._flag, [], 1, code.across_lanes(arith.AddF, total, code.read(self._flag, [])))

    def _add(self, left: Value, right: Value) -> Value:
        return self._code.b(arith.AddF(left, right))

    def _down(self, columns: _Grid, matrix: Matrix) -> _Grid:
        """The rows of the matrix times a grid that is given by its columns."""
        return list(zip(*(self._times(matrix, column) for column in columns), strict=True))

    def _times(self, matrix: Matrix, values: Sequence[Value]) -> list[Value]:
        return [self._combination(row, values) for row in matrix]

    def _combination(self, factors: Sequence[Fraction], values: Sequence[Value]) -> Value:
        code = self._code
        terms = [(factor, value) for factor, value in zip(factors, values, strict=True) if factor]
        (factor, total), *rest = sorted(terms, key=lambda term: (term[0] != 1, abs(term[0]) != 1))
        if factor != 1:
            total = code.binary(arith.MulF, total, code.number(float(factor), total.type))
        for factor, value in rest:
            if abs(factor) == 1:
                total = code.binary(arith.AddF if factor > 0 else arith.SubF, total, value)
            else:
                total = code.fma(value, code.number(float(factor), value.type), total)
        return total
