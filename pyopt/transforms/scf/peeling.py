"""Splits the first iteration off an `scf.for`, or a last one that does not take a whole step."""

from __future__ import annotations

from pyopt.dialects import affine, arith, scf
from pyopt.dialects.affine import Formula
from pyopt.interfaces.loops import slots_of
from pyopt.ir import AffineConstant, AffineExpr, AffineMap, Builder, Operation, Value, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, Rewrite, build_folded, pattern
from pyopt.support.limits import MAX_COPIED_OPS, PEELING_FACTOR
from pyopt.transforms.scf.ranges import (
    START,
    STEP,
    STOP,
    Range,
    always_runs,
    counts_in_indices,
    never_starts_beyond_stop,
    runs,
    settle_extreme,
)
from pyopt.transforms.scf.splitting import continue_in_copy


def peel_last(b: Builder, loop: scf.For) -> scf.For | NoMatch:
    """Returns a new loop that runs at most once. Sizes that depend on what is left become simpler in both."""
    start, _, step = bounds = loop.operands[:3]
    if (known := constant_int(step)) is not None and known <= 1:
        return NoMatch("its step is no greater than one")
    if loop.trip_count == 0 or _is_even(loop):
        return NoMatch("each of its iterations takes a whole step")
    b.move_before(loop)
    split = _end_of_whole_steps(b, loop)
    rest = continue_in_copy(b, loop)
    if counts_in_indices(loop) and not never_starts_beyond_stop(loop):
        b.set_operand(rest, 0, b(arith.MaxSI(split, start)))
    else:
        b.set_operand(rest, 0, split)
    b.set_operand(loop, 1, split)
    if counts_in_indices(loop):
        _settle_sizes(b, loop, Range(bounds, greatest=STOP - STEP))
        _settle_sizes(b, rest, Range(bounds, least=STOP - STEP + 1))
    return rest


def _is_even(loop: scf.For) -> bool:
    rest = Formula([(STOP - START) % STEP], (), loop.operands[:3]).composed()
    return not loop.unsigned_cmp and rest.exprs[0] is AffineConstant(0)


def _end_of_whole_steps(b: Builder, loop: scf.For) -> Value:
    start, stop, step = loop.operands[:3]
    if counts_in_indices(loop):
        return _evaluate(b, STOP - (STOP - START) % STEP, start, stop, step)
    rest = build_folded(b, arith.RemUI(build_folded(b, arith.SubI(stop, start)), step))
    return _if_it_runs(b, loop, build_folded(b, arith.SubI(stop, rest)))


def _settle_sizes(b: Builder, loop: scf.For, range: Range) -> None:
    for op in loop.walk(post_order=True):
        if isinstance(op, affine.Min | affine.Max):
            at_op = Builder.before(op, b.listener)
            if isinstance(settled := settle_extreme(at_op, op, {loop.index: range}), list):
                at_op.replace(op, settled)


def peel_first(b: Builder, loop: scf.For) -> scf.For | NoMatch:
    """Returns a new loop that runs at most once."""
    if loop.trip_count in (0, 1):
        return NoMatch("it runs at most once")
    b.move_before(loop)
    start, step = loop.lower_bound, loop.step
    if counts_in_indices(loop):
        split = _evaluate(b, START + STOP, start, step)
    else:
        split = build_folded(b, arith.AddI(start, step))
    split = _if_it_runs(b, loop, split)
    first = b.clone(loop)
    b.set_operand(first, 1, split)
    b.set_operand(loop, 0, split)
    for slot, result in zip(slots_of(loop), first.results, strict=True):
        slot.set_initial(b, result)
    return first


def _evaluate(b: Builder, expr: AffineExpr, *symbols: Value) -> Value:
    return build_folded(b, affine.Apply(AffineMap.of(0, [expr], len(symbols)), symbols))


def _if_it_runs(b: Builder, loop: scf.For, split: Value) -> Value:
    """A loop that does not run is split at its start, so that neither part does."""
    return split if always_runs(loop) else b(arith.Select(runs(b, loop), split, loop.lower_bound))


def peeling(root: Operation, *, front: bool = False, skip_partial: bool = True) -> Pattern:
    """A pattern that peels each loop in the root once. With `skip_partial`, those in a partial iteration stay whole."""
    return peel_loop.with_options(progress=_Progress(root), front=front, skips=skip_partial)


class _Progress:
    def __init__(self, root: Operation) -> None:
        self.peeled: set[Operation] = set()
        self.in_remainders: set[Operation] = set()
        self.room = MAX_COPIED_OPS + PEELING_FACTOR * len(root.walk())
        """Each level of a nest may double it."""


@pattern
def peel_loop(loop: scf.For, b: Builder, *, progress: _Progress, front: bool, skips: bool) -> Rewrite:
    if loop in progress.peeled:
        return NoMatch("it has been peeled")
    if skips and not front and loop in progress.in_remainders:
        return NoMatch("it is in the partial iteration of another loop")
    if progress.room <= 0:
        return NoMatch("peeling has copied as many ops as it may")
    if isinstance(remainder := (peel_first if front else peel_last)(b, loop), NoMatch):
        return remainder
    copies = remainder.walk()
    progress.room -= len(copies)
    progress.peeled |= {loop, remainder}
    progress.in_remainders.update(copies)
    return IN_PLACE
