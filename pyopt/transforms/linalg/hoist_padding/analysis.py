"""Whether a pad can be computed ahead of the loops around it, and what that takes."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import Extent, Term, upper_bound
from pyopt.dialects import scf, tensor
from pyopt.interfaces.loops import Slot
from pyopt.interfaces.speculation import may_stop_itself
from pyopt.ir import Operation, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import NoMatch
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.linalg.hoist_padding.cycles import Cycle, find_cycle, verify_cycle
from pyopt.transforms.linalg.hoist_padding.guarding import loops_to_test
from pyopt.transforms.linalg.shapes import transposed_type

_S0, _S1, _S2 = ir.affine_symbols(3)


class Plan(NamedTuple):
    pad: tensor.Pad
    loops: Sequence[scf.For]
    """Those that the pad leaves, outermost first."""
    transpose: Sequence[int]
    needed: Collection[Operation]
    """The pad, and the ops in the loops that it depends on."""
    packing_loops: Sequence[scf.For]
    """Those of `loops` in which the tile changes. The packed tensor has a leading dimension for each."""
    packed_sizes: Sequence[Term]
    cycle: Cycle | None
    """Set if the loops write the tile."""
    tested_loops: Sequence[scf.For]
    """The pad may be computed ahead only if all of these run."""


def enclosing_loops(op: Operation, most: int) -> list[scf.For]:
    """The loops directly around the op, with no other op between them, outermost first."""
    loops: list[scf.For] = []
    while len(loops) < most and isinstance(parent := op.parent, scf.For):
        op = parent
        loops.append(op)
    return loops[::-1]


def plan_hoisting(pad: tensor.Pad, loops: Sequence[scf.For], transpose: Sequence[int] = ()) -> Plan | NoMatch:
    try:
        require(loops, "it is not directly inside an scf.for")
        transposed_type(pad.result.type, transpose)
        cycle = find_cycle(pad, loops)
        needed, packing_loops = _dependencies(pad, loops, cycle)
        if cycle:
            require(not packing_loops, "its window moves over a tensor that the loop writes")
            verify_cycle(cycle, pad, loops)
        sizes = _packed_sizes(pad, loops[0], packing_loops, transpose) if packing_loops else ()
        tested_loops = loops_to_test(loops, packing_loops, needed)
    except Invalid as fault:
        return NoMatch("{}", fault)
    return Plan(pad, loops, transpose, needed, packing_loops, sizes, cycle, tested_loops)


def _dependencies(
    pad: tensor.Pad, loops: Sequence[scf.For], cycle: Cycle | None
) -> tuple[set[Operation], list[scf.For]]:
    bodies = {loop.body.entry: loop for loop in loops}
    needed: set[Operation] = set()
    counted: set[scf.For] = set()
    uses: list[tuple[Value, Operation]] = []

    def need(op: Operation) -> None:
        is_movable = all(is_effect_free(each) and not may_stop_itself(each) for each in op.walk())
        require(is_movable, "it depends on {}, which cannot run ahead of its turn", op.name)
        needed.add(op)
        uses.extend((value, user) for user in op.walk() for value in user.operands)

    need(pad)
    for value, user in uses:
        if value.block is None or (loop := bodies.get(value.block)) is None:
            continue
        slot = None if value.op else Slot.of(value)
        if cycle and value in cycle.values:
            is_expected = user is pad or user in cycle.links or isinstance(user, tensor.Dim)
            require(is_expected, "{} reads the tensor that the loop writes, and the pad depends on it", user.name)
        elif slot:
            is_fixed = slot.keeps_shape() if isinstance(user, tensor.Dim) else slot.is_unchanged()
            require(is_fixed, "it depends on a value that one iteration passes to the next")
        if slot:
            uses.append((slot.initial, user))
        elif value.op and value.op not in needed:
            need(value.op)
        elif value is loop.index and loop not in counted:
            counted.add(loop)
            uses += [(bound, loop) for bound in (loop.lower_bound, loop.upper_bound, loop.step)]
    return needed, [loop for loop in loops if loop in counted]


def _packed_sizes(pad: tensor.Pad, outer: scf.For, loops: Sequence[scf.For], transpose: Sequence[int]) -> list[Term]:
    """A loop's trip count may depend on those around it, so each dimension is as long as the longest run."""
    for loop in loops:
        require(loop.index.type is ir.index and not loop.unsigned_cmp, "a loop does not count in signed indices")
    terms = [Term((_S1 - _S0).ceildiv(_S2), [loop.lower_bound, loop.upper_bound, loop.step]) for loop in loops]
    terms += [Term(_S0, [Extent(pad.result, dim)]) for dim in transpose or range(pad.result.rank)]
    sizes = []
    for k, term in enumerate(terms):
        if (bound := upper_bound(term, lambda value: not outer.encloses(value))) is None:
            what = "the trip count of a loop" if k < len(loops) else "the size of the padded tile"
            raise Invalid(f"{what} has no bound that is known before the loops start")
        sizes.append(bound)
    return sizes
