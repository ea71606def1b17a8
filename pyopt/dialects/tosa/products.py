"""Matrix products and Fourier transforms."""

from __future__ import annotations

from pyopt.dialects.quant import UniformQuantizedType
from pyopt.dialects.tosa.attributes import BLOCK_SIZE, BlockSize
from pyopt.dialects.tosa.base import (
    Computation,
    Operator,
    common_size,
    dims,
    ranked_shape,
    require_same_elements,
    require_shape,
    require_zero_point,
)
from pyopt.dialects.tosa.conversions import require_blocks
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import BLOCK_DATA, BLOCK_SCALES, NUMBERS, ZERO_POINT, of_rank, storage_type, tensor_of
from pyopt.ir import DYNAMIC, Shape, Value
from pyopt.opdef import BOOLEAN, FLOAT, SameElementTypes, SameShapes, operand, output, prop
from pyopt.support.diagnostics import require

_MATRICES = of_rank(3, NUMBERS)
_SIGNALS = of_rank(3, tensor_of(FLOAT))


class MatMul(Operator, name="tosa.matmul"):
    """A batch of matrix products."""

    a: Value = operand(_MATRICES)
    b: Value = operand(_MATRICES)
    a_zp: Value = operand(ZERO_POINT)
    b_zp: Value = operand(ZERO_POINT)
    output: Value = output(_MATRICES)

    def infer_shape(self) -> Shape:
        (batch, rows, _), (other_batch, _, columns) = dims(self.a, 3), dims(self.b, 3)
        return other_batch if batch == DYNAMIC else batch, rows, columns

    def verify(self) -> None:
        quantized = [isinstance(each.element, UniformQuantizedType) for each in (self.a, self.b)]
        if any(quantized):
            require(all(quantized), "expect operands to be both quantized or both not quantized")
            widths = {storage_type(each.type).width for each in (self.a, self.b)}
            require(len(widths) == 1, "expect quantized operands to have same widths")
        require_zero_point("input a", self.a, self.a_zp)
        require_zero_point("input b", self.b, self.b_zp)


class MatMulTBlockScaled(Computation, name="tosa.matmul_t_block_scaled"):
    """A batch of products of block-scaled matrices, of which the second is transposed."""

    a_data: Value = operand(of_rank(3, BLOCK_DATA))
    a_scale: Value = operand(of_rank(3, BLOCK_SCALES))
    b_data: Value = operand(of_rank(3, BLOCK_DATA))
    b_scale: Value = operand(of_rank(3, BLOCK_SCALES))
    block_size: BlockSize = prop(BLOCK_SIZE)
    output_data: Value = output(_MATRICES)

    syntax = BARE_ENUM_SYNTAX

    def infer_shape(self) -> Shape:
        a_data, a_scale, b_data, b_scale = (dims(each, 3) for each in self.operands)
        common_size("the shared dimension", [a_data[2], b_data[2]])
        batches = [a_data[0], a_scale[0], *(size for size in (b_data[0], b_scale[0]) if size != 1)]
        rows, columns = [a_data[1], a_scale[1]], [b_data[1], b_scale[1]]
        return common_size("the batch", batches), common_size("the rows", rows), common_size("the columns", columns)

    def verify_signature(self) -> None:
        require_same_elements(self.a_data, self.b_data)
        require_blocks(self.a_data, self.a_scale, self.block_size)
        require_blocks(self.b_data, self.b_scale, self.block_size)
        self.require_inferred_shape()


class Fourier(Computation, traits=(SameElementTypes,)):
    """A transform of each matrix in a batch. Their sizes are powers of two."""

    input_real: Value = operand(_SIGNALS)
    output_real: Value = output(_SIGNALS)
    output_imag: Value = output(_SIGNALS)

    result_names = ("output_real", "output_imag")

    def verify_signature(self) -> None:
        for what, size in zip(("height", "width"), dims(self.input_real, 3)[1:], strict=True):
            require(size == DYNAMIC or size.bit_count() == 1, "expected {} to be a power of two, got {}", what, size)
        require_shape("output_imag", self.output_imag, ranked_shape(self.output_real))
        self.require_inferred_shape()


class FFT2D(Fourier, name="tosa.fft2d", traits=(SameShapes,)):
    """The 2-D Fourier transform of complex numbers, or its inverse. Neither is normalised."""

    input_imag: Value = operand(_SIGNALS)
    inverse: bool = prop(BOOLEAN)
    local_bound: bool = prop(BOOLEAN, default=False, implied=True)

    def infer_shape(self) -> Shape:
        return dims(self.input_real, 3)


class RFFT2D(Fourier, name="tosa.rfft2d"):
    """The 2-D Fourier transform of real numbers, without the columns that mirror others."""

    local_bound: bool = prop(BOOLEAN, default=False, implied=True)

    def infer_shape(self) -> Shape:
        batch, height, width = dims(self.input_real, 3)
        return batch, height, DYNAMIC if width == DYNAMIC else width // 2 + 1
