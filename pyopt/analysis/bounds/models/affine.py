"""Maps, and the counter of a loop."""

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import affine
from pyopt.interfaces.base import Model
from pyopt.interfaces.bounds import Facts, Term, ValueBounds
from pyopt.ir import Value


def _terms(map: ir.AffineMap, operands: Sequence[Value]) -> list[Term]:
    symbols, count = ir.affine_symbols(len(operands)), map.dim_count
    return [Term(expr.substitute(symbols[:count], symbols[count:]), tuple(operands)) for expr in map.results]


class _Evaluation(Model[affine.MapEvaluation], ValueBounds):
    def about_index(self, value: Value) -> Facts:
        terms = _terms(self.op.map, self.op.operands)
        if len(terms) == 1:
            return Facts(terms[0])
        return Facts(at_most=terms) if isinstance(self.op, affine.Min) else Facts(at_least=terms)


class _For(Model[affine.For], ValueBounds):
    def about_index(self, value: Value) -> Facts | None:
        if value is not self.op.index:
            return None
        stops = _terms(self.op.upper_bound_map, self.op.upper_bound_operands)
        lasts = [Term(expr - 1, symbols) for expr, symbols in stops]
        return Facts(at_least=_terms(self.op.lower_bound_map, self.op.lower_bound_operands), at_most=lasts)


MODELS: Final = {affine.MapEvaluation: _Evaluation, affine.For: _For}
