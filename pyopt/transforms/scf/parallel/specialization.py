"""Gives an `scf.parallel` over a tile a copy with constant bounds, which runs where the tile is full."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from pyopt.dialects import affine, arith, scf
from pyopt.ir import AffineConstant, Builder, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_COPIED_OPS, PEELING_FACTOR
from pyopt.transforms.verdicts import report


def specialize_parallel_loops(root: Operation) -> None:
    ops = root.walk(post_order=True)
    room = MAX_COPIED_OPS + PEELING_FACTOR * len(ops)  # Each level of a nest may double it.
    for loop in ops:
        if not isinstance(loop, scf.Parallel):
            continue
        sizes = [size for size in map(_full_size, loop.upper_bound) if size is not None]
        if len(sizes) < len(loop.upper_bound):
            report("specialize", loop, NoMatch("one of its upper bounds is no affine.min with a constant"))
        elif room <= 0:
            report("specialize", loop, NoMatch("specializing has copied as many ops as it may"))
        else:
            report("specialize", loop, None)
            room -= len(loop.walk())
            _specialize(loop, sizes)


def _full_size(stop: Value) -> int | None:
    results = stop.op.map.results if isinstance(stop.op, affine.Min) else ()
    return min((expr.value for expr in results if isinstance(expr, AffineConstant)), default=None)


def _specialize(loop: scf.Parallel, sizes: Sequence[int]) -> None:
    b = Builder.before(loop)
    constants: dict[Value, Value] = {}

    def is_full(stop: Value, size: int) -> Value:
        constants[stop] = arith.constant(b, size)
        return b(arith.CmpI(arith.IntPredicate.EQ, stop, constants[stop]))

    are_full = reduce(lambda first, second: b(arith.AndI(first, second)), map(is_full, loop.upper_bound, sizes))
    results = scf.if_(b, are_full, lambda: b.clone(loop, constants).results, lambda: b.clone(loop).results)
    b.replace(loop, results)
