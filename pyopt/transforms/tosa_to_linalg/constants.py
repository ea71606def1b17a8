"""Constants become arith's."""

from __future__ import annotations

from pyopt.dialects import arith, tosa
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern


@pattern
def const_to_arith(op: tosa.Const, b: Builder) -> Rewrite:
    return [b(arith.Constant(op.values))]
