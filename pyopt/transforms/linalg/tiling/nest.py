"""Builds a nest of `scf.for` loops around the tiles of any op that implements `Tiling`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import affine, arith, scf
from pyopt.interfaces.tiling import Tile, TileCode, Tiling
from pyopt.ir import Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch, warn
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.shapes import is_permutation
from pyopt.transforms.linalg.tiling.tiles import destinations_of, insert_results, place_tile

TileBuilder = Callable[[Tile, Sequence[Value]], tuple[TileCode, Sequence[Window]]]
"""Computes a tile from the tensors that the loops carry, and says where in them its results belong."""


class Grid(NamedTuple):
    """How the loops of an op are cut into tiles."""

    extents: Sequence[Mixed]
    steps: Mapping[int, Mixed]
    """The op's loops that become loops of the nest, outermost first, each with its tile size."""
    whole: Collection[int]
    """Those of them that cannot be cut, and so make one trip."""

    def bounds(self, loop: int) -> tuple[Mixed, Mixed]:
        """The upper bound and the step."""
        return (1, 1) if loop in self.whole else (self.extents[loop], self.steps[loop])

    def tile_at(self, b: Builder, indices: Sequence[Value]) -> Tile:
        """Given the indices of the nest, or of its outer loops."""
        offsets: list[Mixed] = [0] * len(self.extents)
        sizes = list(self.extents)
        for loop, index in zip(self.steps, indices, strict=False):
            if loop not in self.whole:
                offsets[loop], sizes[loop] = index, _tile_size(b, self.extents[loop], index, self.steps[loop])
        return Tile(offsets, sizes)


class Tiled(NamedTuple):
    code: TileCode
    loops: Sequence[scf.For | scf.Forall]
    """Outermost first."""
    results: Sequence[Value]
    """What replaces the results of the original op."""
    grid: Grid


def tile(op: Operation, b: Builder, sizes: Sequence[Mixed], interchange: Sequence[int] = ()) -> Tiled | NoMatch:
    """Build a loop for each size that is not 0. `interchange` orders the op's loops, outermost first.

    Both lists may be shorter than the op has loops. The op itself stays, for the caller to replace.
    """
    if isinstance(grid := plan_grid(op, b, sizes, interchange), NoMatch):
        return grid
    if not grid.steps:
        return untiled(op, b, grid)
    return build_nest(b, grid, destinations_of(op, b), lambda tile, carried: place_tile(op, b, tile, carried))


def plan_grid(op: Operation, b: Builder, sizes: Sequence[Mixed], interchange: Sequence[int] = ()) -> Grid | NoMatch:
    if (tiling := Tiling.of(op)) is None:
        return NoMatch("it cannot be tiled")
    sizes = [0 if constant_int(size) == 0 else size for size in sizes]
    if any((constant_int(size) or 0) < 0 for size in sizes):
        return NoMatch("a tile size is negative")
    if not all(value.type.is_ranked for value in op.operands):
        return NoMatch("an operand is unranked")
    count = len(tiling.iterator_types())
    order = [*interchange, *range(len(interchange), count)]
    if len(sizes) > count:
        return NoMatch("too many tiles provided, expected at most {} found {}", count, len(sizes))
    if len(order) != count or not is_permutation(order):
        return NoMatch("{} is not a permutation of its {} loops", list(interchange), count)
    if objection := tiling.objection(sizes):
        return NoMatch("{}", objection)
    steps = {loop: sizes[loop] for loop in order if loop < len(sizes) and sizes[loop] != 0}
    whole = [loop for loop in steps if loop in tiling.whole_loops()]
    for loop in whole:
        warn(op, f"each tile needs all of axis #{loop}, so its loop makes one trip")
    return Grid(tiling.extents(b), steps, whole)


def untiled(op: Operation, b: Builder, grid: Grid) -> Tiled:
    copy = b.clone(op)
    return Tiled(TileCode(copy, copy.results, ()), (), copy.results, grid)


def build_nest(b: Builder, grid: Grid, carried: Sequence[Value], build: TileBuilder) -> Tiled:
    stops, steps = zip(*map(grid.bounds, grid.steps), strict=True)
    columns = [[arith.as_value(b, bound) for bound in column] for column in ([0] * len(stops), stops, steps)]
    loops = []
    with ExitStack() as nest:
        for start, stop, step in zip(*columns, strict=True):
            loop = nest.enter_context(scf.for_(b, start=start, stop=stop, step=step, carry=carried))
            loops.append(loop)
            carried = loop.carried
        code, windows = build(grid.tile_at(b, [loop.index for loop in loops]), carried)
        results: Sequence[Value] = insert_results(b, code.results, carried, windows)
    if results:
        for loop in reversed(loops):
            loop.yield_(*results)
            results = loop.results
    return Tiled(code, loops, results, grid)


def _tile_size(b: Builder, extent: Mixed, offset: Mixed, step: Mixed) -> Mixed:
    """The step, or what is left of the extent."""
    total, stride = constant_int(extent), constant_int(step)
    if stride == 1 or (stride and total is not None and total % stride == 0):
        return step
    (position,), (end, full) = ir.affine_dims(1), ir.affine_symbols(2)
    return affine.minimum(b, [end - position, full], [offset], [arith.as_value(b, extent), step])
