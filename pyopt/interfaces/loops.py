"""Loops, and the values that they carry from each iteration to the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.interfaces.base import Interface
from pyopt.interfaces.branches import KnownInt
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.regions import Flow, RegionBranch
from pyopt.ir import Builder, Operation, Region, Type, Value
from pyopt.opdef import Op, RecursiveEffects, SingleBlock, require_types


class Loop(Interface):
    """An op that runs its regions any number of times, perhaps none."""

    @property
    def induction_variables(self) -> Sequence[Value]:
        return ()

    @property
    def trip_count(self) -> int | None:
        """How often the body runs, if that is known."""
        return None


class CountedLoop(Op, Loop, RegionBranch, traits=(RecursiveEffects, SingleBlock)):
    """A loop with one induction variable, which carries values from each iteration to the next."""

    body: Region

    @property
    def initial(self) -> Sequence[Value]:
        """What the first iteration is given."""
        return tuple(self.operands[len(self.operands) - len(self.results) :])

    @property
    def index(self) -> Value:
        return self.body.entry.arguments[0]

    @property
    def induction_variables(self) -> Sequence[Value]:
        return (self.index,)

    @property
    def carried(self) -> Sequence[Value]:
        """What an iteration is given."""
        return self.body.entry.arguments[1:]

    @property
    def yielded(self) -> Sequence[Value]:
        """What an iteration gives to the next."""
        return tuple(self.body.entry.terminator.operands)

    def flows(self) -> Sequence[Flow]:
        ways = (self.body, self.carried), (None, self.results)
        return [Flow(source, *way) for source in (self, self.body.entry.terminator) for way in ways]

    def flow_taken(self, source: Operation, known: KnownInt) -> int | None:
        trips, enter, leave = self.trip_count, 0, 1
        if trips == (0 if source is self else 1):
            return leave
        return enter if trips and source is self else None

    def verify_body(self, index: Type) -> None:
        require_types("the body's arguments", self.body.entry.arguments, (index, *self.result_types))
        require_types("the yielded values", self.yielded, self.result_types)


class Slot(NamedTuple):
    """One carried value, in its four places."""

    loop: CountedLoop
    position: int

    @staticmethod
    def of(value: Value) -> Slot | None:
        """The slot whose argument or result this is."""
        if isinstance(value.op, CountedLoop):
            return Slot(value.op, value.index)
        owner = value.block.parent if value.block and not value.op else None
        return Slot(owner, value.index - 1) if isinstance(owner, CountedLoop) and value.index else None

    @property
    def _operand(self) -> int:
        return len(self.loop.operands) - len(self.loop.results) + self.position

    @property
    def initial(self) -> Value:
        return self.loop.operands[self._operand]

    @property
    def argument(self) -> Value:
        return self.loop.body.entry.arguments[1 + self.position]

    @property
    def yielded(self) -> Value:
        return self.loop.body.entry.terminator.operands[self.position]

    @property
    def result(self) -> Value:
        return self.loop.results[self.position]

    def set_initial(self, b: Builder, value: Value) -> None:
        b.set_operand(self.loop, self._operand, value)

    def set_yielded(self, b: Builder, value: Value) -> None:
        b.set_operand(self.loop.body.entry.terminator, self.position, value)

    def is_unchanged(self) -> bool:
        """Whether the loop only passes the value on, perhaps through inner loops."""
        return self._leads_back(set(), through_writes=False)

    def keeps_shape(self, known: set[Value] | None = None) -> bool:
        """Whether the loop at most writes into the tensor. `known` gathers the arguments of the slots that do."""
        return self._leads_back(set() if known is None else known, through_writes=True)

    def _leads_back(self, known: set[Value], *, through_writes: bool) -> bool:
        slots = [self]
        for slot in slots:
            if slot.argument in known:
                continue
            value = slot.yielded
            while value is not slot.argument:
                if isinstance(value.op, CountedLoop):
                    inner = Slot(value.op, value.index)
                    slots.append(inner)
                    value = inner.initial
                elif through_writes and isinstance(value.op, DestinationStyle):
                    value = value.op.destinations[value.index]
                else:
                    return False
        known.update(slot.argument for slot in slots)
        return True


def slots_of(loop: CountedLoop) -> list[Slot]:
    return [Slot(loop, k) for k in range(len(loop.results))]
