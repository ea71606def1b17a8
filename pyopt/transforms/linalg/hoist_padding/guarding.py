"""A slice may be in bounds only because a loop around it runs. Ahead of that loop, a test takes its place."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import reduce

from pyopt.dialects import arith, scf
from pyopt.interfaces.speculation import is_speculatable, may_stop_itself
from pyopt.ir import Builder, Operation
from pyopt.support.diagnostics import require
from pyopt.transforms.scf.ranges import always_runs, runs


def loops_to_test(
    loops: Sequence[scf.For], packing_loops: Sequence[scf.For], needed: Collection[Operation]
) -> list[scf.For]:
    """Those that the needed ops leave, and that must run for them to be safe. Raises `Invalid` if no test will do."""
    risky = [op for op in needed if not is_speculatable(op)]
    if not risky:
        return []
    outer = loops[0]
    for op in outer.walk():
        require(not may_stop_itself(op), "it could fault, and the loops may end early at {}", op.name)
    left = [loop for loop in loops if loop not in packing_loops and any(loop in op.ancestors() for op in risky)]
    unsure = [loop for loop in left if not always_runs(loop)]
    for loop in unsure:
        is_known = not outer.encloses(loop.lower_bound) and not outer.encloses(loop.upper_bound)
        require(is_known, "it could fault, and whether a loop runs is not known before the loops start")
    return unsure


def guard(b: Builder, outer: scf.For, tested: Sequence[scf.For]) -> None:
    """Enter the nest only if all the tested loops run. Otherwise a copy of it, as it is now, runs in its stead."""
    if not tested:
        return
    b.move_before(outer)
    all_run = reduce(lambda x, y: b(arith.AndI(x, y)), [runs(b, loop) for loop in tested])
    users = [list(result.users) for result in outer.results]
    results = scf.if_(b, all_run, lambda: outer.results, lambda: b.clone(outer).results)
    branch = outer.previous
    assert isinstance(branch, scf.If)
    b.move_before(branch.then_region.entry.terminator)
    b.insert(outer)
    for old, new, each in zip(outer.results, results, users, strict=True):
        b.replace_uses(old, new, each)
