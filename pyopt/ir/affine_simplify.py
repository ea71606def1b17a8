"""Bring an affine expression to a normal form: a sum of multiples of atoms, and a constant."""

from __future__ import annotations

from math import gcd

from pyopt.ir.affine_expr import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineSymbol, combine
from pyopt.support.integers import fits_int64

_ONE = AffineConstant(1)

LinearForm = dict[AffineExpr, int]
"""The coefficient of each atom: a dimension, a symbol, a quotient, a term that is not linear, or the constant 1."""


def simplify(expr: AffineExpr) -> AffineExpr:
    """An expression stays as it is if its normal form needs a number that no index holds."""
    flattener = _Flattener()
    normal = flattener.rebuild(flattener.flatten(expr))
    fits = normal is expr or all(fits_int64(each.value) for each in normal.walk() if isinstance(each, AffineConstant))
    return normal if fits else expr


def linear_form(expr: AffineExpr) -> tuple[LinearForm, int]:
    """The nonzero coefficients of the atoms, and the constant term."""
    form = _Flattener().flatten(expr)
    return form, form.pop(_ONE, 0)


class _Flattener:
    def __init__(self) -> None:
        self._compound_atoms: dict[AffineExpr, int] = {}  # In order of discovery, which is their order in the sum.

    def flatten(self, expr: AffineExpr) -> LinearForm:
        if not isinstance(expr, AffineBinary):
            return _scaled({_ONE: 1}, expr.value) if isinstance(expr, AffineConstant) else {expr: 1}
        left, right = self.flatten(expr.left), self.flatten(expr.right)
        constant = right.get(_ONE, 0) if right.keys() <= {_ONE} else None
        if expr.operator == "+":
            return _sum(left, right)
        if expr.operator == "*" and constant is not None:
            return _scaled(left, constant)
        if constant is None or constant <= 0:
            return self._atom(combine(expr.operator, self.rebuild(left), self.rebuild(right)))
        if expr.operator != "mod":
            return self._quotient(expr.operator, left, constant)
        if all(coefficient % constant == 0 for coefficient in left.values()):
            return {}
        return _sum(left, _scaled(self._quotient("floordiv", left, constant), -constant))

    def rebuild(self, form: LinearForm) -> AffineExpr:
        total: AffineExpr = AffineConstant(0)
        for atom in sorted(form, key=self._place):
            total += atom * form[atom]
        return total

    def _quotient(self, operator: str, dividend: LinearForm, divisor: int) -> LinearForm:
        common = gcd(divisor, *dividend.values())
        reduced = {atom: coefficient // common for atom, coefficient in dividend.items()}
        if divisor == common:
            return reduced
        return self._atom(combine(operator, self.rebuild(reduced), AffineConstant(divisor // common)))

    def _atom(self, expr: AffineExpr) -> LinearForm:
        if not isinstance(expr, AffineBinary):
            return self.flatten(expr)
        self._compound_atoms.setdefault(expr, len(self._compound_atoms))
        return {expr: 1}

    def _place(self, atom: AffineExpr) -> tuple[int, int]:
        match atom:
            case AffineDim(position):
                return 0, position
            case AffineSymbol(position):
                return 1, position
        return (3, 0) if atom is _ONE else (2, self._compound_atoms[atom])


def _sum(first: LinearForm, second: LinearForm) -> LinearForm:
    return {atom: total for atom in first | second if (total := first.get(atom, 0) + second.get(atom, 0))}


def _scaled(form: LinearForm, factor: int) -> LinearForm:
    return {atom: coefficient * factor for atom, coefficient in form.items() if factor}
