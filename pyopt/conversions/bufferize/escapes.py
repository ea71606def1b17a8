"""The copies that are needed where a buffer goes out of the analysis's sight: round a loop, or to a caller."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

from pyopt.conversions.bufferize.alias_sets import AliasSet
from pyopt.conversions.bufferize.analysis import Analysis
from pyopt.conversions.bufferize.interface import Opaque
from pyopt.conversions.bufferize.program import Program
from pyopt.conversions.bufferize.reasons import Reason
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.dialects import scf
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.loops import CountedLoop
from pyopt.ir import Operation, Use, Value
from pyopt.opdef import Access, ReturnLike, own_effects

_Copies = Iterator[tuple[Use, Reason]]


def loop_copies(analysis: Analysis, program: Program) -> _Copies:
    """The body of a loop takes each carried buffer for its own, so what it yields must be shared with nothing else."""
    may_allocate = program.options.allow_return_allocs_from_loops
    for op, model in analysis.timeline.models.items():
        if isinstance(model, Opaque):
            continue
        if isinstance(op, CountedLoop):
            yield from _counted_loop_copies(analysis, op, may_allocate)
        elif isinstance(op, scf.While):
            yield from _while_copies(analysis, op, may_allocate)


def _counted_loop_copies(analysis: Analysis, loop: CountedLoop, may_allocate: bool) -> _Copies:
    terminator, carried = loop.body.entry.terminator, loop.carried
    changed = _changed(analysis, terminator, carried, loop.yielded, may_allocate)
    holders = Counter(analysis.sets[each] for each in carried if is_tensor(each))
    for k in changed:
        aliases = analysis.sets[terminator.operands[k]]
        if analysis.sets[carried[k]] is not aliases:
            holders[aliases] += 1
        if holders[aliases] > 1 or _is_foreign(analysis, aliases, loop):
            yield Use(terminator, k), Reason(loop, "carries a buffer that is not its own")


def _while_copies(analysis: Analysis, loop: scf.While, may_allocate: bool) -> _Copies:
    before, after = loop.before.entry, loop.after.entry
    condition, last = before.terminator, after.terminator
    reason = Reason(loop, "carries a buffer that is not its own")
    forwarded = condition.operands[1:]
    changed_before = _changed(analysis, condition, before.arguments, forwarded, may_allocate)
    changed_after = _changed(analysis, last, after.arguments, last.operands, may_allocate)
    kept = {k for k, value in enumerate(last.operands) if is_tensor(value)} - {*changed_before, *changed_after}
    for k, value in enumerate(forwarded):
        if is_tensor(value) and k not in kept:
            yield Use(condition, 1 + k), reason
    # What `after` yields is copied by the condition, but `before` has it first.
    writes_before = any(analysis.sets[each].writes for each in before.arguments if is_tensor(each))
    holders = Counter(analysis.sets[each] for each in last.operands if is_tensor(each))
    for k in changed_after:
        aliases = analysis.sets[last.operands[k]]
        if _is_foreign(analysis, aliases, loop):
            is_at_risk = writes_before or bool(aliases.writes)
        else:
            is_at_risk = writes_before and holders[aliases] > 1
        if is_at_risk:
            yield Use(last, k), reason


def _changed(
    analysis: Analysis, terminator: Operation, given: Sequence[Value], yielded: Sequence[Value], may_allocate: bool
) -> list[int]:
    """The positions at which a block does not yield the buffer that it was given."""
    changed = [
        k
        for k, value in enumerate(yielded)
        if is_tensor(value) and not (k < len(given) and analysis.are_equivalent(given[k], value))
    ]
    if changed and not may_allocate:
        raise terminator.error(
            f"operand #{changed[0]} is not equivalent to the corresponding iter bbArg; "
            "pass allow-return-allocs-from-loops to let the loop change its buffer"
        )
    return changed


def _is_foreign(analysis: Analysis, aliases: AliasSet, loop: Operation) -> bool:
    timeline = analysis.timeline
    if aliases.first_definition < timeline.start[loop]:
        return True
    # The result of an op that stays on tensors comes by a `to_buffer`, which may be written.
    return not all(value.op and isinstance(timeline.models[value.op], Opaque) for value in aliases.read_only)


def returns_of(function: Operation) -> list[Operation]:
    ends = [block.last for region in function.regions for block in region.blocks]
    return [end for end in ends if end and end.has(ReturnLike)]


def recursion_copies(analysis: Analysis) -> _Copies:
    """Its callers are analysed before a recursive function is, and take its results to be writable and apart."""
    function = analysis.timeline.scope
    for end in returns_of(function):
        returned: set[AliasSet] = set()
        for k, value in enumerate(end.operands):
            if is_tensor(value):
                aliases = analysis.sets[value]
                if aliases.read_only or aliases in returned:
                    yield Use(end, k), Reason(function, "is recursive, so its callers must be free to write the result")
                returned.add(aliases)


def borrowed_copies(analysis: Analysis) -> dict[Value, Reason]:
    """The results whose memory may be changed by other means while they are needed."""
    timeline = analysis.timeline
    borrowed = [value for value in timeline.tensors if value.op and timeline.models[value.op].is_borrowed(value)]
    if not borrowed:
        return {}
    writers = sorted(filter(_changes_memory, timeline.end), key=timeline.start.__getitem__)
    threats = {aliases: _threat(analysis, aliases, writers) for aliases in {analysis.sets[value] for value in borrowed}}
    return {value: reason for value in borrowed if (reason := threats[analysis.sets[value]])}


def _changes_memory(op: Operation) -> bool:
    return any(effect.access & (Access.WRITE | Access.FREE) for effect in own_effects(op))


def _threat(analysis: Analysis, aliases: AliasSet, writers: Sequence[Operation]) -> Reason | None:
    start = analysis.timeline.start
    for live in aliases.lives:
        reader = live.use.owner
        if reader.has(ReturnLike) and reader.parent is analysis.timeline.scope:
            return Reason(reader, "hands it to a caller, who may change its memory")
        k = bisect_left(writers, live.first, key=start.__getitem__)
        for writer in writers[k : k + 2]:
            reads_first = writer is reader and live.cycle_start is None and not isinstance(writer, CallLike)
            if start[writer] <= live.last and not reads_first:
                return Reason(reader, f"reads it after '{writer.name}' may have changed its memory")
    return None
