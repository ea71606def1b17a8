"""What is known of the range of a loop, and of the `affine.min` and `affine.max` ops that depend on its counter."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import is_never_negative
from pyopt.dialects import affine, arith, scf
from pyopt.dialects.affine import Formula
from pyopt.interfaces.loops import CountedLoop
from pyopt.ir import AffineConstant, AffineExpr, AffineSymbol, Builder, Value, constant_int
from pyopt.rewrite import NoMatch, Rewrite
from pyopt.shapes.mixed import Mixed

START, STOP, STEP = ir.affine_symbols(3)
_UNKNOWN: Final = NoMatch("the ranges of the counters do not tell which of its results wins")


def counts_in_indices(loop: scf.For) -> bool:
    """Whether affine expressions can speak of its bounds."""
    return loop.index.type is ir.index and not loop.unsigned_cmp


def never_starts_beyond_stop(loop: scf.For) -> bool:
    return counts_in_indices(loop) and is_never_negative(STOP - START, loop.lower_bound, loop.upper_bound)


def always_runs(loop: CountedLoop) -> bool:
    if loop.trip_count is not None or not isinstance(loop, scf.For):
        return bool(loop.trip_count)
    return counts_in_indices(loop) and is_never_negative(STOP - START - 1, loop.lower_bound, loop.upper_bound)


def runs(b: Builder, loop: scf.For) -> Value:
    """Build the test of whether it does."""
    less = arith.IntPredicate.ULT if loop.unsigned_cmp else arith.IntPredicate.SLT
    return b(arith.CmpI(less, loop.lower_bound, loop.upper_bound))


class Range(NamedTuple):
    """The least and the greatest value of a counter, in terms of `START`, `STOP` and `STEP`."""

    bounds: Sequence[Mixed]
    least: AffineExpr | None = None
    greatest: AffineExpr | None = None


def range_of(counter: Value) -> Range | None:
    """If the value is the counter of an `scf` loop."""
    match counter.owner:
        case scf.For() as loop if counter is loop.index and counts_in_indices(loop):
            bounds: Sequence[Mixed] = loop.operands[:3]
        case scf.Parallel() | scf.Forall() as nest if counter in nest.induction_variables:
            bounds = [each[counter.index] for each in (nest.lower_bound, nest.upper_bound, nest.step)]
        case _:
            return None
    start, stop, step = map(constant_int, bounds)
    if start is None or stop is None or step is None or step <= 0:
        return Range(bounds, START, STOP - 1)
    return Range(bounds, START, AffineConstant(max(start, stop - 1 - (stop - 1 - start) % step)))


def settle_extreme(b: Builder, op: affine.Min | affine.Max, ranges: Mapping[Value, Range]) -> Rewrite:
    """The one result of the map that wins wherever the counters are in their ranges."""
    facts = _Facts(ranges)
    names = [facts.name(value) for value in op.operands]
    count, sign = op.map.dim_count, 1 if isinstance(op, affine.Min) else -1
    results = [ir.simplify(expr.substitute(names[:count], names[count:])) for expr in op.map.results]
    for winner in sorted(results, key=lambda expr: not isinstance(expr, AffineConstant)):
        if all(facts.is_never_negative((other - winner) * sign) for other in results):
            formula = facts.formula(winner, keeps_dims=op.operands[:count])
            return [b(affine.Apply(formula.map, formula.operands))]
    return _UNKNOWN


class _Facts:
    """Gives each value a symbol, and knows the ends of those that are counters."""

    def __init__(self, ranges: Mapping[Value, Range]) -> None:
        self._values: list[Value] = []
        self._ends: dict[AffineExpr, Sequence[AffineExpr | None]] = {}
        self._counters = list(ranges)
        for counter, (bounds, *ends) in ranges.items():
            name, names = self.name(counter), [self.name(bound) for bound in bounds]
            self._ends[name] = [None if end is None else end.substitute((), names) for end in ends]

    def name(self, value: Mixed) -> AffineExpr:
        if (number := constant_int(value)) is not None:
            return AffineConstant(number)
        assert isinstance(value, Value)
        if value not in self._values:
            self._values.append(value)
        return AffineSymbol(self._values.index(value))

    def is_never_negative(self, expr: AffineExpr) -> bool:
        """Puts each counter at the end where the expression is least. That may bring in an outer counter."""
        for _ in range(len(self._ends) ** 2 + 1):
            form, constant = ir.linear_form(expr)
            counter = next((name for name in self._ends if name in form), None)
            if counter is None:
                return not form and constant >= 0
            least, greatest = self._ends[counter]
            if (end := least if form[counter] > 0 else greatest) is None:
                return False
            expr = expr + (end - counter) * form[counter]
        return False

    def formula(self, expr: AffineExpr, keeps_dims: Sequence[Value]) -> Formula:
        fixed = {name: ends[0] for name, ends in self._ends.items() if ends[0] is ends[1] and ends[0] is not None}
        dims = list(dict.fromkeys([*self._counters, *filter(affine.is_only_a_dim, keeps_dims)]))
        roles = [ir.AffineDim(dims.index(value)) if value in dims else self.name(value) for value in self._values]
        return Formula([expr.replace(fixed).substitute((), roles)], dims, self._values).canonical()
