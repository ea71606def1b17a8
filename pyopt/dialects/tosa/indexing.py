"""Operators that work out where each element comes from."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects.tosa.attributes import RESIZE_MODE, ResizeMode
from pyopt.dialects.tosa.base import (
    Computation,
    Operator,
    TakesShapes,
    common_size,
    dims,
    require_same_elements,
    require_shape,
)
from pyopt.dialects.tosa.constants import known_integers
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS, any_of, of_rank, shape_of_length, tensor_of
from pyopt.ir import DYNAMIC, Shape, Value
from pyopt.opdef import FoldResult, operand, output, prop
from pyopt.support.diagnostics import require

_ROWS = of_rank(3, NUMBERS)
_POSITIONS = of_rank(2, tensor_of(any_of(ir.i32, ir.i64)))


class Gather(Operator, name="tosa.gather"):
    """For each batch, the rows at some indices."""

    values: Value = operand(_ROWS)
    indices: Value = operand(_POSITIONS)
    output: Value = output(_ROWS)

    def infer_shape(self) -> Shape:
        (batch, _, channels), (other_batch, count) = dims(self.values, 3), dims(self.indices, 2)
        return common_size("the batch", [batch, other_batch]), count, channels

    def verify_signature(self) -> None:
        require_same_elements(self.values, self.output)
        self.require_inferred_shape()

    def is_speculatable(self) -> bool:
        return False  # An index may be out of bounds.


class Scatter(Computation, name="tosa.scatter"):
    """For each batch, replaces the rows at some indices, which must all differ."""

    values_in: Value = operand(_ROWS)
    indices: Value = operand(_POSITIONS)
    input: Value = operand(_ROWS)
    values_out: Value = output(_ROWS)

    def infer_shape(self) -> Shape:
        old, indices, new = dims(self.values_in, 3), dims(self.indices, 2), dims(self.input, 3)
        batch = common_size("the batch", [old[0], indices[0], new[0]])
        return batch, old[1], common_size("the channels", [old[2], new[2]])

    def verify_signature(self) -> None:
        require_same_elements(self.values_in, self.input, self.values_out)
        self.require_inferred_shape()
        written = common_size("the indices and the input's rows", [dims(self.indices, 2)[1], dims(self.input, 3)[1]])
        rows = max(dims(self.values_in, 3)[1], dims(self.values_out, 3)[1])
        require(rows == DYNAMIC or rows >= written, "requires dimensions K >= W, got K={} and W={}", rows, written)

    def is_speculatable(self) -> bool:
        return False  # An index may be out of bounds, or come twice.


class Resize(Operator, name="tosa.resize", traits=(TakesShapes,)):
    """Resamples an NHWC image. `scale` is a fraction for each axis, in whose units `offset` and `border` count."""

    input: Value = operand(of_rank(4, NUMBERS))
    scale: Value = operand(shape_of_length(4))
    offset: Value = operand(shape_of_length(2))
    border: Value = operand(shape_of_length(2))
    mode: ResizeMode = prop(RESIZE_MODE)
    output: Value = output(of_rank(4, NUMBERS))

    syntax = BARE_ENUM_SYNTAX

    def infer_shape(self) -> Shape:
        batch, *sizes, channels = dims(self.input, 4)
        scale, offset, border = map(known_integers, self.operands[1:])
        if not (scale and offset and border):
            return batch, DYNAMIC, DYNAMIC, channels
        require(min(scale) > 0, "expect all scale values to be > 0, got {}", list(scale))
        for axis, size in enumerate(sizes):
            if size != DYNAMIC:
                steps, rest = divmod((size - 1) * scale[2 * axis] - offset[axis] + border[axis], scale[2 * axis + 1])
                require(size == 1 or not rest, "expected the scale to divide dimension {} wholly", axis + 1)
                sizes[axis] = steps + 1
        return batch, *sizes, channels

    def verify(self) -> None:
        # A single row or column is broadcast to whatever size the result has.
        pairs = zip(dims(self.input, 4)[1:3], self.infer_shape()[1:3], strict=True)
        require_shape(
            "the result", self.output, [DYNAMIC, *(DYNAMIC if old == 1 else new for old, new in pairs), DYNAMIC]
        )

    def fold(self) -> FoldResult:
        scale, offset, border = map(known_integers, self.operands[1:])
        is_unscaled = scale is not None and scale[::2] == scale[1::2]
        return self.input if is_unscaled and offset == border == (0, 0) else None
