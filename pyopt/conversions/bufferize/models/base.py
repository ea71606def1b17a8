"""The kinds of model that several dialects have."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.conversions.bufferize.interface import Alias, Bufferizable
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, is_tensor
from pyopt.interfaces.base import Model
from pyopt.interfaces.loops import CountedLoop, Loop, Slot
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import Operation, OpT, Type, Use, Value


class Plain(Model[OpT], Bufferizable):
    """An op for which the defaults of the interface hold."""


class View(Plain[OpT]):
    """An op whose result is its first operand, seen in another way."""

    def reads_operand(self, position: int) -> bool:
        return position > 0

    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(self.op.results[0])] if position == 0 else ()


def pass_buffers(buffers: BufferRewriter, op: Operation, receivers: Sequence[Value]) -> None:
    """Turn the last operands of an op into buffers, of the types of the values that they become."""
    first = len(op.operands) - len(receivers)
    passed = {first + k: receiver for k, receiver in enumerate(receivers) if is_tensor(op.operands[first + k])}
    found = {position: buffers.of(op.operands[position]) for position in passed}
    for position, receiver in passed.items():
        buffer = buffers.convert(found[position], buffers.types.of(receiver), op)
        buffers.builder.set_operand(op, position, buffer)


class Structure(Plain[OpT]):
    """An op whose regions hand values on. It stays, and the tensors that flow through it become buffers."""

    def __init__(self, op: OpT) -> None:
        super().__init__(op)
        self._flows = RegionBranch.required_of(op).flows()
        self._inflows: dict[Value, list[Use]] = {}
        for flow in self._flows:
            for use, receiver in flow.pairs():
                self._inflows.setdefault(receiver, []).append(use)

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.common(value, [use.value for use in self._inflows.get(value, ())])

    def bufferize(self, buffers: BufferRewriter) -> None:
        # The flows from one op lead to values of the same types, so one of them speaks for all.
        for source, flow in {flow.source: flow for flow in self._flows}.items():
            assert source.block
            with buffers.builder.at(source.block, source):
                pass_buffers(buffers, source, flow.inputs)
        for receiver in filter(is_tensor, self._inflows):
            buffers.retype(receiver)


class CarryingLoop(Structure[CountedLoop]):
    """The loop takes the buffer of each initial value for its own. `escapes` sees to what it yields."""

    def _slot(self, position: int) -> Slot:
        return Slot(self.op, position - len(self.op.operands) + len(self.op.results))

    def reads_operand(self, position: int) -> bool:
        return not self.op.trip_count

    def writes_operand(self, position: int) -> bool:
        return True

    def passes_on(self, position: int) -> Sequence[Value]:
        return [self._slot(position).argument]

    def aliases_of(self, position: int) -> Sequence[Alias]:
        slot = self._slot(position)
        return [Alias(slot.result, provided=[(slot.argument, slot.yielded)])]

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        if value.op:
            return types.of(Slot(self.op, value.index).argument)
        return super().buffer_type(value, types)


class Yield(Plain[OpT]):
    """Ends a region. The op around it does the rewriting."""

    def aliases_of(self, position: int) -> Sequence[Alias]:
        parent = self.op.parent
        assert parent
        return () if isinstance(parent, Loop) else [Alias(parent.results[position])]

    def must_stay_in_place(self, position: int) -> bool:
        return True

    def bufferize(self, buffers: BufferRewriter) -> None:
        pass
