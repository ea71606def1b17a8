"""Ops that make masks: vectors of booleans that are true in a box at the origin."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith
from pyopt.dialects.vector.elements import VScale
from pyopt.dialects.vector.types import UNIT_DIM, Dim, dims_of
from pyopt.folding.elementwise import filled_with
from pyopt.ir import Builder, Value, constant_int, splat_of
from pyopt.opdef import BOOL, I64_ARRAY, INDEX, VECTOR, FoldResult, Op, Pure, operands, output, prop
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

    def fold(self) -> FoldResult:
        truth = uniform_truth(self.result)
        return None if truth is None else filled_with(truth, self.result.type)


class CreateMask(Op, name="vector.create_mask", traits=(Pure,)):
    """True below the given sizes, which may lie outside the vector."""

    sizes: Sequence[Value] = operands(INDEX)
    result: Value = output(VECTOR.of(BOOL))

    syntax = "$sizes attr-dict `:` type($result)"

    def verify_signature(self) -> None:
        require(len(self.sizes) == max(self.result.rank, 1), "must specify an operand for each result vector dimension")


def uniform_truth(mask: Value) -> bool | None:
    """Whether every lane is on, or every lane is off. None if that is not known."""
    if number := splat_of(mask):
        return bool(number.bits)
    op = mask.op
    match op:
        case ConstantMask() if tuple(op.mask_dim_sizes) == (mask.shape or (1,)):
            return True
        case ConstantMask() if not any(op.mask_dim_sizes):
            return False
        case CreateMask() if any(size is not None and size <= 0 for size in map(constant_int, op.sizes)):
            return False
    return None


def length(b: Builder, dim: Dim) -> Value:
    """The number of lanes of a dimension, at run time."""
    size = arith.constant(b, dim.size)
    return b(arith.MulI(size, b(VScale()))) if dim.is_scalable else size


def vscale_multiple(size: Value) -> int | None:
    """The number that an index is `vector.vscale` times."""
    if size.defined_by(VScale):
        return 1
    if product := size.defined_by(arith.MulI):
        for scale, factor in product.operands, product.operands[::-1]:
            if scale.defined_by(VScale):
                return constant_int(factor)
    return None
