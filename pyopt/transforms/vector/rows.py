"""Lowers the ops that work on each row of a vector alike to one op for each row."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.dialects import arith, vector
from pyopt.dialects.vector import dims_of
from pyopt.ir import Builder, DenseElements, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.vector.unrolling import assemble, poison, positions, row_type, rows, zeros


def _fixed_depth(value: Value) -> int:
    """How many leading dimensions can be unrolled, short of the last."""
    leading = dims_of(value)[:-1]
    return next((k for k, dim in enumerate(leading) if dim.is_scalable), len(leading))


@pattern
def unroll_bitcast(op: vector.Bitcast, b: Builder) -> Rewrite:
    if not (depth := _fixed_depth(op.result)):
        return NoMatch("it has no rows to unroll")

    def row(at: Sequence[int]) -> Value:
        return b(vector.Bitcast(vector.extract(b, op.source, at), result_type=row_type(op.result, depth)))

    return [assemble(b, poison(b, op.result.type), row, depth)]


@pattern
def unroll_interleave(op: vector.Interleave, b: Builder) -> Rewrite:
    if not (depth := _fixed_depth(op.result)):
        return NoMatch("it has no rows to unroll")

    def row(at: Sequence[int]) -> Value:
        return b(vector.Interleave(vector.extract(b, op.lhs, at), vector.extract(b, op.rhs, at)))

    return [assemble(b, zeros(b, op.result.type), row, depth)]


@pattern
def unroll_deinterleave(op: vector.Deinterleave, b: Builder) -> Rewrite:
    if not (depth := _fixed_depth(op.source)):
        return NoMatch("it has no rows to unroll")
    halves = [zeros(b, op.res1.type)] * 2
    for at in positions(dims_of(op.source)[:depth]):
        parts = b.insert(vector.Deinterleave(vector.extract(b, op.source, at))).results
        halves = [vector.insert(b, part, half, at) for part, half in zip(parts, halves, strict=True)]
    return halves


@pattern
def interleave_to_shuffle(op: vector.Interleave, b: Builder) -> Rewrite:
    if op.lhs.rank != 1 or vector.is_scalable(op.lhs.type):
        return NoMatch("it is not of rows of a fixed length")
    return [b(vector.Shuffle(op.lhs, op.rhs, vector.interleaving(len(rows(op.lhs)))))]


@pattern
def unroll_fma(op: vector.FMA, b: Builder) -> Rewrite:
    if op.result.rank < 2:
        return NoMatch("it has one row")

    def row(at: Sequence[int]) -> Value:
        return b(vector.FMA(*(vector.extract(b, operand, at) for operand in op.operands)))

    return [assemble(b, zeros(b, op.result.type), row)]


@pattern
def unroll_gather(op: vector.Gather, b: Builder) -> Rewrite:
    if op.result.rank < 2 or op.is_masked:
        return NoMatch("it has one row, or is masked")

    def row(at: Sequence[int]) -> Value:
        indices, mask, others = (vector.extract(b, each, at) for each in (op.indices, op.mask, op.pass_thru))
        return b(vector.Gather(op.base, op.offsets, indices, mask, others, alignment=op.alignment))

    return [assemble(b, poison(b, op.result.type), row)]


@pattern
def unroll_from_elements(op: vector.FromElements, b: Builder) -> Rewrite:
    if op.dest.rank < 2:
        return NoMatch("it has one row")
    type, elements = row_type(op.dest), op.elements

    def row(at: Sequence[int]) -> Value:
        first = at[0] * type.element_count
        return b(vector.FromElements(elements[first : first + type.element_count], result_type=type))

    return [assemble(b, poison(b, op.dest.type), row)]


@pattern
def unroll_to_elements(op: vector.ToElements, b: Builder) -> Rewrite:
    if op.source.rank < 2:
        return NoMatch("it has one row")
    parts = [vector.extract(b, op.source, [index]) for index in rows(op.source)]
    return [element for part in parts for element in b.insert(vector.ToElements(part)).results]


@pattern
def step_to_constant(op: vector.Step, b: Builder) -> Rewrite:
    return [b(arith.Constant(DenseElements.of(op.result.type, rows(op.result))))]


INTERLEAVES: Final = (unroll_interleave, unroll_deinterleave)
