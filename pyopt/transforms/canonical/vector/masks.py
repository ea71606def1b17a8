"""Masks whose sizes are known, and parts and rearrangements of masks."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith, vector
from pyopt.dialects.vector import UNIT_DIM, Dim, dims_of
from pyopt.ir import Builder, Type, Value, constant_int
from pyopt.rewrite import NoMatch, Rewrite, fold_pattern, pattern
from pyopt.shapes.mixed import Mixed


@pattern
def constant_mask(op: vector.CreateMask, b: Builder) -> Rewrite:
    dims = dims_of(op.result) or (UNIT_DIM,)
    known = [_known_size(size, dim) for size, dim in zip(op.sizes, dims, strict=True)]
    if None in known:
        return NoMatch("a size is not a constant, or covers a part of a scalable dimension")
    return [_box(b, [size or 0 for size in known], op.result.type)]


def _known_size(size: Value, dim: Dim) -> int | None:
    if (number := constant_int(size)) is not None:
        return None if dim.is_scalable and number >= 0 else number
    multiple = vector.vscale_multiple(size)
    return multiple if multiple is not None and multiple >= dim.size else None


def _box(b: Builder, sizes: Sequence[int], type: Type) -> Value:
    sizes = [max(0, min(size, most)) for size, most in zip(sizes, type.shape or (1,), strict=True)]
    return b(vector.ConstantMask(sizes if all(sizes) else [0] * len(sizes), result_type=type))


@pattern
def extract_from_mask(op: vector.Extract, b: Builder) -> Rewrite:
    mask = op.source.defined_by(vector.CreateMask)
    if not mask or not vector.is_vector(op.result) or len(op.static_position) == op.source.rank:
        return NoMatch("it does not take a row of a vector.create_mask")
    rows = zip(op.position, mask.sizes, dims_of(op.source), strict=False)
    are_on = [_is_below(index, size, dim) for index, size, dim in rows]
    if False in are_on or vector.uniform_truth(op.source) is False:
        return [arith.constant(b, False, op.result.type)]
    if None in are_on:
        return NoMatch("it is not known whether the row is on")
    return [b(vector.CreateMask(mask.sizes[len(are_on) :], result_type=op.result.type))]


def _is_below(index: Mixed, size: Value, dim: Dim) -> bool | None:
    if (bound := constant_int(size)) is None:
        return None
    if isinstance(index, int):
        return index < bound
    return True if bound >= dim.size and not dim.is_scalable else None


@pattern
def slice_of_created_mask(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    if not (mask := op.source.defined_by(vector.CreateMask)):
        return NoMatch("its operand is not a vector.create_mask")
    sizes = list(mask.sizes)
    for dim, offset in enumerate(op.offsets):
        sizes[dim] = b(arith.SubI(sizes[dim], arith.constant(b, offset)))
    return [b(vector.CreateMask(sizes, result_type=op.result.type))]


@pattern
def slice_of_constant_mask(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    if not (mask := op.source.defined_by(vector.ConstantMask)):
        return NoMatch("its operand is not a vector.constant_mask")
    sizes = [size - offset for size, offset in zip(mask.mask_dim_sizes, op.corner, strict=True)]
    return [_box(b, sizes, op.result.type)]


@pattern
def transpose_mask(op: vector.Transpose, b: Builder) -> Rewrite:
    mask = op.vector.op
    match mask:
        case vector.CreateMask():
            return [b(vector.CreateMask([mask.sizes[dim] for dim in op.permutation], result_type=op.result.type))]
        case vector.ConstantMask():
            return [_box(b, [mask.mask_dim_sizes[dim] for dim in op.permutation], op.result.type)]
    return NoMatch("its operand is not a mask")


@pattern
def drop_trailing_mask_dims(op: vector.ShapeCast, b: Builder) -> Rewrite:
    mask, rank = op.source.op, op.result.rank
    if not isinstance(mask, vector.CreateMask | vector.ConstantMask):
        return NoMatch("its operand is not a mask")
    if not 0 < rank < op.source.rank or dims_of(op.source)[:rank] != dims_of(op.result):
        return NoMatch("it does more than drop trailing dimensions")
    sizes: Sequence[Mixed] = mask.sizes if isinstance(mask, vector.CreateMask) else mask.mask_dim_sizes
    if any(constant_int(size) != 1 for size in sizes[rank:]):
        return NoMatch("a dimension that it drops may be off")
    if isinstance(mask, vector.CreateMask):
        return [b(vector.CreateMask(mask.sizes[:rank], result_type=op.result.type))]
    return [_box(b, mask.mask_dim_sizes[:rank], op.result.type)]


@fold_pattern
def drop_true_mask(op: vector.Mask, b: Builder) -> Rewrite:
    if not vector.uniform_truth(op.mask):
        return NoMatch("some lane may be off")
    return b.clone_body(op.mask_region.entry, [])


@pattern
def empty_mask_to_select(op: vector.Mask, b: Builder) -> Rewrite:
    if op.masked or not op.passthru or dims_of(op.passthru) != dims_of(op.mask):
        return NoMatch("it holds an op, or has no passthru of its mask's shape")
    return [b(arith.Select(op.mask, op.mask_region.entry.terminator.operands[0], op.passthru))]
