"""Moves the parallel loops of a band outward, so that a producer can be fused deeper."""

from __future__ import annotations

from pyopt.analysis.dependences import Memory, reversed_by_interchange
from pyopt.analysis.dependences.orders import has_distance_in
from pyopt.dialects import affine
from pyopt.ir import Builder
from pyopt.transforms.affine.loops import band_of, is_rectangular, lower_bound, set_bounds, upper_bound


def parallel_first(memory: Memory, outermost: affine.For) -> list[affine.For] | None:
    """The band in that order, if it is another and a legal one."""
    band = band_of(outermost)
    if len(band) < 2 or not is_rectangular(band):
        return None
    order = sorted(range(len(band)), key=lambda k: has_distance_in(memory, band, k))
    if order == sorted(order) or reversed_by_interchange(memory, band, order):
        return None
    return [band[k] for k in order]


def interchange(outermost: affine.For, order: list[affine.For]) -> None:
    """The ops stay where they are, and trade their bounds and counters."""
    band, b = band_of(outermost), Builder.before(outermost)
    ranges = [(lower_bound(loop), upper_bound(loop), loop.step, loop.body.entry.arguments[0]) for loop in order]
    for loop, (lower, upper, step, index) in zip(band, ranges, strict=True):
        set_bounds(b, loop, lower, upper, step)
        b.set_arguments(loop.body.entry, [index])
