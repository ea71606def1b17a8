"""The reads and writes inside an op, and the iterations in which two of them meet."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import TYPE_CHECKING, NamedTuple

from pyopt import opdef
from pyopt.analysis.aliases import Aliases, allocation_of
from pyopt.analysis.dependences.elements import touched_elements
from pyopt.analysis.dependences.integer_sets import Undecided
from pyopt.analysis.dependences.iterations import Iterations, Numbering
from pyopt.dialects import affine, memref
from pyopt.ir import AffineDim, AffineExpr, Operation, Value, linear_form, simplify
from pyopt.ir.affine_simplify import LinearForm
from pyopt.opdef import Effect, NoMemoryEffect, own_effects
from pyopt.support.limits import MAX_ACCESS_PAIRS
from pyopt.support.memo import cached_property

if TYPE_CHECKING:
    from islpy import Map


class Place(NamedTuple):
    memory: Hashable
    """Equal only for accesses whose subscripts mean the same."""
    subscripts: tuple[AffineExpr, ...]


class Access:
    """One effect of an op, throughout one run of `top`."""

    def __init__(self, numbering: Numbering, top: Operation, op: Operation, effect: Effect, position: int) -> None:
        self.top, self.op = top, op
        self.buffer = effect.value
        """None for all the memory that an unknown op could reach."""
        self.reads = opdef.Access.READ in effect.access
        self.writes = bool(effect.access & (opdef.Access.WRITE | opdef.Access.FREE))
        self.position = position
        """In the text of `top`."""
        self._numbering = numbering

    @cached_property
    def iterations(self) -> Iterations:
        return Iterations(self._numbering, self.top, self.op)

    @property
    def loops(self) -> Sequence[affine.For]:
        return self.iterations.loops

    @cached_property
    def place(self) -> Place | None:
        if self.buffer is None or not (elements := touched_elements(self.iterations, self.op, self.buffer)):
            return None
        buffer, subscripts = elements.buffer, tuple(map(simplify, elements.subscripts))
        if isinstance(buffer.op, memref.GetGlobal):
            return Place(buffer.op.symbol, subscripts)
        if not self.iterations.varies(buffer):
            return Place(buffer, subscripts)
        if not allocation_of(buffer):
            return None
        owners = [AffineDim(k) for k, loop in enumerate(self.loops) if loop.encloses(buffer)]
        return Place(buffer, (*owners, *subscripts))  # Each of their iterations has a buffer of its own.

    @cached_property
    def elements(self) -> Map:
        """Of each iteration. The access must have a place."""
        assert self.place
        return self.iterations.to(self.place.subscripts)

    @property
    def is_exact(self) -> bool:
        """Whether it is sure to touch its one element in each of its iterations."""
        is_single = isinstance(self.op, affine.Load | affine.Store | memref.Load | memref.Store)
        place, iterations = self.place, self.iterations
        return is_single and place is not None and iterations.is_exact and iterations.is_known(place.subscripts)

    def shares_subscripts_with(self, other: Access) -> bool:
        return self.place is not None and other.place is not None and self.place.memory == other.place.memory

    def is_plainly_apart_from(self, other: Access) -> bool:
        """A quick answer for unrolled code: two fixed subscripts that differ by a constant."""
        if not self.shares_subscripts_with(other):
            return False
        pairs = zip(self._offsets, other._offsets, strict=True)
        return any(one and two and one[0] == two[0] and one[1] != two[1] for one, two in pairs)

    @cached_property
    def _offsets(self) -> list[tuple[LinearForm, int] | None]:
        assert self.place
        subscripts, iterations = self.place.subscripts, self.iterations
        return [linear_form(each) if each.is_symbolic and iterations.is_known([each]) else None for each in subscripts]


class Memory:
    """The accesses of one function."""

    def __init__(self, aliases: Aliases, *, has_threads: bool = False) -> None:
        """With `has_threads`, an unknown op may be a barrier, behind which others have changed any buffer."""
        self._aliases = aliases
        self._has_threads = has_threads
        self.numbering = Numbering()
        self._overlaps: dict[tuple[Value, Value], bool] = {}

    def accesses(self, top: Operation) -> list[Access]:
        found = ((op, effect) for op in top.walk() for effect in _effects(op))
        return [Access(self.numbering, top, op, effect, k) for k, (op, effect) in enumerate(found)]

    def iterations(self, top: Operation, loop: affine.For) -> Iterations:
        """Of the loop's body."""
        return Iterations(self.numbering, top, loop.body.entry.terminator)

    def always_runs(self, loop: affine.For) -> bool:
        """Whenever the affine loops and conditions around it let it start."""
        entries, body = Iterations(self.numbering, loop, loop), self.iterations(loop, loop)
        return body.is_exact and entries.domain.is_subset(body.to(()).range())

    def may_overlap(self, first: Value | None, second: Value | None) -> bool:
        if first is None or second is None:
            known = first or second
            return known is None or self._has_threads or self._aliases.may_escape(known)
        if (first, second) not in self._overlaps:
            self._overlaps[first, second] = self._aliases.may_alias(first, second)
        return self._overlaps[first, second]

    def rivals(
        self, first: Sequence[Access], second: Sequence[Access] | None = None
    ) -> Iterator[tuple[Access, Access]]:
        """The pairs whose buffers may overlap, and of which one writes. Within one list, an access meets itself too."""
        if len(first) * len(first if second is None else second) > MAX_ACCESS_PAIRS:
            raise Undecided(f"it has more than {MAX_ACCESS_PAIRS:,} pairs of accesses to compare")
        for one, other in combinations_with_replacement(first, 2) if second is None else product(first, second):
            if (one.writes or other.writes) and self.may_overlap(one.buffer, other.buffer):
                yield one, other

    def conflicts(
        self, first: Sequence[Access], second: Sequence[Access] | None = None
    ) -> Iterator[tuple[Access, Access, Map]]:
        """The rivals that do meet, and in which iterations."""
        for one, other in self.rivals(first, second):
            if not one.is_plainly_apart_from(other) and not (pairs := meetings(one, other)).is_empty():
                yield one, other, pairs


def meetings(first: Access, second: Access) -> Map:
    """Takes each iteration of the first to those of the second that may touch the same element."""
    if first.shares_subscripts_with(second):
        return first.elements.apply_range(second.elements.reverse())
    return first.iterations.to(()).apply_range(second.iterations.to(()).reverse())


def _effects(op: Operation) -> Sequence[Effect]:
    if op.has(NoMemoryEffect) or isinstance(op, affine.Prefetch | memref.Prefetch):
        return ()
    effects = [effect for effect in own_effects(op) if effect.access is not opdef.Access.ALLOCATE]
    if isinstance(op, affine.DmaWait | memref.DmaWait):  # The copy may be made as late as this.
        starts = [user for user in op.operands[0].users if isinstance(user, affine.DmaStart | memref.DmaStart)]
        effects += [effect for start in starts for effect in own_effects(start)]
    return effects
