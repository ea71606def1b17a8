"""How a buffer gets from one value to another: through views, choices, branches, regions and calls."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from pyopt import ir
from pyopt.dialects import arith, memref
from pyopt.interfaces.branches import incoming_values
from pyopt.interfaces.calls import CallableLike, CallLike, find_callee
from pyopt.interfaces.regions import RegionBranch
from pyopt.interfaces.views import viewed
from pyopt.ir import Operation, Symbols, UnregisteredOp, Use, Value
from pyopt.opdef import Access, Effect, Terminator, own_effects


def is_buffer(value: Value) -> bool:
    return isinstance(value.type, ir.AnyMemRefType)


def buffers(values: Iterable[Value]) -> list[Value]:
    return [value for value in values if isinstance(value.type, ir.AnyMemRefType)]


def allocation_of(value: Value) -> Effect | None:
    """The effect that makes the value new memory, which says whether that is on the stack."""
    effects = own_effects(value.op) if value.op else ()
    return next((each for each in effects if each.value is value and Access.ALLOCATE in each.access), None)


def freed_by(op: Operation) -> list[Value]:
    """The operands that the op says it frees."""
    return [each.value for each in own_effects(op) if each.value and Access.FREE in each.access]


class BufferFlow:
    """Make a new one once the arguments or results of a region have changed."""

    def __init__(self) -> None:
        self._inflows: dict[Operation, dict[Value, list[Use]]] = {}

    def sources(self, value: Value) -> Sequence[Value] | None:
        """The values of which this is one, or a view of one. None if it is new memory, or nothing says."""
        if source := viewed(value):
            return [source]
        if choice := value.defined_by(arith.Select):
            return [choice.true_value, choice.false_value]
        block, owner = value.block, value.owner
        if not value.op and block and block.region and block is not block.region.entry:
            return incoming_values(value)
        if not isinstance(owner, RegionBranch):
            return None
        if owner not in self._inflows:
            inflows = self._inflows[owner] = defaultdict(list)
            for flow in owner.flows():
                for use, received in flow.pairs():
                    inflows[received].append(use)
        return [use.value for use in self._inflows[owner].get(value, ())] or None

    def possible_sources(self, value: Value) -> Sequence[Value]:
        """An op that does not say where its result comes from may give back any buffer that it or its regions had."""
        if (known := self.sources(value)) is not None:
            return known
        owner = value.owner
        if not owner or allocation_of(value):
            return ()
        ends = [block.last for region in owner.regions for block in region.blocks if value.op and block.last]
        return [each for op in (owner, *ends) for each in buffers(op.operands)]

    def trace_back(
        self, ends: Iterable[Value], seen: set[Value], may_enter: Callable[[Value], bool] = lambda _: True
    ) -> list[Value]:
        """The values that may flow to the `ends`, with those, that are not yet `seen`. Afterwards they are."""
        found, pending = [], list(ends)
        while pending:
            if (value := pending.pop()) not in seen and may_enter(value):
                seen.add(value)
                found.append(value)
                pending += self.possible_sources(value)
        return found

    def reaching(self, root: Operation, selected_by: Callable[[Operation], Iterable[Value]]) -> set[Value]:
        """The buffers that may flow to an operand that is selected, inside `root` or inside anything that it calls."""
        passed, ops = _follow_calls(root)
        seen: set[Value] = set()
        pending = [value for op in ops for value in selected_by(op)]
        while pending:
            pending = [given for value in self.trace_back(pending, seen) for given in passed.get(value, ())]
        return seen


def captured_by(op: Operation) -> list[Value]:
    """The operands whose memory may be reached after the op by a way that no buffer shows, such as an address."""
    given = buffers(op.operands)
    if not given or isinstance(op, (CallLike, RegionBranch, UnregisteredOp)) or op.has(Terminator):
        return []
    if any(isinstance(result.type, ir.AnyTensorType) for result in op.results):
        return given
    if isinstance(op, (arith.Select, memref.Dim, memref.Rank)) or any(map(viewed, op.results)):
        return []
    accessed = {effect.value for effect in own_effects(op)}
    return [value for value in given if value not in accessed]


def _follow_calls(root: Operation) -> tuple[dict[Value, list[Value]], list[Operation]]:
    """What is passed for each argument of a function, and the ops of `root` and of all that it passes a buffer to."""
    passed: dict[Value, list[Value]] = defaultdict(list)
    symbols, ops = Symbols(), root.walk()
    known = {op for op in ops if isinstance(op, CallableLike)}
    for op in ops:
        callee = find_callee(op, symbols) if isinstance(op, CallLike) and buffers(op.operands) else None
        if isinstance(op, CallLike) and isinstance(callee, CallableLike) and callee.callable_body.blocks:
            for argument, given in zip(callee.callable_body.entry.arguments, op.call_arguments, strict=False):
                passed[argument].append(given)
            if callee not in known:
                known.add(callee)
                ops += callee.walk()
    return passed, ops
