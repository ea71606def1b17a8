"""When an op runs, in terms of the counters of the loops around it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Final

from pyopt import ir
from pyopt.analysis.dependences.integer_sets import Undecided, any_of, is_affine, names, relation, spell
from pyopt.dialects import affine, arith, scf
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineSymbol, Operation, Value, constant_int
from pyopt.ir.affine_expr import combine
from pyopt.opdef import IsolatedFromAbove
from pyopt.shapes.mixed import Mixed
from pyopt.support.limits import MAX_ANALYZED_DEPTH

if TYPE_CHECKING:
    from islpy import Map, Set

_OPERATORS: Final = {arith.AddI: AffineExpr.__add__, arith.SubI: AffineExpr.__sub__, arith.MulI: AffineExpr.__mul__}
_LONGEST_CHAIN: Final = 24
"""Of the ops that compute one index. What lies further back is taken to be any number."""


class Numbering:
    """Gives a symbol to each value, or other term, that is no affine function of counters."""

    def __init__(self) -> None:
        self.terms: list[Hashable] = []
        self._positions: dict[Hashable, int] = {}

    def symbol(self, term: Hashable) -> AffineSymbol:
        if term not in self._positions:
            self._positions[term] = len(self.terms)
            self.terms.append(term)
        return AffineSymbol(self._positions[term])

    def formula(self, expr: AffineExpr, counters: Sequence[Value]) -> Formula | None:
        """None unless an affine op could compute it."""
        positions = sorted(expr.symbols)
        values = [term for k in positions if isinstance(term := self.terms[k], Value) and affine.is_valid_dim(term)]
        if len(values) < len(positions):
            return None
        renamed = expr.replace({AffineSymbol(old): AffineSymbol(new) for new, old in enumerate(positions)})
        return Formula([renamed], counters, values).canonical()


class Iterations:
    """The runs of an op during one run of `top`, which is the op itself or one around it.

    An iteration is named by the counters of `loops`. All that is defined outside `top` is a symbol that stays fixed.
    """

    def __init__(self, numbering: Numbering, top: Operation, op: Operation) -> None:
        self.loops: list[affine.For] = []
        """From `top` inward, as far as only affine loops and conditions lie between."""
        self.is_exact = True
        """If not, the op runs in some of these iterations, perhaps several times."""
        self._numbering = numbering
        self._terms: dict[Value, AffineExpr] = {}
        self._conditions: list[str] = []
        self._symbols: set[int] = set()
        self._free: set[int] = set()
        """The symbols that take many values in one iteration."""
        path = [op, *islice(op.ancestors(), 2 * MAX_ANALYZED_DEPTH)]
        if top not in path[: MAX_ANALYZED_DEPTH + 1]:
            raise Undecided(f"it is nested more than {MAX_ANALYZED_DEPTH} deep")
        self._inside = set(path[1 : path.index(top) + 1])
        self._is_ordered = True
        end = next((k for k, each in enumerate(path) if k and each.has(IsolatedFromAbove)), len(path))
        for k in reversed(range(1, max(end, path.index(top) + 1))):
            self._enter(path[k], path[k - 1])

    def varies(self, value: Value) -> bool:
        return value.block is not None and value.block.parent in self._inside

    def is_known(self, exprs: Iterable[AffineExpr]) -> bool:
        """Whether the iteration settles them."""
        return all(self._free.isdisjoint(expr.symbols) for expr in exprs)

    def lane(self, size: AffineExpr | None) -> AffineExpr:
        """Stands for each number from zero up to the size."""
        symbol = self._free_symbol(("lane", len(self._free)))
        if size is not None:
            self._conditions.append(f"0 <= {self._spell(symbol)} < {self._spell(size)}")
        return symbol

    def term(self, value: Mixed, depth: int = 0) -> AffineExpr:
        if (number := constant_int(value)) is not None:
            return AffineConstant(number)
        assert isinstance(value, Value)
        if value not in self._terms:
            found = self._computed(value, depth) if depth < _LONGEST_CHAIN else None
            if found is None or not affine.may_grow(AffineDim(0), found):
                found = self._free_symbol(value) if self.varies(value) else self._numbering.symbol(value)
            self._terms[value] = found
        return self._terms[value]

    def terms(self, formula: Formula, depth: int = 0) -> list[AffineExpr]:
        dims, symbols = ([self.term(value, depth) for value in each] for each in (formula.dims, formula.symbols))
        return [self.linearized(expr.substitute(dims, symbols)) for expr in formula.exprs]

    def linearized(self, expr: AffineExpr) -> AffineExpr:
        """With a symbol for each product or quotient of two unknowns."""
        if not isinstance(expr, AffineBinary):
            return expr
        expr = combine(expr.operator, self.linearized(expr.left), self.linearized(expr.right))
        if not isinstance(expr, AffineBinary) or is_affine(expr):
            return expr
        if expr.is_symbolic and self.is_known([expr]):
            return self._numbering.symbol(expr)
        return self._free_symbol(("varying", expr))

    def to(self, exprs: Sequence[AffineExpr]) -> Map:
        """Takes each iteration to the values of the expressions."""
        conditions = [*self._conditions, *(f"j{k} = {self._spell(expr)}" for k, expr in enumerate(exprs))]
        if free := self._free & self._symbols:
            conditions = [f"exists ({', '.join(f'p{k}' for k in sorted(free))} : {' and '.join(conditions)})"]
        return relation(names(len(self.loops)), names(len(exprs), "j"), conditions, self._symbols - free)

    @property
    def domain(self) -> Set:
        return self.to(()).domain()

    def _computed(self, value: Value, depth: int) -> AffineExpr | None:
        op = value.op
        if isinstance(op, affine.Apply):
            return self.terms(Formula.of(op.map, op.operands), depth + 1)[0]
        if isinstance(op, arith.AddI | arith.SubI | arith.MulI) and value.type is ir.index:
            left, right = (self.term(operand, depth + 1) for operand in op.operands)
            return self.linearized(_OPERATORS[type(op)](left, right))
        return None

    def _free_symbol(self, term: Hashable) -> AffineExpr:
        symbol = self._numbering.symbol(("free", term))
        self._free.add(symbol.position)
        return symbol

    def _spell(self, expr: AffineExpr) -> str:
        self._symbols |= expr.symbols
        return spell(expr)

    def _enter(self, holder: Operation, child: Operation) -> None:
        if isinstance(holder, affine.For):
            self._enter_loop(holder)
        elif isinstance(holder, affine.If):
            self._enter_branch(holder, is_then=child.block is holder.then_region.entry)
        elif holder in self._inside:
            self.is_exact = self._is_ordered = False
            for counter, start, stop, step in _scf_ranges(holder):
                self._add_range(counter, [self.term(start)], [self.term(stop)], constant_int(step) or 1)

    def _enter_loop(self, loop: affine.For) -> None:
        if loop in self._inside and self._is_ordered:
            self._terms[loop.index] = AffineDim(len(self.loops))
            self.loops.append(loop)
        starts = self.terms(Formula.of(loop.lower_bound_map, loop.lower_bound_operands))
        stops = self.terms(Formula.of(loop.upper_bound_map, loop.upper_bound_operands))
        self._add_range(loop.index, starts, stops, loop.step)

    def _add_range(self, index: Value, starts: list[AffineExpr], stops: list[AffineExpr], step: int) -> None:
        counter = self._spell(self.term(index))
        self._conditions += [f"{counter} >= {self._spell(start)}" for start in starts]
        self._conditions += [f"{counter} < {self._spell(stop)}" for stop in stops]
        if step > 1:
            first = spell(starts[0]) if len(starts) == 1 else f"max({', '.join(map(spell, starts))})"
            self._conditions.append(f"({counter} - {first}) mod {step} = 0")
        self.is_exact &= self.is_known([*starts, *stops])

    def _enter_branch(self, op: affine.If, *, is_then: bool) -> None:
        constraints, split = op.condition.constraints, op.condition.dim_count
        exprs = self.terms(Formula([expr for expr, _ in constraints], op.operands[:split], op.operands[split:]))
        comparisons = {True: "=", False: ">="} if is_then else {True: "!=", False: "<"}
        tests = [
            f"{self._spell(expr)} {comparisons[kind]} 0" for expr, (_, kind) in zip(exprs, constraints, strict=True)
        ]
        self._conditions += tests if is_then else [any_of(tests)]
        self.is_exact &= self.is_known(exprs)


def _scf_ranges(op: Operation) -> Iterable[tuple[Value, Value, Value, Value]]:
    """Each counter with its start, stop and step."""
    if isinstance(op, scf.For) and op.index.type is ir.index and not op.unsigned_cmp:
        return [(op.index, op.lower_bound, op.upper_bound, op.step)]
    if isinstance(op, scf.Parallel):
        return zip(op.induction_variables, op.lower_bound, op.upper_bound, op.step, strict=True)
    return ()
