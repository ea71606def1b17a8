"""Extractions and insertions that other ops say more plainly."""

from __future__ import annotations

from math import prod

from pyopt.dialects import vector
from pyopt.dialects.vector import UNIT_DIM, dims_of
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def extract_from_broadcast(op: vector.Extract, b: Builder) -> Rewrite:
    source = vector.broadcast_source(op.source)
    if not source or not vector.is_vector(op.result) or not vector.is_broadcastable(source.type, op.result.type):
        return NoMatch("it does not take a broadcast from a larger one")
    return [vector.broadcast(b, source, op.result.type)]


@pattern
def extract_all_of_shape_cast(op: vector.Extract, b: Builder) -> Rewrite:
    cast = op.source.defined_by(vector.ShapeCast)
    if not cast or not _holds_all(op.result, op.source):
        return NoMatch("it does not take all the elements of a vector.shape_cast")
    return [vector.shape_cast(b, cast.source, op.result.type)]


def _holds_all(part: Value, whole: Value) -> bool:
    return vector.is_vector(part) and all(dim == UNIT_DIM for dim in dims_of(whole)[: whole.rank - part.rank])


@pattern
def extract_from_elements(op: vector.Extract, b: Builder) -> Rewrite:
    whole = op.source.defined_by(vector.FromElements)
    if not whole or op.dynamic_position or not vector.is_vector(op.result):
        return NoMatch("it does not take a known row of a vector.from_elements")
    first, type = vector.flat_index(op.static_position, op.source.shape), op.result.type
    return [b(vector.FromElements(whole.elements[first : first + type.element_count], result_type=type))]


@pattern
def insert_to_broadcast(op: vector.Insert, b: Builder) -> Rewrite:
    if not _holds_all(op.value_to_store, op.dest):
        return NoMatch("it does not replace every element with those of a vector")
    return [vector.broadcast(b, op.value_to_store, op.result.type)]


@pattern
def insertions_to_elements(op: vector.Insert, b: Builder) -> Rewrite:
    """A chain of insertions that leaves nothing of the first vector."""
    type = op.result.type
    if vector.is_scalable(type) or type.element_count > vector.LARGEST_EXPANDED:
        return NoMatch("the vector is scalable or large")
    if any(isinstance(user, vector.Insert) and user.dest is op.result for user in op.result.users):
        return NoMatch("it is not the last of its chain")
    needed: list[tuple[range, Value]] = []
    filled: set[int] = set()
    link: vector.Insert | None = op
    while link:
        if min(link.static_position, default=0) < 0 or (link is not op and not link.result.has_one_use):
            return NoMatch("a position is not known, or a vector on the way has other uses")
        if len(filled) < type.element_count:
            first = vector.flat_index(link.static_position, type.shape)
            span = range(first, first + prod(link.value_to_store.shape))
            needed.append((span, link.value_to_store))
            filled.update(span)
        link = link.dest.defined_by(vector.Insert)
    if len(filled) < type.element_count:
        return NoMatch("some elements of the first vector stay")
    elements: dict[int, Value] = {}
    for span, part in reversed(needed):
        scalars = b.insert(vector.ToElements(part)).results if vector.is_vector(part) else [part]
        elements.update(zip(span, scalars, strict=True))
    return [b(vector.FromElements([elements[k] for k in range(len(elements))], result_type=type))]
