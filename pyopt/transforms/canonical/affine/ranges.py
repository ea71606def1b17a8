"""Simplifies affine expressions by what the loops around them say of their inputs."""

from __future__ import annotations

from math import gcd, inf

from pyopt.dialects import affine
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineBinary, AffineConstant, AffineDim, AffineExpr, Value
from pyopt.ir.affine_expr import combine
from pyopt.ir.affine_simplify import linear_form

_Range = tuple[float, float]
"""The least and the greatest value: whole numbers, or infinities."""


class Ranges:
    def __init__(self, formula: Formula) -> None:
        self._loops = {name: loop for name, value in formula.inputs.items() if (loop := _loop_counted_by(value))}

    def simplify(self, expr: AffineExpr) -> AffineExpr:
        if not self._loops or not isinstance(expr, AffineBinary):
            return expr
        expr = combine(expr.operator, self.simplify(expr.left), self.simplify(expr.right))
        if not isinstance(expr, AffineBinary) or not (divisor := _divisor(expr)):
            return expr
        low, high = self.of(expr.left)
        if expr.operator == "mod":
            if low >= 0 and high < divisor:
                return expr.left
        elif (quotients := self.of(expr))[0] == quotients[1]:
            return AffineConstant(int(quotients[0]))
        return self._without_small_remainder(expr, divisor)

    def _without_small_remainder(self, expr: AffineBinary, divisor: int) -> AffineExpr:
        """In `tile + offset`, a quotient needs only the tile and a remainder only the offset."""
        total = expr.left
        terms = (total.left, total.right) if isinstance(total, AffineBinary) and total.operator == "+" else ()
        for tile, offset in zip(terms, reversed(terms), strict=True):
            (low, high), stride = self.of(offset), self._stride(tile)
            if not isinstance(offset, AffineBinary) and low >= 0 and high < stride:
                if expr.operator == "floordiv" and divisor % stride == 0:
                    return tile // divisor
                return offset % divisor if expr.operator == "mod" and stride % divisor == 0 else expr
        return AffineConstant(0) if expr.operator == "mod" and self._stride(total) % divisor == 0 else expr

    def _stride(self, expr: AffineExpr) -> int:
        if isinstance(expr, AffineDim) and (loop := self._loops.get(expr)):
            return gcd(loop.step, *(bound.known_divisor for bound in loop.lower_bound_map.results))
        return expr.known_divisor

    def of(self, expr: AffineExpr) -> _Range:
        if isinstance(expr, AffineBinary) and (divisor := _divisor(expr)):
            low, high = self.of(expr.left)
            if expr.operator == "mod":
                is_one_period = high - low < divisor and low // divisor == high // divisor
                return (low % divisor, high % divisor) if is_one_period else (0, divisor - 1)
            extra = divisor - 1 if expr.operator == "ceildiv" else 0
            return _quotient(low + extra, divisor), _quotient(high + extra, divisor)
        form, constant = linear_form(expr)
        terms = [sorted(factor * end for end in self._of_atom(atom)) for atom, factor in form.items()]
        return constant + sum(low for low, _ in terms), constant + sum(high for _, high in terms)

    def _of_atom(self, atom: AffineExpr) -> _Range:
        if not (loop := self._loops.get(atom)):
            return -inf, inf
        start, stop = loop.constant_bounds
        if start is None or stop is None:
            return -inf if start is None else start, inf if stop is None else stop - 1
        return start, max(start, stop - 1 - (stop - 1 - start) % loop.step)


def simplified_in_loops(formula: Formula) -> Formula:
    return formula._replace(exprs=list(map(Ranges(formula).simplify, formula.exprs)))


def without_dominated(formula: Formula, *, is_max: bool) -> Formula:
    """The expressions of a maximum, or of a minimum, that may decide it."""
    ranges = list(map(Ranges(formula).of, formula.exprs))
    spans = ranges if is_max else [(-high, -low) for low, high in ranges]
    kept: list[AffineExpr] = []
    for k, expr in enumerate(formula.exprs):
        # Of two that are sure to be equal, the first stays.
        if not any((low, -j) > (spans[k][1], -k) for j, (low, _) in enumerate(spans)):
            kept.append(AffineConstant(int(ranges[k][0])) if ranges[k][0] == ranges[k][1] else expr)
    return formula._replace(exprs=kept)


def _loop_counted_by(value: Value) -> affine.For | None:
    owner = value.block.parent if value.block else None
    return owner if isinstance(owner, affine.For) and value is owner.index else None


def _divisor(expr: AffineBinary) -> int | None:
    if expr.operator in "+*" or not isinstance(expr.right, AffineConstant):
        return None
    return expr.right.value if expr.right.value > 0 else None


def _quotient(end: float, divisor: int) -> float:
    return end if abs(end) == inf else end // divisor
