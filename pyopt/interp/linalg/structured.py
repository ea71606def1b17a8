"""Runs any structured op from its maps and its body.

The body runs on whole arrays along the loops whose iterations write different elements, and step by step along the
others. A body that only accumulates needs no steps: see `Accumulation`.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import prod
from typing import Any

import numpy as np

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.lanes import grid, runs_on_lanes
from pyopt.interp.linalg.accumulation import Accumulation
from pyopt.interp.linalg.space import is_linear, loop_sizes, spread
from pyopt.interp.machine import Datum, Frame
from pyopt.ir import AffineDim, Shape


class _Nest:
    """What follows from the op alone."""

    def __init__(self, op: linalg.Structured) -> None:
        self.op, self.maps, self.body = op, op.maps, op.scalar_body
        self.sources, self.destinations = op.sources, op.destinations
        self.written = self.maps[len(self.sources) :]
        if any(isinstance(value.type, ir.VectorType) for value in op.operands):
            raise Unsupported("is not supported on vectors")
        if not all(map(is_linear, self.written)):
            raise Unsupported("is not supported with a division in the map of a destination")
        loops, on_lanes = range(len(op.iterators)), runs_on_lanes(self.body)
        self.stepped = [k for k in loops if not (on_lanes and all(AffineDim(k) in m.results for m in self.written))]
        self.accumulation = Accumulation.match(op) if self.stepped and on_lanes else None
        self.has_indices = bool(op.find(linalg.Index))

    @cached_property
    def is_overwriting(self) -> bool:
        """Whether the results are just what the body yields, so that the destinations need no copy."""
        return bool(self.op.results) and not self.stepped and all(map.is_permutation for map in self.written)


def structured(op: linalg.Structured, frame: Frame) -> list[Datum]:
    if (nest := frame.machine.memo.get(op)) is None:
        nest = frame.machine.memo[op] = _Nest(op)
    sizes = loop_sizes(nest.maps, [frame.shape(value) for value in op.operands])
    if 0 in sizes:
        return frame.take(op, nest.destinations[: len(op.results)])
    outer_indices, frame.indices = frame.indices, grid(sizes) if nest.has_indices else ()
    results = _overwrite(nest, frame, sizes) if nest.is_overwriting else _update(nest, frame, sizes)
    frame.indices = outer_indices
    return list(results[: len(op.results)])


def _overwrite(nest: _Nest, frame: Frame, sizes: Shape) -> list[Data]:
    operands = [spread(frame[value], map, sizes) for value, map in zip(nest.op.operands, nest.maps, strict=True)]
    yielded = frame.run_to_data(nest.op.regions[0], operands)
    for value in (result for op in nest.body for result in op.results):
        frame.values.pop(value, None)

    def arranged(data: Data, order: Any) -> Data:
        return data.moved(lambda array: np.broadcast_to(array, sizes).transpose(order))

    return [arranged(data, map.projected_dims) for data, map in zip(yielded, nest.written, strict=True)]


def _update(nest: _Nest, frame: Frame, sizes: Shape) -> list[Data]:
    sources = [frame.contents(value) for value in nest.sources]
    results = [frame.writable(nest.op, value) for value in nest.destinations]
    had_origins = [result.origins is not None for result in results]
    for result in results:  # Views must be able to write them.
        result.origins = result.all_origins().copy() if result.origins is None else result.origins
    operands = [_spread_in_place(data, map, sizes) for data, map in zip(sources + results, nest.maps, strict=True)]
    if not (nest.accumulation and nest.accumulation.run(frame, operands, sizes, nest.stepped)):
        _step_through(nest, frame, operands, sizes)
    del had_origins
    return [Data(result.values).tainted(result.origins) if nest.op.results else result for result in results]


def _spread_in_place(data: Data, map: ir.AffineMap, sizes: Shape) -> Data:
    return spread(data, map, sizes)


def _step_through(nest: _Nest, frame: Frame, operands: Sequence[Data], sizes: Shape) -> None:
    indices, steps = frame.indices, [sizes[loop] for loop in nest.stepped]
    frame.machine.run.require_steps(prod(steps))
    is_pointwise = len(steps) == len(sizes)
    for point in np.ndindex(*steps):
        at = dict(zip(nest.stepped, point, strict=True))

        def cut(shape: Shape, at: dict[int, int] = at) -> tuple[Any, ...]:
            """A stepped axis stays, with size 1, unless the body takes true scalars."""
            starts = [at.get(loop) if size > 1 or is_pointwise else None for loop, size in enumerate(shape)]
            if is_pointwise:
                return tuple(min(start or 0, size - 1) for start, size in zip(starts, shape, strict=True))
            return tuple(slice(None) if start is None else slice(start, start + 1) for start in starts)

        frame.indices = [index[cut(index.shape)] for index in indices]
        yielded = frame.run_to_data(nest.op.regions[0], [operand[cut(operand.shape)] for operand in operands])
        if len(yielded) > 1:  # One may be a view of a destination that is written before it.
            yielded = [data.copy() for data in yielded]
        for destination, data in zip(operands[len(nest.sources) :], yielded, strict=True):
            destination[cut(destination.shape)] = data


def index(op: linalg.Index, frame: Frame) -> Data:
    return Data(frame.indices[op.dim])
