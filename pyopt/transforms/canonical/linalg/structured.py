"""Structured ops that compute nothing."""

from __future__ import annotations

from pyopt.dialects import linalg, tensor
from pyopt.ir import Builder, MemRefType
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def forward_operands(op: linalg.Generic | linalg.Broadcast | linalg.Copy, b: Builder) -> Rewrite:
    body = op.scalar_body
    if body.first is not body.last or len(set(op.maps)) != 1 or not op.maps[0].is_permutation:
        return NoMatch("it does not just pass elements on")
    if any(value.block is not body for value in body.terminator.operands):
        return NoMatch("it yields a value from outside")
    forwarded = [op.operands[value.index] for value in body.terminator.operands]
    if not op.results:
        return [] if forwarded == list(op.destinations) else NoMatch("it copies between buffers")
    if isinstance(op, linalg.Copy) and forwarded != list(op.destinations):
        return NoMatch("a linalg.copy asks for a new tensor")
    pairs = list(zip(forwarded, op.results, strict=True))
    if any(tensor.reshaped(result.type, value.shape) is not value.type for value, result in pairs):
        return NoMatch("it changes an encoding")
    return [tensor.cast(b, value, result.type) for value, result in pairs]


@pattern
def erase_op_on_empty_buffer(op: linalg.Structured, b: Builder) -> Rewrite:
    for each in op.operands:
        if isinstance(each.type, MemRefType) and 0 in each.shape:
            return []
    return NoMatch("no buffer is empty")
