"""Slices that drop their unit dimensions themselves, so that the reshapes around them can cancel."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import tensor
from pyopt.ir import Builder, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.linalg.unit_dims.ranks import can_lose_dims, expand_dims, groups_without


def _units(part: Value) -> list[int]:
    return [dim for dim, size in enumerate(part.shape) if size == 1] if can_lose_dims(part) else []


@pattern
def extract_without_unit_dims(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    if not (units := _units(op.result)):
        return NoMatch("its result has no dimension of size one")
    type = ir.TensorType(tuple(size for size in op.result.shape if size != 1), op.result.element)
    return [expand_dims(b, tensor.extract_slice(b, op.source, op.window, type), units, join_next=True)]


@pattern
def insert_without_unit_dims(op: tensor.InsertSlice | tensor.ParallelInsertSlice, b: Builder) -> Rewrite:
    if not (units := _units(op.source)):
        return NoMatch("its source has no dimension of size one")
    if isinstance(op, tensor.ParallelInsertSlice) and op.parent:
        b = Builder.before(op.parent, b.listener)
    b.set_operand(op, 0, tensor.collapse(b, op.source, groups_without(op.source.rank, units, join_next=True)))
    return IN_PLACE
