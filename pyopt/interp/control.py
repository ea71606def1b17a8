"""Loops and conditionals, for the dialects that have them. Each may find itself inside a loop that runs on lanes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.interp.arith import select
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.indexing import index_data
from pyopt.interp.lockstep import Conflict, Range, run_at_once, run_where
from pyopt.interp.machine import Datum, Frame
from pyopt.interp.numbers import as_type
from pyopt.interp.races import in_parallel
from pyopt.ir import Operation

_SAMPLED_ITERATIONS: Final = 3


def span(start: Any, stop: Any, step: Any) -> Range:
    bounds = Range(*[bound if np.ndim(bound) else int(bound) for bound in (start, stop, step)])
    expect(np.all(bounds.step > 0), "needs a positive step, but has {}", step)
    return bounds


def counted_loop(frame: Frame, op: Operation, bounds: Range, carried: list[Datum]) -> list[Datum]:
    body = op.regions[0]
    type = body.entry.arguments[0].type
    if (results := run_at_once(frame, op, [bounds], carried)) is not None:
        return results
    if _is_ragged([bounds]):
        return _ragged_loop(frame, op, bounds, carried)
    for (position,) in _points(frame, [bounds]):
        carried.insert(0, index_data(position) if type is ir.index else Data(as_type(position, type)))
        carried = frame.run(body, carried)
    return carried


def _ragged_loop(frame: Frame, op: Operation, bounds: Range, carried: list[Any]) -> list[Datum]:
    """Each lane has bounds of its own."""
    body, lengths = op.regions[0], bounds.length
    frame.machine.run.require_steps(int(np.max(lengths)))
    for k in range(np.max(lengths)):
        index = Data(as_type(bounds.start + k * bounds.step, body.entry.arguments[0].type))
        yielded: list[Any] = run_where(frame, body, k < lengths, [index, *carried])
        carried = [
            new if isinstance(result.type, ir.ShapedType) else select(Data(k < lengths), new, old)
            for result, new, old in zip(op.results, yielded, carried, strict=True)
        ]
    return carried


def parallel_points(frame: Frame, op: Operation, ranges: Sequence[Range]) -> Iterator[list[Datum]]:
    """The indices of the iterations that are left to run: none, if they could all run at once."""
    if not op.results and run_at_once(frame, op, ranges, []) is not None:
        return
    if _is_ragged(ranges):
        raise Conflict(frame.lanes.loops[-1][0])
    for point in in_parallel(frame.machine.run, _points(frame, ranges)):
        yield list(map(index_data, point))


def _is_ragged(ranges: Sequence[Range]) -> bool:
    return any(np.ndim(bound) for each in ranges for bound in each)


def _points(frame: Frame, ranges: Sequence[Range]) -> Iterator[tuple[int, ...]]:
    """A loop whose first iterations show that it would far exceed the limit on steps is refused then."""
    run, count = frame.machine.run, prod(each.length for each in ranges)
    run.require_steps(count)
    costs = []
    for point in product(*[range(*each) for each in ranges]) if count else ():
        steps, ops = run.steps, run.ops
        yield point
        costs.append((run.steps - steps, run.ops - ops))
        if len(costs) == _SAMPLED_ITERATIONS:
            run.require_steps(*[(count - len(costs)) * cost // 2 for cost in min(costs)])


def conditional(frame: Frame, op: Operation, holds: Any) -> list[Datum]:
    """Run the op's first region where the condition holds, and its second elsewhere."""
    then_region, else_region = op.regions
    if np.all(holds):
        return frame.run(then_region, [])
    if not np.any(holds):
        return frame.run(else_region, []) if else_region.blocks else []
    if_true: list[Any] = run_where(frame, then_region, holds, [])
    if_false: list[Any] = run_where(frame, else_region, ~holds, []) if else_region.blocks else []
    return [select(Data(holds), *pair) for pair in zip(if_true, if_false, strict=True)]
