"""Affine maps, applied to numbers or to whole arrays of indices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from pyopt.interp.faults import expect
from pyopt.ir import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineMap, AffineSymbol


def apply_map(map: AffineMap, inputs: Sequence[Any]) -> list[Any]:
    """The inputs are the dimensions and then the symbols."""
    return [apply_expr(expr, inputs, map.dim_count) for expr in map.results]


def apply_expr(expr: AffineExpr, inputs: Sequence[Any], dim_count: int) -> Any:
    if isinstance(expr, AffineDim | AffineSymbol):
        return inputs[dim_count + expr.position if isinstance(expr, AffineSymbol) else expr.position]
    if isinstance(expr, AffineConstant):
        return np.int64(expr.value)
    assert isinstance(expr, AffineBinary)
    left, right = apply_expr(expr.left, inputs, dim_count), apply_expr(expr.right, inputs, dim_count)
    if expr.operator in ("+", "*"):
        return left + right if expr.operator == "+" else left * right
    expect(np.all(right > 0), "takes `{}` of a number that is not positive", expr.operator)
    return (
        left % right if expr.operator == "mod" else left // right if expr.operator == "floordiv" else -(-left // right)
    )
