"""Tiles the innermost `scf.parallel` loops. Their iterations are independent, so any tiles will do."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from typing import Final

from pyopt import ir
from pyopt.dialects import affine, arith, scf
from pyopt.ir import AffineDim, AffineMap, Block, Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch
from pyopt.support.integers import ceil_div
from pyopt.transforms.verdicts import report

_WHOLE_OR_REST: Final = AffineMap.of(3, [AffineDim(0), AffineDim(1) - AffineDim(2)])


def tile_parallel_loops(root: Operation, sizes: Sequence[int], *, with_tests: bool) -> None:
    """Dimensions beyond the sizes get tiles of one. `with_tests` keeps a last tile whole, and skips its excess."""
    for loop in _innermost(root):
        own_sizes = [*sizes, *[1] * len(loop.step)][: len(loop.step)]
        if report("tile", loop, _objection(loop, own_sizes)):
            _tile(loop, own_sizes, with_tests=with_tests)


def _innermost(root: Operation) -> list[scf.Parallel]:
    loops = list(root.find(scf.Parallel))
    holders: set[Operation] = set()
    for loop in loops:
        holders.update(takewhile(lambda op: op not in holders, loop.ancestors()))
    return [loop for loop in loops if loop not in holders]


def _objection(loop: scf.Parallel, sizes: Sequence[int]) -> NoMatch | None:
    if loop.results:
        return NoMatch("it has reductions")
    spans = [(constant_int(step) or 1) * size for step, size in zip(loop.step, sizes, strict=True)]
    if max(spans).bit_length() >= ir.index.width - 1:
        return NoMatch("the step from one tile to the next would not fit in an index")
    return None


def _tile(loop: scf.Parallel, sizes: Sequence[int], *, with_tests: bool) -> None:
    b, rank = Builder.before(loop), len(sizes)
    zero = arith.constant(b, 0)
    factors = [arith.constant(b, size) for size in sizes]
    spans = [b(arith.MulI(step, factor)) for step, factor in zip(loop.step, factors, strict=True)]
    corners = _enter(b, scf.Parallel(loop.lower_bound, loop.upper_bound, spans))
    ragged = [k for k in range(rank) if not _has_whole_tiles(loop, k, sizes[k])]
    stops = list(spans)
    if not with_tests:
        for k in ragged:
            stops[k] = b(affine.Min(_WHOLE_OR_REST, [spans[k], loop.upper_bound[k], corners[k]]))
    offsets = _enter(b, scf.Parallel([zero] * rank, stops, loop.step))
    counters = [b(arith.AddI(offset, corner)) for offset, corner in zip(offsets, corners, strict=True)]
    if with_tests and ragged:
        tests = [b(arith.CmpI(arith.IntPredicate.SLT, counters[k], loop.upper_bound[k])) for k in ragged]
        is_inside = reduce(lambda first, second: b(arith.AndI(first, second)), tests)
        scf.if_(b, is_inside, lambda: b.inline_body(loop.body.entry, counters))
    else:
        b.inline_body(loop.body.entry, counters)
    b.erase(loop)


def _has_whole_tiles(loop: scf.Parallel, dim: int, size: int) -> bool:
    start, stop, step = (constant_int(each[dim]) for each in (loop.lower_bound, loop.upper_bound, loop.step))
    return start is not None and stop is not None and step is not None and ceil_div(stop - start, step) % size == 0


def _enter(b: Builder, loop: scf.Parallel) -> Sequence[Value]:
    """Inserts a new loop, goes on inside it, and returns its counters."""
    with b.at(b.insert(loop).body.append(Block([ir.index] * len(loop.step), b.loc))):
        end = b.insert(scf.Reduce.create())
    b.move_before(end)
    return loop.induction_variables
