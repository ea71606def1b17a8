"""Lowers `vector.multi_reduction`: its dimensions are sorted and merged into two, and then one is unrolled."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import Literal

from pyopt.dialects import vector
from pyopt.dialects.vector import UNIT_DIM, Dim, dims_of
from pyopt.ir import Builder, Value, VectorType
from pyopt.rewrite import NoMatch, Pattern, Rewrite
from pyopt.transforms.vector.masked import masked_pattern
from pyopt.transforms.vector.unrolling import assemble, rows, zeros

ReductionStrategy = Literal["inner-parallel", "inner-reduction"]


def multi_reduction_patterns(strategy: ReductionStrategy = "inner-parallel") -> list[Pattern]:
    reduces_last = strategy == "inner-reduction"
    shaping = [each.with_options(reduces_last=reduces_last) for each in (sort_reduced_dims, merge_reduced_dims)]
    return [combine_whole, *shaping, add_kept_dim, reduce_each_row if reduces_last else combine_rows]


def _groups(op: vector.MultiReduction, *, reduces_last: bool) -> list[list[int]]:
    """The dimensions that stay and those that go, in the order that the strategy wants."""
    kept = [dim for dim in range(op.source.rank) if dim not in op.reduction_dims]
    reduced = [dim for dim in range(op.source.rank) if dim in op.reduction_dims]
    return [kept, reduced] if reduces_last else [reduced, kept]


def _rebuilt(
    b: Builder, op: vector.MultiReduction, source: Value, acc: Value, dims: Iterable[int], mask: Value | None
) -> Value:
    (result,) = vector.under_mask(b, vector.MultiReduction(op.kind, source, acc, list(dims)), mask)
    return result


def _reshaped(b: Builder, value: Value, dims: Iterable[Dim]) -> Value:
    return vector.shape_cast(b, value, vector.vector_type(dims, value.element))


@masked_pattern
def combine_whole(op: vector.MultiReduction, b: Builder, mask: Value | None) -> Rewrite:
    if op.reduction_dims:
        return NoMatch("it reduces a dimension")
    return [vector.where(b, mask, vector.combine(b, op.kind, op.source, op.acc), op.acc)]


@masked_pattern
def sort_reduced_dims(op: vector.MultiReduction, b: Builder, mask: Value | None, *, reduces_last: bool) -> Rewrite:
    outer, inner = _groups(op, reduces_last=reduces_last)
    if (order := outer + inner) == sorted(order):
        return NoMatch("its dimensions are in order")
    mask = mask and vector.transpose(b, mask, order)
    reduced = [k for k, dim in enumerate(order) if dim in op.reduction_dims]
    return [_rebuilt(b, op, vector.transpose(b, op.source, order), op.acc, reduced, mask)]


@masked_pattern
def merge_reduced_dims(op: vector.MultiReduction, b: Builder, mask: Value | None, *, reduces_last: bool) -> Rewrite:
    dims, groups = dims_of(op.source), [group for group in _groups(op, reduces_last=reduces_last) if group]
    order = [dim for group in groups for dim in group]
    if order != sorted(order) or len(groups) == len(dims) or sum(dim.is_scalable for dim in dims) > 1:
        return NoMatch("its dimensions are out of order or merged already, or more than one is scalable")
    merged = [Dim(prod(dims[k].size for k in group), any(dims[k].is_scalable for k in group)) for group in groups]
    reduced = [k for k, group in enumerate(groups) if group[0] in op.reduction_dims]
    mask = mask and _reshaped(b, mask, merged)
    source = _reshaped(b, op.source, merged)
    if not vector.is_vector(op.acc):
        return [_rebuilt(b, op, source, op.acc, reduced, mask)]
    acc = _reshaped(b, op.acc, [dim for k, dim in enumerate(merged) if k not in reduced])
    return [vector.shape_cast(b, _rebuilt(b, op, source, acc, reduced, mask), op.dest.type)]


@masked_pattern
def add_kept_dim(op: vector.MultiReduction, b: Builder, mask: Value | None) -> Rewrite:
    if op.source.rank != 1:
        return NoMatch("it has more than one dimension")
    dims = [UNIT_DIM, *dims_of(op.source)]
    source, acc = _reshaped(b, op.source, dims), vector.broadcast(b, op.acc, VectorType((1,), op.acc.type))
    mask = mask and vector.broadcast(b, mask, vector.mask_over(dims))
    return [vector.extract(b, _rebuilt(b, op, source, acc, [1], mask), [0])]


@masked_pattern
def combine_rows(op: vector.MultiReduction, b: Builder, mask: Value | None) -> Rewrite:
    if op.source.rank != 2 or set(op.reduction_dims) != {0}:
        return NoMatch("it does not reduce the first of two dimensions")
    result = op.acc
    for index in rows(op.source):
        row, is_on = vector.extract(b, op.source, [index]), mask and vector.extract(b, mask, [index])
        result = vector.where(b, is_on, vector.combine(b, op.kind, row, result), result)
    return [result]


@masked_pattern
def reduce_each_row(op: vector.MultiReduction, b: Builder, mask: Value | None) -> Rewrite:
    if op.source.rank != 2 or set(op.reduction_dims) != {1}:
        return NoMatch("it does not reduce the last of two dimensions")

    def total(at: Sequence[int]) -> Value:
        reduction = vector.Reduction(op.kind, vector.extract(b, op.source, at), vector.extract(b, op.acc, at))
        return vector.under_mask(b, reduction, mask and vector.extract(b, mask, at))[0]

    return [assemble(b, zeros(b, op.dest.type), total)]
