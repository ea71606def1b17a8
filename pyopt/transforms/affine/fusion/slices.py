"""The iterations of one nest, the source, that run in each iteration of the outer loops of another, the target."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pyopt.analysis.dependences import Access, Memory
from pyopt.analysis.dependences.accesses import meetings
from pyopt.analysis.dependences.footprints import united
from pyopt.analysis.dependences.integer_sets import bound, compared, coordinate, prefix
from pyopt.analysis.dependences.iterations import Iterations
from pyopt.analysis.dependences.orders import shared_depth
from pyopt.dialects import affine
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineConstant, AffineExpr, Builder, ValueMap, simplify
from pyopt.transforms.affine.loops import promote, set_bounds, trip_count

if TYPE_CHECKING:
    from islpy import Map


class Range(NamedTuple):
    """Of a source loop's counter, in terms of the target's."""

    first: AffineExpr
    last: AffineExpr


class Slice:
    def __init__(self, memory: Memory, source: affine.For, hosts: Sequence[affine.For]) -> None:
        self.source = source
        self.hosts = hosts
        """The loops of the target that it runs in."""
        self.ranges: dict[affine.For, Range] = {}
        """A loop that has none keeps its bounds."""
        self._memory = memory
        self._hosting = memory.iterations(hosts[0], hosts[-1])

    @staticmethod
    def needed(
        memory: Memory,
        pairs: Sequence[tuple[Access, Access]],
        hosts: Sequence[affine.For],
        whole: Container[affine.For] = (),
    ) -> Slice | None:
        """The box of the iterations in which the first of each pair meets the second. `whole` loops are not cut."""
        loops = shared_loops([first for first, _ in pairs])
        found, depth = Slice(memory, loops[0], hosts), len(hosts)
        needs = united(
            meetings(second, first)
            .apply_domain(prefix(len(second.loops), depth))
            .apply_range(prefix(len(first.loops), len(loops)))
            for first, second in pairs
        )
        if needs.is_empty() or not found._hosting.is_exact:
            return None
        for k, loop in enumerate(loops):
            if loop.results or loop in whole:
                break
            counters = needs.apply_range(coordinate(len(loops), k))
            first = bound(counters, is_lower=True)
            is_single = first is not None and counters.is_subset(compared(depth, "=", first))
            last = first if is_single else bound(counters, is_lower=False)
            if first is not None and last is not None and not found._cut(loops[: k + 1], Range(first, last)):
                return None
        return found

    def _cut(self, loops: Sequence[affine.For], range: Range) -> bool:
        """Narrow the last of the loops. Returns False if that would run iterations which it does not have."""
        iterations = self._memory.iterations(self.source, loops[-1])
        if not iterations.is_exact or None in map(self._formula, range):
            return False
        outer = self._chosen(loops[:-1]).intersect_range(
            Iterations(self._memory.numbering, self.source, loops[-1]).domain
        )
        for end in range:
            if not outer.flat_range_product(compared(len(self.hosts), "=", end)).range().is_subset(iterations.domain):
                return False
        self.ranges[loops[-1]] = range
        return True

    def _chosen(self, loops: Sequence[affine.For]) -> Map:
        """Takes each iteration of the hosts to the counters of these source loops that lie in their ranges."""
        depth, count = len(self.hosts), len(loops)
        chosen = self._hosting.to(()).apply_range(prefix(count, 0).reverse())
        for k, loop in enumerate(loops):
            if range := self.ranges.get(loop):
                inside = compared(depth, ">=", range.first).intersect(compared(depth, "<=", range.last))
                chosen = chosen.intersect(inside.apply_range(coordinate(count, k).reverse()))
        return chosen

    def runs(self, access: Access) -> Map:
        """Takes each iteration of an access in the source to the iterations of the hosts that run it."""
        return self._chosen(access.loops).intersect_range(access.iterations.domain).reverse()

    def trip_count(self, loop: affine.For) -> int | None:
        if not (range := self.ranges.get(loop)):
            return trip_count(loop)
        span = simplify(range.last - range.first)
        return span.value // loop.step + 1 if isinstance(span, AffineConstant) else None

    def insert(self, *, at_start: bool) -> None:
        body, mapping = self.hosts[-1].body.entry, ValueMap()
        b = Builder(body, body.first if at_start else body.last, self.source.loc)
        b.clone(self.source, mapping)
        copies = {loop: mapping[loop.index].owner for loop in self.ranges}
        for loop, copy in copies.items():
            first, last = self.ranges[loop]
            lower, upper = self._formula(first), self._formula(last + 1)
            assert isinstance(copy, affine.For) and lower and upper
            set_bounds(b, copy, lower, upper, loop.step)
        for copy in copies.values():
            assert isinstance(copy, affine.For)
            promote(copy)

    def _formula(self, expr: AffineExpr) -> Formula | None:
        return self._memory.numbering.formula(expr, [host.index for host in self.hosts])


def shared_loops(accesses: Sequence[Access]) -> Sequence[affine.For]:
    """Those around all of them."""
    return accesses[0].loops[: min(shared_depth(accesses[0], access) for access in accesses)]
