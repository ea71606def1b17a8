"""What is worked out once for each block: the rule of each op, and where each value dies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from pyopt.ir import Block, Operation, Value
from pyopt.opdef import Terminator


class Step(NamedTuple):
    op: Operation
    rule: Callable[[Any, Any], Any]
    dying: list[Value]


class Plan(NamedTuple):
    steps: list[Step]
    """Without the terminator."""

    consumers: dict[Value, Operation]
    """For a value, the op that is its last user and uses it only once. That op may take it over."""


def plan(block: Block, rule_for: Callable[[Operation], Callable[[Any, Any], Any]]) -> Plan:
    ops = list(block)
    order = {op: k for k, op in enumerate(ops)}
    dying: dict[Operation, list[Value]] = defaultdict(list)
    consumers = {}
    for value in [*block.arguments, *(result for op in ops for result in op.results)]:
        users = [_ancestor_in(block, user) for user in value.users]
        if None in users:  # Another block uses it, so it lives as long as the call.
            continue
        if last := max(filter(None, users), key=order.__getitem__, default=value.op):
            dying[last].append(value)
            if len(value.positions_in(last)) == 1 == users.count(last):
                consumers[value] = last
    return Plan([Step(op, rule_for(op), dying[op]) for op in ops if not op.has(Terminator)], consumers)


def _ancestor_in(block: Block, op: Operation | None) -> Operation | None:
    while op and op.block is not block:
        op = op.parent
    return op
