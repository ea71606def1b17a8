"""Runs any structured op from its maps and its body.

The body runs on whole arrays along the loops whose iterations write different elements, and step by step along the
others. A body that only accumulates needs no steps: see `Accumulation`.
"""

from __future__ import annotations

from itertools import product
from math import prod
from typing import Any

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, linalg
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported, expect
from pyopt.interp.indexing import checked_indices
from pyopt.interp.lanes import grid, runs_on_lanes
from pyopt.interp.linalg.accumulation import Accumulation
from pyopt.interp.linalg.space import gathered, loop_sizes, spread
from pyopt.interp.machine import Datum, Frame
from pyopt.interp.maps import apply_map
from pyopt.ir import AffineDim, AffineMap, Shape


class _Nest:
    """What follows from the op alone."""

    def __init__(self, op: linalg.Structured) -> None:
        if any(isinstance(value.type, ir.VectorType) for value in op.operands):
            raise Unsupported("is not supported on vectors")
        self.op, self.maps, self.body = op, op.maps, op.scalar_body
        self.sources, self.destinations = op.sources, op.destinations
        self.written = self.maps[len(self.sources) :]
        on_lanes = runs_on_lanes(self.body)
        self.stepped = [
            loop
            for loop in range(len(op.iterators))
            if not (on_lanes and all(AffineDim(loop) in map.results for map in self.written))
        ]
        kept = [map.projected_dims for map in self.written]
        is_regular = on_lanes and all(dims is not None and set(dims).isdisjoint(self.stepped) for dims in kept)
        self.is_pointwise = is_regular and not self.stepped
        self.accumulation = Accumulation.match(op, self.stepped) if is_regular and self.stepped else None
        is_reduction = linalg.IteratorType.REDUCTION in op.iterators
        is_rounding = any(isinstance(inner, arith.AddF | arith.SubF | arith.MulF) for inner in self.body)
        self.rounded = [value.element for value in self.destinations if is_reduction and is_rounding]
        """The types of sums and products, whose terms may come in any order."""
        running = self.body.arguments[len(self.sources) :]
        gathering = [map for map, argument in zip(self.written, running, strict=False) if argument.users]
        self.racing = [
            loop
            for loop, kind in enumerate(op.iterators)
            if kind is linalg.IteratorType.PARALLEL and any(not _uses(map, loop) for map in gathering)
        ]
        """The parallel loops whose iterations all read and write the same element."""


def _uses(map: AffineMap, loop: int) -> bool:
    return any(part is AffineDim(loop) for expr in map.results for part in expr.walk())


def run(op: linalg.Structured, frame: Frame) -> list[Datum]:
    if (nest := frame.machine.memo.get(op)) is None:
        nest = frame.machine.memo[op] = _Nest(op)
    sizes = loop_sizes(nest.maps, [frame.shape(value) for value in op.operands])
    if 0 in sizes:
        return frame.take(op, nest.destinations[: len(op.results)])
    for element in nest.rounded:
        frame.machine.run.leeway.allow_rounding(element)
    if any(sizes[loop] > 1 for loop in nest.racing):
        frame.machine.run.leeway.unordered.append(op)
    outer_indices = frame.indices
    is_at_once = nest.is_pointwise or (nest.accumulation and nest.accumulation.suits(sizes))
    results = (_run_at_once if is_at_once else _step_through)(nest, frame, sizes)
    frame.indices = outer_indices
    for value in (*nest.body.arguments, *(result for inner in nest.body for result in inner.results)):
        frame.values.pop(value, None)
    return list(results[: len(op.results)])


def _run_at_once(nest: _Nest, frame: Frame, sizes: Shape) -> list[Data]:
    frame.indices = grid(sizes)
    pairs = zip(nest.op.operands, nest.maps, strict=True)
    operands = [spread(frame.contents(value), map, sizes) for value, map in pairs]
    if nest.accumulation:
        _expect_apart(nest, frame)
        yielded = nest.accumulation.run(frame, operands, sizes)
    else:
        yielded = frame.run_to_data(nest.op.regions[0], operands)
    results = [gathered(data, map, sizes) for data, map in zip(yielded, nest.written, strict=True)]
    if not nest.op.results:
        copies = [data.copy() for data in results]  # One may be a view of a buffer that is written before it.
        for destination, data in zip(nest.destinations, copies, strict=True):
            frame.contents(destination)[...] = data
    return results


def _expect_apart(nest: _Nest, frame: Frame) -> None:
    """What a sum reads of its own destination would depend on the order of its loops."""
    if nest.op.results:
        return
    buffers = [
        (frame.buffer(value), map)
        for value, map in zip(nest.op.operands, nest.maps, strict=True)
        if isinstance(value.type, ir.AnyMemRefType)
    ]
    for (source, read), (destination, written) in product(buffers[: -len(nest.written)], buffers[-len(nest.written) :]):
        if source.lifetime is destination.lifetime and read != written:
            overlaps = np.shares_memory(source.data.values, destination.data.values)
            expect(not overlaps, "races: it reads elements that its other iterations write")


def _step_through(nest: _Nest, frame: Frame, sizes: Shape) -> list[Data]:
    sources = [frame.contents(value) for value in nest.sources]
    results = [frame.writable(nest.op, value) for value in nest.destinations]
    operands, steps = sources + results, [sizes[loop] for loop in nest.stepped]
    frame.machine.run.require_steps(prod(steps))
    lanes = [loop for loop in range(len(sizes)) if loop not in nest.stepped]
    position: dict[int, Any] = dict(zip(lanes, grid([sizes[loop] for loop in lanes]), strict=True))
    for point in np.ndindex(*steps):
        position.update(zip(nest.stepped, map(np.int64, point), strict=True))
        frame.indices = [position[loop] for loop in range(len(sizes))]
        places = [
            checked_indices(apply_map(map, frame.indices), data.shape)
            for data, map in zip(operands, nest.maps, strict=True)
        ]
        scalars = [data[place] for data, place in zip(operands, places, strict=True)]
        yielded = frame.run_to_data(nest.op.regions[0], scalars)
        for result, place, data in zip(results, places[len(sources) :], yielded, strict=True):
            result[place] = data
    return results


def index(op: linalg.Index, frame: Frame) -> Data:
    return Data(frame.indices[op.dim])
