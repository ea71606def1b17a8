"""Whether an op may run where it would not have. Unless it says so, it may not."""

from __future__ import annotations

from pyopt.interfaces.base import Interface
from pyopt.ir import Operation
from pyopt.opdef import Pure, RecursiveEffects


class Speculatable(Interface):
    """An op that cannot fault under some condition. One that never can is `Pure` instead."""

    def is_speculatable(self) -> bool:
        """Whether, leaving aside its regions, the op ends and has no undefined behaviour.

        Only types, properties and the ops that define its operands count. What a branch around it checks does not.
        """
        raise NotImplementedError


def is_speculatable(op: Operation) -> bool:
    """Whether the op, with all that it runs, is sure to end and free of undefined behaviour."""
    pending = [op]
    for each in pending:
        if not is_speculatable_itself(each):
            return False
        if each.has(RecursiveEffects):
            pending += each.children()
    return True


def is_speculatable_itself(op: Operation) -> bool:
    """Leaving aside the ops inside it."""
    return op.is_speculatable() if isinstance(op, Speculatable) else op.has(Pure)
