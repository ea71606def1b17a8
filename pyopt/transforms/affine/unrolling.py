"""Unrolls affine loops."""

from __future__ import annotations

from pyopt.dialects import affine, arith
from pyopt.ir import AffineDim, AffineMap, Builder, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_COPIED_OPS, UNROLLING_FACTOR
from pyopt.transforms.affine.loops import loops_among, promote, start_of_function, trip_count
from pyopt.transforms.scf.splitting import objection_to_copies
from pyopt.transforms.scf.unrolling import repeat_body, split_off_rest
from pyopt.transforms.verdicts import report

FULLY = -1
"""As a factor."""
_TOO_LARGE = NoMatch(
    "the pass may add only {:,} ops, and {} for each that it is given", MAX_COPIED_OPS, UNROLLING_FACTOR
)


def unroll_innermost(root: Operation, factor: int, rounds: int, *, up_to_factor: bool, with_rest: bool) -> None:
    room = _room(root)
    for _ in range(rounds):
        is_changed = False
        for loop in _innermost_loops(root):
            trips = trip_count(loop)
            own = min(trips, factor) if up_to_factor and trips else factor
            added = _added_ops(loop, own)
            if report("unroll", loop, _TOO_LARGE if added > room else unroll(loop, own, with_rest=with_rest)):
                is_changed, room = True, room - added
        if not is_changed:
            return


def unroll_short_loops(root: Operation, most_trips: int) -> None:
    room = _room(root)
    for loop in loops_among(root.walk(post_order=True)):
        if (trips := trip_count(loop)) is not None and trips <= most_trips:
            added = _added_ops(loop, FULLY) if trips > 1 else 0
            if report("unroll", loop, _TOO_LARGE if added > room else unroll(loop, FULLY)):
                room -= added


def _innermost_loops(root: Operation) -> list[affine.For]:
    holders: set[Operation | None] = set()
    for op in root.walk(post_order=True):
        if op in holders or isinstance(op, affine.For):
            holders.add(op.parent)
    return [loop for loop in root.find(affine.For) if loop not in holders]


def _room(root: Operation) -> int:
    return UNROLLING_FACTOR * len(root.walk()) + MAX_COPIED_OPS


def _added_ops(loop: affine.For, factor: int) -> int:
    return len(loop.walk()) * ((trip_count(loop) or 0) if factor == FULLY else factor)


def unroll(loop: affine.For, factor: int, *, with_rest: bool = False) -> NoMatch | None:
    """`with_rest` unrolls in full the iterations that are left over."""
    trips = trip_count(loop)
    if factor == FULLY or (with_rest and trips and trips < factor):
        if not trips:
            return NoMatch("it never runs" if trips == 0 else "the number of its iterations is not known")
        factor = trips
    if factor == 1:
        return None if promote(loop) else NoMatch("the factor is one")
    if loop.body.entry.first is loop.body.entry.last:
        return NoMatch("its body is empty")
    if refusal := objection_to_copies(loop, factor) or split_rest(loop, factor, with_rest=with_rest):
        return refusal
    b, step = Builder.before(loop), loop.step
    loop.step = step * factor
    repeat_body(b, loop, factor, lambda k: later_index(b, loop, k * step))
    promote(loop)
    return None


def split_rest(loop: affine.For, factor: int, *, with_rest: bool = False) -> NoMatch | None:
    following, is_counted = loop.next, bool(loop.index.users)
    if refusal := split_off_rest(Builder.before(loop), loop, factor):
        return refusal
    rest = loop.next
    if rest is not following and isinstance(rest, arith.Constant) and is_counted:  # The one iteration's counter.
        start_of_function(loop).insert(rest)
    elif rest is not following and isinstance(rest, affine.For) and not promote(rest) and with_rest:
        unroll(rest, FULLY)
    return None


def later_index(b: Builder, loop: affine.For, distance: int) -> Value:
    return b(affine.Apply(AffineMap.of(1, [AffineDim(0) + distance]), [loop.index]))
