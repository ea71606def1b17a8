"""What the ops of the index dialect compute, on indices of 64 bits."""

from __future__ import annotations

from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects import arith, index
from pyopt.interp import arith as arith_rules
from pyopt.interp.arith import Reading, integers
from pyopt.interp.data import Data
from pyopt.interp.machine import Rule, Rules
from pyopt.interp.numbers import Array, signed, unsigned
from pyopt.interp.rules import Flawed, constant, elementwise
from pyopt.ir import Operation

_AS_IN_ARITH: Final[dict[type[Operation], type[Operation]]] = {
    index.DivS: arith.DivSI,
    index.DivU: arith.DivUI,
    index.CeilDivS: arith.CeilDivSI,
    index.CeilDivU: arith.CeilDivUI,
    index.FloorDivS: arith.FloorDivSI,
    index.RemS: arith.RemSI,
    index.RemU: arith.RemUI,
    index.MaxS: arith.MaxSI,
    index.MaxU: arith.MaxUI,
    index.MinS: arith.MinSI,
    index.MinU: arith.MinUI,
    index.And: arith.AndI,
    index.Or: arith.OrI,
    index.XOr: arith.XOrI,
    index.Cmp: arith.CmpI,
    index.CastS: arith.IndexCast,
    index.CastU: arith.IndexCastUI,
}


def _shift(read: Reading, shift: np.ufunc) -> Rule:
    def compute(op: index.IndexBinary, a: Array, b: Array) -> Flawed:
        width = ir.index.width
        values = shift(read(a, width), read(b % width, width))
        return Flawed(values, unsigned(b, width) >= width, "shifts by the width of its type or more")

    return elementwise(compute)


RULES: Final[Rules] = {
    **{own: arith_rules.RULES[twin] for own, twin in _AS_IN_ARITH.items()},
    index.Constant: constant,
    index.BoolConstant: constant,
    index.SizeOf: lambda op, frame: Data(np.int64(ir.index.width)),
    index.Add: integers(signed, np.add),
    index.Sub: integers(signed, np.subtract),
    index.Mul: integers(signed, np.multiply),
    index.Shl: _shift(unsigned, np.left_shift),
    index.ShrS: _shift(signed, np.right_shift),
    index.ShrU: _shift(unsigned, np.right_shift),
}
