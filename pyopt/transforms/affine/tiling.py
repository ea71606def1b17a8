"""Tiles bands of affine loops."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import prod
from typing import Final

from pyopt import ir
from pyopt.analysis.dependences import Memory, reversed_by_tiling
from pyopt.analysis.dependences.footprints import footprint
from pyopt.dialects import affine
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineDim, Block, Builder, Value
from pyopt.rewrite import NoMatch
from pyopt.support.integers import ceil_div
from pyopt.support.limits import MAX_ANALYZED_DEPTH
from pyopt.transforms.affine.loops import (
    band_of,
    is_multiple,
    is_rectangular,
    lower_bound,
    new_condition,
    new_loop,
    set_bounds,
    trip_count,
    upper_bound,
)
from pyopt.transforms.scf.splitting import objection_to_copies
from pyopt.transforms.verdicts import decide, report

_DEFAULT_SIZE: Final = 4
_D0: Final = AffineDim(0)


def tile_nest(memory: Memory, outermost: affine.For, sizes: Sequence[int], cache: int, *, separate: bool) -> None:
    """Tiles as many of the outer loops as the dependences allow. Without sizes, a tile is to fit in `cache` bytes."""
    band = band_of(outermost)[:MAX_ANALYZED_DEPTH]
    if outermost.results:
        report("tile", outermost, NoMatch("it carries values"))
        return
    if not is_rectangular(band):
        report("tile", outermost, NoMatch("the bounds of one of its loops depend on another"))
        return
    sizes = [*sizes, *[_DEFAULT_SIZE] * len(band)] if sizes else _sizes_for_cache(memory, band, cache)
    count = len(band)
    while count and (refusal := decide(partial(_objection, memory, band[:count], sizes))):
        count -= 1
        report("tile", band[count], refusal)
    if count:
        tiles = _tile(band[:count], sizes)
        if separate and not objection_to_copies(outermost, 1):
            _separate_full_tiles(band[:count])
        report("tile", tiles[0], None)


def _objection(memory: Memory, band: Sequence[affine.For], sizes: Sequence[int]) -> NoMatch | None:
    if any((loop.step * size).bit_length() >= ir.index.width - 1 for loop, size in zip(band, sizes, strict=False)):
        return NoMatch("the step from one tile to the next would not fit in an index")
    dependence = reversed_by_tiling(memory, band) if len(band) > 1 else None
    return NoMatch("{}", dependence) if dependence else None


def _sizes_for_cache(memory: Memory, band: Sequence[affine.For], cache: int) -> list[int]:
    """Equal as far as they can be, and divisors of the trip counts."""
    size = footprint(memory, band[0])
    if size is None:
        sizes = [_DEFAULT_SIZE] * len(band)
    elif (excess := ceil_div(size, cache) if cache else 1) <= 1:
        return [1] * len(band)
    else:
        sizes = [int(excess ** (1 / len(band)))] * (len(band) - 1)
        sizes.append(max(1, excess // prod(sizes)))
    return [_divisor_near(size, trip_count(loop)) for size, loop in zip(sizes, band, strict=True)]


def _divisor_near(size: int, trips: int | None) -> int:
    if not trips:
        return size
    largest = min(size, max(trips // 2, 1), 1 << 16) if trips > 1 else 1
    return next(divisor for divisor in range(largest, 0, -1) if trips % divisor == 0)


def _tile(band: Sequence[affine.For], sizes: Sequence[int]) -> list[affine.For]:
    """The band stays, and walks through one tile. Returns the new loops around it."""
    b, tiles = Builder.before(band[0]), []
    for loop, size in zip(band, sizes, strict=False):
        tile = new_loop(b, lower_bound(loop), upper_bound(loop), loop.step * size)
        b.move_before(tile.body.entry.terminator)
        set_bounds(b, loop, Formula([_D0], [tile.index]), _end_of_tile(loop, tile.index, size), loop.step)
        tiles.append(tile)
    b.insert(band[0])
    return tiles


def _end_of_tile(loop: affine.For, start: Value, size: int) -> Formula:
    trips = trip_count(loop)
    if trips is not None and trips < size:
        return Formula([_D0 + trips * loop.step], [start])
    if is_multiple(loop, size):
        return Formula([_D0 + size * loop.step], [start])
    stop = upper_bound(loop)
    return Formula([AffineDim(len(stop.dims)) + size * loop.step, *stop.exprs], [*stop.dims, start], stop.symbols)


def _separate_full_tiles(band: Sequence[affine.For]) -> None:
    """A copy with constant trip counts runs where no other bound cuts the tile short."""
    room = Formula(())
    for loop in band:
        stop = upper_bound(loop)
        room = room.joined(stop._replace(exprs=[other - stop.exprs[0] for other in stop.exprs[1:]]))
    b = Builder.before(band[0])
    choice = new_condition(b, room)
    with b.at(choice.then_region.append(Block())):
        copy = b.clone(band[0])
        b.insert(affine.Yield())
    with b.at(choice.else_region.append(Block())):
        b.insert(band[0])
        b.insert(affine.Yield())
    for loop in band_of(copy)[: len(band)]:
        stop = upper_bound(loop)
        set_bounds(b, loop, lower_bound(loop), stop._replace(exprs=stop.exprs[:1]).canonical(), loop.step)
