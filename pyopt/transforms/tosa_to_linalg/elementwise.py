"""Elementwise operators: one table of scalar bodies, and one driver that broadcasts."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith, linalg, math, tensor, tosa
from pyopt.ir import AffineMap, Builder, Value
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch, Rewrite, pattern_for
from pyopt.support.diagnostics import require

Body = type[Op] | Callable[..., Value]
"""An op that takes the scalars, or a function of the builder, the TOSA op and the scalars."""


class ByElement(NamedTuple):
    floats: Body | None = None
    ints: Body | None = None


def _float_product(b: Builder, op: tosa.Mul, lhs: Value, rhs: Value) -> Value:
    require(not any(tosa.constant_integers(op.shift, "the shift")), "a float product cannot have a shift")
    return b(arith.MulF(lhs, rhs))


def _reciprocal(b: Builder, op: tosa.Reciprocal, x: Value) -> Value:
    return b(arith.DivF(arith.constant(b, 1.0, x.type), x))


def _float_clamp(b: Builder, op: tosa.Clamp, x: Value) -> Value:
    require(op.nan_mode is tosa.NanMode.PROPAGATE, "NaN must propagate")
    lowest, highest = b(arith.Constant(op.min_val)), b(arith.Constant(op.max_val))
    return b(arith.MaximumF(b(arith.MinimumF(x, highest)), lowest))


SCALAR_BODY: Final[Mapping[type[Op], ByElement]] = {
    tosa.Add: ByElement(floats=arith.AddF, ints=arith.AddI),
    tosa.Sub: ByElement(floats=arith.SubF, ints=arith.SubI),
    tosa.Mul: ByElement(floats=_float_product),
    tosa.Pow: ByElement(floats=math.PowF),
    tosa.Reciprocal: ByElement(floats=_reciprocal),
    tosa.Clamp: ByElement(floats=_float_clamp),
}


@pattern_for(SCALAR_BODY)
def elementwise_to_generic(op: tosa.Operator, b: Builder) -> Rewrite:
    inputs, result = op.operands[:2], op.output
    bodies = SCALAR_BODY[type(op)]
    body: Any = bodies.floats if ir.is_float(inputs[0].element) else bodies.ints
    if body is None:
        return NoMatch("it is not defined on {}", inputs[0].element)
    if not all(value.type.is_static for value in (*inputs, result)):
        return NoMatch("it needs static shapes")

    def payload(*scalars: Value) -> Value:
        made: Value = b(body(*scalars[:-1])) if isinstance(body, type) else body(b, op, *scalars[:-1])
        return made

    maps = [_broadcasting_map(value, result) for value in (*inputs, result)]
    return linalg.generic(b, inputs, [tensor.empty(b, result.shape, result.element)], maps, payload).results


def _broadcasting_map(value: Value, result: Value) -> AffineMap:
    rows = zip(ir.affine_dims(result.rank), value.shape, result.shape, strict=True)
    return AffineMap.of(result.rank, (dim if size == full else 0 for dim, size, full in rows))
