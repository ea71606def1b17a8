"""Lowers `vector.shape_cast` to moves of the largest pieces that both shapes have in common."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd
from typing import Final

from pyopt.dialects import vector
from pyopt.dialects.vector import Dim, dims_of
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.vector.unrolling import poison, positions, row_type


@pattern
def lower_shape_cast(op: vector.ShapeCast, b: Builder) -> Rewrite:
    old, new = dims_of(op.source), dims_of(op.result)
    if vector.is_scalable(op.source.type):
        return NoMatch("the vector is scalable")
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    result = poison(b, op.result.type)
    if old and new and (piece := gcd(old[-1].size, new[-1].size)) > 1:
        return [_move_slices(b, op.source, result, old, new, piece)]
    for origin, place in zip(positions(old), positions(new), strict=True):
        result = vector.insert(b, vector.extract(b, op.source, origin), result, place)
    return [result]


def _move_slices(b: Builder, source: Value, result: Value, old: Sequence[Dim], new: Sequence[Dim], piece: int) -> Value:
    """The shapes agree after the dimensions `old` and `new`, the last of which are cut into pieces of one size."""
    sizes = [piece, *source.shape[len(old) :]]
    rest = [0] * (len(sizes) - 1)
    origins = positions([*old[:-1], Dim(old[-1].size // piece)])
    places = positions([*new[:-1], Dim(new[-1].size // piece)])
    blank = poison(b, row_type(result, len(new) - 1))
    taken = filled = blank
    for (*origin, first), (*place, last) in zip(origins, places, strict=True):
        if first == 0:
            taken = vector.extract(b, source, origin)
        part = vector.extract_slice(b, taken, [first * piece, *rest], sizes)
        filled = vector.insert_slice(b, part, filled if last else blank, [last * piece, *rest])
        if (last + 1) * piece == new[-1].size:
            result = vector.insert(b, filled, result, place)
    return result


@pattern
def lower_scalable_shape_cast(op: vector.ShapeCast, b: Builder) -> Rewrite:
    old, new = dims_of(op.source), dims_of(op.result)
    if not all(dims and dims[-1].is_scalable and not any(dim.is_scalable for dim in dims[:-1]) for dims in (old, new)):
        return NoMatch("it is not just the last dimensions that are scalable")
    piece = gcd(old[-1].size, new[-1].size)
    piece_type = vector.vector_type([Dim(piece, is_scalable=True)], op.source.element)
    origins = positions([*old[:-1], Dim(old[-1].size // piece)])
    places = positions([*new[:-1], Dim(new[-1].size // piece)])
    taken = filled = result = poison(b, op.result.type)
    for (*origin, first), (*place, last) in zip(origins, places, strict=True):
        if first == 0:
            taken = vector.extract(b, op.source, origin) if origin else op.source
        part = taken
        if piece < old[-1].size:
            part = b(vector.ScalableExtract(taken, first * piece, result_type=piece_type))
        if piece < new[-1].size:
            if last == 0:
                filled = vector.extract(b, result, place) if place else result
            part = filled = b(vector.ScalableInsert(part, filled, last * piece))
        if (last + 1) * piece == new[-1].size:
            result = vector.insert(b, part, result, place)
    return [result]


SHAPE_CASTS: Final = (lower_shape_cast, lower_scalable_shape_cast)
