"""The bounds of affine loops, and the conditions of `affine.if`."""

from __future__ import annotations

from pyopt.dialects import affine
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineConstant, Builder, IntegerSet
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, fold_pattern, pattern
from pyopt.transforms.canonical.affine.ranges import without_dominated
from pyopt.transforms.generic.regions import drop_else_if_empty, is_empty


@fold_pattern
def compose_bounds(op: affine.For, b: Builder) -> Rewrite:
    lower = _bound(Formula.of(op.lower_bound_map, op.lower_bound_operands), is_max=True)
    upper = _bound(Formula.of(op.upper_bound_map, op.upper_bound_operands), is_max=False)
    if (lower.map, upper.map) == (op.lower_bound_map, op.upper_bound_map):
        return NoMatch("its bounds are already in that form")
    op.lower_bound_map, op.lower_bound_operands = lower.map, lower.operands
    op.upper_bound_map, op.upper_bound_operands = upper.map, upper.operands
    return IN_PLACE


def _bound(formula: Formula, *, is_max: bool) -> Formula:
    formula = without_dominated(formula.composed().canonical(), is_max=is_max)
    return formula._replace(exprs=list(dict.fromkeys(formula.exprs)))


@fold_pattern
def skip_idle_loop(op: affine.For, b: Builder) -> Rewrite:
    trips = op.trip_count
    if trips == 0 and op.results:
        return op.inits
    if not is_empty(op.body) or op.index in op.yielded:
        return NoMatch("its body computes something")
    moved = [value for value, carried in zip(op.yielded, op.carried, strict=True) if value is not carried]
    if moved and (trips is None or (trips > 1 and any(value in op.carried for value in moved))):
        return NoMatch("its results depend on how often it runs")
    initial = dict(zip(op.carried, op.inits, strict=True))
    return [initial.get(value, value) for value in op.yielded]


@fold_pattern
def compose_parallel_bounds(op: affine.Parallel, b: Builder) -> Rewrite:
    split = op.lower_bounds_map.input_count
    lower = Formula.of(op.lower_bounds_map, op.operands[:split]).composed()
    upper = Formula.of(op.upper_bounds_map, op.operands[split:]).composed()
    operands = [*lower.operands, *upper.operands]
    if (lower.map, upper.map, operands) == (op.lower_bounds_map, op.upper_bounds_map, op.operands):
        return NoMatch("its bounds are already in that form")
    op.lower_bounds_map, op.upper_bounds_map, op.map_operands = lower.map, upper.map, operands
    return IN_PLACE


@fold_pattern
def compose_condition(op: affine.If, b: Builder) -> Rewrite:
    exprs, split = [expr for expr, _ in op.condition.constraints], op.condition.dim_count
    formula = Formula(exprs, op.operands[:split], op.operands[split:])
    formula = (
        formula.composed() if any(each.defined_by(affine.Apply) for each in op.operands) else formula
    ).canonical()
    constraints = zip(formula.exprs, (is_equality for _, is_equality in op.condition.constraints), strict=True)
    condition = IntegerSet(len(formula.dims), len(formula.symbols), tuple(constraints))
    if condition is op.condition and list(formula.operands) == op.operands:
        return NoMatch("its condition is already in that form")
    op.condition, op.arguments = condition, formula.operands
    return IN_PLACE


@pattern
def drop_empty_else(op: affine.If, b: Builder) -> Rewrite:
    return drop_else_if_empty(b, op, op.else_region)


@pattern
def take_known_branch(op: affine.If, b: Builder) -> Rewrite:
    match op.condition.constraints:
        case ((AffineConstant(0 | 1 as difference), True),):
            taken = op.else_region if difference else op.then_region
            return b.inline_body(taken.entry, ()) if taken.blocks else []
    return NoMatch("its set is neither empty nor everything")
