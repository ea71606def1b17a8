"""Which buffers and pointers may lead to the same memory."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Final

from pyopt.analysis.buffer_flow import BufferFlow, is_buffer
from pyopt.analysis.buffer_flow import allocation_of as allocation_of
from pyopt.analysis.call_graph import CallGraph
from pyopt.interfaces.calls import CallableLike, find_callee
from pyopt.interfaces.sizes import AsksSize
from pyopt.interfaces.views import unviewed, viewed
from pyopt.ir import Operation, Symbols, Value, symbol_references
from pyopt.opdef import NoMemoryEffect, ReturnLike, own_effects
from pyopt.support.graphs import strong_components
from pyopt.support.memo import Memo

# A value with more origins counts as one of unknown origin, or a long chain of branches would cost its square.
_MOST_ORIGINS: Final = 64


class Aliases:
    """It remembers its answers, so make a new one once operands or regions have changed."""

    def __init__(self, *, distinct_arguments: bool = False) -> None:
        """With `distinct_arguments`, a function's arguments are taken to overlap neither each other nor a global."""
        self._has_distinct_arguments = distinct_arguments
        self._flow = BufferFlow()
        self._origins: dict[Value, frozenset[Value]] = {}
        self._allocations = Memo(allocation_of)
        self._hidden = Memo(_never_escapes)
        self._new_results: set[Value] = set()

    def may_alias(self, first: Value, second: Value) -> bool:
        if not any(self._may_overlap(x, y) for x in self.origins(first) for y in self.origins(second)):
            return False
        return not (self._is_younger(first, second) or self._is_younger(second, first))

    def must_alias(self, first: Value, second: Value) -> bool:
        """Whether both always lead into one allocation, if not to the same elements."""
        origins = self.origins(first)
        return origins == self.origins(second) and (len(origins) == 1 or unviewed(first) is unviewed(second))

    def may_escape(self, value: Value) -> bool:
        """Whether an op that is not given the value could reach its memory."""
        return not all(self._hidden[origin] for origin in self.origins(value))

    def origins(self, value: Value) -> frozenset[Value]:
        """Where the memory may come from, behind all views, branches and regions."""
        if value not in self._origins:
            for cycle in strong_components([value], self._unsettled_sources):
                self._settle(cycle)
        return self._origins[value]

    def learn_calls(self, root: Operation) -> None:
        """Find the calls inside `root` that give new memory, from the bodies of the functions inside it."""
        symbols = Symbols()
        new: dict[Operation | None, set[int]] = {}
        for function in CallGraph(root, symbols).callees_first():
            if isinstance(function, CallableLike) and function.callable_body.blocks:
                for op in function.walk():
                    self._new_results.update(op.results[k] for k in new.get(find_callee(op, symbols), ()))
                new[function] = self._new_result_positions(function)

    def is_new(self, origin: Value) -> bool:
        """Whether its op makes memory that was not there before."""
        return origin in self._new_results or self._allocations[origin] is not None

    def is_known(self, origin: Value) -> bool:
        return bool(self.is_new(origin) or is_argument(origin) or _global_name(origin))

    def _unsettled_sources(self, value: Value) -> list[Value]:
        return [source for source in self._flow.sources(value) or () if source not in self._origins]

    def _settle(self, cycle: Sequence[Value]) -> None:
        """Values that flow to each other have the same origins. All that flows to them from outside is settled."""
        found: set[Value] = set()
        for value in cycle:
            if not (sources := self._flow.sources(value)):
                found.add(value)
            for source in sources or ():
                found.update(self._origins.get(source, ()))
        shared = frozenset(found)
        for value in cycle:
            self._origins[value] = shared if len(shared) <= _MOST_ORIGINS else frozenset([unviewed(value)])

    def _new_result_positions(self, function: CallableLike) -> set[int]:
        """Of the results that share their memory with nothing that the caller has, nor with each other."""
        ends = [block.terminator for block in function.callable_body.blocks if block.terminator.has(ReturnLike)]
        positions = set(range(len(ends[0].operands))) if ends else set()
        for end in ends:
            origins = {k: self.origins(value) for k, value in enumerate(end.operands) if is_buffer(value)}
            counts = Counter(chain.from_iterable(origins.values()))
            if not all(map(self.is_known, counts)):
                return set()
            positions &= {k for k, found in origins.items() if all(counts[x] == 1 and self.is_new(x) for x in found)}
        return positions

    def _is_younger(self, first: Value, second: Value) -> bool:
        """Whether the first is allocated in a block that was given the second."""
        made, given = unviewed(first), unviewed(second)
        if given.op or not made.op or not self.is_new(made):
            return False
        return any(op.block is given.block for op in chain([made.op], made.op.ancestors()))

    def _may_overlap(self, first: Value, second: Value) -> bool:
        if first is second:
            return True
        if not (self.is_known(first) and self.is_known(second)):
            return not (self._hidden[first] or self._hidden[second])
        if self.is_new(first) or self.is_new(second):
            return False
        if is_argument(first) or is_argument(second):
            return not self._has_distinct_arguments
        return _global_name(first) == _global_name(second)


class AliasIndex:
    """A list of buffers, in which those that may alias another are found without a look at the rest."""

    def __init__(self, aliases: Aliases, values: Iterable[Value]) -> None:
        self._aliases = aliases
        self._values = list(values)
        self._unknown: list[int] = []
        self._by_origin: dict[Value | None, list[int]] = defaultdict(list)
        for k, value in enumerate(self._values):
            if (keys := self._keys(value)) is None:
                self._unknown.append(k)
            for key in keys or ():
                self._by_origin[key].append(k)

    def aliases_of(self, value: Value) -> Iterator[int]:
        """Their positions, lazily, each once and in no order."""
        keys = self._keys(value)
        groups = (
            [range(len(self._values))] if keys is None else [self._unknown, *map(self._by_origin.__getitem__, keys)]
        )
        seen = set()
        for k in chain.from_iterable(groups):
            if k not in seen and self._aliases.may_alias(value, self._values[k]):
                yield k
            seen.add(k)

    def _keys(self, value: Value) -> set[Value | None] | None:
        """Its allocations, with None for all arguments and globals. Nothing if it could come from anywhere."""
        origins = self._aliases.origins(value)
        if not all(map(self._aliases.is_known, origins)):
            return None
        return {origin if self._aliases.is_new(origin) else None for origin in origins}


def is_argument(value: Value) -> bool:
    """Of a function."""
    owner = value.owner
    return not value.op and isinstance(owner, CallableLike) and value.block is owner.callable_body.entry


def _global_name(value: Value) -> object:
    """The symbol whose address the value is, if it is one."""
    op = value.op
    return next(symbol_references(op), None) if op and not op.operands and op.has(NoMemoryEffect) else None


def _never_escapes(origin: Value) -> bool:
    """Whether it is new memory that is only read, written and freed, so that no unknown value can lead to it."""
    if not allocation_of(origin):
        return False
    handles = [origin]
    for handle in handles:
        for user in handle.users:
            views = [result for result in user.results if viewed(result) is handle]
            is_access = any(effect.value is handle for effect in own_effects(user))
            is_plain = views or is_access or user.has(AsksSize)
            if not is_plain or len(handle.positions_in(user)) > 1:
                return False
            handles += views
    return True
