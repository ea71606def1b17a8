"""Chooses how deep to fuse: where the slice needs least memory, without too much repeated work."""

from __future__ import annotations

from collections.abc import Callable
from math import prod

from pyopt.analysis.dependences import Access
from pyopt.analysis.dependences.footprints import box_around
from pyopt.dialects import affine
from pyopt.ir import Operation
from pyopt.transforms.affine.fusion.slices import Slice
from pyopt.transforms.affine.loops import trip_count


def _work(nest: affine.For, trips_of: Callable[[affine.For], int | None]) -> int | None:
    """How many ops it runs."""
    runs: dict[Operation | None, int] = {nest.parent: 1}
    total = 0
    for op in nest.walk():
        trips = trips_of(op) if isinstance(op, affine.For) else 1
        if trips is None:
            return None
        runs[op] = runs[op.parent] * trips
        if not isinstance(op, affine.For | affine.If | affine.Yield):
            total += runs[op]
    return total


def extra_work(slice: Slice) -> float | None:
    """As a share of the work of both nests. None if a trip count is not known."""
    source, target = _work(slice.source, trip_count), _work(slice.hosts[0], trip_count)
    one_slice = _work(slice.source, slice.trip_count)
    if source is None or target is None or one_slice is None:
        return None
    all_slices = one_slice * prod(trip_count(loop) or 0 for loop in slice.hosts)
    return (all_slices - source) / max(source + target, 1)


def storage(slice: Slice, access: Access) -> int | None:
    """How many elements the access spans in one slice."""
    if not access.place:
        return None
    box = box_around(slice.runs(access).reverse().apply_range(access.elements), len(slice.hosts))
    return None if box is None else prod(span.size for span in box)
