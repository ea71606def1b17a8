"""Spells out the maps, the loops and the body that a named linalg op implies."""

from __future__ import annotations

from pyopt.dialects import linalg
from pyopt.ir import Builder, Operation
from pyopt.rewrite import IN_PLACE, Rewrite, pattern, rewrite_greedily


def generalize(b: Builder, op: linalg.Structured) -> linalg.Generic:
    """Replace the op by a `linalg.generic`, unless it is one."""
    if isinstance(op, linalg.Generic):
        return op
    generic = linalg.Generic(op.sources, op.destinations, op.maps, op.iterators)
    generic.body.adopt(op.regions[0])
    b.replace(op, b.insert(generic).results)
    return generic


@pattern
def generalize_named_op(op: linalg.Implied | linalg.WithPayload, b: Builder) -> Rewrite:
    generalize(b, op)
    return IN_PLACE


def generalize_named_ops(root: Operation) -> None:
    rewrite_greedily(root, [generalize_named_op])
