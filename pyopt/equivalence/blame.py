"""Finds the first op whose value differs, in two programs that need have no op in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Final

from pyopt.equivalence.tracing import Event, Fingerprint, Trace, ancestry
from pyopt.ir import Operation, types_of

_LEAST_LIKENESS: Final = 0.7
_MOST_EVENTS_ALIGNED: Final = 3_000
_COUNTERPARTS: Final[tuple[Callable[[Operation], object], ...]] = (lambda op: op.loc, lambda op: op.name)


def first_to_differ(before: Trace, after: Trace, label: str) -> Operation | None:
    """Of the ops behind a wrong value. None if they all compute what the first program does too."""
    lost, strange = _unmatched(before, after), _unmatched(after, before)
    makers = after.makers_of(label)
    behind = set(ancestry(makers))
    for old, new in _aligned(before, after):
        is_news = new in makers or old in lost or new in strange
        if new in behind and is_news and new.op.constant is None and not _agree(old, new):
            return new.op

    # A new intermediate value is no mistake, so an op whose counterpart's value is lost is the likelier culprit.
    suspects = set(ancestry(makers, lambda event: event in strange or not event.values))
    ordered = [event for event in after.events if event in suspects and event.values]
    computed = [event for event in ordered if event.op.constant is None] or ordered
    for key in _COUNTERPARTS:
        counterparts = {(key(event.op), value.size) for event in lost for value in event.values}
        for event in computed:
            if any((key(event.op), value.size) in counterparts for value in event.values):
                return event.op
    return computed[0].op if computed else None


def _aligned(before: Trace, after: Trace) -> Iterator[tuple[Event, Event]]:
    """If the two run much the same ops, each with the one that is in its place."""
    old, new = ([event for event in trace.events if event.op.constant is None] for trace in (before, after))
    if max(len(old), len(new)) > _MOST_EVENTS_ALIGNED:
        return
    old_keys, new_keys = ([(event.op.name, types_of(event.op.results)) for event in events] for events in (old, new))
    matcher = SequenceMatcher(None, old_keys, new_keys, autojunk=False)
    if len(old) == len(new) or matcher.ratio() >= _LEAST_LIKENESS:
        for _, start, stop, other_start, other_stop in matcher.get_opcodes():
            if stop - start == other_stop - other_start:
                yield from zip(old[start:stop], new[other_start:other_stop], strict=True)


def _agree(old: Event, new: Event) -> bool:
    return len(old.values) == len(new.values) and all(map(Fingerprint.matches, old.values, new.values))


def _unmatched(trace: Trace, other: Trace) -> set[Event]:
    """The events with a value that the other run has nowhere."""
    by_size: dict[int, list[Fingerprint]] = {}
    for value in (value for event in other.events for value in event.values):
        by_size.setdefault(value.size, []).append(value)
    return {
        event
        for event in trace.events
        if not all(any(map(value.matches, by_size.get(value.size, ()))) for value in event.values)
    }
