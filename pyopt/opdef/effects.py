"""What an op, with all inside it, does to memory, and what a pass may therefore do with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from pyopt.ir import Operation, Symbol
from pyopt.opdef.fields import Access
from pyopt.opdef.op import Effect, Op
from pyopt.opdef.traits import NoMemoryEffect, RecursiveEffects, Terminator

ANYTHING = Effect(~Access.NONE)
_HARMLESS = Access.READ | Access.ALLOCATE


def memory_effects(op: Operation) -> Iterator[Effect]:
    """Lazily, so that a question about a large op ends at the first effect that settles it."""
    return (effect for each in _actors(op) for effect in own_effects(each))


def _actors(op: Operation) -> Iterator[Operation]:
    """The op and those inside it whose effects count as its own."""
    pending = [op]
    while pending:
        if NoMemoryEffect not in (each := pending.pop()).traits:
            yield each
            if RecursiveEffects in each.traits:
                pending += each.children()


def own_effects(op: Operation) -> Sequence[Effect]:
    own = op.effects() if isinstance(op, Op) else None
    return [ANYTHING] if own is None and RecursiveEffects not in op.traits else own or ()


def is_effect_free(op: Operation) -> bool:
    return op.has(NoMemoryEffect) or next(memory_effects(op), None) is None


def has_lasting_effect_itself(op: Operation) -> bool:
    """Whether, leaving aside the ops inside it, it does more than read and allocate."""
    return NoMemoryEffect not in op.traits and any(effect.access not in _HARMLESS for effect in own_effects(op))


def is_removable(op: Operation, needed: set[Operation] | None = None) -> bool:
    """Whether nothing would miss the op if its results were unused.

    `needed` gathers the ops that are found to have a lasting effect, so that a deep nest is searched only once.
    """
    if Terminator in op.traits or Symbol in op.traits:
        return False
    if NoMemoryEffect in op.traits:
        return True
    needed = set() if needed is None else needed
    for each in _actors(op):
        if each in needed or has_lasting_effect_itself(each):
            needed.update([op], takewhile(lambda holder: holder is not op, chain([each], each.ancestors())))
            return False
    return True


def is_dead(op: Operation, needed: set[Operation] | None = None) -> bool:
    return not op.is_used and is_removable(op, needed)
