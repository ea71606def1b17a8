"""Chains of broadcasts, shape casts, transposes and shuffles."""

from __future__ import annotations

from itertools import groupby
from math import prod

from pyopt.dialects import vector
from pyopt.dialects.vector import UNIT_DIM, dims_of
from pyopt.ir import Builder, Type, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def merge_broadcasts(op: vector.Broadcast, b: Builder) -> Rewrite:
    if not (inner := op.source.defined_by(vector.Broadcast)):
        return NoMatch("its operand is not a vector.broadcast")
    return [vector.broadcast(b, inner.source, op.vector.type)]


@pattern
def merge_transposes(op: vector.Transpose, b: Builder) -> Rewrite:
    if not (inner := op.vector.defined_by(vector.Transpose)):
        return NoMatch("its operand is not a vector.transpose")
    return [vector.transpose(b, inner.vector, [inner.permutation[dim] for dim in op.permutation])]


@pattern
def transpose_of_shape_cast(op: vector.Transpose, b: Builder) -> Rewrite:
    cast = op.vector.defined_by(vector.ShapeCast)
    if not cast or not op.keeps_order:
        return NoMatch("it moves elements, or its operand is not a vector.shape_cast")
    return [vector.shape_cast(b, cast.source, op.result.type)]


@pattern
def transpose_of_broadcast(op: vector.Transpose, b: Builder) -> Rewrite:
    if not (inner := op.vector.defined_by(vector.Broadcast)):
        return NoMatch("its operand is not a vector.broadcast")
    added = op.vector.rank - len(dims_of(inner.source))
    kept = [k for k, dim in enumerate(dims_of(inner.source), added) if dim != UNIT_DIM]
    if not all(op.permutation[k] == k and max(op.permutation[: k + 1]) == k for k in kept):
        return NoMatch("it moves a dimension past one that is not repeated")
    return [vector.broadcast(b, inner.source, op.result.type)]


@pattern
def shape_cast_of_broadcast(op: vector.ShapeCast, b: Builder) -> Rewrite:
    if not (inner := op.source.defined_by(vector.Broadcast)):
        return NoMatch("its operand is not a vector.broadcast")
    source, type = inner.source, op.result.type
    if vector.is_vector(source) and _runs(source, op.source.type) == _runs(source, source.type):
        return [vector.shape_cast(b, source, type)]
    if not vector.is_broadcastable(source.type, type) or _runs(source, type) != _runs(source, op.source.type):
        return NoMatch("no single broadcast repeats the elements in that order")
    return [vector.broadcast(b, source, type)]


def _runs(source: Value, result: Type) -> list[tuple[bool, int]]:
    """The sizes of the alternating runs of dimensions that a broadcast repeats and that it keeps."""
    old = [UNIT_DIM] * (result.rank - len(dims_of(source))) + list(dims_of(source))
    dims = [(was == UNIT_DIM, new.size) for was, new in zip(old, dims_of(result), strict=True) if new != UNIT_DIM]
    return [(repeats, prod(size for _, size in run)) for repeats, run in groupby(dims, key=lambda dim: dim[0])]


@pattern
def rearrange_one_scalar(op: vector.Shuffle | vector.Insert | vector.InsertStridedSlice, b: Builder) -> Rewrite:
    first, second = map(repeated_scalar, op.operands[:2])
    if first is None or first is not second:
        return NoMatch("its operands are not broadcasts of one scalar")
    return [vector.broadcast(b, first, op.result_type)]


def repeated_scalar(value: Value) -> Value | None:
    repeating = value.defined_by(vector.Broadcast)
    return repeating.source if repeating and not vector.is_vector(repeating.source) else None


@pattern
def shuffle_to_interleave(op: vector.Shuffle, b: Builder) -> Rewrite:
    length = op.v1.type.element_count
    if op.v1.type is not op.v2.type or op.v1.rank > 1 or len(op.mask) != 2 * length:
        return NoMatch("it does not join two rows of one length")
    if list(op.mask) != vector.interleaving(length):
        return NoMatch("it does not take from its operands in turn")
    return [b(vector.Interleave(op.v1, op.v2))]


@pattern
def shuffle_to_broadcast(op: vector.Shuffle, b: Builder) -> Rewrite:
    if op.v1.rank or len(op.mask) > 1:
        return NoMatch("it does not pick one 0-D vector")
    return [vector.broadcast(b, op.v2 if op.mask[0] else op.v1, op.vector.type)]
