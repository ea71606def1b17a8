"""Ops that move the elements of vectors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt.dialects.llvm.types import LANES
from pyopt.ir import Type, Value, VectorType
from pyopt.opdef import I32_ARRAY, SIGNLESS, FoldResult, Op, Pure, SameType, element_of, operand, output, prop
from pyopt.support.diagnostics import require


class ExtractElement(Op, name="llvm.extractelement", traits=(Pure,)):
    """The element at an unsigned position. One that is out of bounds gives poison."""

    vector: Value = operand(LANES)
    position: Value = operand(SIGNLESS)
    res: Value = output(element_of("vector"))

    syntax = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"


class InsertElement(Op, name="llvm.insertelement", traits=(Pure,)):
    """A copy of a vector with one element replaced. A position that is out of bounds gives poison."""

    T: ClassVar[SameType] = SameType(LANES)

    vector: Value = operand(T)
    value: Value = operand(element_of("vector"))
    position: Value = operand(SIGNLESS)
    res: Value = output(T)

    syntax = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"


class ShuffleVector(Op, name="llvm.shufflevector", traits=(Pure,)):
    """The elements that `mask` picks from those of `v1` followed by those of `v2`. -1 picks poison."""

    T: ClassVar[SameType] = SameType(LANES)

    v1: Value = operand(T)
    v2: Value = operand(T)
    mask: Sequence[int] = prop(I32_ARRAY)
    res: Value = output(LANES)

    syntax = "$v1 `,` $v2 $mask attr-dict `:` type($v1) ` `"  # mlir-opt ends the line with a space.

    def infer_result_types(self) -> Sequence[Type]:
        type = self.v1.type
        assert isinstance(type, VectorType)
        return (type.with_shape([len(self.mask)]),)

    def fold(self) -> FoldResult:
        is_single = self.v1.type is VectorType((1,), self.v1.element)
        return self.v1 if is_single and tuple(self.mask) == (0,) else None

    def verify_signature(self) -> None:
        type = self.v1.type
        assert isinstance(type, VectorType)
        require(not (type.is_scalable and any(self.mask)), "expected a splat operation for scalable vectors")
        for k, index in enumerate(self.mask):
            require(-1 <= index < 2 * type.element_count, "mask index #{} out of range", k + 1)
