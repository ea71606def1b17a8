"""Follows a run op by op, to tell what each result was made from. An op with regions counts as one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple
from zlib import crc32

import numpy as np

from pyopt.equivalence.programs import Program
from pyopt.interp import Outcome
from pyopt.interp.buffers import Buffer, Lifetime
from pyopt.interp.data import Data
from pyopt.interp.leeway import Leeway
from pyopt.interp.machine import Frame, Rule
from pyopt.interp.rounding import holds_floats
from pyopt.ir import Operation, Value

_ALIKE_ULPS: Final = 128


class Fingerprint(NamedTuple):
    """Stands for an array, which would take too much memory to keep."""

    size: int
    weighted_sum: float
    slack: float
    """How far rounding may move that."""

    @staticmethod
    def of(data: Data) -> Fingerprint:
        numbers = np.where(data.all_origins() == 0, data.values.real.astype(np.float64), 0).ravel()
        numbers = np.nan_to_num(numbers, nan=12345, posinf=23456, neginf=-34567)
        weights = np.cos(np.arange(numbers.size, dtype=np.float32))
        epsilon = float(np.spacing(data.values.dtype.type(1))) if holds_floats(data.values) else 0
        slack = min(_ALIKE_ULPS * epsilon, max(2 * epsilon, 1e-4)) * float(np.linalg.norm(numbers))
        return Fingerprint(numbers.size, float(numbers @ weights), slack)

    def matches(self, other: Fingerprint) -> bool:
        return self.size == other.size and abs(self.weighted_sum - other.weighted_sum) <= min(self.slack, other.slack)


@dataclass(eq=False)
class Event:
    op: Operation
    sources: list[Event]
    leeway: Leeway = field(default_factory=Leeway)
    values: list[Fingerprint] = field(default_factory=list)
    """Of its results, and of the buffers that it changed."""


class Trace:
    def __init__(
        self, program: Program, run: Callable[[Program], Outcome], bind: Callable[[Outcome], Outcome] | None = None
    ) -> None:
        """`bind` puts the outcome into the terms of another signature."""
        self.events: list[Event] = []
        self._function = program.function
        self._makers: dict[Value | Lifetime, Event] = {}
        outcome = run(program.wrapped(self._wrap))
        self._results = outcome.results
        self._observed = {each.label: each for each in (bind(outcome) if bind else outcome).observed}

    def makers_of(self, label: str) -> list[Event]:
        """The last ops to touch a result or an argument. Any op may be behind anything else that can be seen."""
        seen = self._observed.get(label)
        if seen and seen.lifetime:
            return self._events_of([seen.lifetime])
        position = next((k for k, each in enumerate(self._results) if seen and each.data is seen.data), None)
        returned = self._function.body.entry.terminator.operands
        if position is not None and len(self._function.body.blocks) == 1 and position < len(returned):
            return self._events_of([returned[position]])
        return list(self.events)

    def _events_of(self, keys: Iterable[Value | Lifetime]) -> list[Event]:
        return [self._makers[key] for key in keys if key in self._makers]

    def _wrap(self, op: Operation, rule: Rule) -> Rule:
        if op.parent is not self._function or op.successors:
            return rule
        used = list(dict.fromkeys(value for inner in op.walk() for value in inner.operands))

        def traced(op: Operation, frame: Frame) -> Any:
            run = frame.machine.run
            buffers = [datum for value in used if isinstance(datum := frame.values.get(value), Buffer)]
            buffers += run.globals.values()
            event = Event(op, self._events_of([*used, *(buffer.lifetime for buffer in buffers)]))
            before = [_checksum(buffer.memory) for buffer in buffers]
            outer, run.leeway = run.leeway, event.leeway
            returned = rule(op, frame)
            run.leeway = outer
            for buffer, old in zip(buffers, before, strict=True):
                if _checksum(buffer.memory) != old:
                    event.values.append(Fingerprint.of(buffer.memory))
                    self._makers[buffer.lifetime] = event
            for value, datum in zip(op.results, returned if isinstance(returned, list) else [returned], strict=False):
                self._makers[value] = event
                if isinstance(datum, Data):
                    event.values.append(Fingerprint.of(datum))
                elif isinstance(datum, Buffer):
                    self._makers.setdefault(datum.lifetime, event)
            self.events.append(event)
            return returned

        return traced


def _checksum(memory: Data) -> int:
    """Unlike a fingerprint, it shows a small change beside a huge number."""
    return crc32(memory.values.tobytes(), crc32(memory.all_origins().tobytes()))


def ancestry(events: Iterable[Event], follows: Callable[[Event], bool] = lambda event: True) -> Iterator[Event]:
    """These events and all that led to them, as far as `follows` allows."""
    pending = [event for event in events if follows(event)]
    seen = set(pending)
    for event in pending:
        yield event
        new = [source for source in dict.fromkeys(event.sources) if source not in seen and follows(source)]
        seen.update(new)
        pending += new
