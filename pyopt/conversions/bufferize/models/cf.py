"""Branches that pass tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.conversions.bufferize.interface import Alias
from pyopt.conversions.bufferize.models.base import Plain, pass_buffers
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.dialects import cf
from pyopt.ir import Operation


class _Branch(Plain[Operation]):
    def __init__(self, op: Operation) -> None:
        super().__init__(op)
        self._receivers = [argument for block in op.successors for argument in block.arguments]

    def reads_operand(self, position: int) -> bool:
        return False

    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(self._receivers[position - len(self.op.operands)])]

    def bufferize(self, buffers: BufferRewriter) -> None:
        pass_buffers(buffers, self.op, self._receivers)
        for receiver in filter(is_tensor, self._receivers):
            buffers.retype(receiver)


MODELS: Final = {cf.Branch: _Branch, cf.CondBranch: _Branch, cf.Switch: _Branch}
