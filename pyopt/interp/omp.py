"""OpenMP, with teams of one thread. The iterations of a shared loop must not race."""

from __future__ import annotations

from itertools import product
from math import prod
from typing import Final

from pyopt.dialects import omp
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported, expect
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import as_type, signed
from pyopt.interp.races import in_parallel
from pyopt.opdef import is_effect_free


def _parallel(op: omp.Parallel, frame: Frame) -> None:
    if not all(isinstance(each, omp.Wsloop) or is_effect_free(each) for each in op.children()):
        raise Unsupported("has effects outside its shared loops, so its results depend on the number of threads")
    with frame.machine.run.allocation_scope():
        frame.run(op.body, [])


def _wsloop(op: omp.Wsloop, frame: Frame) -> None:
    """The one thread's copy of a reduced variable takes the place of the shared one until the loop ends."""
    heap, saved = heap_of(frame.machine.run), []
    for name, variable in zip(op.reduction_syms or (), op.reduction_vars, strict=True):
        reduction, address = frame.machine.lookup(op, name), frame.integer(variable)
        assert isinstance(reduction, omp.DeclareReduction)
        frame.machine.run.leeway.allow_rounding(reduction.type.element)
        before = heap.read(address, reduction.type, None)
        heap.write(address, frame.run_to_data(reduction.initializer, [before])[0], reduction.type, None)
        saved.append((reduction, address, before))
    frame.values.update(zip(op.body.entry.arguments, [frame[each] for each in op.reduction_vars], strict=True))
    frame.execute(op.loop)
    for reduction, address, before in saved:
        (total,) = frame.run_to_data(reduction.combiner, [before, heap.read(address, reduction.type, None)])
        heap.write(address, total, reduction.type, None)


def _loop_nest(op: omp.LoopNest, frame: Frame) -> None:
    run, type, ranges = frame.machine.run, op.bounds[0].type, []
    for bounds in op.ranges:
        start, stop, step = (int(signed(frame.array(each), type.width)) for each in bounds)
        expect(step != 0, "has a step of 0")
        if op.loop_inclusive:
            stop += 1 if step > 0 else -1
        ranges.append(range(start, stop, step))
    run.require_steps(prod(map(len, ranges)))
    for point in in_parallel(run, product(*ranges) if all(ranges) else ()):
        frame.run(op.body, [Data(as_type(position, type)) for position in point])


RULES: Final[Rules] = {omp.Parallel: _parallel, omp.Wsloop: _wsloop, omp.LoopNest: _loop_nest}
