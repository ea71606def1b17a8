"""Which buffers and pointers may lead to the same memory."""

from __future__ import annotations

from collections import defaultdict

from pyopt.interfaces.branches import incoming_values
from pyopt.interfaces.calls import CallableLike
from pyopt.interfaces.regions import RegionBranch
from pyopt.interfaces.sizes import AsksSize
from pyopt.interfaces.views import viewed
from pyopt.ir import Operation, Value, symbol_references
from pyopt.opdef import Access, Effect, NoMemoryEffect, own_effects


class Aliases:
    """It remembers its answers, so make a new one once operands or regions have changed."""

    def __init__(self, *, distinct_arguments: bool = False) -> None:
        """With `distinct_arguments`, a function's arguments are taken to overlap neither each other nor a global."""
        self._has_distinct_arguments = distinct_arguments
        self._origins: dict[Value, frozenset[Value]] = {}
        self._hidden: dict[Value, bool] = {}
        self._inflows: dict[Operation, dict[Value, list[Value]]] = {}

    def may_alias(self, first: Value, second: Value) -> bool:
        return any(self._may_overlap(x, y) for x in self.origins(first) for y in self.origins(second))

    def origins(self, value: Value) -> frozenset[Value]:
        """Where the memory may come from, behind all views, branches and regions."""
        if value not in self._origins:
            found: set[Value] = set()
            pending, seen = [value], {value}
            for each in pending:
                if each in self._origins:
                    found |= self._origins[each]
                elif sources := self._sources(each):
                    pending += [source for source in dict.fromkeys(sources) if source not in seen]
                    seen.update(sources)
                else:
                    found.add(each)
            self._origins[value] = frozenset(found)
        return self._origins[value]

    def _sources(self, value: Value) -> list[Value] | None:
        if source := viewed(value):
            return [source]
        block, owner = value.block, value.owner
        if not value.op and block and block.region and block is not block.region.entry:
            return incoming_values(value)
        if not isinstance(owner, RegionBranch):
            return None
        if owner not in self._inflows:
            inflows = self._inflows[owner] = defaultdict(list)
            for flow in owner.flows():
                for use, received in flow.pairs():
                    inflows[received].append(use.value)
        return self._inflows[owner].get(value)

    def _may_overlap(self, first: Value, second: Value) -> bool:
        if first is second:
            return True
        if not (_is_known(first) and _is_known(second)):
            return not (self._is_hidden(first) or self._is_hidden(second))
        if allocation_of(first) or allocation_of(second):
            return False
        if is_argument(first) or is_argument(second):
            return not self._has_distinct_arguments
        return _global_name(first) == _global_name(second)

    def _is_hidden(self, origin: Value) -> bool:
        if origin not in self._hidden:
            self._hidden[origin] = _never_escapes(origin)
        return self._hidden[origin]


def allocation_of(value: Value) -> Effect | None:
    """The effect that makes the value new memory, which says whether that is on the stack."""
    effects = own_effects(value.op) if value.op else ()
    return next((each for each in effects if each.value is value and Access.ALLOCATE in each.access), None)


def is_argument(value: Value) -> bool:
    """Of a function."""
    owner = value.owner
    return not value.op and isinstance(owner, CallableLike) and value.block is owner.callable_body.entry


def _global_name(value: Value) -> object:
    """The symbol whose address the value is, if it is one."""
    op = value.op
    return next(symbol_references(op), None) if op and not op.operands and op.has(NoMemoryEffect) else None


def _is_known(origin: Value) -> bool:
    return bool(allocation_of(origin) or is_argument(origin) or _global_name(origin))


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
