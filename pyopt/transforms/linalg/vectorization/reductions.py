"""Recognizes how the body of a structured op accumulates into a destination."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple

from pyopt.dialects import arith, linalg
from pyopt.dialects.vector import CombiningKind
from pyopt.ir import Builder, Operation, Value

_KINDS: Final[Mapping[type[Operation], CombiningKind]] = {
    arith.AddI: CombiningKind.ADD,
    arith.AddF: CombiningKind.ADD,
    arith.MulI: CombiningKind.MUL,
    arith.MulF: CombiningKind.MUL,
    arith.AndI: CombiningKind.AND,
    arith.OrI: CombiningKind.OR,
    arith.XOrI: CombiningKind.XOR,
    arith.MinSI: CombiningKind.MINSI,
    arith.MinUI: CombiningKind.MINUI,
    arith.MaxSI: CombiningKind.MAXSI,
    arith.MaxUI: CombiningKind.MAXUI,
    arith.MinimumF: CombiningKind.MINIMUMF,
    arith.MinNumF: CombiningKind.MINNUMF,
    arith.MaximumF: CombiningKind.MAXIMUMF,
    arith.MaxNumF: CombiningKind.MAXNUMF,
}


class Reduction(NamedTuple):
    """`total = combiner(total, term)`, where nothing else sees the total on its way."""

    combiner: Operation
    total: Value
    term: Value

    @property
    def kind(self) -> CombiningKind:
        return _KINDS[type(self.combiner)]


def find_reduction(op: linalg.Structured, destination: int) -> Reduction | None:
    total = op.scalar_body.arguments[len(op.sources) + destination]
    yielded = op.scalar_body.terminator.operands[destination]
    combiner = yielded.op
    if combiner is None or type(combiner) not in _KINDS or total not in combiner.operands:
        return None
    if not total.has_one_use or not yielded.has_one_use:
        return None
    (term,) = (value for value in combiner.operands if value is not total)
    return Reduction(combiner, total, term)


def find_product(op: linalg.Structured, term: Value) -> Operation | None:
    """The op that makes the term, if it multiplies the first two operands, perhaps after a cast of each."""
    product = term.op
    is_product = isinstance(product, arith.MulF | arith.MulI) or (
        isinstance(product, arith.AndI) and term.type.width == 1
    )
    if product and is_product and set(map(before_cast, product.operands)) == set(op.scalar_body.arguments[:2]):
        return product
    return None


def before_cast(value: Value) -> Value:
    cast = value.defined_by(arith.Cast)
    return cast.operands[0] if cast and len(cast.operands) == 1 else value


def cast_of(argument: Value, user: Operation) -> Operation | None:
    """The cast through which an op of the body takes this argument, if there is one."""
    return next(value.op for value in user.operands if before_cast(value) is argument)


def apply_cast(b: Builder, cast: Operation | None, value: Value) -> Value:
    """Do to a scalar or a vector what a cast in the body does to a scalar."""
    if cast is None:
        return value
    element = cast.results[0].type
    return b(cast.copy([value], [element if value.type is value.element else value.type.with_element(element)]))
