"""Decides which operands are used in place.

Every tensor starts in an alias set of its own. To use an operand in place merges its set with that of the results that
then lie in its buffer, and may add a write. That is allowed unless a write would come to fall between the definition
of a tensor and a read of it, or to hit memory that is read-only.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from pyopt.conversions.bufferize.alias_sets import AliasSet, Write
from pyopt.conversions.bufferize.conflicts import Exemptions, insertion_into
from pyopt.conversions.bufferize.dataflow import Dataflow
from pyopt.conversions.bufferize.options import Options
from pyopt.conversions.bufferize.ordering import decision_order
from pyopt.conversions.bufferize.reasons import Reason
from pyopt.conversions.bufferize.timeline import Live, is_passed_by_branches
from pyopt.ir import Block, Use, Value, diagnose
from pyopt.support.diagnostics import PyoptError


class Analysis:
    def __init__(self, flow: Dataflow, options: Options) -> None:
        self.flow = flow
        self.timeline = flow.timeline
        self.copies: dict[Use, Reason] = {}
        """The operands that cannot be used in place."""
        self.sets = {value: self._singleton(value) for value in flow.timeline.tensors}
        self._options = options
        self._exemptions = Exemptions(flow)
        self._representatives: dict[Value, Value] = {}
        decided = self._share_what_must_be_shared()
        for op in decision_order(flow, options):
            for position in range(len(op.operands)):
                use = Use(op, position)
                if use in flow.operands and use not in decided and use not in self.copies:
                    self._decide(use)
        for value in flow.timeline.tensors:
            self._find_representative(value)

    def are_equivalent(self, first: Value, second: Value) -> bool:
        """Whether the two tensors get the very same buffer."""
        return self.representative(first) is self.representative(second)

    def representative(self, value: Value) -> Value:
        return self._representatives.get(value, value)

    def _singleton(self, value: Value) -> AliasSet:
        timeline = self.timeline
        made = AliasSet(value, timeline.defined_at(value))
        if not self._is_writable(value):
            made.read_only.append(value)
        if not self.flow.has_contents(value):
            return made
        reads = [use for use in value.uses() if use in self.flow.reads]
        reads.sort(key=lambda use: timeline.start[use.owner])
        origin = self.flow.origin(value)
        reached: dict[Block, int] = {}
        for use in reads:
            # An insertion reads only a part, so it cannot stand in for other reads.
            made.lives += timeline.lives(origin, use, {} if insertion_into(use) else reached)
            if timeline.models[use.owner].lends_operand(use.position):
                made.lives.append(self._hold(use))
        return made

    def _is_writable(self, value: Value) -> bool:
        if is_passed_by_branches(value):
            return value in self.flow.sources
        assert value.owner
        model = self.timeline.models.get(value.owner)
        return model is not None and model.is_writable(value)

    def _hold(self, use: Use) -> Live:
        """The time for which the op has the buffer to itself."""
        timeline, op = self.timeline, use.owner
        is_lent = timeline.models[op].lends_operand(use.position)
        return Live(timeline.start[op], timeline.end[timeline.scope if is_lent else op], use, is_held=True)

    def _share_what_must_be_shared(self) -> set[Use]:
        """All merges come first: none of them can make a conflict while nothing is written."""
        bound = []
        for use, operand in self.flow.operands.items():
            is_bound = self.timeline.models[use.owner].must_stay_in_place(use.position)
            sharing = [alias.value for alias in operand.aliases]
            if is_bound:
                bound.append(use)
                sharing.append(use.value)
            for value in sharing[1:]:
                self._merge(self.sets[sharing[0]], self.sets[value])
        for use in bound:
            if self.flow.operands[use].writes:
                self._force_write(use)
        return set(bound)

    def _force_write(self, use: Use) -> None:
        written = self.sets[use.value]
        if written.read_only:
            raise _refusal(use, "would write to a read-only buffer", _read_only(written.read_only[0], use))
        for live, write in self._meetings_of_write(use, written):
            if self._exemptions.is_harmless(live, write.use):
                continue
            reader = self.timeline.models[live.use.owner]
            is_early = self.timeline.start[reader.copy_point()] <= write.time and live.cycle_start is None
            if live.is_held or not is_early:
                raise _refusal(use, "cannot avoid RaW conflict", _conflict(live, write.use))
            self.copies[live.use] = _conflict(live, write.use)
        self._add_write(use, written)

    def _decide(self, use: Use) -> None:
        operand = self.flow.operands[use]
        source = self.sets[use.value]
        target = self.sets[operand.aliases[0].value] if operand.aliases else source
        if reason := self._objection(use, source, target):
            self.copies[use] = reason
            return
        merged = self._merge(source, target)
        if operand.writes:
            self._add_write(use, merged)

    def _objection(self, use: Use, source: AliasSet, target: AliasSet) -> Reason | None:
        writes = self.flow.operands[use].writes
        if not writes and (source is target or not (source.writes or target.writes)):
            return None
        if read_only := source.read_only or target.read_only:
            return _read_only(read_only[0], use if writes else (source.writes or target.writes)[0].use)
        meetings = [self._meetings_of_write(use, source)] if writes else []
        if source is not target:
            meetings.append(source.meetings_with(target))
            if writes:
                meetings.append(self._meetings_of_write(use, target))
        for live, write in chain.from_iterable(meetings):
            if not self._exemptions.is_harmless(live, write.use):
                return _conflict(live, write.use)
        return self._race(use, source, target)

    def _meetings_of_write(self, use: Use, aliases: AliasSet) -> Iterator[tuple[Live, Write]]:
        write, hold = Write(self.timeline.start[use.owner], use), self._hold(use)
        for live in aliases.lives_at(write.time):
            yield live, write
        for other in aliases.writes_during(hold):
            yield hold, other

    def _race(self, use: Use, source: AliasSet, target: AliasSet) -> Reason | None:
        """Iterations that run at once must not write to a buffer from outside their loop."""
        earliest = min(source.first_definition, target.first_definition)
        candidates = [source.parallel_write, target.parallel_write]
        if self.flow.operands[use].writes:
            earliest = min(earliest, self.timeline.defined_at(self.flow.origin(use.value)))
            candidates.append(self._parallel_write(use))
        for write in candidates:
            if write and earliest < write.time:
                loop = self.timeline.parallel_loop[write.use.owner.block]
                assert loop
                return Reason(loop, "may run several of its iterations at once", write=write.use)
        return None

    def _parallel_write(self, use: Use) -> Write | None:
        loop = self.timeline.parallel_loop[use.owner.block]
        return Write(self.timeline.start[loop], use) if loop and self._options.check_parallel_regions else None

    def _add_write(self, use: Use, aliases: AliasSet) -> None:
        aliases.add_write(Write(self.timeline.start[use.owner], use))
        aliases.add_parallel_write(self._parallel_write(use))
        hold = self._hold(use)
        if hold.last > hold.first:
            aliases.lives.append(hold)

    def _merge(self, first: AliasSet, second: AliasSet) -> AliasSet:
        if first is second:
            return first
        small, large = (first, second) if first.weight <= second.weight else (second, first)
        large.absorb(small)
        self.sets.update(dict.fromkeys(small.members, large))
        return large

    def _find_representative(self, value: Value) -> None:
        found = set()
        for use, alias in self.flow.sources.get(value, ()):
            if (
                use in self.copies
                or not alias.is_whole
                or not all(self.are_equivalent(*pair) for pair in alias.provided)
            ):
                return
            found.add(self.representative(use.value))
        if len(found) == 1:
            self._representatives[value] = found.pop()


def _conflict(live: Live, write: Use) -> Reason:
    if live.is_held:
        text = "has the buffer in use"
    elif live.cycle_start is not None:
        text = "may read it afterwards, or in the next iteration"
    else:
        text = "reads it while it writes" if live.use.owner is write.owner else "reads it afterwards"
    return Reason(live.use.owner, text, live.use, write)


def _read_only(value: Value, write: Use) -> Reason:
    assert value.owner
    text = "gives a read-only buffer" if value.op else f"must not write to its argument {value.index}"
    return Reason(value.owner, text, write=write, read_only=value)


def _refusal(use: Use, problem: str, reason: Reason) -> PyoptError:
    (error,) = use.owner.error(f"not bufferizable under the given constraints: {problem}").diagnostics
    note = diagnose(reason.culprit.loc, f"'{reason.culprit.name}' {reason.text}", "note")
    return PyoptError(error._replace(notes=(note,)))
