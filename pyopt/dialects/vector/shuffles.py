"""Ops that pick the elements of one vector from two, or of two from one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt.dialects.vector.constants import constant_of
from pyopt.dialects.vector.types import FIXED_VECTOR, ND_VECTOR, POISON_INDEX, UNIT_DIM, dims_of, vector_type
from pyopt.folding.poison import POISON
from pyopt.ir import DenseElements, ScalarAttr, Type, Value, VectorType
from pyopt.opdef import (
    I64_ARRAY,
    VECTOR,
    Derived,
    FoldResult,
    Op,
    Pure,
    SameElementTypes,
    SameType,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require


class Shuffle(Op, name="vector.shuffle", traits=(Pure, SameElementTypes)):
    """The rows that `mask` picks from those of `v1` followed by those of `v2`."""

    v1: Value = operand(FIXED_VECTOR)
    v2: Value = operand(FIXED_VECTOR)
    mask: Sequence[int] = prop(I64_ARRAY)
    vector: Value = output(ND_VECTOR)

    syntax = "$v1 `,` $v2 $mask attr-dict `:` type($v1) `,` type($v2)"

    def infer_result_types(self) -> Sequence[Type]:
        require(self.mask, "invalid mask length")
        return (VectorType((len(self.mask), *self.v1.shape[1:]), self.v1.element),)

    def verify_signature(self) -> None:
        v1, v2 = self.v1, self.v2
        require(v1.rank == v2.rank, "rank mismatch")
        require(v1.shape[1:] == v2.shape[1:], "dimension mismatch")
        rows = v1.shape[0] + v2.shape[0] if v1.rank else 2
        for k, index in enumerate(self.mask):
            require(POISON_INDEX <= index < rows, "mask index #{} out of range", k + 1)

    def fold(self) -> FoldResult:
        if not self.v1.rank:
            return None
        first, second = self.v1.shape[0], self.v2.shape[0]
        for source, start, count in (self.v1, 0, first), (self.v2, first, second):
            if len(self.mask) == count and tuple(self.mask) == tuple(range(start, start + count)):
                return source
        known = [each.constant for each in self.operands if each.constant is not POISON]
        if not known:
            return POISON
        dense = [each for each in known if isinstance(each, DenseElements)]
        if self.v1.rank > 1 or dense != known:
            return None

        def item(index: int) -> ScalarAttr:
            """Any number will do for poison."""
            source, at = (self.v1.constant, index) if index < first else (self.v2.constant, index - first)
            return source.item(at) if isinstance(source, DenseElements) and at >= 0 else dense[0].item(0)

        return constant_of([item(index) for index in self.mask], self.vector.type)


def _doubled(type: Type) -> Type:
    *leading, last = dims_of(type) or (UNIT_DIM,)
    return vector_type([*leading, last._replace(size=last.size * 2)], type.element)


def _halved(type: Type) -> Type:
    *leading, last = dims_of(type)
    require(last.size % 2 == 0, "the trailing dimension of the source vector must have an even number of elements")
    return vector_type([*leading, last._replace(size=last.size // 2)], type.element)


class Interleave(Op, name="vector.interleave", traits=(Pure,)):
    """Takes elements from two vectors in turn, along the last dimension."""

    T: ClassVar[SameType] = SameType(VECTOR)

    lhs: Value = operand(T)
    rhs: Value = operand(T)
    result: Value = output(Derived("lhs", _doubled))

    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)"


class Deinterleave(Op, name="vector.deinterleave", traits=(Pure,)):
    """The even and the odd elements, along the last dimension."""

    source: Value = operand(ND_VECTOR)
    res1: Value = output(Derived("source", _halved))
    res2: Value = output(Derived("source", _halved))

    syntax = "$source attr-dict `:` type($source) `->` type($res1)"
    result_names = ("res1", "res2")


def interleaving(length: int) -> list[int]:
    """The mask of the shuffle that interleaves two rows."""
    return [index for k in range(length) for index in (k, length + k)]
