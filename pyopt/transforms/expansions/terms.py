"""Lets a formula be written as one. Each operator builds its op at once, in Python's order of evaluation."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from pyopt import ir
from pyopt.dialects import arith, math
from pyopt.dialects.arith import FastMath
from pyopt.ir import Builder, Operation, Type, Value
from pyopt.shapes.mixed import dynamic_part


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    """A number, or a vector or tensor of them. An op takes the fast-math flags of its first operand."""

    b: Builder
    value: Value
    flags: FastMath = FastMath.NONE

    @property
    def is_float(self) -> bool:
        return ir.is_float(self.value.element)

    @property
    def strict(self) -> Term:
        return self.with_flags(FastMath.NONE)

    def with_flags(self, flags: FastMath) -> Term:
        return replace(self, flags=flags)

    def constant(self, number: float, element: Type | None = None) -> Term:
        """Of the same shape, and by default of the same type."""
        type = self._type_of(element)
        if isinstance(type, ir.ShapedType) and not type.is_static:
            return replace(self, value=self._splat(arith.constant(self.b, number, type.element), type))
        return replace(self, value=arith.constant(self.b, number, type))

    def apply(self, kind: Any, *others: Term | float) -> Term:
        """The op of this kind, with the term as its first operand."""
        flags = {"fastmath": self.flags} if self.is_float else {}
        return self._build(kind(self.value, *map(self._operand, others), **flags))

    def cast(self, kind: Any, element: Type, **fields: Any) -> Term:
        if self.value.element is element:
            return self
        return self._build(kind(self.value, result_type=self._type_of(element), **fields))

    def bits(self) -> Term:
        return self.cast(arith.Bitcast, ir.IntegerType(self.value.element.width))

    def compare(self, predicate: str, other: Term | float) -> Term:
        """The predicate is spelled as in the IR."""
        operands = self.value, self._operand(other)
        if self.is_float:
            return self._build(arith.CmpF(arith.FloatPredicate[predicate.upper()], *operands, fastmath=self.flags))
        return self._build(arith.CmpI(arith.IntPredicate[predicate.upper()], *operands))

    def is_nan(self) -> Term:
        return self.compare("uno", self)

    def select(self, if_true: Term, if_false: Term | float) -> Term:
        return if_true._build(arith.Select(self.value, if_true.value, if_true._operand(if_false)))

    def with_sign_of(self, other: Term) -> Term:
        return self.apply(math.CopySign, other)

    def __abs__(self) -> Term:
        return self.apply(math.AbsF)

    def __neg__(self) -> Term:
        return self.apply(arith.NegF)

    def __add__(self, other: Term | float) -> Term:
        return self.apply(arith.AddF if self.is_float else arith.AddI, other)

    def __sub__(self, other: Term | float) -> Term:
        return self.apply(arith.SubF if self.is_float else arith.SubI, other)

    def __mul__(self, other: Term | float) -> Term:
        return self.apply(arith.MulF if self.is_float else arith.MulI, other)

    def __truediv__(self, other: Term | float) -> Term:
        return self.apply(arith.DivF, other)

    def __and__(self, other: Term | int) -> Term:
        return self.apply(arith.AndI, other)

    def __or__(self, other: Term | int) -> Term:
        return self.apply(arith.OrI, other)

    def __invert__(self) -> Term:
        return self.apply(arith.XOrI, -1)

    def __lshift__(self, other: Term | int) -> Term:
        return self.apply(arith.ShLI, other)

    def __rshift__(self, other: Term | int) -> Term:
        """Shifts zeros in."""
        return self.apply(arith.ShRUI, other)

    def _operand(self, other: Term | float) -> Value:
        return other.value if isinstance(other, Term) else self.constant(other).value

    def _splat(self, scalar: Value, type: Type) -> Value:
        from pyopt.dialects import tensor  # Only tensors of dynamic shape need it.

        sizes = dynamic_part(tensor.sizes(self.b, self.value))
        return self.b(tensor.Splat(scalar, sizes, result_type=type))

    def _type_of(self, element: Type | None) -> Type:
        type = self.value.type
        if element is None:
            return type
        return type.with_element(element) if isinstance(type, ir.ShapedType) else element

    def _build(self, op: Operation) -> Term:
        return replace(self, value=self.b(op))


def terms(b: Builder, op: Operation, flags: FastMath = FastMath.NONE) -> list[Term]:
    """The operands of an op."""
    return [Term(b, value, flags) for value in op.operands]
