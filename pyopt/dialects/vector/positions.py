"""Ops that read or write the element, or the inner vector, at a position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt.dialects.vector.types import dims_of, is_vector, vector_or_scalar
from pyopt.ir import DYNAMIC, Builder, Value, VectorType
from pyopt.opdef import I64_ARRAY, INDEX, VECTOR, Op, Pure, SameType, operand, operands, output, prop
from pyopt.shapes.mixed import DynamicIndexList, Mixed, dynamic_part, mix, require_mixed, static_part
from pyopt.support.diagnostics import require

POISON_INDEX: Final = -1
"""In a position or a shuffle mask, it makes what is selected poison."""


class _Positioned:
    dynamic_position: Sequence[Value]
    static_position: Sequence[int]

    @property
    def position(self) -> list[Mixed]:
        return mix(self.static_position, self.dynamic_position)

    def _verify_position(self, whole: Value, part: Value) -> None:
        static = self.static_position
        require(part.element is whole.element, "expected element type to be '{}'", whole.element)
        require(part.rank or not is_vector(part), "expected a scalar instead of a 0-d vector")
        require_mixed("position", static, self.dynamic_position, len(static))
        require(len(static) <= whole.rank, "expected position attribute of rank no greater than vector rank")
        for k, (index, size) in enumerate(zip(static, whole.shape, strict=False)):
            fits = 0 <= index < size or index in (DYNAMIC, POISON_INDEX)
            require(
                fits, "expected position attribute #{} to be below {} and not negative, or poison (-1)", k + 1, size
            )


class Extract(Op, _Positioned, name="vector.extract", traits=(Pure,)):
    """The element or inner vector at a position. One that is out of bounds gives poison."""

    source: Value = operand(VECTOR)
    dynamic_position: Sequence[Value] = operands(INDEX)
    static_position: Sequence[int] = prop(I64_ARRAY)
    result: Value = output()

    syntax = """
        $source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
        `:` type($result) `from` type($source)
    """
    directives = (DynamicIndexList,)

    @staticmethod
    def at(source: Value, position: Sequence[Mixed]) -> Extract:
        type = vector_or_scalar(dims_of(source)[len(position) :], source.element)
        return Extract(source, dynamic_part(position), static_part(position), result_type=type)

    def verify_signature(self) -> None:
        self._verify_position(self.source, self.result)
        inferred = vector_or_scalar(dims_of(self.source)[len(self.static_position) :], self.source.element)
        # A scalar and a vector of one element may stand for each other.
        types = {inferred, self.result.type}
        fits = len(types) == 1 or types == {inferred.element, VectorType((1,), inferred.element)}
        require(fits, "result type '{}' does not match the inferred '{}'", self.result.type, inferred)


def extract(b: Builder, source: Value, position: Sequence[Mixed]) -> Value:
    return b(Extract.at(source, position))


class Insert(Op, _Positioned, name="vector.insert", traits=(Pure,)):
    """A copy of a vector with the element or inner vector at a position replaced."""

    T: ClassVar[SameType] = SameType(VECTOR)

    value_to_store: Value = operand()
    dest: Value = operand(T)
    dynamic_position: Sequence[Value] = operands(INDEX)
    static_position: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(T)

    syntax = """
        $value_to_store `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
        `:` type($value_to_store) `into` type($dest)
    """
    directives = (DynamicIndexList,)

    def verify_signature(self) -> None:
        self._verify_position(self.dest, self.value_to_store)
        rank = len(self.static_position) + len(dims_of(self.value_to_store))
        require(rank == self.dest.rank, "expected position attribute rank + source rank to match dest vector rank")


def insert(b: Builder, part: Value, dest: Value, position: Sequence[Mixed]) -> Value:
    return b(Insert(part, dest, dynamic_part(position), static_part(position)))
