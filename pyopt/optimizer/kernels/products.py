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
_NEAR_BYTES: Final = 256 << 10
_MOST_PREFETCHING_ROWS: Final = 256
"""With more, the first fetch of a panel is a small part of the time."""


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
    for batch in code.repeat(product.batches):
        for first, count in code.spans(product.rows, _block_rows(product, tile)):
            for column, width in code.spans(product.columns, tile.columns):
                panel = _Panel(code, product, batch, column, vectors_of(width, tile.lanes))
                if packed:
                    panel.find_in(packed)
                else:
                    panel.pack_now()
                for start, length in code.spans(count, product.line):
                    for row, height in code.shares(length, tile.rows):
                        ahead = panel.share_of_next(start + row, height, count)
                        panel.multiply([first + start + row + k for k in range(height)], ahead)


def _block_rows(product: Product, tile: Tile) -> int:
    if product.columns <= tile.columns:
        return product.rows
    row_bytes = (product.depth + product.columns) * ir.element_size(product.element)
    wanted = max(_BLOCK_BYTES // row_bytes, _FEWEST_BLOCK_ROWS)
    unit = product.line if product.line < product.rows else tile.rows
    blocks = max(product.rows // wanted, 1)
    return ceil_div(product.rows, blocks * unit) * unit


class _Prefetch(NamedTuple):
    start: Index
    stride: int
    """For each step of the depth."""


class _Panel:
    """The columns of the right factor that one tile covers, at every depth."""

    _buffer: Buffer
    _start: Index
    _width: int

    def __init__(
        self, code: Code, product: Product, batch: Index, column: Index, cuts: Sequence[tuple[int, int]]
    ) -> None:
        self._code, self._product = code, product
        self._batch, self._column, self._cuts = batch, column, cuts

    def find_in(self, packed: Access) -> None:
        self._buffer, self._width = packed.buffer, packed.layout.shape[-1]
        number = self._code.quotient(self._column, self._width)
        self._start = self._code.offset(packed.layout, [self._batch, number, ZERO, ZERO])

    def pack_now(self) -> None:
        code, product = self._code, self._product
        self._start, self._width = ZERO, sum(lanes for _, lanes in self._cuts)
        self._buffer = Buffer(product.element, product.depth * self._width)
        for k in code.repeat(product.depth):
            for at, lanes in self._cuts:
                value = code.evaluate(product.right, [self._batch, k, self._column + at], lanes)
                code.write(Access.flat(self._buffer), [k * self._width + at], lanes, value)

    def share_of_next(self, row: Index, height: int, rows: int) -> _Prefetch | None:
        """Weights come from far away. So each tile fetches its share of the next panel, and memory is never idle."""
        buffer, depth = self._buffer, self._product.depth
        is_far = buffer.data and buffer.size * ir.element_size(buffer.element) > _NEAR_BYTES
        size, stride = depth * self._width, ceil_div(self._width * height, rows)
        if not is_far or rows <= height or rows > _MOST_PREFETCHING_ROWS:
            return None
        start = self._start + size + row * (size // rows)
        return _Prefetch(self._code.at_most(start, buffer.size - depth * stride), stride)

    def multiply(self, rows: Sequence[Index], ahead: _Prefetch | None) -> None:
        """The register tile: each step adds a column of the left factor times a row of the panel."""
        code, product, panel = self._code, self._product, Access.flat(self._buffer)

        def advance(k: Index, totals: Sequence[Value]) -> list[Value]:
            if ahead:
                code.prefetch(self._buffer, ahead.start + k * ahead.stride)
            rights = [code.read(panel, [self._start + k * self._width + at], lanes) for at, lanes in self._cuts]
            old, new = iter(totals), []
            for row in rows:
                left = code.evaluate(product.left, [self._batch, row, k])
                new += [code.fma(left, right, next(old)) for right in rights]
            return new

        points = [([self._batch, row, self._column + at], lanes) for row in rows for at, lanes in self._cuts]
        initial = [product.output.start(code, point, lanes) for point, lanes in points]
        totals = code.accumulate(loops_over([product.left], 2, product.depth), initial, advance)
        for (point, lanes), total in zip(points, totals, strict=True):
            product.output.finish(code, point, lanes, total)
