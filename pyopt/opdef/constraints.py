"""What the type of an operand or result may be."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

from pyopt import ir
from pyopt.ir import Type


class Constraint:
    def __init__(self, summary: str, accepts: Callable[[Type], bool], exact: Type | None = None) -> None:
        self.summary = summary
        self.accepts = cache(accepts)
        self._test = accepts  # A constraint that is built on this one has a memo of its own.
        self.exact = exact
        """The only type that fits, which custom syntax can then leave out."""

    def __or__(self, other: Constraint) -> Constraint:
        return Constraint(f"{self.summary} or {other.summary}", lambda type: self._test(type) or other._test(type))

    def called(self, summary: str) -> Constraint:
        return Constraint(summary, self._test, self.exact)

    def of(self, element: Constraint) -> Constraint:
        """A container whose elements meet a constraint."""
        summary = f"{self.summary} of {element.summary} values"
        return Constraint(summary, lambda type: self._test(type) and element.accepts(type.element))

    def where(self, adjective: str, holds: Callable[[Type], bool]) -> Constraint:
        return Constraint(f"{adjective} {self.summary}", lambda type: self._test(type) and holds(type))

    def ranked(self, *ranks: int) -> Constraint:
        return self.where("/".join(f"{rank}D" for rank in ranks), lambda type: type.is_ranked and type.rank in ranks)


def instance_of(summary: str, *classes: type[Type]) -> Constraint:
    return Constraint(summary, lambda type: isinstance(type, classes))


def exactly(exact: Type) -> Constraint:
    return Constraint(str(exact), lambda type: type is exact, exact)


ANY: Final = instance_of("any type", Type)


class SameType(Constraint):
    """All the fields that share one of these have one type."""

    def __init__(self, constraint: Constraint = ANY) -> None:
        super().__init__(constraint.summary, constraint._test, constraint.exact)


class Derived(Constraint):
    """A type that follows from the type of another field. For a variadic field, it may be a list of types."""

    def __init__(self, source: str, derive: Callable[[Type], Type | Sequence[Type]], within: Constraint = ANY) -> None:
        super().__init__(within.summary, within._test)
        self.source = source
        self.derive = derive


def same_as(source: str) -> Derived:
    return Derived(source, lambda type: type)


def element_of(source: str, within: Constraint = ANY) -> Derived:
    return Derived(source, lambda type: type.element, within)


def booleans_like(source: str) -> Derived:
    return Derived(source, lambda type: type.with_element(ir.i1))


BOOL: Final = exactly(ir.i1)
INDEX: Final = exactly(ir.index)
INTEGER: Final = instance_of("integer", ir.IntegerType)
SIGNLESS: Final = Constraint("signless integer", ir.is_signless)
FLOAT: Final = instance_of("floating-point", ir.FloatType)
FUNCTION: Final = instance_of("function type", ir.FunctionType)
SHAPED: Final = instance_of("shaped type", ir.ShapedType)
TENSOR: Final = instance_of("ranked tensor", ir.TensorType)
ANY_TENSOR: Final = instance_of("tensor", ir.TensorType, ir.UnrankedTensorType)
MEMREF: Final = instance_of("memref", ir.MemRefType)
ANY_MEMREF: Final = instance_of("ranked or unranked memref", ir.MemRefType, ir.UnrankedMemRefType)
VECTOR: Final = instance_of("vector", ir.VectorType)


def like(scalar: Constraint, summary: str) -> Constraint:
    """The scalar, or a vector or tensor of it."""
    return (scalar | (VECTOR | ANY_TENSOR).of(scalar)).called(summary)


BOOL_LIKE: Final = like(BOOL, "bool-like")
FLOAT_LIKE: Final = like(FLOAT, "floating-point-like")
INTEGER_LIKE: Final = like(SIGNLESS | INDEX, "signless-integer-like")
