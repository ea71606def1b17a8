"""What TOSA's operators share: their base class, and the checks that their verifiers are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import ClassVar

from pyopt import ir
from pyopt.dialects.tosa.syntax import PLAIN_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS, ShapeType, storage_type
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import DYNAMIC, Operation, Shape, Trait, Value, splat_of
from pyopt.opdef import NoMemoryEffect, Op, output
from pyopt.support.diagnostics import Invalid, require


class Computation(Op, Speculatable, traits=(NoMemoryEffect,)):
    """An operator that makes tensors from tensors."""

    syntax: ClassVar[object] = PLAIN_SYNTAX

    def infer_shape(self) -> Shape | None:
        """What the operands say of the shape of each result. None if not even the rank is known."""
        return None

    def require_inferred_shape(self) -> None:
        for result in self.results:
            require_shape("the result", result, self.infer_shape())

    def is_speculatable(self) -> bool:
        """The verifier has checked the sizes that it could see. An op that may fault on some elements says more."""
        for value in self.operands:
            is_known = value.constant is not None if isinstance(value.type, ShapeType) else _has_elements(value)
            if not is_known:
                return False
        return True


def _has_elements(value: Value) -> bool:
    return value.type.is_static and 0 not in value.shape


class Operator(Computation):
    output: Value = output(NUMBERS)


class MakesShape(Trait):
    """The op's result is a `!tosa.shape`."""


class TakesShapes(Trait):
    """Each `!tosa.shape` operand is computed by shape ops, so that a compiler can work it out."""

    @classmethod
    def verify(cls, op: Operation) -> None:
        for value in op.operands:
            is_resolvable = not isinstance(value.type, ShapeType) or (value.op and value.op.has(MakesShape))
            require(is_resolvable, "shape operand is not compile time resolvable")


def ranked_shape(value: Value) -> Shape | None:
    return value.shape if value.type.is_ranked else None


def dims(value: Value, rank: int) -> Shape:
    """The shape of a value that has this rank, even if its type does not say so."""
    return value.type.shape if value.type.is_ranked else (DYNAMIC,) * rank


def length_of(shape: Value) -> int:
    assert isinstance(shape.type, ShapeType)
    return shape.type.length


def common_size(what: str, sizes: Iterable[int]) -> int:
    """The one size that all must have."""
    known = sorted(set(sizes) - {DYNAMIC})
    require(len(known) <= 1, "requires {} to have one size, but got {}", what, known)
    return known[0] if known else DYNAMIC


def broadcast_shape(values: Iterable[Value]) -> Shape | None:
    """Of those that are ranked, which must have one rank."""
    shapes = [value.type.shape for value in values if value.type.is_ranked]
    if len(set(shapes)) == 1:
        return shapes[0]
    require(len(set(map(len, shapes))) <= 1, "operands don't have matching ranks")
    return tuple(map(_broadcast_size, zip(*shapes, strict=True))) if shapes else None


@lru_cache(maxsize=4096)
def _broadcast_size(sizes: Sequence[int]) -> int:
    wide = set(sizes) - {1, DYNAMIC}
    require(len(wide) <= 1, "operands don't have broadcast-compatible shapes")
    return wide.pop() if wide else min(sizes)


def require_shape(what: str, value: Value, wanted: Sequence[int] | None) -> None:
    if wanted is not None and value.type.is_ranked and not ir.shapes_agree(value.type.shape, wanted):
        spelled = ", ".join(map(ir.spell_size, wanted))
        require(False, "expected {} to have shape [{}], but got '{}'", what, spelled, value.type)


def require_same_rank(*values: Value) -> None:
    if len(ranks := {len(value.type.shape) for value in values if value.type.is_ranked}) > 1:
        raise Invalid(f"expect the operands and the result to have one rank, but got {sorted(ranks)}")


def require_same_elements(*values: Value) -> None:
    for value in values:
        message = "expect input and output to have same element type, got '{}' and '{}'"
        require(value.element is values[-1].element, message, value.element, values[-1].element)


def require_axis(axis: int, *values: Value) -> None:
    is_inside = axis >= 0 and all(axis < value.rank for value in values if value.type.is_ranked)
    require(is_inside, "specified axis {} is outside the rank of the tensor", axis)


def require_zero_point(what: str, value: Value, zero_point: Value) -> None:
    """It has the type of what it offsets, and only 8-bit integers may have one that is not zero."""
    stored = storage_type(value.type)
    message = "expect both {} and its zero point are the same element type, got '{}' and '{}'"
    require(stored is zero_point.element, message, what, stored, zero_point.element)
    if stored.width != 8 or ir.is_float(stored):
        number = splat_of(zero_point)
        require(number is None or number.value == 0, "{} zero point must be zero for non-int8 integer types", what)
