"""Parallel loops, as simpler or as sequential ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt import ir
from pyopt.dialects import arith, scf, tensor
from pyopt.ir import Block, Builder, Operation, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, convert, pattern

_BodyBuilder = Callable[[Sequence[Value], Sequence[Value]], Sequence[Value]]
"""Takes the counters and the carried values, and returns what the next iteration is given."""


def convert_forall_to_for(root: Operation) -> None:
    convert(root, [serialize_forall], fold=False)


def convert_forall_to_parallel(root: Operation) -> None:
    convert(root, [simplify_forall], fold=False)


@pattern
def serialize_forall(op: scf.Forall, b: Builder) -> Rewrite:
    forall_to_for(b, op)
    return IN_PLACE


@pattern
def serialize_parallel(op: scf.Parallel, b: Builder) -> Rewrite:
    parallel_to_for(b, op)
    return IN_PLACE


@pattern
def simplify_forall(op: scf.Forall, b: Builder) -> Rewrite:
    if op.outputs:
        return NoMatch("only fully bufferized scf.forall ops can be lowered to scf.parallel")
    if op.rank:
        forall_to_parallel(b, op)
    else:
        forall_to_for(b, op)
    return IN_PLACE


def forall_to_for(b: Builder, op: scf.Forall) -> list[scf.For]:
    """Replace the op, and return the loops, outermost first. They carry the shared tensors."""

    def run_iteration(counters: Sequence[Value], carried: Sequence[Value]) -> Sequence[Value]:
        end, updated = op.body.entry.terminator, list(carried)
        insertions = [(each, each.dest.index - op.rank) for each in end.find(tensor.ParallelInsertSlice)]
        b.inline(op.body.entry, [*counters, *carried])
        for insertion, k in insertions:
            updated[k] = tensor.insert_slice(b, insertion.source, updated[k], insertion.window)
        b.erase(end)
        return updated

    return _replace_by_nest(b, op, _bounds(b, op), op.outputs, run_iteration)


def forall_to_parallel(b: Builder, op: scf.Forall) -> scf.Parallel:
    """Replace an op that has loops, and no shared tensors."""
    starts, stops, steps = _bounds(b, op)
    loop = scf.Parallel(starts, stops, steps)
    if op.mapping is not None:
        loop.attrs = {"mapping": op.props["mapping"]}
    b.erase(op.body.entry.terminator)
    with b.at(op.body.entry):
        b.insert(scf.Reduce.create())
    loop.body.adopt(op.body)
    b.replace(op, b.insert(loop).results)
    return loop


def parallel_to_for(b: Builder, op: scf.Parallel) -> list[scf.For]:
    """Replace the op, and return the loops, outermost first. They carry the reductions."""

    def run_iteration(counters: Sequence[Value], carried: Sequence[Value]) -> Sequence[Value]:
        end = op.body.entry.terminator
        b.inline(op.body.entry, counters)
        reduced = []
        for reduction, so_far, value in zip(end.regions, carried, end.operands, strict=True):
            reduced += b.inline_body(reduction.entry, [so_far, value])
        b.erase(end)
        return reduced

    return _replace_by_nest(b, op, [op.lower_bound, op.upper_bound, op.step], op.init_vals, run_iteration)


def _bounds(b: Builder, op: scf.Forall) -> list[list[Value]]:
    return [[arith.as_value(b, each) for each in bounds] for bounds in (op.lower_bound, op.upper_bound, op.step)]


def _replace_by_nest(
    b: Builder, op: Operation, bounds: Sequence[Sequence[Value]], carried: Sequence[Value], build_body: _BodyBuilder
) -> list[scf.For]:
    loops: list[scf.For] = []
    with b.at(b.block, b.anchor):
        for start, stop, step in zip(*bounds, strict=True):
            loop = scf.For(start, stop, step, carried)
            body = loop.body.append(Block([ir.index, *loop.result_types], b.loc))
            loops.append(b.insert(loop))
            b.block, b.anchor, carried = body, None, loop.carried
        results = build_body([loop.index for loop in loops], carried)
    for loop in reversed(loops):
        loop.yield_(*results)
        results = loop.results
    b.replace(op, results)
    return loops
