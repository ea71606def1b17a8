"""What the ops of the affine dialect do. Those that only compute take arrays of indices as well as single ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, Final

import numpy as np

from pyopt.dialects import affine
from pyopt.interp.combining import combined, neutral
from pyopt.interp.control import conditional, counted_loop, parallel_points, span
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.indexing import checked_indices, expect_window
from pyopt.interp.machine import Datum, Frame, Rule, Rules
from pyopt.interp.maps import apply_expr, apply_map
from pyopt.interp.numbers import Array, shape_of
from pyopt.interp.rules import Flawed, elementwise
from pyopt.ir import DYNAMIC, AffineExpr, AffineMap, Type, Value


def _choosing(choose: Callable[[Any, Any], Any]) -> Rule:
    return elementwise(lambda op, *inputs: reduce(choose, apply_map(op.map, inputs)))


def _basis(op: affine.IndexConversion, dynamic: Sequence[Array]) -> list[Any]:
    """The size of each dimension. The outermost is None if the op does not give it."""
    given = iter(dynamic)
    basis = [next(given) if size == DYNAMIC else size for size in op.static_basis]
    return basis if op.has_outer_bound else [None, *basis]


def _delinearize(op: affine.DelinearizeIndex, rest: Any, *dynamic: Array) -> tuple[Any, ...]:
    (bound, *sizes), indices = _basis(op, dynamic), []
    for size in reversed(sizes):
        expect(np.all(size > 0), "has a basis that is not positive")
        rest, position = np.divmod(rest, size)
        indices.append(position)
    is_outside = False if bound is None else (rest < 0) | (rest >= bound)
    # The bound is a promise about the whole index, so that no result can be trusted once it is broken.
    return tuple(Flawed(each, is_outside, "splits an index that exceeds its basis") for each in (rest, *indices[::-1]))


def _linearize(op: affine.LinearizeIndex, *operands: Array) -> Flawed:
    count = len(op.multi_index)
    total: Any = 0
    is_outside: Any = False
    for position, size in zip(operands[:count], _basis(op, operands[count:]), strict=True):
        total = position if size is None else total * size + position
        if op.disjoint and size is not None:
            is_outside = is_outside | (position < 0) | (position >= size)
    return Flawed(total, is_outside, "has an index out of bounds despite `disjoint`")


def _evaluate(frame: Frame, exprs: Sequence[AffineExpr], inputs: Sequence[Value], dim_count: int) -> list[Any]:
    numbers = [frame.array(value) for value in inputs]
    return [apply_expr(expr, numbers, dim_count) for expr in exprs]


def _results(frame: Frame, map: AffineMap, inputs: Sequence[Value]) -> list[Any]:
    return _evaluate(frame, map.results, inputs, map.dim_count)


def _for(op: affine.For, frame: Frame) -> list[Datum]:
    start = reduce(np.maximum, _results(frame, op.lower_bound_map, op.lower_bound_operands))
    stop = reduce(np.minimum, _results(frame, op.upper_bound_map, op.upper_bound_operands))
    return counted_loop(frame, op, span(start, stop, op.step), frame.take(op, op.inits))


def constraint_values(op: affine.If, inputs: Sequence[Array]) -> list[tuple[Any, Any]]:
    """For each constraint its value, and whether it holds."""
    constraints = op.condition.constraints
    values = [apply_expr(expr, inputs, op.condition.dim_count) for expr, _ in constraints]
    pairs = zip(values, constraints, strict=True)
    return [(value, value == 0 if is_equality else value >= 0) for value, (_, is_equality) in pairs]


def _if(op: affine.If, frame: Frame) -> list[Datum]:
    tests = [holds for _, holds in constraint_values(op, [frame.array(value) for value in op.operands])]
    return conditional(frame, op, reduce(np.logical_and, tests, np.True_))


def _parallel(op: affine.Parallel, frame: Frame) -> list[Datum]:
    starts, stops = (
        [reduce(choose, _evaluate(frame, group, [*dims, *symbols], len(dims))) for group in groups]
        for choose, (groups, dims, symbols) in zip((np.maximum, np.minimum), op.bounds, strict=True)
    )
    kinds = list(zip(op.reductions, op.result_types, strict=True))
    totals = [neutral(kind, type) for kind, type in kinds]
    for type in op.result_types:
        frame.machine.run.leeway.allow_rounding(type)
    for point in parallel_points(frame, op, list(map(span, starts, stops, op.steps))):
        yielded: list[Any] = frame.run(op.body, point)
        parts = zip(kinds, totals, yielded, strict=True)
        totals = [combined(kind, total, part, type) for (kind, type), total, part in parts]
    return list(totals)


def _place(op: affine.Subscripted, frame: Frame) -> tuple[Any, ...]:
    return checked_indices(_results(frame, op.map, op.indices), frame.shape(op.memref)[: op.memref.rank])


def _box(op: affine.Subscripted, frame: Frame, vector: Type) -> tuple[Any, ...]:
    """The vector lies along the last dimensions."""
    corner, extents, sizes = list(map(int, _place(op, frame))), frame.shape(op.memref), shape_of(vector)
    first = len(extents) - len(sizes)
    expect(first >= 0, "needs a buffer of at least the vector's rank")
    for dim, size in enumerate(sizes, first):
        expect_window(dim, extents[dim], corner[dim], size)
    return *corner[:first], *(slice(start, start + size) for start, size in zip(corner[first:], sizes, strict=True))


def _store(op: affine.Store, frame: Frame) -> None:
    frame.contents(op.memref)[_place(op, frame)] = frame[op.value]


def _vector_load(op: affine.VectorLoad, frame: Frame) -> Data:
    return frame.contents(op.memref)[_box(op, frame, op.result.type)].copy()


def _vector_store(op: affine.VectorStore, frame: Frame) -> None:
    frame.contents(op.memref)[_box(op, frame, op.value.type)] = frame[op.value]


RULES: Final[Rules] = {
    affine.Apply: elementwise(lambda op, *inputs: apply_map(op.map, inputs)[0]),
    affine.Min: _choosing(np.minimum),
    affine.Max: _choosing(np.maximum),
    affine.DelinearizeIndex: elementwise(_delinearize),
    affine.LinearizeIndex: elementwise(_linearize),
    affine.For: _for,
    affine.If: _if,
    affine.Parallel: _parallel,
    affine.Load: lambda op, frame: frame.contents(op.memref)[_place(op, frame)],
    affine.Store: _store,
    affine.VectorLoad: _vector_load,
    affine.VectorStore: _vector_store,
    affine.Prefetch: lambda op, frame: None,
}

ON_LANES: Final = (affine.Load, affine.MapEvaluation, affine.DelinearizeIndex, affine.LinearizeIndex)
