"""The C library's functions of floats."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.interp.arith import ignoring_nan, maximum, minimum
from pyopt.interp.llvm.library.entries import Entry, Library
from pyopt.interp.machine import Rule
from pyopt.interp.math import erf, fused_multiply_add
from pyopt.interp.numbers import each, round_half_away
from pyopt.interp.rules import approximate, either_zero, elementwise
from pyopt.opdef import exactly


def _exact(function: Callable[..., Any]) -> Rule:
    return elementwise(lambda op, *operands: function(*[operand.astype(np.float64) for operand in operands]))


def _inexact(function: Callable[..., Any]) -> Rule:
    return approximate(_exact(function))


_NAMED_ALIKE: Final = ("cbrt", "cos", "cosh", "exp", "exp2", "expm1", "log", "log10", "log1p", "log2")
_UNARY: Final = {
    **{name: _inexact(getattr(np, name)) for name in (*_NAMED_ALIKE, "sin", "sinh", "tan", "tanh")},
    **{f"a{name}": _inexact(getattr(np, f"arc{name}")) for name in ("cos", "cosh", "sin", "sinh", "tan", "tanh")},
    **{name: _exact(getattr(np, name)) for name in ("ceil", "fabs", "floor", "rint", "sqrt", "trunc")},
    "erf": _inexact(erf),
    "erfc": _inexact(lambda values: each(math.erfc, values, dtype=np.float64)),
    "nearbyint": _exact(np.rint),
    "round": _exact(round_half_away),
    "roundeven": _exact(np.rint),
    "rsqrt": _inexact(lambda values: 1 / np.sqrt(values)),
}
_BINARY: Final = {
    "atan2": _inexact(np.arctan2),
    "copysign": _exact(np.copysign),
    "fmax": either_zero(_exact(ignoring_nan(maximum))),
    "fmin": either_zero(_exact(ignoring_nan(minimum))),
    "fmod": _exact(np.fmod),
    "hypot": _inexact(np.hypot),
    "pow": _inexact(np.float_power),
}
_TERNARY: Final = {"fma": elementwise(lambda op, a, b, c: fused_multiply_add(a, b, c, op.operands[0].type))}

LIBRARY: Final[Library] = {
    name + suffix: Entry(rule, [exactly(type)] * count, exactly(type))
    for count, rules in enumerate([_UNARY, _BINARY, _TERNARY], 1)
    for name, rule in rules.items()
    for suffix, type in (("", ir.f64), ("f", ir.f32))
}
