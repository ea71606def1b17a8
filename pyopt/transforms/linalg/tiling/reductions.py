"""Tiles a reduction so that each step is parallel: the loops keep a partial result for each lane of a tile."""

from __future__ import annotations

from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.dialects.arith.identities import IDENTITIES
from pyopt.interfaces.tiling import IteratorType, Tile, TileCode
from pyopt.ir import AffineMap, Attribute, Builder, Operation, Value, clone_region
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.combiners import combiner_of, exact_number
from pyopt.transforms.linalg.tiling.nest import Tiled, build_nest, plan_grid
from pyopt.transforms.linalg.tiling.structured import StructuredTiling, irregular_indices
from pyopt.transforms.linalg.tiling.tiles import slice_of


class TiledReduction(NamedTuple):
    fills: Sequence[Operation]
    tiled: Tiled
    merges: Sequence[Operation]
    """Their results replace those of the original op."""


class _Partial(NamedTuple):
    """One result while it is being reduced."""

    loops: Sequence[int]
    """The loop that indexes each dimension: those of the result, then those that are reduced at the end."""
    combiner: Operation
    identity: Attribute


def tile_reduction(
    op: linalg.Structured, b: Builder, sizes: Sequence[Mixed], dims: Sequence[int] = ()
) -> TiledReduction | NoMatch:
    """`dims` are the reduction loops that get partial results; by default, all that are tiled.

    The op itself stays, for the caller to replace.
    """
    reductions = [loop for loop, kind in enumerate(op.iterators) if kind is IteratorType.REDUCTION]
    if not op.is_on_tensors or not op.results:
        return NoMatch("expected operation to have tensor semantics")
    if not set(dims) <= set(reductions):
        return NoMatch("{} are not all reduction loops", list(dims))
    spread = [loop for loop in dict.fromkeys(dims or reductions) if loop < len(sizes) and sizes[loop] != 0]
    if not spread:
        return NoMatch("no reduction loop has a tile size")
    partials = []
    for position in range(len(op.results)):
        if isinstance(partial := _plan_partial(op, position, spread), NoMatch):
            return partial
        partials.append(partial)
    if isinstance(grid := plan_grid(op, b, sizes), NoMatch):
        return grid
    if irregular_indices(op, grid.steps):
        return NoMatch("an index does not run through a window in each tile")
    extents = [grid.steps[loop] if loop in spread else extent for loop, extent in enumerate(grid.extents)]
    fills = [_neutral_tensor(b, *pair, extents) for pair in zip(op.destinations, partials, strict=True)]
    initial = [fill.results[0] for fill in fills]
    tiled = build_nest(b, grid, initial, lambda tile, carried: _build_tile(op, b, tile, carried, partials, spread))
    merges = [_merge(b, *row) for row in zip(tiled.results, op.destinations, partials, strict=True)]
    return TiledReduction(fills, tiled, merges)


def _plan_partial(op: linalg.Structured, position: int, spread: Sequence[int]) -> _Partial | NoMatch:
    loops, combiner = StructuredTiling(op).result_loops(position), combiner_of(op, position)
    if loops is None or set(loops) & set(spread):
        return NoMatch("result #{} is not indexed by parallel loops alone", position)
    if combiner is None:
        return NoMatch("result #{} is not reduced by one associative op", position)
    type = combiner.results[0].type
    identity = exact_number(IDENTITIES[combiner.__class__](type.width or 64), type)
    if identity is None:
        return NoMatch("{} has no identity of type {}", combiner.name, type)
    return _Partial([*loops, *spread], combiner, identity)


def _neutral_tensor(b: Builder, destination: Value, partial: _Partial, extents: Sequence[Mixed]) -> Operation:
    sizes = [extents[loop] for loop in partial.loops]
    for dim, size in enumerate(destination.shape):  # `linalg.reduce` wants the two types to say the same.
        sizes[dim] = arith.as_value(b, sizes[dim]) if size == ir.DYNAMIC else size
    empty = tensor.empty(b, sizes, destination.element)
    return b.insert(linalg.Fill([b(arith.Constant(partial.identity))], [empty]))


def _build_tile(
    op: linalg.Structured,
    b: Builder,
    tile: Tile,
    carried: Sequence[Value],
    partials: Sequence[_Partial],
    spread: Sequence[int],
) -> tuple[TileCode, list[Window]]:
    tiling = StructuredTiling(op)
    inputs = [slice_of(b, *pair) for pair in zip(op.sources, tiling.source_windows(b, tile), strict=True)]
    offsets = [0 if loop in spread else offset for loop, offset in enumerate(tile.offsets)]
    windows = [
        Window.at([offsets[loop] for loop in partial.loops], [tile.sizes[loop] for loop in partial.loops])
        for partial in partials
    ]
    outputs = [slice_of(b, *pair) for pair in zip(carried, windows, strict=True)]
    maps = [*op.maps[: len(inputs)], *(AffineMap.projection(len(offsets), partial.loops) for partial in partials)]
    iterators = [IteratorType.PARALLEL if loop in spread else kind for loop, kind in enumerate(op.iterators)]
    generic = linalg.Generic(inputs, outputs, maps, iterators)
    generic.body.adopt(clone_region(op.regions[0]))
    for value, partial in zip(generic.scalar_body.terminator.operands, partials, strict=True):
        assert value.op
        _drop_promises(value.op, partial)
    tiling.shift(b, b.insert(generic), tile)
    return TileCode(generic, generic.results, [*inputs, *outputs]), windows


def _merge(b: Builder, value: Value, destination: Value, partial: _Partial) -> Operation:
    def combine(lane: Value, total: Value) -> Value:
        combiner = partial.combiner.copy([lane, total], [total.type])
        _drop_promises(combiner, partial)
        return b(combiner)

    merge = linalg.Reduce([value, destination], list(range(destination.rank, value.rank)))
    merge.build_body(b, combine)
    return b.insert(merge)


def _drop_promises(combiner: Operation, partial: _Partial) -> None:
    """Sums in another order may overflow, and the identity may be a value that the op was promised not to meet."""
    if isinstance(combiner, arith.AddI | arith.MulI):
        combiner.overflow_flags = arith.Overflow.NONE
    if isinstance(partial.identity, ir.FloatAttr) and not isfinite(partial.identity.value):
        assert isinstance(combiner, arith.FloatBinary)
        combiner.fastmath &= ~(arith.FastMath.NNAN | arith.FastMath.NINF)
