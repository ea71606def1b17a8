"""Structured ops, which work on buffers as they do on tensors."""

from __future__ import annotations

from typing import Final

from pyopt.conversions.bufferize.models.base import Plain
from pyopt.dialects import linalg
from pyopt.ir import AffineDim


class _Structured(Plain[linalg.Structured]):
    def reads_operand(self, position: int) -> bool:
        op = self.op
        return op.reads(position) or (position in op.destination_positions and not self._overwrites(position))

    def _overwrites(self, position: int) -> bool:
        """Whether the loops are sure to reach every element of a destination."""
        op = self.op
        map = op.maps[position]
        if map.is_permutation:
            return True
        indices = [expr for expr, size in zip(map.results, op.operands[position].shape, strict=True) if size != 1]
        loops = {expr.position for expr in indices if isinstance(expr, AffineDim)}
        other_loops_run = all(size > 0 for loop, size in enumerate(op.loop_sizes()) if loop not in loops)
        return len(loops) == len(indices) and other_loops_run

    def is_elementwise_on(self, read: int, written: int) -> bool:
        maps = self.op.maps
        return self.op.is_parallel and maps[read] is maps[written] and maps[read].is_permutation


class _Softmax(Plain[linalg.Softmax]):
    def reads_operand(self, position: int) -> bool:
        return position == 0


MODELS: Final = {linalg.Structured: _Structured, linalg.Softmax: _Softmax}
