"""Whether an op may run where it would not have. Unless it says so, it may not."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from pyopt.interfaces.base import Interface
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.regions import RegionBranch
from pyopt.interfaces.safety import claims_nothing_new, have_one_shape
from pyopt.ir import AnyTensorType, Operation, Trait
from pyopt.opdef import Access, Elementwise, NoMemoryEffect, Pure, own_effects

_FURTHEST_LOOK: Final = 500
"""How many ops `always_leads_to` looks at before it says no, so that a pass which asks stays linear."""


class Speculatable(Interface):
    """An op that cannot fault under some condition. One that never can is `Pure` instead."""

    def is_speculatable(self) -> bool:
        """Whether, leaving aside its regions, the op ends and has no undefined behaviour.

        Only types, properties and the ops that define its operands count. What a branch around it checks does not.
        """
        raise NotImplementedError


class KeepsSymbols(Trait):
    """The op may fault, and yet its results are valid affine symbols if all its operands are."""


class Immovable(Trait):
    """Though it has no effects, the op could give another result in another place, or if it ran again."""


def is_speculatable(op: Operation) -> bool:
    """Whether the op, with all that it runs, is sure to end and free of undefined behaviour."""
    return all(map(is_speculatable_itself, op.walk()))


def is_speculatable_itself(op: Operation) -> bool:
    """Leaving aside the ops inside it."""
    if op.has(Elementwise) and not _tensors_line_up(op):
        return False
    return op.is_speculatable() if isinstance(op, Speculatable) else op.has(Pure)


def _tensors_line_up(op: Operation) -> bool:
    """An elementwise op declares what it does to one element. On tensors, their shapes must be equal as well."""
    tensors = [value for value in op.operands if isinstance(value.type, AnyTensorType)]
    if not tensors:
        return True
    return have_one_shape(tensors) and all(claims_nothing_new(tensors[0].type, each.type) for each in op.results)


def may_stop_itself(op: Operation) -> bool:
    """Whether, leaving aside the ops inside it, a run may get no further: an assertion, a call, a `while` loop."""
    if op.has(NoMemoryEffect):
        return False
    if any(effect.value is None and effect.access is not Access.READ for effect in own_effects(op)):
        return True
    if isinstance(op, Loop):
        return not op.induction_variables
    if isinstance(op, RegionBranch):
        return any(len(region.blocks) > 1 for region in op.regions)
    return bool(op.regions) and not isinstance(op, DestinationStyle)


def never_loops_for_ever(op: Operation) -> bool:
    """With all that is inside it. A call counts as one that returns."""
    return not op.regions or not any(map(may_loop_for_ever, op.walk()))


def may_loop_for_ever(op: Operation) -> bool:
    """Whether, leaving aside the ops inside it, it is a loop with no counter or has blocks that branch back."""
    if isinstance(op, Loop) and not op.induction_variables:
        return True
    for region in op.regions:
        passed = set()
        for block in region.blocks:
            passed.add(block)
            if not passed.isdisjoint(block.successors):
                return True
    return False


def always_leads_to(first: Operation, later: Operation) -> bool:
    """Whether the later op is sure to run once the first has, so that what it takes for granted holds for both."""
    if first.block is not later.block or not first.is_before(later):
        return False
    return not any(
        count == _FURTHEST_LOOK or may_stop_itself(op) for count, op in enumerate(_ops_between(first, later))
    )


def _ops_between(first: Operation, later: Operation) -> Iterator[Operation]:
    """With those inside them. Lazily, since the caller may give up early."""
    op = first.next
    while op is not None and op is not later:
        pending = [op]
        for each in pending:
            yield each
            pending += each.children()
        op = op.next
