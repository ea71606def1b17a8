"""Ops that make masks: vectors of booleans that are true in a box at the origin."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.vector.types import UNIT_DIM, dims_of
from pyopt.ir import Value
from pyopt.opdef import BOOL, I64_ARRAY, INDEX, VECTOR, Op, Pure, operands, output, prop
from pyopt.support.diagnostics import require


class ConstantMask(Op, name="vector.constant_mask", traits=(Pure,)):
    """True below the given sizes. A scalable dimension is all true or all false."""

    mask_dim_sizes: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(VECTOR.of(BOOL))

    syntax = "$mask_dim_sizes attr-dict `:` type($result)"

    def verify_signature(self) -> None:
        sizes, dims = self.mask_dim_sizes, dims_of(self.result) or (UNIT_DIM,)
        require(len(sizes) == len(dims), "must specify array attr of size equal vector result rank")
        for size, dim in zip(sizes, dims, strict=True):
            require(0 <= size <= dim.size, "array attr of size out of bounds of vector result dimension size")
            require(
                not dim.is_scalable or size in (0, dim.size),
                "only supports 'none set' or 'all set' scalable dimensions",
            )
        require(all(sizes) or not any(sizes), "expected all mask dim sizes to be zeros, as one of them is")


class CreateMask(Op, name="vector.create_mask", traits=(Pure,)):
    """True below the given sizes, which may lie outside the vector."""

    sizes: Sequence[Value] = operands(INDEX)
    result: Value = output(VECTOR.of(BOOL))

    syntax = "$sizes attr-dict `:` type($result)"

    def verify_signature(self) -> None:
        require(len(self.sizes) == max(self.result.rank, 1), "must specify an operand for each result vector dimension")
