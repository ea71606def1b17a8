"""Ops that evaluate a map: they absorb the `affine.apply` ops before them, and take a normal form."""

from __future__ import annotations

from pyopt.dialects import affine
from pyopt.dialects.affine import Formula
from pyopt.ir import Builder, affine_dims, affine_symbols
from pyopt.ir.affine_simplify import linear_form
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.canonical.affine.ranges import simplified_in_loops

_Extreme = affine.Min | affine.Max


def _rebuilt(b: Builder, op: affine.MapEvaluation, formula: Formula) -> Rewrite:
    if formula.map is op.map and list(formula.operands) == op.operands:
        return NoMatch("its map is already in that form")
    return [b(type(op)(formula.map, formula.operands))]


@pattern
def extreme_of_one(op: _Extreme, b: Builder) -> Rewrite:
    if len(op.map.results) > 1:
        return NoMatch("it has several expressions")
    return [b(affine.Apply(op.map, op.operands))]


@pattern
def drop_repeated_expressions(op: _Extreme, b: Builder) -> Rewrite:
    return _rebuilt(b, op, Formula.of(op.map, op.operands)._replace(exprs=list(dict.fromkeys(op.map.results))))


@pattern
def merge_extremes(op: _Extreme, b: Builder) -> Rewrite:
    formula = Formula.of(op.map, op.operands)
    inner = {name: feeder for name, value in formula.inputs.items() if (feeder := value.defined_by(type(op)))}
    merged = formula._replace(exprs=[expr for expr in formula.exprs if expr not in inner])
    for feeder in filter(None, map(inner.get, formula.exprs)):
        merged = merged.joined(Formula.of(feeder.map, feeder.operands))
    return _rebuilt(b, op, merged)


@pattern
def compose_map(op: affine.Apply | _Extreme, b: Builder) -> Rewrite:
    return _rebuilt(b, op, simplified_in_loops(Formula.of(op.map, op.operands).composed().canonical()))


@pattern
def sort_expressions(op: _Extreme, b: Builder) -> Rewrite:
    """By their coefficients, so that `--cse` finds extremes that differ only in order."""
    inputs = affine_dims(op.map.dim_count) + affine_symbols(op.map.symbol_count)
    keys = {}
    for expr in op.map.results:
        form, constant = linear_form(expr)
        if form.keys() - inputs:
            return NoMatch("{} is not linear", expr)
        keys[expr] = [*(form.get(name, 0) for name in inputs), constant]
    exprs = sorted(op.map.results, key=keys.__getitem__)
    return _rebuilt(b, op, Formula.of(op.map, op.operands)._replace(exprs=exprs))


@pattern
def compose_subscripts(op: affine.Subscripted, b: Builder) -> Rewrite:
    formula = simplified_in_loops(Formula.of(op.map, op.indices).composed().canonical())
    if formula.map is op.map and formula.operands == list(op.indices):
        return NoMatch("its subscripts are already in that form")
    op.map, op.indices = formula.map, formula.operands
    return IN_PLACE
