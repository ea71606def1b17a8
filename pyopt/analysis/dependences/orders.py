"""Whether the iterations of a nest may run in another order."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pyopt.analysis.dependences.accesses import Access, Memory, meetings
from pyopt.analysis.dependences.integer_sets import any_of, example, names, points, prefix, relation, ways_to_be_later
from pyopt.dialects import affine
from pyopt.ir import Operation, diagnose

if TYPE_CHECKING:
    from islpy import Map, Set


class Dependence(NamedTuple):
    """Two accesses that must keep their order."""

    first: Access
    second: Access
    distance: tuple[int, ...] = ()
    """How much greater each counter is for the second, in one pair of iterations in which they meet."""

    def __str__(self) -> str:
        verb = "touch one element" if self.first.is_exact and self.second.is_exact else "may touch the same memory"
        distance = f" at distance ({', '.join(map(str, self.distance))})" if self.distance else ""
        return f"{_describe(self.first.op)} and {_describe(self.second.op)} {verb}{distance}"


def _describe(op: Operation) -> str:
    line = diagnose(op.loc, "").line
    return f"the {op.name} on line {line}" if line else f"one {op.name}"


def shared_depth(first: Access, second: Access) -> int:
    return sum(one is other for one, other in zip(first.loops, second.loops, strict=False))


def precedes(first: Access, second: Access) -> Map:
    """Takes each iteration of the first to those of the second that come later. Both are in one nest."""
    depth = shared_depth(first, second)
    ways = ways_to_be_later(depth)
    if first.position < second.position:
        ways.append(" and ".join(["true", *(f"i{k} = j{k}" for k in range(depth))]))
    return relation(names(len(first.loops)), names(len(second.loops), "j"), [any_of(ways)])


def _distances(first: Access, second: Access, pairs: Map, depth: int) -> Set:
    return pairs.apply_domain(prefix(len(first.loops), depth)).apply_range(prefix(len(second.loops), depth)).deltas()


def _find(memory: Memory, top: affine.For, forbidden: Callable[[Access, Access], tuple[int, str]]) -> Dependence | None:
    """`forbidden` gives how many loops to look at, and a condition on the distances in them."""
    for one, other, pairs in memory.conflicts(memory.accesses(top)):
        for first, second, directed in (one, other, pairs), (other, one, pairs.reverse()):
            depth, condition = forbidden(first, second)
            found = _distances(first, second, directed, depth).intersect(points(depth, [condition]))
            if not found.is_empty():
                return Dependence(first, second, example(found))
    return None


def _leads_with(dims: Sequence[int], sign: str) -> str:
    """The condition that the first of these distances that is not zero has the sign."""
    return any_of(" and ".join([*(f"i{j} = 0" for j in dims[:k]), f"i{dim} {sign} 0"]) for k, dim in enumerate(dims))


def carried_by(memory: Memory, loop: affine.For) -> Dependence | None:
    """One between two of the loop's iterations. The values that it carries are left to the caller."""
    return _find(memory, loop, lambda first, second: (shared_depth(first, second), "i0 > 0"))


def has_distance_in(memory: Memory, band: Sequence[affine.For], position: int) -> bool:
    """Whether two iterations that depend on each other can differ in that loop of the band."""
    return _find(memory, band[0], lambda *_: (len(band), f"i{position} > 0")) is not None


def reversed_by_tiling(memory: Memory, band: Sequence[affine.For]) -> Dependence | None:
    dims = range(len(band))
    condition = f"{_leads_with(dims, '>')} and {any_of(f'i{k} < 0' for k in dims)}"
    return _find(memory, band[0], lambda *_: (len(band), condition))


def reversed_by_interchange(memory: Memory, band: Sequence[affine.For], order: Sequence[int]) -> Dependence | None:
    condition = f"{_leads_with(range(len(band)), '>')} and {_leads_with(order, '<')}"
    return _find(memory, band[0], lambda *_: (len(band), condition))


def reversed_by_jamming(
    memory: Memory, loop: affine.For, factor: int, stretches: Mapping[Operation, tuple[int, int]]
) -> Dependence | None:
    """`stretches` has, for each op, the number of the run of ops that is repeated with it, and that run's depth."""

    def forbidden(first: Access, second: Access) -> tuple[int, str]:
        (one, one_depth), (other, other_depth) = stretches[first.op], stretches[second.op]
        inner = range(1, min(shared_depth(first, second), one_depth, other_depth))
        ways = [_leads_with(inner, "<")]
        if other < one:
            ways.append(" and ".join(["true", *(f"i{k} = 0" for k in inner)]))
        return 1 + len(inner), f"0 < i0 < {factor * loop.step} and {any_of(ways)}"

    return _find(memory, loop, forbidden)


def exposed_reads(accesses: Sequence[Access], depth: int = 0) -> Iterator[tuple[Access, Set]]:
    """The reads in a nest that no write is sure to precede in the same iteration of its first loops, and when."""
    for read in accesses:
        if not read.reads:
            continue
        exposed = read.iterations.domain
        for write in accesses if read.place and read.iterations.is_known(read.place.subscripts) else ():
            if write.writes and write.shares_subscripts_with(read) and write.is_exact:
                together = prefix(len(write.loops), depth).apply_range(prefix(len(read.loops), depth).reverse())
                covered = meetings(write, read).intersect(precedes(write, read)).intersect(together)
                exposed = exposed.subtract(covered.range())
        if not exposed.is_empty():
            yield read, exposed
