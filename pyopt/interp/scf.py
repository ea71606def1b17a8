"""Structured control flow. Parallel loops run in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import scf, tensor
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.indexing import index_data
from pyopt.interp.machine import Datum, Frame, Rules
from pyopt.interp.numbers import as_type, signed, unsigned
from pyopt.interp.tensor import write_slice
from pyopt.ir import Region, Type
from pyopt.shapes.mixed import Mixed
from pyopt.support.integers import ceil_div


def iterations(frame: Frame, bounds: Iterable[tuple[int, int, int]]) -> Iterator[tuple[int, ...]]:
    """The points of a nest of loops, each given by its start, stop and step."""
    bounds = list(bounds)
    for _, _, step in bounds:
        expect(step > 0, "needs a positive step, but has {}", step)
    count = prod(max(ceil_div(stop - start, step), 0) for start, stop, step in bounds)
    frame.machine.run.require_steps(count)
    return product(*[range(*each) for each in bounds]) if count else iter(())


def loop(frame: Frame, body: Region, bounds: tuple[int, int, int], carried: list[Datum], type: Type) -> list[Datum]:
    for (position,) in iterations(frame, [bounds]):
        carried.insert(0, index_data(position) if type is ir.index else Data(as_type(position, type)))
        carried = frame.run(body, carried)
    return carried


def _for(op: scf.For, frame: Frame) -> list[Datum]:
    type, read = op.index.type, unsigned if op.unsigned_cmp else signed
    start, stop, step = (int(read(frame.array(bound), type.width)) for bound in op.operands[:3])
    return loop(frame, op.body, (start, stop, step), frame.take(op, op.init_args), type)


def _while(op: scf.While, frame: Frame) -> list[Datum]:
    carried: list[Any] = frame.take(op, op.inits)
    while True:
        tested: list[Any] = frame.run(op.before, carried)
        condition, *carried = tested
        if not condition.defined():
            return carried
        carried = frame.run(op.after, carried)


def _if(op: scf.If, frame: Frame) -> list[Datum]:
    region = op.then_region if frame.integer(op.condition) else op.else_region
    return frame.run(region, []) if region.blocks else []


def _index_switch(op: scf.IndexSwitch, frame: Frame) -> list[Datum]:
    regions = dict(zip(op.cases, op.case_regions, strict=True))
    return frame.run(regions.get(frame.integer(op.arg), op.default_region), [])


def _points(frame: Frame, *lists: Sequence[Mixed]) -> Iterator[list[Datum]]:
    for point in iterations(frame, zip(*map(frame.integers, lists), strict=True)):
        yield [Data(np.int64(position)) for position in point]


def _parallel(op: scf.Parallel, frame: Frame) -> list[Datum]:
    totals, reduce = frame.take(op, op.init_vals), op.body.entry.terminator
    for result in op.results:
        frame.machine.run.leeway.allow_rounding(result.element)
    for point in _points(frame, op.lower_bound, op.upper_bound, op.step):
        parts = zip(reduce.regions, totals, frame.run(op.body, point), strict=True)
        totals = [frame.run(region, [total, part])[0] for region, total, part in parts]
    return totals


def _forall(op: scf.Forall, frame: Frame) -> list[Datum]:
    """Every iteration reads the shared tensors as they were before the loop."""
    body, initial = op.body.entry, [frame[output] for output in op.outputs]
    results = {shared: data.copy() for shared, data in zip(op.shared, initial, strict=True)}
    for point in _points(frame, op.lower_bound, op.upper_bound, op.step):
        frame.run_body(body, [*point, *initial])
        for write in body.terminator.find(tensor.ParallelInsertSlice):
            write_slice(write, frame, results[write.dest])
    return list(results.values())


RULES: Final[Rules] = {
    scf.For: _for,
    scf.While: _while,
    scf.If: _if,
    scf.IndexSwitch: _index_switch,
    scf.ExecuteRegion: lambda op, frame: frame.run(op.body, []),
    scf.Parallel: _parallel,
    scf.Forall: _forall,
}
