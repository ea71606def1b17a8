"""Branches, region branches, calls and returns, all as one thing: a passage that control and values take."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.analysis.dataflow.functions import Functions, has_known_ends, returns_in
from pyopt.interfaces.branches import Branching, KnownInt
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import Block, Operation, Use, Value


class Passage(NamedTuple):
    target: Block | None
    """None if control goes on behind the op around the source, or behind a call."""

    pairs: Sequence[tuple[Use, Value]] = ()
    """Each operand that is passed, and the value that it becomes."""


class FlowGraph:
    """Of an op and all inside it. What no interface explains may run at any time, with any values."""

    def __init__(self, root: Operation) -> None:
        self.root = root
        self.ops = root.walk()
        self.functions = Functions(self.ops)
        self.passages: dict[Operation, list[Passage]] = {}
        """The ways that control can take from an op."""
        self.outcomes: dict[Operation, list[Value]] = {}
        """Stand-ins for the results of each function that returns. They spare linking each return to each call."""
        self.received: set[Value] = set()
        """The values that are nothing but what passages bring."""
        self._guides: dict[Operation, RegionBranch] = {}
        self._unexplained = {block for op in self.ops if not isinstance(op, Branching) for block in op.successors}
        """The blocks to which some branch does not say what it passes."""
        for op in self.ops:
            if op.successors:
                self._add_branch(op)
            elif op in self.functions.callees:
                self._add_call(op, self.functions.callees[op])
            elif op in self.functions.bodies:
                self._add_function(op)
            elif isinstance(op, RegionBranch) and all(map(has_known_ends, op.regions)):
                self._add_flows(op)

    def open_blocks(self, op: Operation) -> list[Block]:
        """The blocks of an op that control may enter by no passage."""
        if op in self._guides or op in self.functions.callers:
            return []
        return [region.entry for region in op.regions if region.blocks]

    def own_operands(self, op: Operation) -> Sequence[Value]:
        """Those that the op does more with than pass them on."""
        if op not in self.passages:
            return op.operands
        passed = {use.position for passage in self.passages[op] for use, _ in passage.pairs}
        return [value for k, value in enumerate(op.operands) if k not in passed]

    def possible_passages(self, op: Operation, known: KnownInt) -> Sequence[int]:
        """Their positions among those from the op."""
        taken = None
        if isinstance(op, Branching):
            taken = op.successor_taken(known)
        elif op in self._guides:
            taken = self._guides[op].flow_taken(op, known)
        return range(len(self.passages[op])) if taken is None else (taken,)

    def _add(self, source: Operation, target: Block | None, pairs: Sequence[tuple[Use, Value]]) -> None:
        self.passages.setdefault(source, []).append(Passage(target, pairs))
        self.received.update(value for _, value in pairs)

    def _add_branch(self, op: Operation) -> None:
        """The operands of a branch end with those of its last successor."""
        first = len(op.operands) - sum(len(target.arguments) for target in op.successors)
        for target in op.successors:
            uses = (Use(op, first + k) for k in range(len(target.arguments)))
            self._add(op, target, () if target in self._unexplained else list(zip(uses, target.arguments, strict=True)))
            first += len(target.arguments)

    def _add_call(self, op: Operation, callee: Operation) -> None:
        self.received.update(op.results)
        if callee in self.functions.callers:
            entry = self.functions.bodies[callee].entry
            self._add(op, entry, list(zip(_argument_uses(op), entry.arguments, strict=True)))

    def _add_function(self, op: Operation) -> None:
        for end in returns_in(self.functions.bodies[op]):
            outcomes = self.outcomes.setdefault(op, [Value(value.type) for value in end.operands])
            self._add(end, None, [(Use(end, k), outcome) for k, outcome in enumerate(outcomes)])

    def _add_flows(self, op: RegionBranch) -> None:
        for flow in op.flows():
            self._guides[flow.source] = op
            self._add(flow.source, flow.target.entry if flow.target else None, flow.pairs())


def _argument_uses(call: Operation) -> list[Use]:
    """A call's arguments stand together among its operands."""
    arguments = list(CallLike.required_of(call).call_arguments)
    first = next(k for k in range(len(call.operands) + 1) if call.operands[k : k + len(arguments)] == arguments)
    return [Use(call, first + k) for k in range(len(arguments))]
