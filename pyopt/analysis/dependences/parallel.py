"""Whether two `scf.parallel` loops over the same points may run as one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyopt.analysis.dependences.accesses import Access, Memory
from pyopt.analysis.dependences.integer_sets import any_of, example, names, points, prefix, relation
from pyopt.analysis.dependences.orders import Dependence
from pyopt.dialects import scf
from pyopt.ir import AffineExpr, Value

if TYPE_CHECKING:
    from islpy import Map


def between_points(memory: Memory, earlier: Sequence[Access], following: Sequence[Access]) -> Dependence | None:
    """One between two different points. The `top` of each access is its parallel loop."""
    for first, second in memory.rivals(earlier, following):
        if first.is_plainly_apart_from(second):
            continue
        is_comparable = first.shares_subscripts_with(second)
        one, other = (
            _at_each_point(each, each.place.subscripts if each.place and is_comparable else ())
            for each in (first, second)
        )
        rank = len(_counters(first))
        apart = points(rank, [any_of(f"i{k} != 0" for k in range(rank))])
        distances = one.apply_range(other.reverse()).deltas().intersect(apart)
        if not distances.is_empty():
            return Dependence(first, second, example(distances))
    return None


def _counters(access: Access) -> Sequence[Value]:
    assert isinstance(access.top, scf.Parallel)
    return access.top.induction_variables


def _at_each_point(access: Access, exprs: Sequence[AffineExpr]) -> Map:
    """Takes each point of the loop to the values that the expressions have there."""
    counters = [access.iterations.term(counter) for counter in _counters(access)]
    rank, count = len(counters), len(counters) + len(exprs)
    both = access.iterations.to([*counters, *exprs]).range()
    rest = relation(names(count), names(len(exprs), "j"), [f"j{k} = i{rank + k}" for k in range(len(exprs))])
    return prefix(count, rank).intersect_domain(both).reverse().apply_range(rest)
