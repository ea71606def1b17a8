"""Lowers the broadcast of a vector to extractions, insertions and broadcasts of scalars."""

from __future__ import annotations

from pyopt.dialects import vector
from pyopt.dialects.vector import dims_of
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.vector.unrolling import assemble, poison, row_type


@pattern
def lower_broadcast(op: vector.Broadcast, b: Builder) -> Rewrite:
    source, type = op.source, op.vector.type
    if not vector.is_vector(source):
        return NoMatch("the broadcast of a scalar is as low as it goes")
    if type.rank == 1:
        return [vector.broadcast(b, vector.extract(b, source, [0] * source.rank), type)]
    row = row_type(op.vector)
    if source.rank < type.rank:
        repeated = vector.broadcast(b, source, row)
        return [assemble(b, poison(b, type), lambda _: repeated)]
    start = poison(b, type)
    if dims_of(source)[0] != dims_of(type)[0]:
        stretched = vector.broadcast(b, vector.extract(b, source, [0]), row)
        return [assemble(b, start, lambda _: stretched)]
    return [assemble(b, start, lambda at: vector.broadcast(b, vector.extract(b, source, at), row))]
