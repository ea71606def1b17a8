"""The values that an `scf.for` carries from each iteration to the next."""

from __future__ import annotations

from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from pyopt.dialects import scf
from pyopt.dialects.shared.destinations import DestinationStyle
from pyopt.ir import Builder, Value
from pyopt.transforms.branches import keep_arguments, keep_results

_BOUND_COUNT = 3


class Slot(NamedTuple):
    """One carried value, in its four places."""

    loop: scf.For
    position: int

    @staticmethod
    def of(value: Value) -> Slot | None:
        """The slot whose argument or result this is."""
        if isinstance(value.op, scf.For):
            return Slot(value.op, value.index)
        owner = value.block.parent if value.block and not value.op else None
        return Slot(owner, value.index - 1) if isinstance(owner, scf.For) and value.index else None

    @property
    def initial(self) -> Value:
        return self.loop.operands[_BOUND_COUNT + self.position]

    @property
    def argument(self) -> Value:
        return self.loop.body.entry.arguments[1 + self.position]

    @property
    def yielded(self) -> Value:
        return self.loop.yielded[self.position]

    @property
    def result(self) -> Value:
        return self.loop.results[self.position]

    def set_initial(self, b: Builder, value: Value) -> None:
        self.loop.set_operand(_BOUND_COUNT + self.position, value)
        b.modified(self.loop)

    def set_yielded(self, b: Builder, value: Value) -> None:
        (terminator := self.loop.body.entry.terminator).set_operand(self.position, value)
        b.modified(terminator)

    def is_unchanged(self) -> bool:
        """Whether the loop only passes the value on, perhaps through inner loops."""
        return self._leads_back(through_writes=False)

    def keeps_shape(self) -> bool:
        """Whether the loop at most writes into the tensor."""
        return self._leads_back(through_writes=True)

    def _leads_back(self, *, through_writes: bool) -> bool:
        slots = [self]
        for slot in slots:
            value = slot.yielded
            while value is not slot.argument:
                if isinstance(value.op, scf.For):
                    slots.append(inner := Slot(value.op, value.index))
                    value = inner.initial
                elif through_writes and isinstance(value.op, DestinationStyle):
                    value = value.op.destinations[value.index]
                else:
                    return False
        return True


def slots_of(loop: scf.For) -> list[Slot]:
    return [Slot(loop, k) for k in range(len(loop.results))]


def add_slot(b: Builder, loop: scf.For, initial: Value) -> Slot:
    """Make the loop carry one more value. Until it is given another to yield, it passes the value on."""
    body = loop.body.entry
    loop.set_operands((*loop.operands, initial))
    body.terminator.set_operands((*loop.yielded, body.add_argument(initial.type, initial.loc)))
    loop.results = (*loop.results, Value(initial.type, loop, len(loop.results)))
    b.modified(loop)
    return Slot(loop, len(loop.results) - 1)


def drop_slots(b: Builder, loop: scf.For, positions: Collection[int]) -> None:
    """Their arguments and results must have no uses that stay."""
    kept, body = [k not in positions for k in range(len(loop.results))], loop.body.entry
    loop.set_operands((*loop.operands[:_BOUND_COUNT], *compress(loop.init_args, kept)))
    body.terminator.set_operands(compress(loop.yielded, kept))
    keep_arguments(body, [True, *kept])
    keep_results(b, loop, kept)
