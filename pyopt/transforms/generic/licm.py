"""Loop-invariant code motion. Each op moves once, straight to its last place, so a deep nest takes linear time."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto

from pyopt.interfaces.loops import Loop
from pyopt.interfaces.speculation import is_speculatable_itself, may_stop_itself
from pyopt.ir import Builder, Listener, Operation
from pyopt.opdef import NoMemoryEffect, Terminator, own_effects
from pyopt.rewrite import NoMatch, current_journal


class _Risk(Flag):
    NONE = 0
    MEMORY = auto()
    FAULT = auto()
    STOP = auto()
    """What comes after it may never run."""


class _Level:
    """An op that the walk is inside, and what has been found to stay in it."""

    def __init__(self, op: Operation, floor: int, sure_floor: int) -> None:
        self.op = op
        self.floor = floor
        """The outermost level that its ops can reach through loops alone."""
        self.sure_floor = sure_floor
        """The same, through loops that are sure to run and to get as far as the walk has."""
        self.uses = 0
        """A bit for each level whose values are used."""
        self.risks = _Risk.NONE


def hoist_invariants(
    root: Operation, listener: Listener | None = None, is_chosen: Callable[[Operation], bool] = lambda _: True
) -> None:
    """Move each op out of all the chosen loops for which it is safe to run once in their stead. `root` may be one."""
    hoister = _Hoister(root, listener)
    for op in root.walk():
        while op is not root and hoister.levels[-1].op is not op.parent:
            hoister.leave()
        hoister.enter(op, is_source=isinstance(op, Loop) and is_chosen(op))
    while hoister.levels[-1].op is not root:
        hoister.leave()


class _Hoister:
    def __init__(self, root: Operation, listener: Listener | None) -> None:
        self.levels = [_Level(root, 0, 0)]
        """The first stands for all that is around the root."""
        self._depths: dict[Operation | None, int] = {}
        self._listener = listener
        self._journal = current_journal()

    def enter(self, op: Operation, *, is_source: bool) -> None:
        depth = self._depths[op] = len(self.levels)
        is_sure = is_source and isinstance(op, Loop) and op.trip_count
        outer = self.levels[-1]
        self.levels.append(_Level(op, outer.floor if is_source else depth, outer.sure_floor if is_sure else depth))

    def leave(self) -> None:
        inner = self.levels.pop()
        op, here, depth = inner.op, self.levels[-1], len(self.levels) - 1
        del self._depths[op]
        uses, risks = inner.uses & ((2 << depth) - 1), _risks(op, inner.risks)
        for operand in op.operands:
            uses |= 1 << self._depths.get(operand.block.parent if operand.block else None, 0)
        if here.floor < depth and not op.has(Terminator):
            depth = self._hoist(op, uses.bit_length() - 1, risks)
        self.levels[depth].uses |= uses
        self.levels[depth].risks |= risks
        if _Risk.STOP in risks:
            here.sure_floor = len(self.levels) - 1

    def _hoist(self, op: Operation, needed: int, risks: _Risk) -> int:
        """`needed` is the innermost level whose values the op uses. Returns the level at which it ends up."""
        here, depth = self.levels[-1], len(self.levels) - 1
        safe = here.sure_floor if _Risk.FAULT in risks else here.floor
        target = depth if risks & (_Risk.MEMORY | _Risk.STOP) else max(needed, safe)
        if target < depth:
            self._journal.record("invariant", op)
            Builder.before(self.levels[target + 1].op, self._listener).insert(op)
        if target > here.floor:
            self._journal.record("invariant", op, _reason_to_stay(risks, is_computed_inside=target == needed))
        return target


def _risks(op: Operation, inside: _Risk) -> _Risk:
    risks = inside
    if op.has(NoMemoryEffect):
        risks &= ~_Risk.MEMORY
    elif own_effects(op):
        risks |= _Risk.MEMORY
    if not is_speculatable_itself(op):
        risks |= _Risk.FAULT
    if may_stop_itself(op):
        risks |= _Risk.STOP
    return risks


def _reason_to_stay(risks: _Risk, *, is_computed_inside: bool) -> NoMatch:
    if _Risk.MEMORY in risks:
        return NoMatch("it touches memory")
    if is_computed_inside:
        return NoMatch("it uses a value that is computed in the loop")
    return NoMatch("it could fault or never end if it ran where the loop would not have")
