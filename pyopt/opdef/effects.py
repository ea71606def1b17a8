"""What an op, with all inside it, does to memory, and what a pass may therefore do with it."""

from __future__ import annotations

from collections.abc import Iterator

from pyopt.ir import Operation, Symbol
from pyopt.opdef.fields import Access
from pyopt.opdef.op import Effect, Op
from pyopt.opdef.traits import NoMemoryEffect, Pure, RecursiveEffects, Terminator

ANYTHING = Effect(~Access.NONE)


def memory_effects(op: Operation) -> Iterator[Effect]:
    """Lazily, so that a question about a large op ends at the first effect that settles it."""
    pending = [op]
    while pending:
        each = pending.pop()
        if each.has(NoMemoryEffect):
            continue
        own = each.effects() if isinstance(each, Op) else None
        if each.has(RecursiveEffects):
            pending += each.children()
        elif own is None:
            yield ANYTHING
        yield from own or ()


def is_effect_free(op: Operation) -> bool:
    return op.has(NoMemoryEffect) or next(memory_effects(op), None) is None


def is_speculatable(op: Operation) -> bool:
    """Whether the op is sure to end, and free of undefined behaviour."""
    pending = [op]
    for each in pending:
        if not each.has(Pure) and not (isinstance(each, Op) and each.is_speculatable()):
            return False
        if each.has(RecursiveEffects):
            pending += each.children()
    return True


def is_removable(op: Operation) -> bool:
    """Whether nothing would miss the op if its results were unused."""
    if op.has(Terminator) or op.has(Symbol):
        return False
    return op.has(NoMemoryEffect) or all(access in Access.READ | Access.ALLOCATE for access, _ in memory_effects(op))


def is_dead(op: Operation) -> bool:
    return not op.is_used and is_removable(op)
