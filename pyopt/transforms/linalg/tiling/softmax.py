"""How `linalg.softmax` is tiled: in any dimension but the one that it normalizes."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.analysis.bounds import Extent, are_equal
from pyopt.dialects import linalg
from pyopt.interfaces.base import Model
from pyopt.interfaces.tiling import IteratorType, Tile, Tiling
from pyopt.ir import Builder, constant_int
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.tiling.structured import size_of


class SoftmaxTiling(Model[linalg.Softmax], Tiling):
    def iterator_types(self) -> Sequence[IteratorType]:
        """The sum is taken within each tile, so no tile adds to the result of another."""
        return [IteratorType.PARALLEL] * self.op.input.rank

    def extents(self, b: Builder) -> list[Mixed]:
        return [size_of(b, self.op.input, dim) for dim in range(self.op.input.rank)]

    def objection(self, sizes: Sequence[Mixed]) -> str | None:
        return "it has no elements" if 0 in self.op.input.shape + self.op.output.shape else None

    def whole_loops(self) -> list[int]:
        return [self.op.dimension]

    def allows_empty_tiles(self) -> bool:
        return True

    def operand_windows(self, b: Builder, tile: Tile) -> list[Window]:
        return [Window.at(*tile)] * 2

    def result_loops(self, position: int) -> range:
        return range(self.op.input.rank)

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile | None:
        dim = self.op.dimension
        spans = any(are_equal(window.sizes[dim], Extent(value, dim)) for value in (*self.op.operands, *self.op.results))
        return Tile(window.offsets, window.sizes) if spans and constant_int(window.offsets[dim]) == 0 else None
