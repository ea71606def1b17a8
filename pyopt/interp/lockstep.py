"""Runs all the iterations of a loop at once, in the hope that they are independent.

Every access is logged. If two iterations turn out to meet at an element that one of them writes, or an op faults, the
writes are undone, and the loop runs step by step after all. So nothing here can change what a program does.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.interp.buffers import Buffer, Lifetime
from pyopt.interp.data import Data
from pyopt.interp.faults import Detour, LimitReached, Undefined, Unsupported
from pyopt.interp.lanes import LANES_PER_STEP, Lanes
from pyopt.interp.machine import Datum, Frame
from pyopt.interp.nests import Nest
from pyopt.interp.numbers import Array, as_type, dtype_of
from pyopt.interp.watching import Watched
from pyopt.ir import Operation, Region, Value

_FEWEST_LANES: Final = 4
_MOST_LANES: Final = 1 << 20
_LARGEST_BOUND: Final = 1 << 62
_UNWRITTEN: Final = -1


class Range(NamedTuple):
    """Each is an integer or, inside a loop that runs on lanes, an array."""

    start: Any
    stop: Any
    step: Any

    @property
    def length(self) -> Any:
        length = -((self.start - self.stop) // self.step)
        return np.maximum(length, 0) if np.ndim(length) else max(int(length), 0)


class Conflict(Detour):
    """The iterations of a loop cannot run at once."""

    def __init__(self, loop: Operation) -> None:
        self.loop = loop


def run_at_once(frame: Frame, loop: Operation, ranges: Sequence[Range], carried: list[Datum]) -> list[Datum] | None:
    """The loop's results. None if it has to run step by step, and then nothing has changed."""
    counts = [int(np.max(each.length)) for each in ranges]
    room = _MOST_LANES // frame.lanes.size
    if min(prod(counts), room) < (2 if frame.lanes.loops else _FEWEST_LANES):
        return None
    memo = frame.machine.memo
    if loop not in memo:
        memo[loop] = Nest.match(loop)
    if memo[loop] is None or any(np.max(abs(bound)) >= _LARGEST_BOUND for each in ranges for bound in each):
        return None
    frame.machine.run.require_steps(prod(counts) * frame.lanes.size // LANES_PER_STEP)
    if frame.lanes.loops:
        return carried if _Attempt(frame, loop, ranges, counts).succeeds(carried) else None
    return _run_outermost(_Attempt(frame, loop, ranges, counts), frame, memo[loop], carried)


def _run_outermost(attempt: _Attempt, frame: Frame, nest: Nest, carried: list[Any]) -> list[Datum] | None:
    watchers, copies = frame.machine.run.watchers, [Buffer.holding(tensor) for tensor in carried]
    watchers.append(_Log(frame, [*map(frame.buffer, nest.targets), *copies]))
    try:
        if not attempt.succeeds([Watched(copy, watchers) for copy in copies]):
            return None
    finally:
        watchers.pop()
    return [Data(copy.data.values).tainted(copy.data.origins) for copy in copies]


class _Attempt(NamedTuple):
    frame: Frame
    loop: Operation
    ranges: Sequence[Range]
    counts: Sequence[int]

    def succeeds(self, carried: list[Datum]) -> bool:
        frame, run = self.frame, self.frame.machine.run
        log = next(each for each in reversed(run.watchers) if isinstance(each, _Log))
        outer, first, depth, watching = frame.lanes, len(log.accesses), run.depth, len(run.watchers)
        total, room = prod(self.counts), _MOST_LANES // outer.size
        try:
            for start in range(0, total, room):
                logged = len(log.accesses)
                self._run(np.arange(start, min(start + room, total)), outer, carried, log)
                if log.has_conflict(logged, len(outer.loops)):
                    raise Conflict(self.loop)
        except Conflict as conflict:
            if conflict.loop is not self.loop:
                raise
            frame.machine.memo[self.loop] = None
        except (Undefined, Unsupported) as fault:
            if outer.loops or isinstance(fault, LimitReached):
                raise
        else:
            return True
        finally:
            frame.lanes = log.lanes = outer
        log.undo(first)
        run.depth = depth
        del run.watchers[watching:]
        return False

    def _run(self, numbers: Array, outer: Lanes, carried: list[Datum], log: _Log) -> None:
        """The new axis comes first, so that the values from outside the loop broadcast as they are."""
        numbers = numbers.reshape(-1, *[1] * len(outer.shape))
        body, positions = self.loop.regions[0], np.unravel_index(numbers, self.counts)
        self.frame.lanes = log.lanes = Lanes((len(numbers), *outer.shape), (*outer.loops, (self.loop, numbers)))
        is_on: Any = True
        indices: list[Datum] = []
        for position, each, index in zip(positions, self.ranges, body.entry.arguments, strict=False):
            indices.append(Data(as_type(each.start + position * each.step, index.type)))
            if np.ndim(each.length):
                is_on = is_on & (position < each.length)
        run_where(self.frame, body, is_on, [*indices, *carried])


def run_where(frame: Frame, region: Region, is_on: Any, arguments: list[Datum]) -> list[Datum]:
    """Run a region on some of the lanes. The numbers that it yields are zero on the others."""
    if np.all(is_on):
        return frame.run(region, arguments)
    lanes, entry = frame.lanes, region.entry
    is_on = np.broadcast_to(is_on, lanes.shape)

    def chosen(array: Array) -> Array:
        return np.broadcast_to(array, lanes.shape)[is_on] if np.ndim(array) else array

    def narrowed(value: Value, datum: Any) -> Any:
        return datum if isinstance(value.type, ir.ShapedType) else datum.moved(chosen)

    def widened(value: Value, datum: Any) -> Any:
        if isinstance(value.type, ir.ShapedType):
            return datum
        whole = Data(np.zeros(lanes.shape, dtype_of(value.type)))
        whole[is_on] = datum
        return whole

    inner = Frame(frame.machine)
    inner.values = {value: narrowed(value, frame.values[value]) for value in _captured(region)}
    inner.indices = list(map(chosen, frame.indices))
    inner.lanes = Lanes((int(is_on.sum()),), tuple((loop, chosen(numbers)) for loop, numbers in lanes.loops))
    log = next(each for each in reversed(frame.machine.run.watchers) if isinstance(each, _Log))
    log.lanes = inner.lanes
    yielded = inner.run(region, list(map(narrowed, entry.arguments, arguments)))
    log.lanes = lanes
    return list(map(widened, entry.terminator.operands, yielded))


def _captured(region: Region) -> set[Value]:
    ops = [inner for op in region.entry for inner in op.walk()]
    blocks = {op.block for op in ops}
    return {value for op in ops for value in op.operands if value.block not in blocks}


class _Access(NamedTuple):
    buffer: Buffer
    place: tuple[Any, ...]
    lanes: Lanes
    overwritten: Data | None
    """None for a read."""

    def addresses(self) -> Array:
        terms = (np.asarray(at, np.int64) * stride for at, stride in zip(self.place, self.buffer.strides, strict=True))
        return np.asarray(sum(terms, self.buffer.offset))


class _Log:
    """The accesses to the allocations that a nest writes."""

    def __init__(self, frame: Frame, targets: Sequence[Buffer]) -> None:
        self.lanes = frame.lanes
        self.accesses: list[_Access] = []
        self._memories = {buffer.lifetime: buffer.memory for buffer in targets}
        self._known: set[tuple[object, ...]] = set()

    def reading(self, buffer: Buffer, index: Any) -> None:
        if buffer.lifetime in self._memories and self._is_new(buffer, index, "read"):
            self.accesses.append(_Access(buffer, index, self.lanes, None))

    def writing(self, buffer: Buffer, index: Any) -> None:
        if self._is_new(buffer, index, "write"):
            shape = np.broadcast_shapes(*map(np.shape, index))
            for loop, numbers in self.lanes.loops:
                if prod(np.broadcast_shapes(shape, numbers.shape)) > prod(shape):
                    raise Conflict(loop)
            self.accesses.append(_Access(buffer, index, self.lanes, buffer.data[index]))

    def _is_new(self, buffer: Buffer, index: Any, kind: str) -> bool:
        """An inner loop that steps comes back with the very same arrays. The log keeps them, so no id is reused."""
        if buffer.memory is not self._memories[buffer.lifetime]:  # The same bytes, seen as another type.
            raise Conflict(self.lanes.loops[0][0])
        key = (kind, id(self.lanes), id(buffer), *map(id, index))
        is_new = key not in self._known
        self._known.add(key)
        return is_new

    def has_conflict(self, first: int, level: int) -> bool:
        """Whether, from this access on, two iterations of the loop at this depth have met where one has written."""
        by_lifetime: dict[Lifetime, list[_Access]] = {}
        for access in self.accesses[first:]:
            by_lifetime.setdefault(access.buffer.lifetime, []).append(access)
        return any(_have_met(accesses, level) for accesses in by_lifetime.values())

    def undo(self, first: int) -> None:
        for access in reversed(self.accesses[first:]):
            if access.overwritten is not None:
                access.buffer.data[access.place] = access.overwritten
        del self.accesses[first:]
        self._known.clear()


def _have_met(accesses: Sequence[_Access], level: int) -> bool:
    writers = np.empty(accesses[0].buffer.capacity, np.int64)
    touches = [np.broadcast_arrays(access.addresses(), access.lanes.loops[level][1]) for access in accesses]
    for addresses, _ in touches:
        writers[addresses] = _UNWRITTEN
    for access, (addresses, numbers) in zip(accesses, touches, strict=True):
        if access.overwritten is not None:
            writers[addresses] = numbers
    for addresses, numbers in touches:
        found = writers[addresses]
        if ((found != numbers) & (found != _UNWRITTEN)).any():
            return True
    return False
