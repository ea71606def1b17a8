"""Simplifies sizes by what the loops around them say."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import affine, memref, tensor
from pyopt.interfaces.loops import Slot
from pyopt.ir import Builder
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.scf.ranges import range_of, settle_extreme


@pattern
def settle_extreme_in_loop(op: affine.Min | affine.Max, b: Builder) -> Rewrite:
    ranges = {value: known for value in op.operands if (known := range_of(value))}
    return settle_extreme(b, op, ranges)


@pattern
def measure_before_loop(op: tensor.Dim | memref.Dim, b: Builder) -> Rewrite:
    slot = Slot.of(op.source)
    if not slot or not slot.keeps_shape():
        return NoMatch("does not measure what a loop carries with the same sizes")
    b.set_operand(op, 0, slot.initial)
    return IN_PLACE


LOOP_CANONICALIZATIONS: Final = (settle_extreme_in_loop, measure_before_loop)
