"""Where the part of a vector at some position came from, seen through the op that made the vector."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.dialects.vector.chains import LONGEST_CHAIN, updates
from pyopt.dialects.vector.constants import flat_index, position_of
from pyopt.dialects.vector.elements import FromElements
from pyopt.dialects.vector.insertion import Insert
from pyopt.dialects.vector.shapes import ShapeCast, Transpose, broadcast_source
from pyopt.dialects.vector.shuffles import Shuffle
from pyopt.dialects.vector.slices import ExtractStridedSlice, InsertStridedSlice
from pyopt.dialects.vector.types import POISON_INDEX, Dim, dims_of, is_scalable
from pyopt.ir import Value
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part


class Part(NamedTuple):
    source: Value
    position: Sequence[Mixed]

    @property
    def dims(self) -> tuple[Dim, ...]:
        return dims_of(self.source)[len(self.position) :]


def origin_of(part: Part) -> Part | None:
    """The same part, of an earlier value."""
    if (repeated := broadcast_source(part.source)) and (found := _before_broadcast(part, repeated)):
        return found
    if dynamic_part(part.position):
        return None
    position = static_part(part.position)
    op = part.source.op
    match op:
        case Insert() | Transpose():
            return _before_insertions(part.source, position)
        case Shuffle() if op.v1.rank == 1 and position and op.mask[position[0]] != POISON_INDEX:
            index, count = op.mask[position[0]], op.v1.shape[0]
            return Part(op.v1, [index]) if index < count else Part(op.v2, [index - count])
        case ShapeCast():
            return _before_shape_cast(op, position)
        case ExtractStridedSlice() if part.dims == dims_of(op.source)[len(position) :]:
            return Part(op.source, [index + offset for index, offset in zip(position, op.corner, strict=False)])
        case InsertStridedSlice():
            return _before_inserted_slices(op, position)
        case FromElements() if not part.dims:
            return Part(op.elements[flat_index(position, op.dest.shape)], [])
    return None


def _before_broadcast(part: Part, source: Value) -> Part | None:
    dims = dims_of(source)
    indexed = len(dims) - len(part.dims)
    if indexed < 0 or dims[indexed:] != part.dims:
        return None
    indices = part.position[len(part.position) - indexed :]
    return Part(source, [0 if dim == Dim(1) else index for dim, index in zip(dims, indices, strict=False)])


def _before_shape_cast(op: ShapeCast, position: Sequence[int]) -> Part | None:
    kept = dims_of(op.result)[len(position) :]
    indexed = op.source.rank - len(kept)
    if indexed < 0 or dims_of(op.source)[indexed:] != kept:
        return None
    if is_scalable(op.source.type) and any(dim.is_scalable for dim in dims_of(op.source)[1:indexed]):
        return None
    if any(dim.is_scalable for dim in dims_of(op.result)[1 : len(position)]):
        return None
    return Part(op.source, position_of(flat_index(position, op.result.shape), op.source.shape)[:indexed])


def _before_insertions(start: Value, position: Sequence[int]) -> Part | None:
    """Negative numbers stand for the dimensions that are taken whole, so as to follow them through transposes."""
    whole = [-k - 1 for k in range(start.rank - len(position))]
    source, place = start, [*position, *whole]
    for _ in range(LONGEST_CHAIN + 1):
        if not isinstance(op := source.op, Insert | Transpose):
            break
        if isinstance(op, Transpose):
            source, place = op.vector, [place[op.permutation.index(dim)] for dim in range(len(place))]
            continue
        written = list(op.static_position)
        if min(written, default=0) < 0:
            return None
        if place[: len(written)] == written:
            source, place = op.value_to_store, place[len(written) :]
            break
        if all(index < 0 or index == other for index, other in zip(place, written, strict=False)):
            return None
        source = op.dest
    else:
        return None
    indexed = len(place) - len(whole)
    return Part(source, place[:indexed]) if place[indexed:] == whole else None


def _before_inserted_slices(last: InsertStridedSlice, position: Sequence[int]) -> Part | None:
    for op in updates(last.result, InsertStridedSlice):
        inside = [index - offset for index, offset in zip(position, op.offsets, strict=False)]
        if all(0 <= index < size for index, size in zip(inside, op.sizes, strict=False)):
            lacking = op.dest.rank - op.value_to_store.rank
            is_covered = lacking <= len(position) and op.sizes[len(position) :] == op.dest.shape[len(position) :]
            return Part(op.value_to_store, inside[lacking:]) if is_covered else None
    return None
