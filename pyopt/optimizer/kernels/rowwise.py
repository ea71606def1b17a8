"""Reductions along contiguous rows, as in softmax and layer norms. The lanes share a row until its end."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt.ir import Type, Value
from pyopt.optimizer.formulas import Formula
from pyopt.optimizer.kernels.code import COMBINERS, Code, Point
from pyopt.optimizer.kernels.indices import Index
from pyopt.optimizer.kernels.lanewise import vectors_of
from pyopt.optimizer.kernels.reductions import Output, Reduction, Summary, in_reading_order, loops_over, regrouping

_VECTORS: Final = 4


def has_contiguous_rows(reduction: Reduction, lanes: int) -> bool:
    main = reduction.term.main_access
    if not main:
        return False
    row = main.layout.grouped([reduction.depth_dims]).dims[0][-1]
    return row.stride == 1 and row.size >= lanes


def reduce_rows(code: Code, reduction: Reduction, output: Output) -> Summary:
    depth = prod(reduction.depth)
    depth_last = regrouping([*([dim] for dim in range(len(reduction.shape))), reduction.depth_dims])
    parts = [
        each.mapped(lambda access: in_reading_order(depth_last(access)))
        for each in reduction.factors or [reduction.term]
    ]
    for point in code.nest(reduction.shape):
        total = output.start(code, point, 1)
        for partial in _reduce_row(code, reduction, parts, point):
            total = code.across_lanes(reduction.combiner, partial, total)
        output.finish(code, point, 1, total)
    return Summary("reduce_rows", reduction.multiplications, f"{prod(reduction.shape):,} rows of {depth:,}")


def _reduce_row(code: Code, reduction: Reduction, parts: Sequence[Formula], point: Point) -> list[Value]:
    """A vector of totals, and a narrower one if the row is ragged."""
    *outer, length = loops_over(parts, -1, prod(reduction.depth))
    lanes = code.target.lanes(reduction.element)
    steps, rest = divmod(length, _VECTORS * lanes)
    whole, tail = vectors_of(_VECTORS * lanes if steps else 0, lanes), vectors_of(rest, lanes)

    def add(start: Index, cuts: Sequence[tuple[int, int]], totals: Sequence[Value]) -> list[Value]:
        pairs = zip(cuts, totals, strict=True)
        return [reduction.combine(code, parts, [*point, start + at], count, total) for (at, count), total in pairs]

    def add_segment(segment: Index, totals: Sequence[Value]) -> list[Value]:
        start, span = segment * length, _VECTORS * lanes
        looped = code.accumulate([steps], totals[: len(whole)], lambda k, old: add(start + k * span, whole, old))
        return [*looped, *add(start + steps * span, tail, totals[len(whole) :])]

    neutral = code.number(COMBINERS[reduction.combiner].neutral, reduction.element)
    by_type: dict[Type, Value] = {}
    for total in code.accumulate(outer, [code.widened(neutral, count) for _, count in whole + tail], add_segment):
        other = by_type.get(total.type)
        by_type[total.type] = code.b(reduction.combiner.create([other, total], [total.type])) if other else total
    return list(by_type.values())
