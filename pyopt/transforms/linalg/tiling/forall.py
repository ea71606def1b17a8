"""Tiling into one `scf.forall`, whose threads each compute a tile."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt import ir
from pyopt.dialects import affine, arith, scf, tensor
from pyopt.interfaces.tiling import IteratorType, Tile, Tiling
from pyopt.ir import Attribute, Block, Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch, warn
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.transforms.linalg.shapes import window_in
from pyopt.transforms.linalg.tiling.nest import Grid, Tiled, plan_grid, untiled
from pyopt.transforms.linalg.tiling.tiles import destinations_of, place_tile

_D0, _D1 = ir.affine_dims(2)
_S0, _S1 = ir.affine_symbols(2)


def tile_to_forall(
    op: Operation,
    b: Builder,
    sizes: Sequence[Mixed],
    interchange: Sequence[int] = (),
    mapping: Sequence[Attribute] | None = None,
) -> Tiled | NoMatch:
    """Like `tile`, with a thread for each tile. The loop steps by the tile sizes; `normalize` makes it count."""
    if isinstance(grid := _plan(op, b, sizes, interchange, mapping), NoMatch):
        return grid
    return _build_by_sizes(op, b, grid, mapping) if grid.steps else untiled(op, b, grid)


def tile_to_threads(
    op: Operation, b: Builder, counts: Sequence[Mixed], mapping: Sequence[Attribute] | None = None
) -> Tiled | NoMatch:
    """Share each loop out among a number of threads. 0 leaves a loop whole."""
    if isinstance(grid := _plan(op, b, counts, (), mapping), NoMatch):
        return grid
    if not grid.steps:
        return untiled(op, b, grid)
    threads = {loop: 1 if loop in grid.whole else count for loop, count in grid.steps.items()}
    shares = {
        loop: affine.apply(b, _S0.ceildiv(_S1), symbols=[grid.extents[loop], count]) for loop, count in threads.items()
    }
    tiling = Tiling.required_of(op)
    if objection := tiling.objection([shares.get(loop, 0) for loop in range(len(grid.extents))]):
        return NoMatch("{}", objection)
    if tiling.allows_empty_tiles() or all(_all_work(threads[k], shares[k], grid.extents[k]) for k in threads):
        grid = grid._replace(steps=shares)
        bounds = [(count, 1) for count in threads.values()]
        return _build(op, b, grid, bounds, mapping, lambda indices: _share(b, grid, list(threads.values()), indices))
    # The windows of a thread with nothing to do would lie out of bounds, so there is no such thread.
    steps = {loop: affine.maximum(b, [_S0, 1], symbols=[share]) for loop, share in shares.items()}
    tiled = _build_by_sizes(op, b, grid._replace(steps=steps), mapping)
    return normalize(tiled, b)


def normalize(tiled: Tiled, b: Builder) -> Tiled:
    """Make the `scf.forall` count its threads, in steps of one."""
    old = next(iter(tiled.loops), None)
    if not isinstance(old, scf.Forall) or old.is_normalized:
        return tiled
    assert old.block
    with b.at(old.block, old):
        pairs = zip(old.upper_bound, old.step, strict=True)
        bounds = [(affine.apply(b, _S0.ceildiv(_S1), symbols=pair), 1) for pair in pairs]
        new = b.insert(_forall(bounds, old.outputs, old.mapping))
    body = new.body.append(Block(old.body.entry.argument_types, old.loc))
    with b.at(body):
        offsets = [
            arith.as_value(b, affine.apply(b, _D0 * _S0, [index], [step]))
            for index, step in zip(new.induction_variables, old.step, strict=True)
        ]
        b.inline(old.body.entry, [*offsets, *new.shared])
    b.replace(old, new.results)
    return tiled._replace(loops=[new], results=new.results)


def _plan(
    op: Operation, b: Builder, sizes: Sequence[Mixed], interchange: Sequence[int], mapping: Sequence[Attribute] | None
) -> Grid | NoMatch:
    """Threads that shared a reduction would race for its result, so it gets only one."""
    wanted = sum(constant_int(size) != 0 for size in sizes)
    if mapping and len(mapping) < wanted:
        return NoMatch("the mapping has {} entries for {} loops", len(mapping), wanted)
    if isinstance(grid := plan_grid(op, b, sizes, interchange), NoMatch):
        return grid
    kinds = Tiling.required_of(op).iterator_types()
    reductions = [loop for loop in grid.steps if kinds[loop] is IteratorType.REDUCTION]
    for loop in reductions:
        warn(op, f"tiling is not thread safe at axis #{loop}, so one thread does all of it")
    return grid._replace(whole=[*grid.whole, *reductions])


def _build_by_sizes(op: Operation, b: Builder, grid: Grid, mapping: Sequence[Attribute] | None) -> Tiled:
    bounds = [grid.bounds(loop) for loop in grid.steps]
    return _build(op, b, grid, bounds, mapping, lambda indices: grid.tile_at(b, indices))


def _build(
    op: Operation,
    b: Builder,
    grid: Grid,
    bounds: Sequence[tuple[Mixed, Mixed]],
    mapping: Sequence[Attribute] | None,
    tile_at: Callable[[Sequence[Value]], Tile],
) -> Tiled:
    loop = b.insert(_forall(bounds, destinations_of(op, b), mapping))
    with b.at(loop.body.append(Block([*[ir.index] * len(bounds), *loop.result_types], b.loc))):
        code, windows = place_tile(op, b, tile_at(loop.induction_variables), loop.shared)
        windows = [window_in(b, *pair) for pair in zip(loop.shared, windows, strict=True)]
        writes = b.insert(scf.InParallel())
    with b.at(writes.body.append(Block())):
        for result, shared, window in zip(code.results, loop.shared, windows, strict=True):
            b.insert(tensor.ParallelInsertSlice(result, shared, **window.fields()))
    return Tiled(code, [loop], loop.results, grid)


def _forall(
    bounds: Sequence[tuple[Mixed, Mixed]], outputs: Sequence[Value], mapping: Sequence[Attribute] | None
) -> scf.Forall:
    stops, steps = zip(*bounds, strict=True)
    static = [0] * len(bounds), static_part(stops), static_part(steps)
    return scf.Forall([], dynamic_part(stops), dynamic_part(steps), *static, outputs, mapping)


def _share(b: Builder, grid: Grid, counts: Sequence[Mixed], indices: Sequence[Value]) -> Tile:
    """The tile of one thread. That of one of the last may be short, or empty."""
    offsets: list[Mixed] = [0] * len(grid.extents)
    sizes = list(grid.extents)
    for (loop, share), count, index in zip(grid.steps.items(), counts, indices, strict=True):
        if loop in grid.whole:
            continue
        extent, size = grid.extents[loop], share
        offsets[loop] = affine.apply(b, _D0 * _S0, [index], [share])
        if affine.apply(b, _S1 - _D0 * _S0, [count], [share, extent]) != 0:
            left = affine.apply(b, _S0 - _D0, [offsets[loop]], [extent])
            size = affine.minimum(b, [_D0, _D1], [left, share])
        sizes[loop] = size if _all_work(count, share, extent) else affine.maximum(b, [_D0, _D1], [0, size])
    return Tile(offsets, sizes)


def _all_work(count: Mixed, share: Mixed, extent: Mixed) -> bool:
    """Whether even the last thread is sure to have something to do."""
    threads, each, total = map(constant_int, (count, share, extent))
    return threads is not None and each is not None and total is not None and each * (threads - 1) < total
