"""Constants that meet across two ops of the index dialect."""

from __future__ import annotations

from pyopt.dialects import index
from pyopt.dialects.arith import IntPredicate
from pyopt.ir import Builder, constant_int
from pyopt.rewrite import NoMatch, Rewrite, build_folded, pattern, pattern_for

_ASSOCIATIVE = (index.Add, index.Mul, index.MaxS, index.MaxU, index.MinS, index.MinU, index.And, index.Or, index.XOr)


@pattern_for(_ASSOCIATIVE)
def gather_index_constants(op: index.IndexBinary, b: Builder) -> Rewrite:
    """(x + 1) + 2 is x + (1 + 2)."""
    kind = type(op)
    inner = op.lhs.defined_by(kind)
    if not inner or op.rhs.constant is None or inner.rhs.constant is None or inner.lhs.constant is not None:
        return NoMatch("it does not apply a constant to the like op of a value and a constant")
    return [b(kind(inner.lhs, build_folded(b, kind(op.rhs, inner.rhs))))]


@pattern
def compare_difference_with_zero(op: index.Cmp, b: Builder) -> Rewrite:
    """Only for equality: a difference may wrap around, and so have the wrong sign."""
    if op.predicate in (IntPredicate.EQ, IntPredicate.NE):
        if (difference := op.lhs.defined_by(index.Sub)) and constant_int(op.rhs) == 0:
            return [b(index.Cmp(op.predicate, difference.lhs, difference.rhs))]
        if (difference := op.rhs.defined_by(index.Sub)) and constant_int(op.lhs) == 0:
            return [b(index.Cmp(op.predicate, difference.rhs, difference.lhs))]
    return NoMatch("it does not ask whether a difference is zero")
