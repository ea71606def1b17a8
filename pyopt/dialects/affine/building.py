"""Builders of index arithmetic, which absorb the `affine.apply` ops that feed them and fold what they can."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from pyopt.dialects.affine.arithmetic import Apply, Max, Min
from pyopt.dialects.affine.composition import Formula, is_affine
from pyopt.dialects.affine.expansion import expand
from pyopt.ir import AffineConstant, AffineExpr, Builder
from pyopt.shapes.mixed import Mixed


def apply(b: Builder, expr: AffineExpr, dims: Sequence[Mixed] = (), symbols: Sequence[Mixed] = ()) -> Mixed:
    formula = Formula.of_mixed([expr], dims, symbols).composed()
    (result,) = formula.exprs
    if isinstance(result, AffineConstant):
        return result.value
    if not is_affine(result):  # Within an affine loop, a factor or a divisor may be a dimension.
        return expand(b, formula)[0]
    return formula.inputs.get(result) or b(Apply(formula.map, formula.operands))


def minimum(
    b: Builder, exprs: Iterable[AffineExpr | int], dims: Sequence[Mixed] = (), symbols: Sequence[Mixed] = ()
) -> Mixed:
    return _extreme(b, Min, min, Formula.of_mixed(exprs, dims, symbols))


def maximum(
    b: Builder, exprs: Iterable[AffineExpr | int], dims: Sequence[Mixed] = (), symbols: Sequence[Mixed] = ()
) -> Mixed:
    return _extreme(b, Max, max, Formula.of_mixed(exprs, dims, symbols))


def _extreme(b: Builder, kind: type[Min | Max], choose: Callable[[Sequence[int]], int], formula: Formula) -> Mixed:
    formula = formula.composed_apart()
    if constants := formula.map.constants:
        return choose(constants)
    return b(kind(formula.map, formula.operands))
