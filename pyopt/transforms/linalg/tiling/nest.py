"""Builds the loops around the tiles of any op that implements `Tiling`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import affine, arith, memref, scf, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.tiling import Tile, Tiling
from pyopt.ir import Builder, Operation, Region, Value, clone_region, constant_int
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.shapes import is_permutation


class Tiled(NamedTuple):
    op: Operation
    """The op that computes one tile."""
    loops: Sequence[scf.For]
    """Outermost first."""
    results: Sequence[Value]
    """What replaces the results of the original op."""


def tile(op: Operation, b: Builder, sizes: Sequence[Mixed], interchange: Sequence[int] = ()) -> Tiled | NoMatch:
    """Build a loop for each size that is not 0. `interchange` orders the op's loops, outermost first.

    Both lists may be shorter than the op has loops. The op itself stays, for the caller to replace.
    """
    if (tiler := Tiling.of(op)) is None:
        return NoMatch("it cannot be tiled")
    if any(isinstance(size, int) and size < 0 for size in sizes):
        return NoMatch("a tile size is negative")
    if not all(value.type.is_ranked for value in op.operands):
        return NoMatch("an operand is unranked")
    if objection := tiler.objection(sizes):
        return NoMatch("{}", objection)
    extents = tiler.extents(b)
    order = [*interchange, *range(len(interchange), len(extents))]
    if len(sizes) > len(extents):
        return NoMatch("too many tiles provided, expected at most {} found {}", len(extents), len(sizes))
    if len(order) != len(extents) or not is_permutation(order):
        return NoMatch("{} is not a permutation of its {} loops", list(interchange), len(extents))
    steps = {loop: sizes[loop] for loop in order if loop < len(sizes) and sizes[loop] != 0}
    if not steps:
        return Tiled(whole := b.clone(op), (), whole.results)
    return _build_nest(op, b, extents, steps)


def _build_nest(op: Operation, b: Builder, extents: Sequence[Mixed], steps: dict[int, Mixed]) -> Tiled:
    assert isinstance(op, DestinationStyle)
    columns = [0] * len(steps), [extents[loop] for loop in steps], list(steps.values())
    bounds = zip(*([arith.as_value(b, bound) for bound in column] for column in columns), strict=True)
    carried = op.destinations if op.results else ()
    offsets: list[Mixed] = [0] * len(extents)
    sizes = list(extents)
    loops = []
    with ExitStack() as nest:
        for loop, (start, stop, step) in zip(steps, bounds, strict=True):
            loops.append(inner := nest.enter_context(scf.for_(b, start=start, stop=stop, step=step, carry=carried)))
            carried, offsets[loop] = inner.carried, inner.index
        for loop, step in steps.items():
            sizes[loop] = _tile_size(b, extents[loop], offsets[loop], step)
        tile, results = _compute_into(op, b, carried, Tile(offsets, sizes))
    for inner in reversed(loops) if results else ():
        inner.yield_(*results)
        results = inner.results
    return Tiled(tile, loops, results)


def _tile_size(b: Builder, extent: Mixed, offset: Mixed, step: Mixed) -> Mixed:
    """The step, or what is left of the extent."""
    total, stride = constant_int(extent), constant_int(step)
    if stride == 1 or (stride and total is not None and total % stride == 0):
        return step
    (position,), (end, full) = ir.affine_dims(1), ir.affine_symbols(2)
    return affine.minimum(b, [end - position, full], [offset], [arith.as_value(b, extent), step])


def _compute_into(op: Operation, b: Builder, carried: Sequence[Value], tile: Tile) -> tuple[Operation, Sequence[Value]]:
    """The op on one tile, and the carried tensors with its results in them."""
    first = len(op.operands) - len(carried)
    whole = op.copy([*op.operands[:first], *carried], ir.types_of(op.results))
    tiled, windows = build_tile(whole, b, tile, op.regions)
    places = Tiling.required_of(whole).result_windows(b, tile) or windows[first:] if carried else ()
    whole.erase()
    return tiled, [
        tensor.insert_slice(b, part, destination, window) if window else part
        for part, destination, window in zip(tiled.results, carried, places, strict=True)
    ]


def build_tile(
    op: Operation, b: Builder, tile: Tile, regions: Sequence[Region]
) -> tuple[Operation, list[Window | None]]:
    """The op on one tile, with copies of these regions, and the window of each of its operands."""
    tiling, windows, parts = Tiling.required_of(op), [], []
    for value, window in zip(op.operands, tiling.operand_windows(b, tile), strict=True):
        windows.append(window)  # A generator builds each window just before its slice.
        parts.append(_slice(b, value, window))
    result_types = ir.types_of(parts[len(parts) - len(op.results) :])
    tiled = b.insert(op.copy(parts, result_types, map(clone_region, regions)))
    tiling.shift(b, tiled, tile)
    return tiled, windows


def tile_of_result(b: Builder, result: Value, window: Window) -> Value | NoMatch:
    """Compute only a window of an op's result."""
    op, tiling = result.op, Tiling.of(result.op)
    if op is None or tiling is None:
        return NoMatch("its producer cannot be tiled")
    tile = tiling.tile_for_result(b, result.index, window)
    if tile is None:
        return NoMatch("no tile of its producer gives just that window")
    # Any offset but 0 counts as a tile of unknown size, since it need not be a multiple of the size.
    if objection := tiling.objection([0 if offset == 0 else result for offset in tile.offsets]):
        return NoMatch("{}", objection)
    tiled, _ = build_tile(op, b, tile, op.regions)
    return tiled.results[result.index]


def _slice(b: Builder, value: Value, window: Window | None) -> Value:
    if window is None:
        return value
    if isinstance(value.type, ir.MemRefType):
        return memref.subview(b, value, window)
    assert isinstance(value.type, ir.TensorType)
    return tensor.extract_slice(b, value, window, ir.TensorType(window.shape, value.element, value.type.encoding))
