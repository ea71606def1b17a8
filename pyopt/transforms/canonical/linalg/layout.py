"""Chains of transposes and broadcasts."""

from __future__ import annotations

from pyopt.dialects import linalg
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def merge_transposes(op: linalg.Transpose, b: Builder) -> Rewrite:
    if not (inner := op.input.defined_by(linalg.Transpose)):
        return NoMatch("its operand is not a linalg.transpose")
    permutation = [inner.permutation[dim] for dim in op.permutation]
    return [b(linalg.Transpose(inner.input, op.init, permutation))]


@pattern
def transpose_before_broadcast(op: linalg.Transpose, b: Builder) -> Rewrite:
    """The smaller tensor is the cheaper to transpose."""
    inner = op.input.defined_by(linalg.Broadcast)
    if not inner or not op.input.has_one_use:
        return NoMatch("it is not the only user of a linalg.broadcast")
    real = [dim for dim in range(op.input.rank) if dim not in inner.dimensions]
    small = linalg.transpose(b, inner.input, [real.index(dim) for dim in op.permutation if dim in real])
    return [b(linalg.Broadcast(small, op.init, [op.permutation.index(dim) for dim in inner.dimensions]))]


@pattern
def merge_broadcasts(op: linalg.Broadcast, b: Builder) -> Rewrite:
    if not (inner := op.input.defined_by(linalg.Broadcast)):
        return NoMatch("its operand is not a linalg.broadcast")
    added = sorted([*op.dimensions, *(op.source_loops[dim] for dim in inner.dimensions)])
    return [b(linalg.Broadcast(inner.input, op.init, added))]
