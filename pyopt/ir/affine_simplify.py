"""Bring an affine expression to a normal form: a sum of multiples of atoms, and a constant."""

from __future__ import annotations

from collections.abc import Iterable
from math import gcd, inf

from pyopt.ir.affine_expr import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineSymbol, combine
from pyopt.support.integers import fits_int64

_ZERO, _ONE = AffineConstant(0), AffineConstant(1)

LinearForm = dict[AffineExpr, int]
"""The coefficient of each atom: a dimension, a symbol, a quotient, a term that is not linear, or the constant 1."""


def simplify(expr: AffineExpr) -> AffineExpr:
    """An expression stays as it is if its normal form needs a number that no index holds."""
    flattener = _Flattener()
    if _is_linear(expr):
        normal = flattener.rebuild(flattener.flatten(expr))
    else:
        reduced = _cancel_divisors(expr)
        form = flattener.flatten(reduced)
        normal = flattener.rebuild(form)
        if normal is not reduced and not _is_linear(reduced):
            normal = flattener.rebuild_by_inputs(form)
    fits = normal is expr or all(fits_int64(each.value) for each in normal.walk() if isinstance(each, AffineConstant))
    return normal if fits else expr


def linear_form(expr: AffineExpr) -> tuple[LinearForm, int]:
    """The nonzero coefficients of the atoms, and the constant term."""
    form = _Flattener().flatten(expr)
    return form, form.pop(_ONE, 0)


def _is_linear(expr: AffineExpr) -> bool:
    """Whether it multiplies and divides only by numbers."""
    if not isinstance(expr, AffineBinary):
        return True
    is_scaled = expr.operator == "+" or isinstance(expr.right, AffineConstant)
    return is_scaled and _is_linear(expr.left) and _is_linear(expr.right)


def _cancel_divisors(expr: AffineExpr) -> AffineExpr:
    """Carry out the divisions by a symbol that is a factor of the dividend. A divisor is positive."""
    if not isinstance(expr, AffineBinary):
        return expr
    operator, left, right = expr.operator, _cancel_divisors(expr.left), _cancel_divisors(expr.right)
    is_by_symbol = isinstance(right, AffineSymbol)
    if operator == "mod" and not isinstance(right, AffineConstant):
        if (is_by_symbol and _exact_quotient(left, right)) or _is_rounded_down(left, right):
            return _ZERO
    elif operator in ("floordiv", "ceildiv") and is_by_symbol:
        return _rounded_quotient(operator, left, right) or combine(operator, left, right)
    return combine(operator, left, right)


def _exact_quotient(dividend: AffineExpr, divisor: AffineExpr) -> AffineExpr | None:
    match dividend:
        case AffineConstant(0):
            return _ZERO
        case _ if dividend is divisor:
            return _ONE
        case AffineBinary("+" | "mod" as operator, left, right):
            first, second = _exact_quotient(left, divisor), _exact_quotient(right, divisor)
            return combine(operator, first, second) if first and second else None
        case AffineBinary("*", left, right):
            if first := _exact_quotient(left, divisor):
                return first * right
            second = _exact_quotient(right, divisor)
            return left * second if second else None
    return None


def _rounded_quotient(operator: str, dividend: AffineExpr, divisor: AffineExpr) -> AffineExpr | None:
    """Two divisions that round alike may change places. In a sum, only one term may be rounded."""
    if exact := _exact_quotient(dividend, divisor):
        return exact
    if not isinstance(dividend, AffineBinary):
        return None
    left, right = dividend.left, dividend.right
    if dividend.operator == operator and (inner := _rounded_quotient(operator, left, divisor)):
        return combine(operator, inner, right)
    for multiple, rest in ((left, right), (right, left)) if dividend.operator == "+" else ():
        if (whole := _exact_quotient(multiple, divisor)) and (rounded := _rounded_quotient(operator, rest, divisor)):
            return whole + rounded
    return None


def _is_rounded_down(expr: AffineExpr, divisor: AffineExpr) -> bool:
    """Whether it is `x - x mod divisor`, however its terms are arranged."""
    form = _Flattener().flatten(expr)
    remainders = [atom for atom in form if isinstance(atom, AffineBinary) and atom.operator == "mod"]
    return any(each.right is divisor and form == _Flattener().flatten(each.left - each) for each in remainders)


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
        return _written_out(form, sorted(form, key=self._place))

    def rebuild_by_inputs(self, form: LinearForm) -> AffineExpr:
        """The order of a semi-affine sum, in which terms stand with their first input: `d0 + d0 * s0 + s0 + d1`."""
        return _written_out(form, sorted(form, key=self._place_by_input))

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

    def _place_by_input(self, atom: AffineExpr) -> tuple[float, ...]:
        match atom:
            case AffineDim(position):
                return position, 0
            case AffineBinary(_, AffineDim(position), AffineConstant()):
                return position, 1, -self._compound_atoms[atom]
            case AffineBinary(_, AffineDim(position), AffineSymbol(other)):
                return position, 2, other
            case AffineSymbol(position):
                return position, 3
            case AffineBinary(_, AffineSymbol(position), AffineSymbol() | AffineConstant()):
                return position, 4, self._compound_atoms[atom]
        return inf, *self._place(atom)


def _written_out(form: LinearForm, atoms: Iterable[AffineExpr]) -> AffineExpr:
    return sum((atom * form[atom] for atom in atoms), _ZERO)


def _sum(first: LinearForm, second: LinearForm) -> LinearForm:
    return {atom: total for atom in first | second if (total := first.get(atom, 0) + second.get(atom, 0))}


def _scaled(form: LinearForm, factor: int) -> LinearForm:
    return {atom: coefficient * factor for atom, coefficient in form.items() if factor}
