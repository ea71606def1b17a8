"""Drops the leading dimensions of size one from the operands of an op, and puts them back on its result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import vector
from pyopt.dialects.vector import UNIT_DIM, IteratorType, dims_of
from pyopt.ir import Builder, Value
from pyopt.opdef import Elementwise, Op
from pyopt.rewrite import NoMatch, Rewrite, build_folded, pattern
from pyopt.transforms.vector.contractions import contraction
from pyopt.transforms.vector.masked import masked_pattern
from pyopt.transforms.vector.transfers import read_like, write_like
from pyopt.transforms.vector.unrolling import row_type

_NOTHING_TO_DROP: Final = NoMatch("it has no leading dimension of size one")


def _leading_units(value: Value) -> int:
    """A vector keeps its last dimension."""
    dims = dims_of(value)[:-1]
    return next((k for k, dim in enumerate(dims) if dim != UNIT_DIM), len(dims))


def _without(b: Builder, value: Value, count: int) -> Value:
    return vector.extract(b, value, [0] * count) if vector.is_vector(value) else value


@pattern
def trim_extracted_slice(op: vector.ExtractStridedSlice, b: Builder) -> Rewrite:
    if not (count := _leading_units(op.source)):
        return _NOTHING_TO_DROP
    part = vector.extract_slice(b, _without(b, op.source, count), op.offsets[count:], op.sizes[count:])
    return [vector.broadcast(b, part, op.result.type)]


@pattern
def trim_insertion(op: vector.InsertStridedSlice | vector.Insert, b: Builder) -> Rewrite:
    of_part, of_dest = _leading_units(op.value_to_store), _leading_units(op.dest)
    if not of_part and not of_dest:
        return _NOTHING_TO_DROP
    part, dest = _without(b, op.value_to_store, of_part), _without(b, op.dest, of_dest)
    if isinstance(op, vector.Insert):
        result = vector.insert(b, part, dest, [*op.position, *[0] * of_part][of_dest:])
    else:
        result = vector.insert_slice(b, part, dest, op.offsets[of_dest:])
    return [vector.broadcast(b, result, op.result.type)]


@pattern
def trim_constant_mask(op: vector.ConstantMask, b: Builder) -> Rewrite:
    if not (count := _leading_units(op.result)):
        return _NOTHING_TO_DROP
    mask = b(vector.ConstantMask(op.mask_dim_sizes[count:], result_type=row_type(op.result, count)))
    return [vector.broadcast(b, mask, op.result.type)]


@pattern
def trim_transfer(op: vector.TransferRead | vector.TransferWrite, b: Builder) -> Rewrite:
    if not (count := _leading_units(op.vector)):
        return _NOTHING_TO_DROP
    if op.is_masked or op.vector.element is not op.base.element:
        return NoMatch("it is inside a vector.mask, or changes the element type")
    if not all(is_inside or axis is None for is_inside, axis in zip(op.in_bounds[:count], op.axes, strict=False)):
        return NoMatch("a leading dimension may be out of bounds")
    kept = range(count, op.vector.rank)
    if isinstance(op, vector.TransferRead):
        return [vector.broadcast(b, b(read_like(op, kept, _trimmed_mask(b, op, count))), op.vector.type)]
    value = _without(b, op.vector, count)
    return b.insert(write_like(op, value, kept, _trimmed_mask(b, op, count))).results


def _trimmed_mask(b: Builder, op: vector.Transfer, count: int) -> Value | None:
    if not op.mask:
        return None
    map = op.permutation_map.with_results(op.permutation_map.results[count:])
    type = vector.transfer_mask_type(vector.vector_type(dims_of(op.vector_type)[count:], ir.i1), map)
    dropped = op.mask.rank - type.rank
    if dims_of(op.mask)[dropped:] == dims_of(type):
        return _without(b, op.mask, dropped)
    return vector.shape_cast(b, op.mask, type)


@pattern
def trim_elementwise(op: Op, b: Builder) -> Rewrite:
    if not op.has(Elementwise) or len(op.results) != 1 or not (count := _leading_units(op.results[0])):
        return _NOTHING_TO_DROP
    trimmed = op.copy([_without(b, each, count) for each in op.operands], [row_type(op.results[0], count)])
    return [vector.broadcast(b, b(trimmed), op.result_type)]


@masked_pattern
def trim_contraction(op: vector.Contract, b: Builder, mask: Value | None) -> Rewrite:
    if not _leading_units(op.acc) or op.iterator_types[dropped := op.loops[2][0]] is not IteratorType.PARALLEL:
        return _NOTHING_TO_DROP

    def trimmed(value: Value, loops: Sequence[int]) -> Value:
        if dropped not in loops:
            return value
        dim = loops.index(dropped)
        if any(each != UNIT_DIM for each in dims_of(value)[:dim]):
            value = build_folded(b, vector.Transpose(value, [dim, *(k for k in range(value.rank) if k != dim)]))
        return _without(b, value, 1)

    lhs, rhs, acc = map(trimmed, op.operands, op.loops)
    loops = [[loop for loop in each if loop != dropped] for each in op.loops]
    mask = mask and trimmed(mask, range(mask.rank))
    (result,) = vector.under_mask(b, contraction(lhs, rhs, acc, loops, op), mask)
    return [vector.broadcast(b, result, op.result.type)]


LEADING_UNITS: Final = (
    trim_extracted_slice,
    trim_insertion,
    trim_constant_mask,
    trim_transfer,
    trim_elementwise,
    trim_contraction,
)
