"""Makes the copies that were decided on, as `bufferization.alloc_tensor` ops. Afterwards every write is in place."""

from __future__ import annotations

from collections.abc import Mapping

from pyopt.conversions.bufferize.dataflow import Dataflow
from pyopt.conversions.bufferize.interface import Opaque
from pyopt.conversions.bufferize.reasons import Reason, explain_copy
from pyopt.dialects import bufferization, tensor
from pyopt.ir import Builder, Listener, Operation, Use, Value
from pyopt.transforms.tensor.result_sizes import dynamic_sizes_without


class Copier:
    def __init__(self, flow: Dataflow, listener: Listener | None) -> None:
        self.neighbours: dict[Value, Value] = {}
        """For each new tensor without contents, the tensor in whose memory space it belongs."""
        self._flow = flow
        self._listener = listener

    def copy_operands(self, copies: Mapping[Use, Reason], *, trusts_contents: bool = True) -> None:
        """Without `trusts_contents`, even a tensor that has none is copied."""
        flow, end = self._flow, self._flow.timeline.end
        needs = flow.needs_contents if trusts_contents else flow.reads.__contains__
        uses = sorted(copies, key=lambda use: (end[use.owner], use.position))
        for use, keeps_contents in [(use, needs(use)) for use in uses]:
            model = flow.timeline.models[use.owner]
            if isinstance(model, Opaque):
                continue
            if view := self._only_view(use):
                self.copy_result(view, copies[use], keeps_contents=keeps_contents)
            else:
                b = Builder.before(model.copy_point(), self._listener)
                b.loc = use.owner.loc
                copy = self._allocate(b, use.value, use.owner, copies[use], keeps_contents)
                b.set_operand(use.owner, use.position, copy)

    def copy_result(self, result: Value, reason: Reason, *, keeps_contents: bool = True) -> None:
        assert result.op
        users = [user for user in result.users if not isinstance(user, tensor.Dim)]
        b = Builder.before(result.op, self._listener)
        b.move_after(result.op)
        b.replace_uses(result, self._allocate(b, result, result.op, reason, keeps_contents), users)

    def _only_view(self, use: Use) -> Value | None:
        """The result, if the op only shows the operand in another way. That may be smaller, so it is copied instead."""
        operand = self._flow.operands[use]
        if operand.writes or len(operand.aliases) != 1:
            return None
        view = operand.aliases[0].value
        return view if view.op is use.owner and view.type.is_ranked and len(self._flow.sources[view]) == 1 else None

    def _allocate(self, b: Builder, value: Value, user: Operation, reason: Reason, keeps_contents: bool) -> Value:
        if not value.type.is_ranked:
            raise user.error(f"needs a copy of {value.type}, and a tensor of unknown rank cannot be copied")
        if keeps_contents:
            explain_copy(value.type, user, reason)
            return b(bufferization.AllocTensor(copied=value, result_type=value.type))
        new = b(bufferization.AllocTensor(dynamic_sizes_without(b, value), result_type=value.type))
        self.neighbours[new] = value
        return new
