"""Matrix products, convolutions and pooling: a generic op is one if it has its maps and its body."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any, Final

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.ir import AffineDim, Block, Value
from pyopt.opdef import Commutative, find_dialect, is_effect_free
from pyopt.support.diagnostics import Invalid

_UNSIGNED: Final = {"cast": linalg.TYPE_FN.encode(linalg.TypeFn.UNSIGNED)}


def as_formula(op: linalg.Generic) -> linalg.Structured | None:
    if op.is_parallel or not all(map(is_effect_free, op.scalar_body)):
        return None
    for kind, settings in *_as_products(op), *_as_windows(op):
        if _has_body_of(op, kind, {}):
            return kind(op.inputs, op.outputs, **settings)
        if "cast" in kind.schema.props and _has_body_of(op, kind, _UNSIGNED):
            settings["cast"] = linalg.TypeFn.UNSIGNED
            return kind(op.inputs, op.outputs, **settings)
    return None


def _as_products(op: linalg.Generic) -> Iterator[tuple[type[linalg.Formulaic], dict[str, Any]]]:
    """Either input may be transposed."""
    for kind, batch in (linalg.Matmul, ""), (linalg.BatchMatmul, "b "):
        for lhs, rhs in product(("m k", "k m"), ("k n", "n k")):
            formula = linalg.Formula(" ".join(kind.formula.loops), batch + lhs, batch + rhs, batch + "m n")
            if _steps(op, formula) is not None:
                yield kind, {"indexing_maps": formula.maps()}


def _as_windows(op: linalg.Generic) -> Iterator[tuple[type[linalg.Formulaic], dict[str, Any]]]:
    for kind in _window_ops():
        if (steps := _steps(op, kind.formula)) is None:
            continue
        strides, dilations = steps
        if issubclass(kind, linalg.SlidingWindow):
            yield kind, {"strides": strides, "dilations": dilations}
        elif {*strides, *dilations} == {1}:
            yield kind, {}


@cache
def _window_ops() -> Sequence[type[linalg.Formulaic]]:
    dialect = find_dialect("linalg")
    assert dialect
    return [kind for kind in dialect.ops.values() if issubclass(kind, linalg.Formulaic) and kind.formula.window_count]


def _steps(op: linalg.Generic, formula: linalg.Formula) -> tuple[list[int], list[int]] | None:
    """The strides and the dilations with which the op has the formula, if it has it."""
    if (loops := _name_loops(op, formula)) is None:
        return None
    strides, dilations = [], []
    for index, expr in zip(formula.operands[0], op.maps[0].results, strict=True):
        if "+" not in index:
            continue
        position, offset = (loops[name] for name in index.split("+"))
        factors, constant = ir.linear_form(expr)
        if constant or factors.keys() != {position, offset} or min(factors.values()) < 0:
            return None
        strides.append(factors[position])
        dilations.append(factors[offset])
    return strides, dilations


def _name_loops(op: linalg.Generic, formula: linalg.Formula) -> dict[str, AffineDim] | None:
    """The op's loop for each of the formula. Reductions must keep their order, or sums would round otherwise."""
    maps = op.maps
    if [len(each.results) for each in maps] != [len(indices) for indices in formula.operands]:
        return None
    loops: dict[str, AffineDim] = {}
    for indices, each in zip(formula.operands, maps, strict=True):
        for index, expr in zip(indices, each.results, strict=True):
            if "+" not in index and not (isinstance(expr, AffineDim) and loops.setdefault(index, expr) is expr):
                return None
    order = [loops[name].position for name in formula.loops]
    if sorted(order) != list(range(len(op.iterators))) or tuple(op.iterators[k] for k in order) != formula.iterators:
        return None
    reductions = [k for k in order if op.iterators[k] is linalg.IteratorType.REDUCTION]
    return loops if reductions == sorted(reductions) else None


def _has_body_of(op: linalg.Generic, kind: type[linalg.Formulaic], props: ir.Attributes) -> bool:
    try:
        model = kind.implied_body(ir.types_of(op.operands), props, op.loc)
    except Invalid:
        return False
    return _computes_as(op.scalar_body.terminator.operands[0], model.terminator.operands[0], op.scalar_body)


def _computes_as(value: Value, model: Value, body: Block) -> bool:
    """Flags are left out of account, since they only allow what the model does not."""
    if value.type is not model.type or value.block is not body or type(value.op) is not type(model.op):
        return False
    if value.op is None or model.op is None:
        return value.index == model.index
    if "roundingmode" in value.op.props or value.op.constant is not model.op.constant:
        return False
    orders = [value.op.operands, value.op.operands[::-1]] if value.op.has(Commutative) else [value.op.operands]
    wanted = model.op.operands
    return any(all(_computes_as(*pair, body) for pair in zip(order, wanted, strict=True)) for order in orders)
