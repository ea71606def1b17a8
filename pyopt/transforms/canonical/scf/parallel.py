"""`scf.parallel` and `scf.forall`: dimensions that run at most once, and outputs that nothing writes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from pyopt.dialects import arith, scf, tensor
from pyopt.ir import Builder, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.refining import fits_within, with_constants
from pyopt.transforms.scf.carried import sharpen


@pattern
def drop_trivial_dimensions(op: scf.Parallel, b: Builder) -> Rewrite:
    bounds, body = (op.lower_bound, op.upper_bound, op.step), op.body.entry
    if 0 in (trips := list(map(scf.trip_count, *bounds))):
        return op.init_vals
    if all(kept := [count != 1 for count in trips]):
        return NoMatch("each dimension may run more than once")
    if not any(kept):
        reductions = [region.entry for region in body.terminator.regions]
        for counter, start in zip(body.arguments, op.lower_bound, strict=True):
            b.replace_uses(counter, start)
        for each in list(body)[:-1]:
            b.insert(each)
        rows = zip(reductions, op.init_vals, body.terminator.operands, strict=True)
        return [b.inline_body(block, pair)[0] for block, *pair in rows]
    _fix_counters(b, op, op.lower_bound, kept)
    op.lower_bound, op.upper_bound, op.step = (list(compress(values, kept)) for values in bounds)
    return IN_PLACE


def _fix_counters(b: Builder, op: scf.Parallel | scf.Forall, starts: Sequence[Mixed], kept: Sequence[bool]) -> None:
    for counter, start, is_kept in zip(op.induction_variables, starts, kept, strict=True):
        if not is_kept:
            b.replace_uses(counter, arith.as_value(b, start))
    b.keep_arguments(op.body.entry, [*kept, *[True] * len(op.results)])
    b.modified(op)


@pattern
def merge_nested_parallel(op: scf.Parallel, b: Builder) -> Rewrite:
    body = op.body.entry
    inner = body.first
    if not isinstance(inner, scf.Parallel) or inner.next is not body.last or op.results or inner.results:
        return NoMatch("its body is not a single scf.parallel without reductions")
    if any(value.block is body for value in inner.operands):
        return NoMatch("the inner bounds depend on the outer counters")
    op.lower_bound = [*op.lower_bound, *inner.lower_bound]
    op.upper_bound = [*op.upper_bound, *inner.upper_bound]
    op.step = [*op.step, *inner.step]
    with b.at(body, inner):
        b.inline_body(inner.body.entry, [body.add_argument(each.type, each.loc) for each in inner.induction_variables])
    b.erase(inner)
    return IN_PLACE


def _set_bounds(op: scf.Forall, starts: Sequence[Mixed], stops: Sequence[Mixed], steps: Sequence[Mixed]) -> None:
    op.static_lower_bound, op.dynamic_lower_bound = static_part(starts), dynamic_part(starts)
    op.static_upper_bound, op.dynamic_upper_bound = static_part(stops), dynamic_part(stops)
    op.static_step, op.dynamic_step = static_part(steps), dynamic_part(steps)


@pattern
def size_of_output(op: tensor.Dim, b: Builder) -> Rewrite:
    if not (loop := op.source.defined_by(scf.Forall)):
        return NoMatch("its source is not the result of an scf.forall")
    op.source = loop.outputs[op.source.index]
    return IN_PLACE


@pattern
def share_before_cast(op: scf.Forall, b: Builder) -> Rewrite:
    """Share a tensor with the sizes that a cast before the loop forgets."""
    outputs = [_sharper_output(op, *pair) for pair in zip(op.outputs, op.shared, strict=True)]
    if outputs == list(op.outputs):
        return NoMatch("it shares no cast that forgets sizes")
    op.outputs, start = outputs, op.body.entry.first
    b.move_after(op)
    for output, shared, result in zip(outputs, op.shared, op.results, strict=True):
        if output.type is not result.type:
            writes = set(_insertions(op, shared))
            with b.at(op.body.entry, start):
                sharpen(b, shared, output.type, [user for user in shared.users if user not in writes])
            sharpen(b, result, output.type, list(result.users))
    return IN_PLACE


def _sharper_output(op: scf.Forall, output: Value, shared: Value) -> Value:
    source = tensor.before_cast(output)
    fits = all(fits_within(each.window, source.shape) and each.source is not shared for each in _insertions(op, shared))
    return source if fits else output


@pattern
def constant_forall_bounds(op: scf.Forall, b: Builder) -> Rewrite:
    old = [op.lower_bound, op.upper_bound, op.step]
    if (new := list(map(with_constants, old))) == old:
        return NoMatch("none of its dynamic bounds is a constant")
    _set_bounds(op, *new)
    return IN_PLACE


def _insertions(op: scf.Forall, shared: Value) -> list[tensor.ParallelInsertSlice]:
    return [user for user in shared.users if isinstance(user, tensor.ParallelInsertSlice) and user.dest is shared]


@pattern
def drop_needless_outputs(op: scf.Forall, b: Builder) -> Rewrite:
    rows = list(zip(op.outputs, op.shared, op.results, strict=True))
    if all(kept := [bool(result.users and _insertions(op, shared)) for _, shared, result in rows]):
        return NoMatch("each output is written and used")
    for output, shared, result in compress(rows, (not is_kept for is_kept in kept)):
        for insertion in _insertions(op, shared):
            b.erase(insertion)
        b.replace_uses(shared, output)
        b.replace_uses(result, output)
    b.keep_arguments(op.body.entry, [True] * op.rank + kept)
    op.outputs = list(compress(op.outputs, kept))
    b.keep_results(op, kept)
    return IN_PLACE


@pattern
def drop_trivial_forall_dimensions(op: scf.Forall, b: Builder) -> Rewrite:
    if op.mapping:
        return NoMatch("its dimensions are mapped to a device")
    bounds = op.lower_bound, op.upper_bound, op.step
    if 0 in (trips := list(map(scf.trip_count, *bounds))):
        return op.outputs
    kept = [count != 1 for count in trips]
    if kept and all(kept):
        return NoMatch("each dimension may run more than once")
    if any(kept):
        _fix_counters(b, op, op.lower_bound, kept)
        _set_bounds(op, *(list(compress(values, kept)) for values in bounds))
        return IN_PLACE
    insertions = [_insertions(op, shared) for shared in op.shared]
    results, end = list(op.outputs), op.body.entry.terminator
    b.inline(op.body.entry, [*(arith.as_value(b, start) for start in op.lower_bound), *op.outputs])
    for k, writes in enumerate(insertions):
        for write in writes:
            results[k] = tensor.insert_slice(b, write.source, results[k], write.window)
    b.erase(end)
    return results


@pattern
def fix_single_counters(op: scf.Forall, b: Builder) -> Rewrite:
    rows = zip(op.induction_variables, op.lower_bound, op.upper_bound, op.step, strict=True)
    if not (
        fixed := [(counter, bounds[0]) for counter, *bounds in rows if counter.users and scf.trip_count(*bounds) == 1]
    ):
        return NoMatch("no counter in use has a single value")
    for counter, start in fixed:
        b.replace_uses(counter, arith.as_value(b, start))
    return IN_PLACE
