"""How the three transforms split into tiles.

The filter transform loops over its filter, (F, H, W, C). The other two loop over their 6-D operand,
(alpha, alpha, tiles down, tiles across, N, channels).
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from pyopt.dialects import affine, linalg, tensor
from pyopt.dialects.shared.mixed import Mixed
from pyopt.dialects.shared.slices import Window
from pyopt.ir import DYNAMIC, AffineDim, AffineExpr, Builder, Value
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.transforms.tiling.interface import Tiler, Windows
from pyopt.transforms.winograd.variants import Variant


def _filter_windows(
    op: linalg.WinogradFilterTransform, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> list[Window]:
    (f, _, _, c), (filters, _, _, channels) = offsets, sizes
    alphas = Variant.of(op.fmr, op.window_sizes).alphas
    return [Window.at(offsets, sizes), Window.at([0, 0, c, f], [*alphas, channels, filters])]


def _input_windows(
    op: linalg.WinogradInputTransform, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> list[Window]:
    return [_image_window(op, b, offsets, sizes, overlap=op.fmr.r - 1), Window.at(offsets, sizes)]


def _output_windows(
    op: linalg.WinogradOutputTransform, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> Iterator[Window]:
    yield Window.at(offsets, sizes)
    yield _image_window(op, b, offsets, sizes, overlap=0)


def _output_place(
    op: linalg.WinogradOutputTransform, b: Builder, offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> list[Window]:
    """Computed again after the tile, where FileCheck tests written for upstream look for it."""
    return [_image_window(op, b, offsets, sizes, overlap=0)]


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


def _tiler(looped: Callable[..., Value], whole_loops: slice, windows: Windows, results: Windows | None = None) -> Tiler:
    def check(op: linalg.WinogradTransform, sizes: Sequence[Mixed]) -> NoMatch | None:
        if DYNAMIC in op.window_sizes:
            return NoMatch("its tile size is dynamic")
        if any(size != 0 for size in sizes[whole_loops]):
            return NoMatch("a transform needs the whole height and width of its filter or tile")
        return None

    return Tiler(lambda op, b: tensor.sizes(b, looped(op)), windows, results, check)


TILERS: Final[Mapping[type[Op], Tiler]] = {
    linalg.WinogradFilterTransform: _tiler(lambda op: op.filter, slice(1, 3), _filter_windows),
    linalg.WinogradInputTransform: _tiler(lambda op: op.output, slice(0, 2), _input_windows),
    linalg.WinogradOutputTransform: _tiler(lambda op: op.value, slice(0, 2), _output_windows, _output_place),
}
