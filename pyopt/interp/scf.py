"""Structured control flow. The iterations of a parallel loop must not race."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Final

import numpy as np

from pyopt.dialects import scf, tensor
from pyopt.interp.control import conditional, counted_loop, parallel_points, span
from pyopt.interp.data import Data
from pyopt.interp.indexing import slices_of
from pyopt.interp.machine import Datum, Frame, Rules
from pyopt.interp.numbers import Array, signed, unsigned, widened
from pyopt.interp.tensor import write_slice
from pyopt.ir import Operation
from pyopt.shapes.mixed import Mixed


def _for(op: scf.For, frame: Frame) -> list[Datum]:
    width, read = op.index.type.width, unsigned if op.unsigned_cmp else signed
    needed_width = width + 1 if op.unsigned_cmp else width
    bounds = span(*[widened(read(frame.array(bound), width), needed_width) for bound in op.operands[:3]])
    return counted_loop(frame, op, bounds, frame.take(op, op.init_args))


def _while(op: scf.While, frame: Frame) -> list[Datum]:
    carried: list[Any] = frame.take(op, op.inits)
    while True:
        tested: list[Any] = frame.run(op.before, carried)
        condition, *carried = tested
        if not condition.defined():
            return carried
        carried = frame.run(op.after, carried)


def _index_switch(op: scf.IndexSwitch, frame: Frame) -> list[Datum]:
    regions = dict(zip(op.cases, op.case_regions, strict=True))
    return frame.run(regions.get(frame.integer(op.arg), op.default_region), [])


def _points(frame: Frame, op: Operation, *lists: Sequence[Mixed]) -> Iterator[list[Datum]]:
    bounds = [[item if isinstance(item, int) else frame.array(item) for item in items] for items in lists]
    return parallel_points(frame, op, list(map(span, *bounds)))


def _parallel(op: scf.Parallel, frame: Frame) -> list[Datum]:
    totals, reduce = frame.take(op, op.init_vals), op.body.entry.terminator
    for result in op.results:
        frame.machine.run.leeway.allow_rounding(result.element)
    for point in _points(frame, op, op.lower_bound, op.upper_bound, op.step):
        parts = zip(reduce.regions, totals, frame.run(op.body, point), strict=True)
        totals = [frame.run(region, [total, part])[0] for region, total, part in parts]
    return totals


def _forall(op: scf.Forall, frame: Frame) -> list[Datum]:
    """Every iteration reads the shared tensors as they were before the loop."""
    body, initial = op.body.entry, [frame[output] for output in op.outputs]
    results = {shared: data.copy() for shared, data in zip(op.shared, initial, strict=True)}
    writers = {shared: np.zeros(data.shape, np.int32) for shared, data in results.items()}
    for iteration, point in enumerate(_points(frame, op, op.lower_bound, op.upper_bound, op.step), 1):
        frame.run_body(body, [*point, *initial])
        for write in body.terminator.find(tensor.ParallelInsertSlice):
            _publish(write, frame, results[write.dest], writers[write.dest], iteration)
    return list(results.values())


def _publish(op: tensor.ParallelInsertSlice, frame: Frame, result: Data, writers: Array, iteration: int) -> None:
    """An element to which two iterations give different values is undefined."""
    slices = slices_of(op, frame, result.shape)
    is_shared = (writers[slices] != 0) & (writers[slices] != iteration)
    old = result[slices].copy()
    write_slice(op, frame, result)
    writers[slices] = iteration
    if is_shared.any():
        new = result[slices]
        are_nans = (old.values != old.values) & (new.values != new.values)
        has_raced = is_shared & (((old.values != new.values) & ~are_nans) | (old.all_origins() != 0))
        origin = frame.machine.origin(op, "races with another iteration of its loop")
        result[slices] = new.tainted(np.where(has_raced, origin, 0))


RULES: Final[Rules] = {
    scf.For: _for,
    scf.While: _while,
    scf.If: lambda op, frame: conditional(frame, op, frame.array(op.condition)),
    scf.IndexSwitch: _index_switch,
    scf.ExecuteRegion: lambda op, frame: frame.run(op.body, []),
    scf.Parallel: _parallel,
    scf.Forall: _forall,
}
