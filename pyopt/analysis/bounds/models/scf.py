"""The counters of loops."""

from typing import Final

from pyopt import ir
from pyopt.dialects import scf
from pyopt.interfaces.base import Model
from pyopt.interfaces.bounds import Extent, Facts, Term, ValueBounds
from pyopt.ir import Value
from pyopt.shapes.mixed import Mixed


def _counter(start: Mixed, stop: Mixed) -> Facts:
    return Facts(at_least=[Term.of(start)], at_most=[Term(ir.AffineSymbol(0) - 1, [stop])])


class _For(Model[scf.For], ValueBounds):
    def about_index(self, value: Value) -> Facts | None:
        loop = self.op
        return _counter(loop.lower_bound, loop.upper_bound) if value is loop.index and not loop.unsigned_cmp else None


class _Nest(Model[scf.Parallel | scf.Forall], ValueBounds):
    def about_index(self, value: Value) -> Facts | None:
        if value not in self.op.induction_variables:
            return None
        return _counter(self.op.lower_bound[value.index], self.op.upper_bound[value.index])

    def about_extent(self, value: Value, dim: int) -> Facts | None:
        if not isinstance(self.op, scf.Forall) or value.op:
            return None
        return Facts.same_as(Extent(self.op.outputs[value.index - self.op.rank], dim))


MODELS: Final = {scf.For: _For, scf.Parallel: _Nest, scf.Forall: _Nest}
