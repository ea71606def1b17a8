"""Ops that pass control, and values, into and between their regions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.interfaces.base import Interface
from pyopt.interfaces.branches import KnownInt
from pyopt.ir import Operation, Region, Use, Value
from pyopt.opdef import AtMostOneBlock, GraphRegions, Op, ReturnLike, SingleBlock


class Flow(NamedTuple):
    """One way that control can go. The last operands of `source` become the `inputs`."""

    source: Operation
    """The op itself, as it starts, or the terminator of one of its regions."""

    target: Region | None
    """None if control goes on behind the op."""

    inputs: Sequence[Value]
    """Arguments of the target's entry block, or results of the op."""

    def pairs(self) -> list[tuple[Use, Value]]:
        """Each operand that is passed, and the value that it becomes."""
        first = len(self.source.operands) - len(self.inputs)
        return [(Use(self.source, first + k), value) for k, value in enumerate(self.inputs)]


class RegionBranch(Interface):
    """An op whose regions run one at a time. An input that no flow names, such as a counter, is the op's own work."""

    def flows(self) -> Sequence[Flow]:
        """Every way, leaving aside what the operands' values rule out."""
        raise NotImplementedError

    def flow_taken(self, source: Operation, known: KnownInt) -> int | None:
        """Which of the flows from `source` control is sure to take, if any."""
        return None


def flows_through_one(op: Operation) -> list[Flow]:
    """For an op that runs one of its regions once, and gives what that yields. An empty region does nothing."""
    flows = [Flow(op, region if region.blocks else None, ()) for region in op.regions]
    ends = [block.terminator for region in op.regions for block in region.blocks]
    return flows + [Flow(end, None, op.results) for end in ends if end.has(ReturnLike)]


def may_hold_branches(op: Operation | None) -> bool:
    """Whether the op's regions may have several blocks."""
    return isinstance(op, Op) and op.traits.isdisjoint((SingleBlock, AtMostOneBlock, GraphRegions))
