"""Operators that move elements and compute nothing."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from pyopt.dialects.tosa.base import (
    Operator,
    TakesShapes,
    common_size,
    dims,
    length_of,
    ranked_shape,
    require_axis,
    require_same_elements,
    require_same_rank,
    require_shape,
)
from pyopt.dialects.tosa.constants import const_shape, known_integers
from pyopt.dialects.tosa.types import NUMBER, NUMBERS, NUMBERS_WITH_AXES, SHAPE, one_value
from pyopt.interfaces.safety import (
    is_in_bounds,
)
from pyopt.ir import DYNAMIC, Builder, DenseElements, Shape, TensorType, Value
from pyopt.opdef import I32, I32_ARRAY, FoldResult, SameElementTypes, operand, operands, output, prop
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import require


class Identity(Operator, name="tosa.identity"):
    """The input."""

    input1: Value = operand(NUMBERS)

    def infer_shape(self) -> Shape | None:
        return ranked_shape(self.input1)


class Concat(Operator, name="tosa.concat", traits=(SameElementTypes,)):
    """The inputs, one after another along an axis."""

    input1: Sequence[Value] = operands(NUMBERS_WITH_AXES)
    axis: int = prop(I32)
    output: Value = output(NUMBERS_WITH_AXES)

    def infer_shape(self) -> Shape | None:
        rank = next((each.rank for each in self.input1 if each.type.is_ranked), None)
        if rank is None:
            return None
        columns = zip(*(dims(each, rank) for each in self.input1), strict=True)
        return tuple(
            common_size(f"dimension {dim}", sizes) if dim != self.axis else DYNAMIC if DYNAMIC in sizes else sum(sizes)
            for dim, sizes in enumerate(columns)
        )

    def verify_signature(self) -> None:
        require(self.input1, "expect at least one input")
        require_same_rank(*self.input1, self.output)
        require_axis(self.axis, *self.input1)
        self.require_inferred_shape()

    def fold(self) -> FoldResult:
        parts: list[Value] = []
        for value in self.input1:
            inner = value.defined_by(Concat)
            parts += inner.input1 if inner and inner.axis == self.axis else [value]
        if parts == self.operands:
            return None
        self.input1 = parts
        return self.output


class Reshape(Operator, name="tosa.reshape", traits=(TakesShapes,)):
    """The same elements in another shape. One size may be -1, which stands for whatever remains."""

    input1: Value = operand(NUMBERS)
    shape: Value = operand(SHAPE)

    def infer_shape(self) -> Shape:
        if (sizes := known_integers(self.shape)) is None:
            return (DYNAMIC,) * length_of(self.shape)
        source, given = self.input1.type, prod(size for size in sizes if size > 0)
        rest = source.element_count // given if source.is_static else DYNAMIC
        return tuple(rest if size < 0 else size for size in sizes)

    def verify(self) -> None:
        require_same_elements(self.input1, self.output)
        if (sizes := known_integers(self.shape)) is None:
            return
        require(sizes.count(-1) <= 1, "expected at most one target dimension to be -1")
        require(all(size >= -1 or size == DYNAMIC for size in sizes), "new shape has invalid tensor dimension size")
        require_shape("the result", self.output, [DYNAMIC if size < 0 else size for size in sizes])
        old, new = self.input1.type, self.output.type
        if old.is_static and new.is_ranked:
            is_exact = new.is_static or min(sizes) > 0
            count = new.element_count if new.is_static else prod(size for size in sizes if size > 0)
            fits = count == old.element_count if is_exact else count <= old.element_count
            require(fits, "cannot reshape {} elements into {}", old.element_count, count)

    def fold(self) -> FoldResult:
        source, result = self.input1, self.output.type
        if not source.type.is_ranked or not result.is_ranked:
            return None
        if source.type is result and result.shape.count(DYNAMIC) < 2:
            return source
        if inner := source.defined_by(Reshape):
            self.input1 = inner.input1
            return self.output
        dense = _dense(source, self.output)
        return dense.reshaped(result) if dense and (dense.is_splat or source.has_one_use) else None


def reshape(b: Builder, value: Value, shape: Sequence[int]) -> Value:
    return b(Reshape(value, const_shape(b, shape), result_type=TensorType(tuple(shape), value.element)))


class Rearrangement(Operator):
    """Keeps the rank and the element type."""

    input1: Value = operand(NUMBERS_WITH_AXES)
    output: Value = output(NUMBERS_WITH_AXES)

    def verify_signature(self) -> None:
        require_same_elements(self.input1, self.output)
        require_same_rank(self.input1, self.output)

    def require_length(self, what: str, length: int, per_axis: int = 1) -> None:
        for value in self.input1, self.output:
            if value.type.is_ranked:
                wanted = per_axis * value.rank
                require(length == wanted, "expected {} to have {} values, but got {}", what, wanted, length)

    def fold_splat(self) -> DenseElements | None:
        dense = _dense(self.input1, self.output)
        return dense.reshaped(self.output.type) if dense and dense.is_splat else None


class Transpose(Rearrangement, name="tosa.transpose"):
    """Dimension `k` of the result is dimension `perms[k]` of the input."""

    perms: Sequence[int] = prop(I32_ARRAY)

    def infer_shape(self) -> Shape:
        sizes = dims(self.input1, len(self.perms))
        return tuple(sizes[dim] for dim in self.perms)

    def verify_signature(self) -> None:
        super().verify_signature()
        self.require_length("perms", len(self.perms))
        require(sorted(self.perms) == list(range(len(self.perms))), "expected valid permutation indices")
        self.require_inferred_shape()

    def fold(self) -> FoldResult:
        return self.fold_splat() or (self.input1 if list(self.perms) == sorted(self.perms) else None)


class Reverse(Rearrangement, name="tosa.reverse"):
    """The elements in the opposite order along an axis."""

    axis: int = prop(I32)

    def infer_shape(self) -> Shape | None:
        return ranked_shape(self.input1)

    def verify_signature(self) -> None:
        super().verify_signature()
        require_axis(self.axis, self.input1, self.output)

    def fold(self) -> FoldResult:
        is_single = self.input1.type.is_ranked and self.input1.shape[self.axis] == 1
        return self.fold_splat() or (self.input1 if is_single else None)


class Pad(Rearrangement, name="tosa.pad", traits=(TakesShapes,)):
    """Surrounds the input with one value. `padding` is a pair of sizes for each axis."""

    padding: Value = operand(SHAPE)
    pad_const: Value = operand(one_value(NUMBER))

    def infer_shape(self) -> Shape:
        rank = length_of(self.padding) // 2
        padding = known_integers(self.padding) or (-1,) * 2 * rank
        rows = zip(dims(self.input1, rank), padding[::2], padding[1::2], strict=False)
        return tuple(DYNAMIC if min(row) < 0 else sum(row) for row in rows)

    def verify_signature(self) -> None:
        super().verify_signature()
        require_same_elements(self.pad_const, self.output)
        self.require_length("padding", length_of(self.padding), 2)

    def verify(self) -> None:
        require(min(known_integers(self.padding) or [0]) >= -1, "padding values must be non-negative, or -1")
        self.require_inferred_shape()

    def fold(self) -> FoldResult:
        return self.input1 if set(known_integers(self.padding) or ()) == {0} else None


class Slice(Rearrangement, name="tosa.slice", traits=(TakesShapes,)):
    """A box within the input. A size of -1 reaches to the end."""

    start: Value = operand(SHAPE)
    size: Value = operand(SHAPE)

    def infer_shape(self) -> Shape:
        rank, starts, sizes = length_of(self.size), known_integers(self.start), known_integers(self.size)
        if starts is None or sizes is None:
            return (DYNAMIC,) * rank
        return tuple(
            size if size > 0 else whole - start if size == -1 and 0 <= start < whole else DYNAMIC
            for whole, start, size in zip(dims(self.input1, rank), starts, sizes, strict=False)
        )

    def verify_signature(self) -> None:
        super().verify_signature()
        self.require_length("start", length_of(self.start))
        self.require_length("size", length_of(self.size))

    def is_speculatable(self) -> bool:
        starts, sizes = known_integers(self.start), known_integers(self.size)
        if starts is None or sizes is None:
            return False
        return super().is_speculatable() and is_in_bounds(Window.at(starts, sizes), self.input1.shape)

    def fold(self) -> FoldResult:
        result = self.output.type
        if self.input1.type is result and result.is_static:
            return self.input1
        dense, starts = _dense(self.input1, self.output), known_integers(self.start)
        if dense and starts and result.element_count == 1:
            position = 0
            for start, size in zip(starts, dense.type.shape, strict=True):
                if not 0 <= start < size:
                    return None
                position = position * size + start
            return DenseElements.splat(result, dense.item(position))
        return self.fold_splat()


class Tile(Rearrangement, name="tosa.tile", traits=(TakesShapes,)):
    """Repeats the input along each axis."""

    multiples: Value = operand(SHAPE)

    def infer_shape(self) -> Shape:
        rank = length_of(self.multiples)
        pairs = zip(dims(self.input1, rank), known_integers(self.multiples) or (-1,) * rank, strict=True)
        return tuple(DYNAMIC if min(pair) < 0 else prod(pair) for pair in pairs)

    def verify_signature(self) -> None:
        super().verify_signature()
        self.require_length("multiples", length_of(self.multiples))

    def verify(self) -> None:
        is_valid = all(count > 0 or count == -1 for count in known_integers(self.multiples) or ())
        require(is_valid, "expect element of 'multiples' to be positive integer or -1")

    def fold(self) -> FoldResult:
        return self.input1 if set(known_integers(self.multiples) or ()) == {1} else None


def _dense(source: Value, result: Value) -> DenseElements | None:
    """The source's plain numbers, if it is a constant and the result could be one."""
    constant = source.constant
    return constant if isinstance(constant, DenseElements) and result.type.is_static and result.element.width else None
