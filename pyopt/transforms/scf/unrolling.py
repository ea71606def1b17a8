"""Makes each iteration of an `scf.for` or an `affine.for` do the work of several."""

from __future__ import annotations

from collections.abc import Callable

from pyopt import ir
from pyopt.analysis.bounds import is_never_negative
from pyopt.dialects import affine, arith, scf
from pyopt.dialects.affine import Formula
from pyopt.interfaces.loops import CountedLoop
from pyopt.ir import AffineConstant, AffineDim, AffineMap, Builder, Value, constant_int
from pyopt.rewrite import NoMatch
from pyopt.transforms.scf.ranges import never_starts_beyond_stop, runs
from pyopt.transforms.scf.splitting import continue_in_copy, inline_if_run_once, objection_to_copies


def unroll(b: Builder, loop: scf.For | affine.For, factor: int) -> NoMatch | None:
    """A second loop takes the iterations that are left over. A loop that would run once becomes its body."""
    if factor == 1:
        inline_if_run_once(b, loop)
        return None
    body = loop.body.entry
    if body.first is body.last:
        return None
    b = Builder.before(loop, b.listener)
    refusal = objection_to_copies(loop, factor)
    refusal = refusal or (
        _unroll_scf(b, loop, factor) if isinstance(loop, scf.For) else _unroll_affine(b, loop, factor)
    )
    if not refusal:
        inline_if_run_once(b, loop)
    return refusal


def repeat_body(b: Builder, loop: CountedLoop, count: int, index_of: Callable[[int], Value]) -> None:
    """Make the body that of `count` iterations in a row. `index_of` builds the counter of each but the first."""
    *ops, end = loop.body.entry
    originals, is_counted = list(loop.yielded), bool(loop.index.users)
    yielded = originals
    with b.at(loop.body.entry, end):
        for k in range(1, count):
            mapping = dict(zip(loop.carried, yielded, strict=True))
            if is_counted:
                mapping[loop.index] = index_of(k)
            for op in ops:
                b.clone(op, mapping)
            yielded = [mapping.get(value, value) for value in originals]
    b.set_operands(end, yielded)


def _unroll_scf(b: Builder, loop: scf.For, factor: int) -> NoMatch | None:
    start, stop, step = loop.operands[:3]
    type, first, stride, trips = step.type, constant_int(start), constant_int(step), loop.trip_count
    if not _can_scale(step, factor):
        return NoMatch("{} times its step may not fit in {}", factor, type)
    if first is None or stride is None or trips is None:
        split, long_step = _end_of_whole_rounds(b, loop, factor)
    else:
        split = arith.constant(b, first + (trips - trips % factor) * stride, type) if trips % factor else stop
        long_step = arith.constant(b, stride * factor, type)
    if split is not stop:
        rest = continue_in_copy(b, loop)
        b.set_operand(rest, 0, split)
        inline_if_run_once(b, rest)
    b.set_operands(loop, [start, split, long_step, *loop.initial])

    def index_of(k: int) -> Value:
        return b(arith.AddI(loop.index, b(arith.MulI(step, arith.constant(b, k, type)))))

    repeat_body(b, loop, factor, index_of)
    return None


def _can_scale(step: Value, factor: int) -> bool:
    """Arithmetic on indices is taken not to overflow, unless constants show that it does."""
    if (stride := constant_int(step)) is None:
        return step.type is ir.index
    return 0 < stride * factor < 1 << (step.type.width - 1)


def _end_of_whole_rounds(b: Builder, loop: scf.For, factor: int) -> tuple[Value, Value]:
    """And the step of a round."""
    start, stop, step = loop.operands[:3]
    span, one = b(arith.SubI(stop, start)), arith.constant(b, 1, step.type)
    if never_starts_beyond_stop(loop):
        trips = b(arith.DivUI(b(arith.AddI(span, b(arith.SubI(step, one)))), step))
        remainder: type[arith.RemSI | arith.RemUI] = arith.RemSI
    else:
        if_any = b(arith.AddI(b(arith.DivUI(b(arith.SubI(span, one)), step)), one))
        trips = b(arith.Select(runs(b, loop), if_any, arith.constant(b, 0, step.type)))
        remainder = arith.RemUI
    times = arith.constant(b, factor, step.type)
    whole = b(arith.SubI(trips, b(remainder(trips, times))))
    return b(arith.AddI(start, b(arith.MulI(whole, step)))), b(arith.MulI(step, times))


def _unroll_affine(b: Builder, loop: affine.For, factor: int) -> NoMatch | None:
    step = loop.step
    if refusal := split_off_rest(b, loop, factor):
        return refusal
    loop.step = step * factor
    b.modified(loop)
    repeat_body(b, loop, factor, lambda k: b(affine.Apply(AffineMap.of(1, [AffineDim(0) + k * step]), [loop.index])))
    return None


def split_off_rest(b: Builder, loop: affine.For, factor: int) -> NoMatch | None:
    """Leave the loop a number of iterations that the factor divides. Any others go to a copy behind it."""
    if (loop.step * factor).bit_length() >= ir.index.width:
        return NoMatch("{} times its step does not fit in an index", factor)
    if len(loop.lower_bound_map.results) > 1:
        return NoMatch("it has several lower bounds")
    bounds = Formula.of(loop.lower_bound_map, loop.lower_bound_operands)
    bounds = bounds.joined(Formula.of(loop.upper_bound_map, loop.upper_bound_operands)).composed()
    start, *stops = bounds.exprs
    counts = [ir.simplify((stop - start).ceildiv(loop.step)) for stop in stops]
    if any(isinstance(count, AffineConstant) and count.value < factor for count in counts):
        return NoMatch("it runs fewer than {} times", factor)
    if all(count.known_divisor % factor == 0 for count in counts):
        return None
    if len(counts) > 1:
        return NoMatch("it has several upper bounds, and {} may not divide the number of its iterations", factor)
    split = start + (counts[0] - counts[0] % factor) * loop.step
    symbols = ir.affine_symbols(len(bounds.operands))
    span = (stops[0] - start).substitute(symbols[: len(bounds.dims)], symbols[len(bounds.dims) :])
    starts = [split] if is_never_negative(span, *bounds.operands) else [split, start]
    rest = continue_in_copy(b, loop)
    rest.lower_bound_map, rest.lower_bound_operands = _as_bound(bounds._replace(exprs=starts))
    loop.upper_bound_map, loop.upper_bound_operands = _as_bound(bounds._replace(exprs=[split]))
    b.modified(rest)
    b.modified(loop)
    inline_if_run_once(b, rest)
    return None


def _as_bound(formula: Formula) -> tuple[AffineMap, list[Value]]:
    formula = formula.composed().canonical()
    return formula.map, formula.operands
