"""The intrinsics on floats. Most mean what an op of math or arith does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, llvm, math
from pyopt.interp import arith as arith_rules
from pyopt.interp import math as math_rules
from pyopt.interp.arith import fast_math
from pyopt.interp.data import Data
from pyopt.interp.llvm.values import Held
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.math import fused_multiply_add
from pyopt.interp.numbers import Array, as_type, float_info, precision, round_half_away, saturated, signed, to_bits
from pyopt.interp.rules import Flawed, approximate, elementwise
from pyopt.ir import Operation

_TWINS: Final[dict[type[Operation], type[Operation]]] = {
    llvm.FAbs: math.AbsF,
    llvm.Ceil: math.Ceil,
    llvm.Floor: math.Floor,
    llvm.FTrunc: math.Trunc,
    llvm.Round: math.Round,
    llvm.RoundEven: math.RoundEven,
    llvm.Rint: math.RoundEven,
    llvm.NearbyInt: math.RoundEven,
    llvm.Sqrt: math.Sqrt,
    llvm.Exp: math.Exp,
    llvm.Exp2: math.Exp2,
    llvm.Log: math.Log,
    llvm.Log2: math.Log2,
    llvm.Log10: math.Log10,
    llvm.Sin: math.Sin,
    llvm.Cos: math.Cos,
    llvm.Tan: math.Tan,
    llvm.ASin: math.Asin,
    llvm.ACos: math.Acos,
    llvm.ATan: math.Atan,
    llvm.Sinh: math.Sinh,
    llvm.Cosh: math.Cosh,
    llvm.Tanh: math.Tanh,
    llvm.ATan2: math.Atan2,
    llvm.Pow: math.PowF,
    llvm.CopySign: math.CopySign,
    llvm.MaxNum: arith.MaxNumF,
    llvm.MinNum: arith.MinNumF,
    llvm.Maximum: arith.MaximumF,
    llvm.Minimum: arith.MinimumF,
}
_FARTHEST_SCALING: Final = 5_000
"""Beyond it, any f64 becomes zero or infinite."""


def _power(op: llvm.PowI, base: Array, exponent: Array) -> Any:
    exponent = signed(exponent, op.power.element.width)
    magnitude = np.abs(base.astype(np.float64)) ** exponent.astype(np.float64)
    return np.where(np.signbit(base) & (exponent & 1 == 1), -magnitude, magnitude)


def _scaled(op: llvm.LoadExp, values: Array, exponent: Array) -> Any:
    steps = np.clip(signed(exponent, op.power.element.width).astype(np.float64), -_FARTHEST_SCALING, _FARTHEST_SCALING)
    return np.ldexp(values.astype(np.float64), steps.astype(np.int32))


def _to_integer(to_whole: Callable[[Array], Array]) -> Rule:
    def compute(op: Any, values: Array) -> Flawed:
        whole, bound = to_whole(values.astype(np.float64)), 2.0 ** (op.res.element.width - 1)
        fits = (whole >= -bound) & (whole < bound)
        return Flawed(saturated(whole, op.res.element), ~fits, "converts a float out of range")

    return elementwise(compute)


def _pair(function: Callable[[Array], tuple[Array, Array]], *, is_exact: bool) -> Rule:
    def rule(op: Any, frame: Frame) -> Held:
        source = frame[op.a]
        if not is_exact:
            frame.machine.run.leeway.allow_rounding(op.a.element)
        parts = zip(function(source.values.astype(np.float64)), op.res.type.members, strict=True)
        return tuple(Data(as_type(values, type.element), source.origins) for values, type in parts)

    return rule


def _is_of_class(op: llvm.IsFPClass, values: Array) -> Any:
    element = op.a.element
    size = np.abs(values.astype(np.float64))
    rank = np.select([size == 0, size < float(float_info(element).smallest_normal), size < np.inf], [0, 1, 2], 3)
    is_quiet = to_bits(values, element) >> precision(element) - 2 & 1
    bit = np.where(np.isnan(size), is_quiet.astype(int), np.where(np.signbit(values), 5 - rank, 6 + rank))
    return as_type(op.bit >> bit, ir.i1)


_FUSED: Final = fast_math(lambda op, a, b, c: fused_multiply_add(a, b, c, op.res.element))

RULES: Final[Rules] = {
    **{own: {**math_rules.RULES, **arith_rules.RULES}[twin] for own, twin in _TWINS.items()},
    llvm.Exp10: approximate(fast_math(lambda op, values: 10 ** values.astype(np.float64))),
    llvm.FMA: _FUSED,
    llvm.FMulAdd: approximate(_FUSED),
    llvm.PowI: approximate(fast_math(_power)),
    llvm.LoadExp: fast_math(_scaled),
    llvm.LRound: _to_integer(round_half_away),
    llvm.LLRound: _to_integer(round_half_away),
    llvm.LRint: _to_integer(np.rint),
    llvm.LLRint: _to_integer(np.rint),
    llvm.FractionExp: _pair(np.frexp, is_exact=True),
    llvm.SinCos: _pair(lambda values: (np.sin(values), np.cos(values)), is_exact=False),
    llvm.IsFPClass: elementwise(_is_of_class),
}
