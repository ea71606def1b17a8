"""Arithmetic on indices, which is taken not to overflow."""

from typing import Final

from pyopt import ir
from pyopt.dialects import arith
from pyopt.interfaces.base import Model
from pyopt.interfaces.bounds import Facts, Term, ValueBounds
from pyopt.ir import Value

_S0, _S1 = ir.affine_symbols(2)
_EXPRESSIONS: Final[dict[type, ir.AffineExpr]] = {arith.AddI: _S0 + _S1, arith.SubI: _S0 - _S1, arith.MulI: _S0 * _S1}


class _Arithmetic(Model[arith.IntBinary], ValueBounds):
    def about_index(self, value: Value) -> Facts:
        return Facts(Term(_EXPRESSIONS[type(self.op)], tuple(self.op.operands)))


class _Extreme(Model[arith.MinSI | arith.MaxSI], ValueBounds):
    def about_index(self, value: Value) -> Facts:
        terms = [Term.of(operand) for operand in self.op.operands]
        return Facts(at_most=terms) if isinstance(self.op, arith.MinSI) else Facts(at_least=terms)


MODELS: Final[dict[type, type]] = {
    arith.MinSI: _Extreme,
    arith.MaxSI: _Extreme,
    **dict.fromkeys(_EXPRESSIONS, _Arithmetic),
}
