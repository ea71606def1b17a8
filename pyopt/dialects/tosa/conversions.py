"""Operators that change the type or the scale of each element."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects.tosa.attributes import BLOCK_SIZE, ROUNDING_MODE, BlockSize, RoundingMode
from pyopt.dialects.tosa.base import Computation, Operator, ranked_shape, require_shape
from pyopt.dialects.tosa.elementwise import ElementwiseOperator
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import (
    BLOCK_DATA,
    BLOCK_SCALES,
    INTEGER_NUMBER,
    NUMBERS,
    NUMBERS_WITH_AXES,
    ZERO_POINT,
    any_of,
    storage_type,
    with_axes,
)
from pyopt.folding import float_math
from pyopt.ir import DYNAMIC, IntegerAttr, ScalarAttr, Shape, Type, Value, splat_of
from pyopt.opdef import BOOLEAN, TENSOR, Elementwise, FoldResult, Op, Pure, like, operand, output, prop
from pyopt.support.diagnostics import require


class Cast(ElementwiseOperator, name="tosa.cast"):
    """Converts each element. Floats round to even and saturate; a narrower integer keeps the low bits."""

    input: Value = operand(NUMBERS)

    def fold(self) -> FoldResult:
        if self.input.type is self.output.type:
            return self.input
        return self.fold_splats(lambda x: cast_number(x, self.output.element))


class Rescale(Operator, name="tosa.rescale"):
    """Moves integers from one quantization to another: multiplies, shifts right with rounding, and saturates."""

    input: Value = operand(NUMBERS)
    multiplier: Value = operand(TENSOR.ranked(1).of(any_of(ir.i16, ir.i32)))
    shift: Value = operand(TENSOR.ranked(1).of(any_of(ir.i8)))
    input_zp: Value = operand(ZERO_POINT)
    output_zp: Value = operand(ZERO_POINT)
    scale32: bool = prop(BOOLEAN)
    rounding_mode: RoundingMode = prop(ROUNDING_MODE)
    per_channel: bool = prop(BOOLEAN)
    input_unsigned: bool = prop(BOOLEAN)
    output_unsigned: bool = prop(BOOLEAN)

    syntax = BARE_ENUM_SYNTAX

    def infer_shape(self) -> Shape | None:
        return ranked_shape(self.input)

    def verify_signature(self) -> None:
        wanted = ir.i32 if self.scale32 else ir.i16
        message = "expect {} element type for multiplier for scale32={}"
        require(self.multiplier.element is wanted, message, wanted, str(self.scale32).lower())
        if self.input.type.is_ranked:
            require(self.input.rank or not self.per_channel, "requires input to be at least rank 1 when per_channel")
            channels = self.input.shape[-1] if self.per_channel else 1
            require_shape("the multiplier", self.multiplier, [channels])
            require_shape("the shift", self.shift, [channels])

    def verify(self) -> None:
        _require_rescaled("input", self.input, self.input_zp, self.input_unsigned)
        _require_rescaled("output", self.output, self.output_zp, self.output_unsigned)


def _require_rescaled(what: str, value: Value, zero_point: Value, is_unsigned: bool) -> None:
    stored, offset = storage_type(value.type), zero_point.element
    require(isinstance(stored, ir.IntegerType), "expect {} to have integer element type, got '{}'", what, stored)
    is_alike = isinstance(offset, ir.IntegerType) and offset.width == stored.width
    require(is_alike, "expect both {} and its zero point to be integers of one width", what)
    if stored.width != 8 and (number := splat_of(zero_point)) and number.bits:
        is_midpoint = stored.width == 16 and is_unsigned and number.bits == 1 << 15
        require(is_midpoint, "expect {}_zp of 0, or of 32768 for unsigned 16 bits, got {}", what, number.value)


_INTEGERS = like(INTEGER_NUMBER, "integer-like")


class ApplyScale(Op, name="tosa.apply_scale", traits=(Pure, Elementwise)):
    """`value * multiplier` in 64 bits, shifted right with rounding. Lowerings use it on scalars."""

    value: Value = operand(_INTEGERS)
    multiplier: Value = operand(_INTEGERS)
    shift: Value = operand(like(any_of(ir.i8), "i8-like"))
    rounding_mode: RoundingMode = prop(ROUNDING_MODE)
    output: Value = output(_INTEGERS)

    syntax = BARE_ENUM_SYNTAX


class CastFromBlockScaled(Computation, name="tosa.cast_from_block_scaled"):
    """Multiplies each block of the last axis by its scale."""

    input_data: Value = operand(with_axes(BLOCK_DATA))
    input_scale: Value = operand(with_axes(BLOCK_SCALES))
    block_size: BlockSize = prop(BLOCK_SIZE)
    output_data: Value = output(NUMBERS_WITH_AXES)

    syntax = BARE_ENUM_SYNTAX

    def infer_shape(self) -> Shape | None:
        return ranked_shape(self.input_data)

    def verify_signature(self) -> None:
        self.require_inferred_shape()
        require_blocks(self.input_data, self.input_scale, self.block_size)


class CastToBlockScaled(Computation, name="tosa.cast_to_block_scaled"):
    """Splits each block of the last axis into narrow values and one scale."""

    input_data: Value = operand(NUMBERS_WITH_AXES)
    block_size: BlockSize = prop(BLOCK_SIZE)
    output_data: Value = output(with_axes(BLOCK_DATA))
    output_scale: Value = output(with_axes(BLOCK_SCALES))

    syntax = BARE_ENUM_SYNTAX
    result_names = ("output_data", "output_scale")

    def verify_signature(self) -> None:
        require_shape("output_data", self.output_data, ranked_shape(self.input_data))
        for data in self.input_data, self.output_data:
            require_blocks(data, self.output_scale, self.block_size)


def require_blocks(data: Value, scales: Value, block: BlockSize) -> None:
    if data.type.is_ranked:
        *leading, last = data.shape
        is_whole = last == DYNAMIC or last % block.count == 0
        require(is_whole, "expect the last dimension, {}, to be a multiple of the block size", last)
        require_shape("the scales", scales, [*leading, DYNAMIC if last == DYNAMIC else last // block.count])


def integer_range(type: Type) -> tuple[int, int]:
    """The least and the greatest value."""
    lowest = 0 if type is ir.i1 or ir.is_unsigned(type) else -(1 << type.width >> 1)
    return lowest, lowest + (1 << type.width) - 1


def cast_number(x: ScalarAttr, type: Type) -> ScalarAttr | None:
    """What `tosa.cast` makes of a number. None where the specification leaves that open."""
    if isinstance(x, IntegerAttr):
        if ir.is_float(type):
            return float_math.rounded(x.value, type)
        return IntegerAttr(x.value != 0 if type is ir.i1 else x.value, type)
    if ir.is_float(type):
        return float_math.convert(x, type)
    if float_math.is_nan(x):
        return None
    if type is ir.i1:
        return IntegerAttr(x.value != 0, type)
    lowest, highest = integer_range(type)
    if float_math.is_infinite(x):
        return IntegerAttr(lowest if float_math.is_negative(x) else highest, type)
    return IntegerAttr(min(max(round(float_math.exact(x)), lowest), highest), type)
