"""How the three transforms split into tiles.

The filter transform loops over its filter, (F, H, W, C). The other two loop over their 6-D operand,
(alpha, alpha, tiles down, tiles across, N, channels).
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pyopt.dialects import affine, linalg, tensor
from pyopt.interfaces.base import Model
from pyopt.interfaces.tiling import IteratorType, Tile, Tiling
from pyopt.ir import DYNAMIC, AffineDim, AffineExpr, Builder, Value
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.winograd.variants import Variant


class _TransformTiling(Model[linalg.WinogradTransform], Tiling):
    looped: ClassVar[int]
    """The position of the operand whose dimensions are the loops."""

    window_loops: ClassVar[slice] = slice(0, 2)

    def iterator_types(self) -> Sequence[IteratorType]:
        return [IteratorType.PARALLEL] * self.op.operands[self.looped].rank

    def extents(self, b: Builder) -> Sequence[Mixed]:
        return tensor.sizes(b, self.op.operands[self.looped])

    def objection(self, sizes: Sequence[Mixed]) -> str | None:
        if DYNAMIC in self.op.window_sizes:
            return "its tile size is dynamic"
        if any(size != 0 for size in sizes[self.window_loops]):
            return "a transform needs the whole height and width of its filter or tile"
        return None


class FilterTiling(_TransformTiling):
    looped = 0
    window_loops = slice(1, 3)

    def operand_windows(self, b: Builder, tile: Tile) -> list[Window]:
        (f, _, _, c), (filters, _, _, channels) = tile
        alphas = Variant.of(self.op.fmr, self.op.window_sizes).alphas
        return [Window.at(*tile), Window.at([0, 0, c, f], [*alphas, channels, filters])]


class InputTiling(_TransformTiling):
    looped = 1

    def operand_windows(self, b: Builder, tile: Tile) -> list[Window]:
        return [_image_window(self.op, b, *tile, overlap=self.op.fmr.r - 1), Window.at(*tile)]


class OutputTiling(_TransformTiling):
    looped = 0

    def operand_windows(self, b: Builder, tile: Tile) -> Iterator[Window]:
        yield Window.at(*tile)
        yield _image_window(self.op, b, *tile, overlap=0)

    def result_windows(self, b: Builder, tile: Tile) -> list[Window]:
        """Computed again after the tile, where FileCheck tests written for upstream look for it."""
        return [_image_window(self.op, b, *tile, overlap=0)]


def _image_window(
    op: linalg.WinogradTransform, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed], overlap: int
) -> Window:
    """The part of the NHWC image under these Winograd tiles."""
    variant, index = Variant.of(op.fmr, op.window_sizes), AffineDim(0)
    corner = [_apply(b, index * axis.m, offset) for axis, offset in zip(variant, offsets[2:4], strict=True)]
    spans = [_apply(b, index * op.fmr.m + overlap, count) for count in sizes[2:4]]
    size = [
        span if axis.is_transformed else count for axis, span, count in zip(variant, spans, sizes[2:4], strict=True)
    ]
    return Window.at([offsets[4], *corner, offsets[5]], [sizes[4], *size, sizes[5]])


def _apply(b: Builder, expr: AffineExpr, operand: Mixed) -> Value:
    """An op even for a constant, as FileCheck tests written for upstream expect."""
    formula = affine.Formula.of_mixed([expr], [operand], []).composed()
    return b(affine.Apply(formula.map, formula.operands))
