"""Lowers strided slices to extractions and insertions of rows, and to shuffles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.dialects import vector
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.vector.unrolling import assemble, rows, zeros


@pattern
def insert_slice_into_row(op: vector.InsertStridedSlice, b: Builder) -> Rewrite:
    if not (lacking := op.dest.rank - op.value_to_store.rank):
        return NoMatch("the slice has the rank of the vector")
    at, offsets = op.offsets[:lacking], op.offsets[lacking:]
    row = vector.insert_slice(b, op.value_to_store, vector.extract(b, op.dest, at), offsets)
    return [vector.insert(b, row, op.dest, at)]


@pattern
def insert_slice_by_rows(op: vector.InsertStridedSlice, b: Builder) -> Rewrite:
    part, result = op.value_to_store, op.dest
    if not 1 < part.rank == result.rank:
        return NoMatch("the slice is one row, or lacks dimensions")
    first, *offsets = op.offsets
    for index in rows(part):
        new, old = vector.extract(b, part, [index]), vector.extract(b, op.dest, [first + index])
        result = vector.insert(b, vector.insert_slice(b, new, old, offsets), result, [first + index])
    return [result]


@pattern
def insert_slice_by_shuffles(op: vector.InsertStridedSlice, b: Builder) -> Rewrite:
    part = op.value_to_store
    if op.dest.rank != 1:
        return NoMatch("the vector has more than one row")
    lanes, (first,), (count,) = rows(op.dest), op.offsets, part.shape
    widened = b(vector.Shuffle(part, part, [lane if lane < count else 0 for lane in lanes]))
    mask = [lane - first if first <= lane < first + count else len(lanes) + lane for lane in lanes]
    return [b(vector.Shuffle(widened, op.dest, mask))]


@pattern
def extract_slice_by_rows(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    if len(op.offsets) < 2:
        return NoMatch("it cuts only the leading dimension")
    first, *offsets = op.offsets

    def row(at: Sequence[int]) -> Value:
        return vector.extract_slice(b, vector.extract(b, op.source, [first + at[0]]), offsets, op.sizes[1:])

    return [assemble(b, zeros(b, op.result.type), row)]


@pattern
def extract_slice_by_shuffle(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    if len(op.offsets) != 1 or vector.is_scalable(op.source.type):
        return NoMatch("it cuts inner dimensions, or the vector is scalable")
    return [b(vector.Shuffle(op.source, op.source, [op.offsets[0] + index for index in rows(op.result)]))]


STRIDED_SLICES: Final = (
    insert_slice_into_row,
    insert_slice_by_rows,
    insert_slice_by_shuffles,
    extract_slice_by_rows,
    extract_slice_by_shuffle,
)
