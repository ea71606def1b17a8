"""Finds the named op that a `linalg.generic` spells out."""

from __future__ import annotations

from pyopt.dialects import linalg
from pyopt.ir import Builder, Operation
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_greedily
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.linalg.specialization.formulas import as_formula
from pyopt.transforms.linalg.specialization.pointwise import as_arithmetic, as_movement, unfold_input_maps


def specialize(b: Builder, op: linalg.Generic) -> linalg.Structured | NoMatch:
    """Build an op that computes exactly the same. The caller replaces the generic one."""
    if len(op.outputs) != 1:
        return NoMatch("a named op has one destination")
    named = as_movement(op) or as_arithmetic(op) or as_formula(op)
    return b.insert(named) if named else NoMatch("no named op has these maps and this body")


@pattern
def specialize_generic(op: linalg.Generic, b: Builder) -> Rewrite:
    named = specialize(b, op)
    return named if isinstance(named, NoMatch) else named.results


def specialize_generic_ops(root: Operation) -> None:
    rewrite_greedily(root, with_folds(root, [specialize_generic, unfold_input_maps]))
