"""Simplifies sizes by what the loops around them say."""

from __future__ import annotations

from pyopt.analysis.size_trail import SizeTrail
from pyopt.dialects import affine, memref, tensor
from pyopt.interfaces.bounds import Extent
from pyopt.interfaces.loops import Slot
from pyopt.ir import Builder, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, Rewrite, pattern
from pyopt.transforms.scf.ranges import range_of, settle_extreme


@pattern
def settle_extreme_in_loop(op: affine.Min | affine.Max, b: Builder) -> Rewrite:
    ranges = {value: known for value in op.operands if (known := range_of(value))}
    return settle_extreme(b, op, ranges)


@pattern
def measure_before_loop(op: tensor.Dim | memref.Dim, b: Builder, *, trail: SizeTrail | None = None) -> Rewrite:
    slot = Slot.of(op.source)
    if not slot or not slot.keeps_shape(trail.steady_arguments if trail else None):
        return NoMatch("does not measure what a loop carries with the same sizes")
    source = slot.initial
    if trail and (dim := constant_int(op.index)) is not None:
        trail.add(Extent(op.source, dim), Extent(source, dim))
        source = trail.earliest(Extent(source, dim)).tensor
    b.set_operand(op, 0, source)
    return IN_PLACE


def loop_canonicalizations(trail: SizeTrail | None = None) -> list[Pattern]:
    return [settle_extreme_in_loop, measure_before_loop.with_options(trail=trail)]
