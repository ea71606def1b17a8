"""Unrolls an affine loop, and merges the copies of its inner loops."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pyopt.analysis.dependences import Memory, reversed_by_jamming
from pyopt.dialects import affine
from pyopt.interfaces.loops import slots_of
from pyopt.ir import Builder, Operation, Region, Value, ValueMap
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.loops import loops_among, promote
from pyopt.transforms.affine.reductions import reduction_of
from pyopt.transforms.affine.unrolling import later_index, split_rest
from pyopt.transforms.scf.splitting import objection_to_copies
from pyopt.transforms.scf.unrolling import repeat_body
from pyopt.transforms.verdicts import decide


def unroll_and_jam(memory: Memory, loop: affine.For, factor: int) -> NoMatch | None:
    if factor == 1:
        return None if promote(loop) else NoMatch("the factor is one")
    if loop.body.entry.first is loop.body.entry.last:
        return NoMatch("its body is empty")
    refusal = objection_to_copies(loop, factor) or decide(partial(_objection_to_jamming, memory, loop, factor))
    if refusal := refusal or split_rest(loop, factor):
        return refusal
    loops, stretches = _parts(loop)
    copies: list[ValueMap] = [{} for _ in range(factor - 1)]
    counts = {inner: len(inner.results) for inner in loops[1:]}
    for inner in counts:
        _multiply_slots(inner, copies)
    step, loop.step = loop.step, loop.step * factor
    if len(loops) == 1:
        b = Builder.before(loop)
        repeat_body(b, loop, factor, lambda k: later_index(b, loop, k * step))
    else:
        _repeat_stretches(loop, stretches, copies, step)
    for inner, count in counts.items():
        _connect_slots(inner, count, copies)
    promote(loop)
    return None


def _parts(outermost: affine.For) -> tuple[list[affine.For], list[tuple[list[Operation], int]]]:
    """The loops that are jammed, and the runs of other ops between them with their depths, in the order of the text."""
    loops: list[affine.For] = []
    stretches: list[tuple[list[Operation], int]] = []
    pending: list[tuple[affine.For | list[Operation], int]] = [(outermost, 0)]
    while pending:
        part, depth = pending.pop()
        if isinstance(part, list):
            stretches.append((part, depth))
            continue
        loops.append(part)
        inner: list[affine.For | list[Operation]] = []
        for is_loop, run in groupby(list(part.body.entry)[:-1], lambda op: isinstance(op, affine.For)):
            ops = list(run)
            inner += loops_among(ops) if is_loop else [ops]
        pending += [(each, depth + 1) for each in reversed(inner)]
    return loops, stretches


def _objection_to_jamming(memory: Memory, loop: affine.For, factor: int) -> NoMatch | None:
    loops, stretches = _parts(loop)
    if len(loops) == 1:
        return None
    inside = {value for op in loop.walk() for region in op.regions for value in _defined_in(region)}
    if any(not inside.isdisjoint([*inner.lower_bound_operands, *inner.upper_bound_operands]) for inner in loops[1:]):
        return NoMatch("the bounds of an inner loop may differ from one iteration to the next")
    if any(loop.index in (*inner.inits, *inner.yielded) for inner in loops[1:]):
        return NoMatch("an inner loop carries its counter")
    for slot in slots_of(loop):
        reduction = reduction_of(slot)
        if not reduction or reduction.combiner.parent is not loop:
            return NoMatch("it carries a value that is no reduction")
    places = {each: (k, depth) for k, (ops, depth) in enumerate(stretches) for op in ops for each in op.walk()}
    dependence = reversed_by_jamming(memory, loop, factor, places)
    return NoMatch("{}", dependence) if dependence else None


def _defined_in(region: Region) -> list[Value]:
    return [value for block in region.blocks for value in (*block.arguments, *(x for op in block for x in op.results))]


def _multiply_slots(loop: affine.For, copies: list[ValueMap]) -> None:
    """Make an inner loop carry its values once more for each copy."""
    b, body, slots = Builder.before(loop), loop.body.entry, list(zip(loop.carried, loop.results, strict=True))
    loop.inits = [*loop.inits] * (len(copies) + 1)
    for copy in copies:
        for argument, result in slots:
            copy[argument] = body.add_argument(argument.type, argument.loc)
            copy[result] = b.add_result(loop, result.type)


def _connect_slots(loop: affine.For, count: int, copies: list[ValueMap]) -> None:
    def for_all(values: Sequence[Value]) -> list[Value]:
        return [*values, *(copy.get(value, value) for copy in copies for value in values)]

    loop.inits = for_all(loop.inits[:count])
    Builder.before(loop).set_operands(loop.body.entry.terminator, for_all(loop.yielded))


def _repeat_stretches(
    loop: affine.For, stretches: list[tuple[list[Operation], int]], copies: list[ValueMap], step: int
) -> None:
    """A reduction goes on from each copy to the next, so its terms keep their order."""
    is_counted, yielded = bool(loop.index.users), loop.yielded
    for ops, _ in stretches:
        b, totals = Builder.before(ops[-1]), yielded
        b.move_after(ops[-1])
        for k, copy in enumerate(copies, 1):
            copy.update(zip(loop.carried, totals, strict=True))
            if is_counted:
                copy[loop.index] = later_index(b, loop, k * step)
            for op in ops:
                b.clone(op, copy)
            totals = [copy.get(value, value) for value in yielded]
    Builder.before(loop).set_operands(loop.body.entry.terminator, [copies[-1][value] for value in yielded])
