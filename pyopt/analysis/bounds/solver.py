"""Bounds on indices and on the sizes of tensors, found by putting each value's own bounds in its place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

from pyopt import ir
from pyopt.interfaces.bounds import Extent, Facts, Quantity, Term, ValueBounds
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.loops import Slot
from pyopt.ir import (
    DYNAMIC,
    AffineBinary,
    AffineConstant,
    AffineExpr,
    AffineSymbol,
    Operation,
    Value,
    constant_int,
)

_AboutExtent = Callable[[Value, int], Facts]

_S0, _S1 = ir.affine_symbols(2)

# Each `min` and `max` multiplies the ways to go on. Loops tiled five times over need a tenth of this.
_MOST_STEPS: Final = 1000


def upper_bound(term: Term, is_known: Callable[[Value], bool] = lambda _: False) -> Term | None:
    """A term that is never less, and mentions only known values. It is the least constant found, if any is."""
    solver = _Solver(is_known, _about_extent)
    found = list(solver.upper_bounds(solver.adopt(term)))
    constants = [expr for expr in found if isinstance(expr, AffineConstant)]
    best = min(constants, key=lambda constant: constant.value) if constants else next(iter(found), None)
    return None if best is None else Term(best, solver.variables)


def constant_bound(expr: AffineExpr, *symbols: Quantity) -> int | None:
    """A number that the expression never exceeds."""
    bound = upper_bound(Term(expr, symbols))
    return None if bound is None else bound.expr.evaluate(())


def largest(quantity: Quantity) -> int | None:
    return constant_bound(_S0, quantity)


def is_never_negative(expr: AffineExpr, *symbols: Quantity) -> bool:
    """That no size is negative often settles it, without following each tensor back to where it was made."""
    return any(_never_exceeds_zero(Term(-expr, symbols), about) for about in (_about_any_extent, _about_extent))


def _never_exceeds_zero(term: Term, about_extent: _AboutExtent) -> bool:
    solver = _Solver(lambda _: False, about_extent)
    bounds = solver.upper_bounds(solver.adopt(term))
    return any(isinstance(bound, AffineConstant) and bound.value <= 0 for bound in bounds)


def are_equal(first: Quantity, second: Quantity) -> bool:
    """False if they may differ, or if that cannot be ruled out."""
    return first == second or all(is_never_negative(gap, first, second) for gap in (_S0 - _S1, _S1 - _S0))


class _Solver:
    def __init__(self, is_known: Callable[[Value], bool], about_extent: _AboutExtent) -> None:
        self.variables: list[Value | Extent] = []
        self._symbols: dict[Value | Extent, AffineExpr] = {}
        self._about_extent = about_extent
        self._facts: list[Facts] = []
        self._is_known = is_known

    def adopt(self, term: Term) -> AffineExpr:
        """The term's expression, over this solver's variables."""
        return term.expr.substitute((), [self._name(each) for each in term.symbols])

    def _name(self, quantity: Quantity) -> AffineExpr:
        number = quantity.tensor.shape[quantity.dim] if isinstance(quantity, Extent) else constant_int(quantity)
        if number not in (None, DYNAMIC):
            return AffineConstant(number)
        assert not isinstance(quantity, int)
        if quantity not in self._symbols:
            self._symbols[quantity] = AffineSymbol(len(self.variables))
            self.variables.append(quantity)
            facts = self._about_extent(*quantity) if isinstance(quantity, Extent) else _about_index(quantity)
            self._facts.append(facts)
        return self._symbols[quantity]

    def upper_bounds(self, start: AffineExpr) -> Iterator[AffineExpr]:
        pending = [start]
        for _ in range(_MOST_STEPS):
            if not pending:
                return
            expr = ir.simplify(pending.pop())
            unknown = [k for k in sorted(expr.symbols) if not self._is_known(self._subject(k))]
            if not unknown:
                if expr.symbols or isinstance(expr, AffineConstant):  # Otherwise it divides by zero.
                    yield expr
                continue
            k = self._most_urgent(unknown)
            facts = self._facts[k]
            sides = {1: facts.at_most, -1: facts.at_least, 0: ()}
            terms = [facts.equal] if facts.equal else sides[_slope(expr, k)]
            pending += [expr.replace({AffineSymbol(k): self.adopt(term)}) for term in reversed(terms)]

    def _subject(self, k: int) -> Value:
        variable = self.variables[k]
        return variable.tensor if isinstance(variable, Extent) else variable

    def _most_urgent(self, unknown: Sequence[int]) -> int:
        """Definitions first, then from the inside out, so that what values have in common can cancel."""
        first = [k for k in unknown if self._facts[k].equal is not None] or unknown
        owners = {k: block.parent if (block := self._subject(k).block) else None for k in first}
        innermost = _innermost(filter(None, owners.values()))
        return min(first, key=lambda k: (owners[k] is not innermost, self._subject(k).op is None))


def _innermost(ops: Iterable[Operation]) -> Operation | None:
    """Of ops that lie one inside the other. All climb in step, so that the depth of the nest does not count."""
    climbs = {op: op.ancestors() for op in ops}
    while len(climbs) > 1:
        for op in list(climbs):
            if op in climbs and len(climbs) > 1:
                outer = next(climbs[op], op)  # The op that it meets, or itself if it is the first to reach the top.
                climbs.pop(outer, None)
    return next(iter(climbs), None)


def _slope(expr: AffineExpr, symbol: int) -> int:
    """1 if the expression never falls as the symbol grows, -1 if it never rises, and otherwise 0."""
    slopes = set()
    for atom, factor in ir.linear_form(expr)[0].items():
        match atom:
            case _ if symbol not in atom.symbols:
                continue
            case AffineSymbol():
                slope = 1
            case AffineBinary("floordiv" | "ceildiv", dividend, divisor) if symbol not in divisor.symbols:
                is_negative = isinstance(divisor, AffineConstant) and divisor.value <= 0
                slope = 0 if is_negative else _slope(dividend, symbol)
            case _:
                slope = 0
        slopes.add(slope if factor > 0 else -slope)
    return slopes.pop() if len(slopes) == 1 else 0


def _about_index(value: Value) -> Facts:
    bounds = ValueBounds.of(value.owner)
    return (bounds.about_index(value) if bounds else None) or Facts()


def _about_extent(value: Value, dim: int) -> Facts:
    bounds = ValueBounds.of(value.owner)
    if bounds and (facts := bounds.about_extent(value, dim)):
        return facts
    if isinstance(value.op, DestinationStyle) and value.op.destinations[value.index].type.is_ranked:
        return Facts.same_as(Extent(value.op.destinations[value.index], dim))
    if (slot := Slot.of(value)) and slot.keeps_shape():
        return Facts.same_as(Extent(slot.initial, dim))
    return _about_any_extent(value, dim)


def _about_any_extent(value: Value, dim: int) -> Facts:
    return Facts(at_least=[Term.of(0)])
