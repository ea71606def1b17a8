"""Merges perfectly nested loops into one, which counts all their iterations in the same order."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import prod
from typing import Any, Final

from pyopt import ir
from pyopt.analysis.bounds import is_never_negative
from pyopt.dialects import affine, arith, scf
from pyopt.interfaces.loops import CountedLoop
from pyopt.ir import AffineMap, Builder, Value
from pyopt.rewrite import NoMatch, build_folded
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.refining import with_constants
from pyopt.transforms.scf.ranges import START, STEP, STOP, counts_in_indices, never_starts_beyond_stop

_D0: Final = ir.AffineDim(0)
_S0, _S1 = ir.affine_symbols(2)


def coalesce_nest(b: Builder, outermost: scf.For | affine.For) -> NoMatch | None:
    """Merge each band of the nest whose bounds are known before it starts. Says why, if there is none to merge."""
    outcomes = [coalesce(b, band) for band in _bands(perfect_nest(outermost))]
    if not outcomes:
        return NoMatch("no loop is perfectly nested in it with bounds that are known before it")
    return None if None in outcomes else outcomes[0]


def perfect_nest(outermost: CountedLoop) -> list[CountedLoop]:
    """The loops of one kind, each of which holds nothing but the next."""
    nest = [outermost]
    while True:
        body = nest[-1].body.entry
        inner = body.first
        if not (isinstance(inner, type(outermost)) and inner.next is body.last):
            return nest
        nest.append(inner)


def _bands(nest: Sequence[CountedLoop]) -> list[Sequence[CountedLoop]]:
    """Innermost first, and each as long as it can be."""
    bands, end = [], len(nest)
    while end > 1:
        start, needed = end - 1, set(_bounds(nest[end - 1]))
        while start and _only_hands_on(nest[start - 1], nest[start]):
            if not needed.isdisjoint(nest[start - 1].body.entry.arguments):
                break
            start -= 1
            needed.update(_bounds(nest[start]))
        if end - start > 1:
            bands.append(nest[start:end])
        end = start
    return bands


def _bounds(loop: CountedLoop) -> Sequence[Value]:
    return loop.operands[: len(loop.operands) - len(loop.results)]


def _only_hands_on(outer: CountedLoop, inner: CountedLoop) -> bool:
    """Whether the two carry the same values. The inner body must not see what an outer iteration started with."""
    is_chain = tuple(outer.carried) == tuple(inner.initial) and tuple(outer.yielded) == inner.results
    return is_chain and all(value.has_one_use for value in outer.carried)


def coalesce(b: Builder, band: Sequence[Any]) -> NoMatch | None:
    """The outermost loop stays, and takes the body of the innermost."""
    outer, body = band[0], band[-1].body.entry
    counts = [loop.trip_count for loop in band]
    if 0 in counts:
        return NoMatch("one of the loops never runs")
    if prod(filter(None, counts)).bit_length() >= outer.index.type.width:
        return NoMatch("the number of all iterations does not fit in {}", outer.index.type)
    before, inside = Builder.before(outer, b.listener), Builder(body, body.first, outer.loc, b.listener)
    users = [list(loop.index.users) for loop in band]
    count_together = _count_affine if isinstance(outer, affine.For) else _count_scf
    if isinstance(counters := count_together(before, inside, band), NoMatch):
        return counters
    for loop, counter, each in zip(band, counters, users, strict=True):
        b.replace_uses(loop.index, counter, each)
    before.move_before(band[1])
    before.replace(band[1], before.inline_body(body, [outer.index, *outer.carried]))
    return None


def _count_scf(before: Builder, inside: Builder, band: Sequence[scf.For]) -> Sequence[Value] | NoMatch:
    """Give the outermost loop its new bounds, and return what each counter was."""
    outer, type = band[0], band[0].index.type
    is_affine = all(map(counts_in_indices, band))
    if not is_affine and not all(loop.trip_count and loop.index.type is type for loop in band):
        return NoMatch("the number of all iterations may not fit in {}", type)
    start, first, step = _from_zero(before, outer)
    counts = [first, *(_count(before, loop) for loop in band[1:])]
    total, counters = (_count_indices if is_affine else _count_integers)(before, inside, band, counts)
    before.set_operands(outer, [start, total, step, *outer.initial])
    return counters


def _count(b: Builder, loop: scf.For) -> Mixed:
    if counts_in_indices(loop):
        return affine.apply(b, (STOP - START).ceildiv(STEP), symbols=with_constants(_bounds(loop)))
    return arith.constant(b, loop.trip_count or 0, loop.index.type)


def _from_zero(b: Builder, loop: scf.For) -> tuple[Value, Mixed, Value]:
    count, type = _count(b, loop), loop.index.type
    return arith.constant(b, 0, type), count, arith.constant(b, 1, type)


def _count_indices(
    before: Builder, inside: Builder, band: Sequence[scf.For], counts: Sequence[Mixed]
) -> tuple[Value, list[Value]]:
    counts = _without_two_negatives(before, counts, [never_starts_beyond_stop(loop) for loop in band])
    total = reduce(lambda so_far, count: affine.apply(before, _S0 * _S1, symbols=[so_far, count]), counts)
    split = affine.DelinearizeIndex(
        linear_index=band[0].index,
        dynamic_basis=dynamic_part(counts),
        static_basis=static_part(counts),
        result_types=[ir.index] * len(band),
    )
    counters = []
    for loop, place in reversed(list(zip(band, inside.insert(split).results, strict=True))):
        counter = affine.apply(inside, _D0 * _S1 + _S0, [place], with_constants([loop.lower_bound, loop.step]))
        counters.append(arith.as_value(inside, counter))
    return arith.as_value(before, total), counters[::-1]


def _count_integers(
    before: Builder, inside: Builder, band: Sequence[scf.For], counts: Sequence[Mixed]
) -> tuple[Value, list[Value]]:
    rest, counters = band[0].index, []
    sizes = [arith.constant(before, each, rest.type) if isinstance(each, int) else each for each in counts]
    for loop, size in reversed(list(zip(band, sizes, strict=True))):
        place = rest
        if loop is not band[0]:
            place, rest = inside(arith.RemSI(rest, size)), inside(arith.DivSI(rest, size))
        offset = build_folded(inside, arith.MulI(place, loop.step))
        counters.append(build_folded(inside, arith.AddI(offset, loop.lower_bound)))
    return reduce(lambda so_far, size: before(arith.MulI(so_far, size)), sizes), counters[::-1]


def _count_affine(before: Builder, inside: Builder, band: Sequence[affine.For]) -> Sequence[Value] | NoMatch:
    if any(loop.step != 1 or loop.lower_bound_map.constants != (0,) for loop in band):
        return NoMatch("the loops do not all count from zero in steps of one; normalize them first")
    if not all(affine.is_valid_symbol(value) for loop in band for value in loop.upper_bound_operands):
        return NoMatch("a bound depends on the counter of another loop, so their product is not affine")
    counts: list[Value] = []
    products: list[Value] = []
    for loop in band:
        kind = affine.Apply if len(loop.upper_bound_map.results) == 1 else affine.Min
        count = before(kind(loop.upper_bound_map, loop.upper_bound_operands))
        if not is_never_negative(_S0, count) and not all(is_never_negative(_S0, each) for each in counts):
            count = before(affine.Max(AffineMap.of(0, [_S0, 0], 1), [count]))  # Or the product could be positive.
        products.append(_apply(before, _D0 * _S0, products[-1], count) if products else count)
        counts.append(count)
    outer = band[0]
    outer.upper_bound_map, outer.upper_bound_operands = AffineMap.of(0, [_S0], 1), products[-1:]
    before.modified(outer)
    rest, counters = outer.index, []
    for count in reversed(counts[1:]):
        counters.append(_apply(inside, _D0 % _S0, rest, count))
        rest = _apply(inside, _D0 // _S0, rest, count)
    return [rest, *reversed(counters)]


def _apply(b: Builder, expr: ir.AffineExpr, dim: Value, symbol: Value) -> Value:
    return b(affine.Apply(AffineMap.of(1, [expr], 1), [dim, symbol]))


def _without_two_negatives(b: Builder, counts: Sequence[Mixed], are_safe: Sequence[bool]) -> list[Mixed]:
    """Two loops that stop before they start would make a positive product."""
    doubtful = [k for k, is_safe in enumerate(are_safe) if not is_safe][1:]
    return [affine.maximum(b, [_S0, 0], symbols=[count]) if k in doubtful else count for k, count in enumerate(counts)]
