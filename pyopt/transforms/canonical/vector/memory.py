"""Masked accesses to memory that need no mask, or no indices."""

from __future__ import annotations

from pyopt.dialects import vector
from pyopt.ir import Builder, DenseElements, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern

_Load = vector.MaskedLoad | vector.ExpandLoad
_Store = vector.MaskedStore | vector.CompressStore


@pattern
def access_no_lane(op: _Load | _Store | vector.Gather | vector.Scatter, b: Builder) -> Rewrite:
    if vector.uniform_truth(op.mask) is not False or (isinstance(op, vector.Gather) and op.is_masked):
        return NoMatch("some lane may be on")
    if isinstance(op, _Load | vector.Gather):
        return [op.pass_thru]
    return [op.base] if op.results else []


@pattern
def access_every_lane(op: _Load | _Store, b: Builder) -> Rewrite:
    if not vector.uniform_truth(op.mask) or not vector.has_dense_rows(op.base):
        return NoMatch("some lane may be off, or the buffer has gaps")
    if isinstance(op, _Load):
        return [b(vector.Load(op.base, op.indices, result_type=op.result.type))]
    return b.insert(vector.Store(op.value_to_store, op.base, op.indices)).results


@pattern
def access_consecutive_lanes(op: vector.Gather | vector.Scatter, b: Builder) -> Rewrite:
    if not vector.has_dense_rows(op.base) or not _counts_from_zero(op.indices):
        return NoMatch("it does not access consecutive elements of a buffer")
    if isinstance(op, vector.Scatter):
        return b.insert(vector.MaskedStore(op.base, op.offsets, op.mask, op.value_to_store)).results
    if op.is_masked:
        return NoMatch("it is masked")
    return [b(vector.MaskedLoad(op.base, op.offsets, op.mask, op.pass_thru))]


def _counts_from_zero(indices: Value) -> bool:
    if indices.rank != 1 or vector.is_scalable(indices.type):
        return False
    if not isinstance(dense := indices.constant, DenseElements):
        return indices.defined_by(vector.Step) is not None
    return (not dense.is_splat or indices.shape == (1,)) and dense.integers() == tuple(range(indices.shape[0]))
