"""Products of matrices. A convolution is one too: its pixels are the rows, and its window and channels the depth."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.folding.columns import Array
from pyopt.ir import Type, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.formulas import Access, Buffer, Formula
from pyopt.optimizer.kernels.code import Code
from pyopt.optimizer.kernels.indices import ZERO, Index
from pyopt.optimizer.kernels.lanewise import vectors_of
from pyopt.optimizer.kernels.reductions import Output, Reduction, Summary, in_reading_order, loops_over, regrouping
from pyopt.optimizer.kernels.tiles import Tile, choose_tile
from pyopt.optimizer.layouts import Layout, common_factors
from pyopt.optimizer.targets import Target
from pyopt.support.integers import ceil_div

_BLOCK_BYTES: Final = 128 << 10
"""Of the rows that all panels go over before the next rows start. With a panel, they fit in the second cache."""
_FEWEST_BLOCK_ROWS: Final = 96
"""Fewer would not repay the fetching of a panel."""
_SHORTEST_LINE: Final = 24


class Product(NamedTuple):
    element: Type
    batches: int
    rows: int
    columns: int
    depth: int
    left: Formula
    """By batch, row and depth."""
    right: Formula
    """By batch, depth and column."""
    output: Output
    """By batch, row and column."""

    @staticmethod
    def of(reduction: Reduction, output: Output) -> Product:
        assert reduction.factors
        left, right = reduction.factors
        outer = range(len(reduction.shape) - reduction.column_dims)
        batches = [dim for dim in outer if any(each.layout.varies(dim) for each in right.accesses)]
        rows, columns = [dim for dim in outer if dim not in batches], range(len(outer), len(reduction.shape))
        count, height, width = (prod(reduction.shape[dim] for dim in dims) for dims in (batches, rows, columns))
        return Product(
            reduction.element,
            count,
            height,
            width,
            prod(reduction.depth),
            left.mapped(regrouping([batches, rows, reduction.depth_dims])),
            right.mapped(regrouping([batches, reduction.depth_dims, columns])),
            output.mapped(regrouping([batches, rows, columns])).mapped(in_reading_order),
        )

    @property
    def weights(self) -> Array | None:
        """The right factor, if it is constant."""
        right = self.right.result
        if not (isinstance(right, Access) and right.buffer.data):
            return None
        return np.broadcast_to(arrays.decode(right.buffer.data, right.layout), right.layout.shape)

    @property
    def line(self) -> int:
        """The number of rows that are evenly spaced in every buffer, such as those of a line of pixels.

        A tile stays within a line, and then has constant offsets. Short lines would waste too much of it.
        """
        layouts = [*self.output.layouts, *(each.layout for each in self.left.accesses)]
        *_, line = 1, *common_factors([each.dims[1] for each in layouts])
        return line if line >= _SHORTEST_LINE else self.rows

    def tile(self, target: Target) -> Tile:
        return choose_tile(target, self.element, self.line, self.columns)


def pack(weights: Array, element: Type, tile: Tile) -> Access:
    """Weights by batch, panel, depth and column. A panel is as wide as the tile, and is read from start to end."""
    batches, depth, columns = weights.shape
    panels = ceil_div(columns, tile.columns)
    if spare := panels * tile.columns - columns:
        weights = np.pad(weights, [(0, 0), (0, 0), (0, spare)])
    packed = weights.reshape(batches, depth, panels, tile.columns).transpose(0, 2, 1, 3)
    return Access(Buffer.holding(arrays.encode(packed, element)), Layout.dense(packed.shape))


def multiply_directly(code: Code, product: Product, tile: Tile) -> Summary:
    weights = product.weights
    multiply(code, product, tile, None if weights is None else pack(weights, product.element, tile))
    sizes = product.batches, product.rows, product.depth, product.columns
    batches = f"{product.batches} times " if product.batches > 1 else ""
    return Summary("matmul", prod(sizes), f"{batches}{'x'.join(map(str, sizes[1:]))} in tiles of {tile}")


def multiply(code: Code, product: Product, tile: Tile, packed: Access | None) -> None:
    """Without `packed` weights, each panel of the right factor is packed just before it is used."""
    line = product.line
    for batch in code.repeat(product.batches):
        for first, count in code.spans(product.rows, _block_rows(product, tile)):
            for column, width in code.spans(product.columns, tile.columns):
                panel = (
                    _Panel(packed, [batch, code.quotient(column, tile.columns)])
                    if packed
                    else _pack_now(code, product, tile, batch, column, width)
                )
                for start, length in code.spans(count, line):
                    for row, height in code.shares(length, tile.rows):
                        rows = [first + start + row + k for k in range(height)]
                        _multiply_tile(code, product, panel, batch, rows, column, vectors_of(width, tile.lanes))


class _Panel(NamedTuple):
    access: Access
    place: Sequence[Index]
    """Its indices before the depth and the column."""


def _block_rows(product: Product, tile: Tile) -> int:
    if product.columns <= tile.columns:
        return product.rows
    row_bytes = (product.depth + product.columns) * ir.element_size(product.element)
    wanted = max(_BLOCK_BYTES // row_bytes, _FEWEST_BLOCK_ROWS)
    unit = product.line if product.line < product.rows else tile.rows
    blocks = max(product.rows // wanted, 1)
    return ceil_div(product.rows, blocks * unit) * unit


def _pack_now(code: Code, product: Product, tile: Tile, batch: Index, column: Index, width: int) -> _Panel:
    shape = product.depth, width
    panel = Access(Buffer(product.element, prod(shape)), Layout.dense(shape))
    for k in code.repeat(product.depth):
        for at, lanes in vectors_of(width, tile.lanes):
            code.write(panel, [k, ZERO + at], lanes, code.evaluate(product.right, [batch, k, column + at], lanes))
    return _Panel(panel, [])


def _multiply_tile(
    code: Code,
    product: Product,
    panel: _Panel,
    batch: Index,
    rows: Sequence[Index],
    column: Index,
    cuts: Sequence[tuple[int, int]],
) -> None:
    def advance(k: Index, totals: Sequence[Value]) -> list[Value]:
        rights = [code.read(panel.access, [*panel.place, k, ZERO + at], lanes) for at, lanes in cuts]
        old = iter(totals)
        return [
            code.fma(code.evaluate(product.left, [batch, row, k]), right, next(old)) for row in rows for right in rights
        ]

    points = [([batch, row, column + at], lanes) for row in rows for at, lanes in cuts]
    initial = [product.output.start(code, point, lanes) for point, lanes in points]
    totals = code.accumulate(loops_over([product.left], 2, product.depth), initial, advance)
    for (point, lanes), total in zip(points, totals, strict=True):
        product.output.finish(code, point, lanes, total)
