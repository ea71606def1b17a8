"""Lowers masks to rows of constants and comparisons, and the bounds of a 1-D transfer to a mask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, memref, tensor, vector
from pyopt.dialects.arith import IntPredicate
from pyopt.dialects.vector import UNIT_DIM
from pyopt.folding.elementwise import is_integer
from pyopt.ir import Builder, DenseElements, MemRefType, Type, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, Rewrite, pattern
from pyopt.transforms.vector.unrolling import assemble, row_type, rows, zeros


@pattern
def unroll_created_mask(op: vector.CreateMask, b: Builder) -> Rewrite:
    if op.result.rank <= 1:
        return NoMatch("it has one row")
    on = b(vector.CreateMask(op.sizes[1:], result_type=row_type(op.result)))
    off = zeros(b, on.type)

    def row(at: Sequence[int]) -> Value:
        return vector.where(b, b(arith.CmpI(IntPredicate.SLT, arith.constant(b, at[0]), op.sizes[0])), on, off)

    return [assemble(b, zeros(b, op.result.type), row)]


@pattern
def unroll_constant_mask(op: vector.ConstantMask, b: Builder) -> Rewrite:
    count, *inner = op.mask_dim_sizes
    type, indices = op.result.type, rows(op.result)
    if not inner:
        return [b(arith.Constant(DenseElements.of(type, [index < count for index in indices])))]
    on, result = b(vector.ConstantMask(inner, result_type=row_type(op.result))), zeros(b, type)
    for index in indices[:count]:
        result = vector.insert(b, on, result, [index])
    return [result]


@pattern
def mask_to_comparison(op: vector.CreateMask, b: Builder, *, index_type: Type) -> Rewrite:
    if op.result.rank > 1 or vector.is_scalable(op.result.type):
        return NoMatch("it is not one row of a fixed length")
    type = op.result.type.with_element(index_type)
    lanes = b(arith.Constant(DenseElements.of(type, rows(op.result) if type.rank else [0])))
    bound = vector.broadcast(b, b(arith.IndexCast(op.sizes[0], result_type=index_type)), type)
    return [b(arith.CmpI(IntPredicate.SLT, lanes, bound))]


@pattern
def bounds_to_mask(op: vector.TransferRead | vector.TransferWrite, b: Builder) -> Rewrite:
    if op.is_in_bounds or op.is_masked or op.vector.rank != 1 or (axis := op.axes[0]) is None:
        return NoMatch("it is not a plain 1-D transfer that may go out of bounds")
    room = b(arith.SubI(base_size(b, op.base, axis), op.indices[axis]))
    mask = b(vector.CreateMask([room], result_type=op.mask_type))
    op.mask = b(arith.AndI(mask, op.mask)) if op.mask else mask
    op.in_bounds = [True]
    return IN_PLACE


def base_size(b: Builder, base: Value, axis: int) -> Value:
    size = memref.size if isinstance(base.type, MemRefType) else tensor.size
    return arith.as_value(b, size(b, base, axis))


@pattern
def select_to_broadcast(op: arith.Select, b: Builder) -> Rewrite:
    """What unrolling makes of a mask whose rows have one lane."""
    is_one_lane = op.result.type is vector.mask_over([UNIT_DIM]) and op.condition.type is ir.i1
    if not is_one_lane or not is_integer(op.true_value, 1) or not is_integer(op.false_value, 0):
        return NoMatch("it does not pick between one true and one false lane")
    return [vector.broadcast(b, op.condition, op.result.type)]


MASK_ROWS: Final = (unroll_created_mask, unroll_constant_mask)


def mask_materialization(*, force_32bit_indices: bool) -> list[Pattern]:
    comparison = mask_to_comparison.with_options(index_type=ir.i32 if force_32bit_indices else ir.i64)
    return [comparison, bounds_to_mask, select_to_broadcast]
