"""Structured control flow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.conversions.bufferize.interface import Alias
from pyopt.conversions.bufferize.models.base import CarryingLoop, Plain, Structure, Yield
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes
from pyopt.dialects import scf, tensor
from pyopt.ir import Type, Value


class _While(Structure[scf.While]):
    def writes_operand(self, position: int) -> bool:
        return True

    def aliases_of(self, position: int) -> Sequence[Alias]:
        op, before, after = self.op, self.op.before.entry, self.op.after.entry
        if position >= len(op.results) or op.results[position].type is not op.operands[position].type:
            return ()
        kept_before = before.arguments[position], before.terminator.operands[1 + position]
        kept_after = after.arguments[position], after.terminator.operands[position]
        return [Alias(op.results[position], provided=[kept_before, kept_after])]

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        if value.op:
            return types.of(self.op.after.entry.arguments[value.index])
        return super().buffer_type(value, types)


class _Forall(Plain[scf.Forall]):
    def is_writable(self, value: Value) -> bool:
        """What no thread inserts into must come out as it went in."""
        insertions = [user for user in value.users if isinstance(user, tensor.ParallelInsertSlice)]
        return value.op is not None or any(each.dest is value for each in insertions)

    def repeats_regions(self) -> bool:
        ranges = zip(self.op.lower_bound, self.op.upper_bound, self.op.step, strict=True)
        return any(scf.trip_count(*each) not in (0, 1) for each in ranges)

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.of(self.op.outputs[value.index if value.op else value.index - self.op.rank])

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b = self.op, buffers.builder
        outputs = buffers.of_all(op.outputs)
        for shared, buffer in zip(op.shared, outputs, strict=True):
            buffers.retype(shared)
            b.replace_uses(shared, buffers.convert(buffer, shared.type, op))
        b.set_arguments(op.body.entry, op.body.entry.arguments[: op.rank])
        op.outputs = ()
        b.move_after(op)
        for result, buffer in zip(op.results, outputs, strict=True):
            b.replace_uses(result, buffers.as_tensor(buffer, result.type))
        b.set_results(op, ())


class _InParallel(Plain[scf.InParallel]):
    def repeats_regions(self) -> bool:
        return False


MODELS: Final = {
    scf.For: CarryingLoop,
    scf.While: _While,
    scf.Forall: _Forall,
    scf.InParallel: _InParallel,
    scf.If: Structure,
    scf.IndexSwitch: Structure,
    scf.ExecuteRegion: Structure,
    scf.Yield: Yield,
    scf.Condition: Yield,
}
