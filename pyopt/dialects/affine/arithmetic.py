"""Ops that evaluate an affine map."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.affine.syntax import Application
from pyopt.dialects.affine.validity import KeepsDims, is_valid_dim, is_valid_symbol, require_input_count
from pyopt.ir import AffineMap, Value
from pyopt.opdef import AFFINE_MAP, INDEX, Op, Pure, operands, output, prop
from pyopt.support.diagnostics import require


class MapEvaluation(Op, traits=(Pure,)):
    map: AffineMap = prop(AFFINE_MAP)
    map_operands: Sequence[Value] = operands(INDEX)
    result: Value = output(INDEX)

    syntax = "custom<Application>($map, $map_operands) attr-dict"
    directives = (Application,)

    def verify_signature(self) -> None:
        require_input_count(self.map, self.operands)
        require(self.map.results, "affine map expects at least one result")


class Apply(MapEvaluation, name="affine.apply", traits=(KeepsDims,)):
    """The one result of a map."""

    def verify_signature(self) -> None:
        super().verify_signature()
        require(len(self.map.results) == 1, "mapping must produce one value")

    def verify(self) -> None:
        symbols = self.operands[self.map.dim_count :]
        require(not any(map(is_only_a_dim, symbols)), "dimensional operand cannot be used as a symbol")


class Min(MapEvaluation, name="affine.min"):
    """The least of a map's results."""


class Max(MapEvaluation, name="affine.max"):
    """The greatest of a map's results."""


def is_only_a_dim(value: Value) -> bool:
    return is_valid_dim(value) and not is_valid_symbol(value)
