"""What bufferization asks of an op."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.conversions.bufferize.program import Program, Summary
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, is_tensor
from pyopt.interfaces.base import Interface, Model
from pyopt.interfaces.calls import find_callee
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import AnyTensorType, Operation, Type, Value


class Alias(NamedTuple):
    """A value that lies in the buffer of an operand, unless that operand is copied."""

    value: Value

    is_whole: bool = True
    """Whether it is all of that buffer, and not, say, a slice."""

    provided: Sequence[tuple[Value, Value]] = ()
    """Pairs of values that must each share a buffer for it to be whole, as what a loop is given and what it yields."""


class Bufferizable(Interface):
    """An op on tensors that can work on buffers. Operands are named by their positions, and only tensors are asked for.

    The defaults suit an op that reads its operands, writes into its destinations if it is `DestinationStyle`, and
    takes buffers as well as tensors.
    """

    models = "pyopt.conversions.bufferize.models"

    def reads_operand(self, position: int) -> bool:
        """Whether the op needs what the tensor holds. It does if it overwrites only a part."""
        return True

    def writes_operand(self, position: int) -> bool:
        op = _subject(self)
        return isinstance(op, DestinationStyle) and position in op.destination_positions

    def aliases_of(self, position: int) -> Sequence[Alias]:
        op = _subject(self)
        if isinstance(op, DestinationStyle) and position in op.destination_positions:
            return [Alias(op.results[position - op.destination_positions.start])]
        return ()

    def passes_on(self, position: int) -> Sequence[Value]:
        """The values that start out with the operand's contents, so that to read one of them is to read it."""
        return () if self.writes_operand(position) else [alias.value for alias in self.aliases_of(position)]

    def must_stay_in_place(self, position: int) -> bool:
        return False

    def lends_operand(self, position: int) -> bool:
        """Whether other ops can reach the operand's buffer from here on, by ways that are not tensors."""
        return False

    def is_elementwise_on(self, read: int, written: int) -> bool:
        """Whether no element of one operand is read after the same element of the other has been written."""
        return False

    def is_writable(self, value: Value) -> bool:
        """Whether other ops may write into the buffer of one of this op's results or arguments."""
        return True

    def is_borrowed(self, result: Value) -> bool:
        """Whether the buffer is one that ops with effects on memory may change. Such a result is not writable."""
        return False

    def has_contents(self, result: Value) -> bool:
        return True

    def repeats_regions(self) -> bool:
        """Whether a region may run after one of the op's regions has run."""
        op = _subject(self)
        if not isinstance(op, RegionBranch):
            return True
        return any(flow.target and flow.source is not op for flow in op.flows())

    def copy_point(self) -> Operation:
        """The op before which an operand is copied."""
        return _subject(self)

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        """For one of this op's results or arguments."""
        op = _subject(self)
        if isinstance(op, DestinationStyle) and value.op:
            return types.of(op.destinations[value.index])
        return types.dense(value)

    def bufferize(self, buffers: BufferRewriter) -> None:
        """Replace the op by ops on buffers. Any copies have been made, so it writes into its operands."""
        op = _subject(self)
        operands = buffers.of_all(op.operands)
        written = [operands[k] for k in op.destination_positions] if isinstance(op, DestinationStyle) else []
        kept = [result.type for result in op.results[len(written) :]]
        if any(isinstance(type, AnyTensorType) for type in kept):
            raise op.error("needs a method `bufferize`, since it has a tensor result with no destination")
        new = buffers.builder.insert(op.copy(operands, kept, [region.take() for region in op.regions]))
        buffers.replace(op, [*written, *new.results])


def _subject(implementation: object) -> Operation:
    op = implementation.op if isinstance(implementation, Model) else implementation
    assert isinstance(op, Operation)
    return op


class Opaque(Model[Operation], Bufferizable):
    """An op that stays on tensors. It may be bufferized later, so it is taken to do the worst."""

    def writes_operand(self, position: int) -> bool:
        return True

    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(result, is_whole=False) for result in self.op.results if is_tensor(result)]

    def is_writable(self, value: Value) -> bool:
        return False

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.unknown(value)

    def bufferize(self, buffers: BufferRewriter) -> None:
        pass


class Calling:
    """The model of a call, which answers from what is known of its callee."""

    callee: Operation
    summary: Summary


def model_of(op: Operation, program: Program) -> Bufferizable:
    model = Bufferizable.of(op) if program.allows_dialect(op.dialect) else None
    if isinstance(model, Calling):
        callee = find_callee(op, program.symbols)
        if not callee or callee not in program.summaries:
            raise op.error("calls a function that is not bufferized with it")
        model.callee, model.summary = callee, program.summaries[callee]
    return model or Opaque(op)
