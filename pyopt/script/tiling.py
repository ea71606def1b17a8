"""The steps that tile, split and fuse."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, TypeVar

from pyopt.dialects import arith, linalg, transform, vector
from pyopt.interfaces.tiling import Tiling
from pyopt.ir import Builder, Operation, Value, constant_int
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.script.sizes import all_sizes, require_available, single_sizes, sizes_for_targets
from pyopt.script.state import Failure, Handler, Payload, State, builder_at, fatal, for_each, note, require_outside
from pyopt.shapes.mixed import Mixed, mix
from pyopt.transforms.linalg.tiling.containing import fuse_into, uses_within
from pyopt.transforms.linalg.tiling.forall import normalize, tile_to_forall, tile_to_threads
from pyopt.transforms.linalg.tiling.fusion import fuse_producers
from pyopt.transforms.linalg.tiling.nest import Tiled, tile
from pyopt.transforms.linalg.tiling.reductions import tile_reduction
from pyopt.transforms.linalg.tiling.splitting import split

T = TypeVar("T")


def _builder_to_tile(step: Operation, target: Operation, sizes: Sequence[Mixed], state: State) -> Builder:
    if not Tiling.of(target):
        raise Failure("only ops implementing TilingInterface are supported", note(target, "target op"))
    b = builder_at(step, target, state)
    require_available(sizes, target)
    return b


def _cut(sizes: Sequence[Mixed], target: Operation) -> Sequence[Mixed]:
    """Every step but `tile_using_for` ignores sizes past the last loop."""
    return sizes[: len(Tiling.required_of(target).iterator_types())]


def _succeeded(outcome: T | NoMatch, target: Operation, what: str = "failed to tile op") -> T:
    if isinstance(outcome, NoMatch):
        raise Failure(f"{what}: {outcome}", note(target, "target op"))
    return outcome


def _handles(step: Operation, nests: Sequence[Tiled]) -> Sequence[Payload]:
    """The ops that compute a tile, and then the loops of each level."""
    rows = [[tiled.code.op, *tiled.loops] for tiled in nests]
    return [[row[k] for row in rows if k < len(row)] for k in range(len(step.results))]


def _tile_using_for(step: transform.TileUsingFor, state: State) -> Sequence[Payload]:
    targets = state.ops(step.target)
    columns = [sizes_for_targets(size, len(targets), state) for size in mix(step.static_sizes, step.dynamic_sizes)]
    nests = []
    for k, target in enumerate(targets):
        sizes = [column[k] for column in columns]
        b = _builder_to_tile(step, target, sizes, state)
        sizes = [_scaled(b, size) if flag else size for size, flag in zip(sizes, step.scalable_sizes, strict=True)]
        nests.append(_succeeded(tile(target, b, sizes, step.interchange), target))
        b.replace(target, nests[-1].results)
    return _handles(step, nests)


def _scaled(b: Builder, size: Mixed) -> Value:
    return b(arith.MulI(arith.as_value(b, size), b(vector.VScale())))


def _tile_using_forall(step: transform.TileUsingForall, state: State) -> Sequence[Payload]:
    def listed(packed: Value | None, static: Sequence[int], dynamic: Sequence[Value]) -> Sequence[Mixed]:
        return all_sizes(packed, state) if packed else single_sizes(mix(static, dynamic), state)

    counts = listed(step.packed_num_threads, step.static_num_threads, step.num_threads)
    sizes = listed(step.packed_tile_sizes, step.static_tile_sizes, step.tile_sizes)
    nests = []
    for target in state.ops(step.target):
        b = _builder_to_tile(step, target, counts or sizes, state)
        if counts:
            tiled = _succeeded(tile_to_threads(target, b, _cut(counts, target), step.mapping), target)
        else:
            tiled = _succeeded(tile_to_forall(target, b, _cut(sizes, target), mapping=step.mapping), target)
            tiled = normalize(tiled, b)
        b.replace(target, tiled.results)
        nests.append(tiled)
    return _handles(step, nests)


@for_each(Operation)
def _tile_reduction(step: transform.TileReductionUsingFor, op: Operation, b: Builder) -> Sequence[Operation]:
    if not isinstance(op, linalg.Structured):
        raise Failure("Operation should implement PartialReductionOpInterface", note(op, "target op"))
    wanted = 2 * len(op.results) + 2
    if op.results and len(step.results) != wanted:
        message = f"application of {step.name} expected to produce {len(step.results)} results"
        raise fatal(step, f"{message} (actually produced {wanted})", note(op, "when applied to this op"))
    outcome = tile_reduction(op, b, _cut(step.tile_sizes, op), step.reduction_dims)
    fills, tiled, merges = _succeeded(outcome, op, "failed to tile using partial reduction")
    b.replace(op, [merge.results[0] for merge in merges])
    return [*fills, tiled.code.op, *merges, tiled.loops[0]]


def _split(step: transform.Split, state: State) -> Sequence[Payload]:
    targets, size = state.ops(step.target), step.dynamic_chunk_sizes
    if step.multiway and len(targets) != 1:
        raise Failure(f"requires exactly one target when multiway split is enabled (got {len(targets)})")
    points = all_sizes(size, state) if size else [step.static_chunk_sizes] * len(targets)
    if step.multiway:
        chunks = targets
        for point in points:
            parts = _split_one(step, chunks[-1], point, state)
            chunks[-1:] = parts
            if len(parts) == 1:
                break
        return [chunks]
    if len(points) != len(targets):
        message = f"expected the dynamic split point handle to point to as many operations ({len(points)})"
        raise fatal(step, f"{message} as the target handle ({len(targets)})")
    rows = [_split_one(step, target, point, state) for target, point in zip(targets, points, strict=True)]
    whole = [row[0] for row in rows if len(row) == 1]
    if 0 < len(whole) < len(rows):
        raise Failure(
            "splitting does not produce the second part for a subset of targets",
            note(step, "expected splitting to produce the second part of all or none of the targets"),
            note(whole[0], "first target with no second part"),
        )
    return [[part for column in zip(*rows, strict=True) for part in column]]


def _split_one(step: transform.Split, target: Operation, point: Mixed, state: State) -> list[Operation]:
    if not isinstance(target, linalg.Structured):
        raise Failure("only applies to structured ops", note(target, "target op"))
    if not 0 <= step.dimension < len(target.iterators):
        raise Failure(f"dimension {step.dimension} does not exist in target op", note(target, "target op"))
    b = _builder_to_tile(step, target, [point], state)
    return _succeeded(split(target, b, step.dimension, point), target, "failed to split op")


def _fuse(step: transform.Fuse, state: State) -> Sequence[Payload]:
    sizes = single_sizes(mix(step.static_tile_sizes, step.tile_sizes), state)
    numbers = map(constant_int, single_sizes(mix(step.static_tile_interchange, step.tile_interchange), state))
    order = [number for number in numbers if number is not None]
    if len(order) != len(step.static_tile_interchange):
        raise Failure("expected each entry of the interchange to be a constant")
    nests = []
    for target in state.ops(step.target):
        b = _builder_to_tile(step, target, sizes, state)
        build = tile_to_forall if step.use_forall else tile
        tiled = _succeeded(build(target, b, _cut(sizes, target), order), target)
        producers = fuse_producers(target, tiled, state, simplifies=step.apply_cleanup)
        b.replace(target, tiled.results)
        for producer in producers:
            if not producer.is_used:
                b.erase(producer)
        nests.append(tiled)
    return _handles(step, nests)


def _fuse_into_containing_op(step: transform.FuseIntoContainingOp, state: State) -> Sequence[Payload]:
    containers = state.ops(step.containing_op)
    if len(containers) != 1:
        raise fatal(step, f"requires exactly one containing_op handle (got {len(containers)})")
    (container,) = containers
    require_outside(step, container)
    waiting, fused = list(dict.fromkeys(state.ops(step.producer_op))), []
    while waiting:
        producer = _next_producer(waiting, container)
        waiting.remove(producer)
        fused += _succeeded(fuse_into(producer, container, state), producer, f"could not fuse {producer.name}")
    return [fused, containers]


def _next_producer(waiting: Sequence[Operation], container: Operation) -> Operation:
    """One that the container uses, and for choice one that no other will come to use there."""
    ready = [op for op in waiting if uses_within(op, container)]
    if not ready:
        raise Failure("could not find next producer to fuse into container", note(container, "containing op"))
    needed = {value.op for op in waiting for value in op.operands}
    return next((op for op in ready if op not in needed), ready[0])


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.TileUsingFor: _tile_using_for,
    transform.TileUsingForall: _tile_using_forall,
    transform.TileReductionUsingFor: _tile_reduction,
    transform.Split: _split,
    transform.Fuse: _fuse,
    transform.FuseIntoContainingOp: _fuse_into_containing_op,
}
