"""What an op says of the indices and the sizes that it defines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.interfaces.base import Interface
from pyopt.ir import AffineExpr, AffineSymbol, Value


class Extent(NamedTuple):
    """The size of one dimension of a tensor or a buffer."""

    tensor: Value
    dim: int


Quantity = int | Value | Extent


class Term(NamedTuple):
    """An expression, and what its symbols stand for."""

    expr: AffineExpr
    symbols: Sequence[Quantity]

    @staticmethod
    def of(quantity: Quantity) -> Term:
        return Term(AffineSymbol(0), [quantity])


class Facts(NamedTuple):
    equal: Term | None = None
    at_least: Sequence[Term] = ()
    at_most: Sequence[Term] = ()

    @staticmethod
    def same_as(quantity: Quantity) -> Facts:
        return Facts(Term.of(quantity))


class ValueBounds(Interface):
    """The value that is asked about is one of the op's results, or an argument of one of its blocks."""

    models = "pyopt.analysis.bounds.models"

    def about_index(self, value: Value) -> Facts | None:
        return None

    def about_extent(self, value: Value, dim: int) -> Facts | None:
        return None
