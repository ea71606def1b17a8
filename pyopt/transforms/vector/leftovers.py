"""Lowers what has no lowering in mlir-opt: accesses to many rows, and rows that a variable picks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.dialects import arith, memref, vector
from pyopt.dialects.arith import IntPredicate
from pyopt.dialects.vector import dims_of
from pyopt.ir import Builder, MemRefType, Operation, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import dynamic_part
from pyopt.support.diagnostics import require
from pyopt.transforms.vector.unrolling import assemble, poison, positions, row_type

_Load = vector.Load | vector.MaskedLoad | vector.ExpandLoad
_Store = vector.Store | vector.MaskedStore | vector.CompressStore | vector.Scatter


def _on_row(op: _Load | _Store, b: Builder, at: Sequence[int]) -> Operation:
    """The same access, to one row. It is aligned only as its elements are."""
    operands = [vector.extract(b, each, at) if vector.is_vector(each) else each for each in op.operands]
    copy = op.copy(operands, [row_type(each, len(at)) for each in op.results])
    copy.alignment = None
    if not isinstance(copy, vector.Scatter):
        indices = list(copy.indices)
        for axis, step in enumerate(at, len(indices) - len(at) - 1):
            indices[axis] = b(arith.AddI(indices[axis], arith.constant(b, step)))
        copy.indices = indices
    return copy


def _require_rows(op: _Load | _Store, value: Value) -> None:
    require(value.rank > 1 and value.element is op.base.element, "it moves one row, or one element of its buffer")
    require(isinstance(op.base.type, MemRefType), "it is on a tensor")


@pattern
def unroll_load(op: _Load, b: Builder) -> Rewrite:
    _require_rows(op, op.result)
    return [assemble(b, poison(b, op.result.type), lambda at: b(_on_row(op, b, at)), op.result.rank - 1)]


@pattern
def unroll_store(op: _Store, b: Builder) -> Rewrite:
    _require_rows(op, op.value_to_store)
    for at in positions(dims_of(op.value_to_store)[:-1]):
        b.insert(_on_row(op, b, at))
    return []


@pattern
def access_whole_element(
    op: vector.Load | vector.Store | vector.TransferRead | vector.TransferWrite, b: Builder
) -> Rewrite:
    moved = op.results[0] if isinstance(op, vector.Load | vector.TransferRead) else op.value_to_store
    if moved.type is not op.base.element or not isinstance(op.base.type, MemRefType):
        return NoMatch("it does not move one element of a buffer of vectors")
    if isinstance(op, vector.Load | vector.TransferRead):
        return [b(memref.Load(op.base, op.indices))]
    return b.insert(memref.Store(op.value_to_store, op.base, op.indices)).results


@pattern
def select_row(op: vector.Extract | vector.Insert, b: Builder) -> Rewrite:
    """Try each value that the first variable index can have."""
    whole, position = op.source if isinstance(op, vector.Extract) else op.dest, op.position
    if not (variables := dynamic_part(position[: whole.rank - 1])):
        return NoMatch("its row is known")
    dim, result = position.index(variables[0]), None
    for (index,) in positions([dims_of(whole)[dim]]):
        position[dim] = index
        if isinstance(op, vector.Extract):
            candidate = vector.extract(b, whole, position)
        else:
            candidate = vector.insert(b, op.value_to_store, whole, position)
        is_it = b(arith.CmpI(IntPredicate.EQ, variables[0], arith.constant(b, index)))
        result = _select(b, is_it, candidate, result) if result else candidate
    assert result
    return [result]


def _select(b: Builder, condition: Value, new: Value, old: Value) -> Value:
    """Arith lowers a select of many rows only if it has a condition for each lane."""
    if len(dims_of(new)) > 1:
        condition = vector.broadcast(b, condition, vector.mask_over(dims_of(new)))
    return vector.where(b, condition, new, old)


LEFTOVERS: Final = (unroll_load, unroll_store, access_whole_element, select_row)
