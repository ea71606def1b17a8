"""Questions about affine expressions and integer sets on their own."""

from __future__ import annotations

from pyopt.analysis.dependences.integer_sets import is_affine, largest, names, points, relation, spell
from pyopt.ir import DYNAMIC, AffineBinary, AffineExpr, IntegerSet, Shape


def is_empty(set: IntegerSet) -> bool:
    """False for a set that is not affine."""
    if not all(_is_wholly_affine(expr) for expr, _ in set.constraints):
        return False
    tests = [f"{spell(expr)} {'=' if is_equality else '>='} 0" for expr, is_equality in set.constraints]
    return relation(names(set.dim_count), "", tests, range(set.symbol_count)).is_empty()


def extent_of(expr: AffineExpr, shape: Shape) -> int | None:
    """One more than its greatest value on the subscripts of that shape. None if it can be negative."""
    if not _is_wholly_affine(expr):
        return None
    inside = [f"0 <= i{k}" if size == DYNAMIC else f"0 <= i{k} < {size}" for k, size in enumerate(shape)]
    values = relation(names(len(shape)), "j0", [*inside, f"j0 = {spell(expr)}"]).range()
    last = largest(values) if values.is_subset(points(1, ["i0 >= 0"])) else None
    return None if last is None else last + 1


def _is_wholly_affine(expr: AffineExpr) -> bool:
    return all(is_affine(part) for part in expr.walk() if isinstance(part, AffineBinary))
