"""Kernels in which each lane computes an element of its own: elementwise ops, pools and depthwise convolutions."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt.ir import Shape, Value
from pyopt.optimizer.formulas import Access, Formula
from pyopt.optimizer.kernels.code import Code
from pyopt.optimizer.kernels.indices import Index
from pyopt.optimizer.kernels.reductions import Output, Reduction, Summary, in_reading_order, loops_over, regrouping
from pyopt.optimizer.layouts import Layout, common_factors

_TOTALS: Final = 8
"""So many independent totals keep two units busy whose results take four cycles."""
_WIDEST_WINDOW: Final = 7
"""A window of up to this width is unrolled, so that neighbours share what they read."""


def compute_elements(code: Code, formula: Formula, target: Access) -> None:
    """Store a formula, in the order of the target's memory."""
    dense = target.layout.compacted()
    shape: Shape = (prod(dense.shape),)
    layout, flat = target.layout.pulled_back(dense, shape), formula.viewed(lambda each: each.pulled_back(dense, shape))
    if layout and flat:
        formula, target = flat, Access(target.buffer, layout)
    shape = _simplest_shape([target.layout, *(each.layout for each in formula.accesses)], 1)
    formula, target = formula.mapped(lambda each: in_reading_order(_reshaped(each, shape))), _reshaped(target, shape)
    for outer in code.nest(shape[:-1]):
        for start, lanes in code.spans(shape[-1], code.target.lanes(target.buffer.element)):
            point = [*outer, start]
            code.write(target, point, lanes, code.evaluate(formula, point, lanes))


def reduce_lanewise(code: Code, reduction: Reduction, output: Output) -> Summary:
    rank, depth = len(reduction.shape), prod(reduction.depth)
    kept = [[dim] for dim in range(rank)]
    shape = _simplest_shape([*output.layouts, *(each.layout.grouped(kept) for each in reduction.term.accesses)], 2)
    output = output.mapped(lambda each: in_reading_order(_reshaped(each, shape)))
    depth_first = regrouping([reduction.depth_dims, *kept])

    def arrange(access: Access) -> Access:
        buffer, (dims, offset) = depth_first(access)
        rest = _reshaped(Access(buffer, Layout(dims[1:])), shape).layout
        return in_reading_order(Access(buffer, Layout((dims[0], *rest.dims), offset)))

    parts = [each.mapped(arrange) for each in reduction.factors or [reduction.term]]
    *loops, window = loops_over(parts, 0, depth)
    if window > _WIDEST_WINDOW:
        loops, window = [*loops, window], 1
    *outer_sizes, rows, columns = shape
    lanes = code.target.lanes(reduction.element)
    vectors = _TOTALS // min(rows, _TOTALS)

    def reduce_tile(points: Sequence[tuple[list[Index], int]]) -> None:
        def advance(step: Index, totals: Sequence[Value]) -> list[Value]:
            totals = list(totals)
            for k, (point, count) in enumerate(points):
                for tap in range(window):
                    totals[k] = reduction.combine(code, parts, [step * window + tap, *point], count, totals[k])
            return totals

        totals = code.accumulate(loops, [output.start(code, *each) for each in points], advance)
        for (point, count), total in zip(points, totals, strict=True):
            output.finish(code, point, count, total)

    for outer in code.nest(outer_sizes):
        for row, height in code.shares(rows, _TOTALS):
            for column, width in code.spans(columns, vectors * lanes):
                cuts = vectors_of(width, lanes)
                reduce_tile([([*outer, row + k, column + at], count) for at, count in cuts for k in range(height)])
    name = "depthwise" if reduction.factors else "pool"
    return Summary(name, reduction.multiplications, f"{depth} terms for each of {prod(shape):,} elements")


def vectors_of(width: int, lanes: int) -> list[tuple[int, int]]:
    """The start and the lanes of each vector that a span is cut into."""
    return [(start, min(lanes, width - start)) for start in range(0, width, lanes)]


def _simplest_shape(layouts: Sequence[Layout], least_rank: int) -> Shape:
    """The fewest dimensions along each of which the layouts have one stride. Failing that, their own."""
    shape = tuple(common_factors([each.grouped([range(len(each.dims))]).dims[0] for each in layouts]))
    if not all(each.reshaped(shape) for each in layouts):
        shape = layouts[0].shape
    return (1,) * (least_rank - len(shape)) + shape


def _reshaped(access: Access, shape: Shape) -> Access:
    layout = access.layout.reshaped(shape)
    assert layout
    return Access(access.buffer, layout)
