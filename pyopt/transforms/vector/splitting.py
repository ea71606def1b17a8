"""Splits a transfer that may go out of bounds into a fast one that does not, and a detour through a padded buffer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, memref, scf, vector
from pyopt.dialects.arith import IntPredicate
from pyopt.ir import Builder, MemRefType, Operation, Type, Value
from pyopt.opdef import AllocationScope
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import memref_type
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import require

SplitStrategy = Literal["none", "vector-transfer", "linalg-copy", "force-in-bounds"]
_Transfer = vector.TransferRead | vector.TransferWrite


@pattern
def split_transfer(op: _Transfer, b: Builder, *, strategy: SplitStrategy) -> Rewrite:
    if strategy == "none" or op.is_in_bounds or not op.is_minor_identity or isinstance(op.parent, scf.If):
        return NoMatch("it is in bounds, permuted, or the slow side of a split")
    if strategy == "force-in-bounds":
        op.in_bounds = [True] * len(op.in_bounds)
        return IN_PLACE
    if op.has_any_mask or op.is_on_tensor or vector.is_scalable(op.vector.type):
        return NoMatch("it has a mask, is on a tensor, or is scalable")
    if op.vector.rank != op.base.rank or op.vector.element is not op.base.element:
        return NoMatch("its vector differs from its buffer in rank or element type")
    spare_type = MemRefType(op.vector.shape, op.vector.element)
    common = _common_type(memref_type(op.base), spare_type)
    fits = _fits(b, op)
    home = _stack_frame(op)
    with b.at(home, home.first):
        spare = b(memref.Alloca(alignment=32, result_type=spare_type))
    origin = [arith.constant(b, 0)] * op.base.rank

    def direct() -> list[Value]:
        return [_as(b, op.base, common), *op.indices]

    def detour() -> list[Value]:
        if isinstance(op, vector.TransferRead):
            _fill_spare(b, op, spare, strategy)
        return [_as(b, spare, common), *origin]

    base, *indices = scf.if_(b, fits, direct, detour)
    fast = b.clone(op)
    fast.base, fast.indices, fast.in_bounds = base, indices, [True] * len(indices)
    if isinstance(op, vector.TransferWrite):
        overhangs = b(arith.XOrI(fits, arith.constant(b, True, ir.i1)))
        scf.if_(b, overhangs, lambda: _drain_spare(b, op, spare, strategy))
    return fast.results


def _fits(b: Builder, op: _Transfer) -> Value:
    condition = None
    for axis, size in enumerate(op.vector.shape):
        if not op.in_bounds[axis]:
            end, limit = affine.apply(b, ir.AffineDim(0) + size, [op.indices[axis]]), memref.size(b, op.base, axis)
            fits = b(arith.CmpI(IntPredicate.SLE, arith.as_value(b, end), arith.as_value(b, limit)))
            condition = b(arith.AndI(condition, fits)) if condition else fits
    assert condition
    return condition


def _stack_frame(op: Operation) -> ir.Block:
    """The entry of the nearest allocation scope that is not a sequential loop."""
    scopes = (each for each in op.ancestors() if each.has(AllocationScope))
    scope = next((each for each in scopes if not isinstance(each, scf.For | affine.For)), None)
    require(scope, "no op around it can hold a buffer on the stack")
    assert scope
    return scope.regions[0].entry


def _common_type(base: MemRefType, spare: MemRefType) -> MemRefType:
    if memref.can_cast(base, spare):
        return base
    require(
        base.strided and base.memory_space is spare.memory_space, "its buffer is not strided, or not in main memory"
    )
    assert base.strided and spare.strided

    def agreed(first: Iterable[int], second: Iterable[int]) -> tuple[int, ...]:
        return tuple(one if one == other else ir.DYNAMIC for one, other in zip(first, second, strict=True))

    (offset,) = agreed([base.strided.offset], [spare.strided.offset])
    layout = ir.StridedLayout(agreed(base.strided.strides, spare.strided.strides), offset)
    return MemRefType(agreed(base.shape, spare.shape), base.element, layout)


def _as(b: Builder, buffer: Value, type: Type) -> Value:
    return buffer if buffer.type is type else b(memref.Cast(buffer, result_type=type))


def _as_one_vector(b: Builder, op: _Transfer, spare: Value) -> Value:
    return b(vector.TypeCast(spare, result_type=MemRefType((), op.vector.type)))


def _overlap(b: Builder, op: _Transfer, spare: Value) -> tuple[Value, Value]:
    """The part of the base that the transfer touches, and its place in the spare buffer. It may be empty."""
    start, limit = ir.affine_dims(2)
    offsets, sizes = [], []
    for axis, (index, size) in enumerate(zip(op.indices, spare.shape, strict=True)):
        end = memref.size(b, op.base, axis)
        offsets.append(arith.as_value(b, affine.minimum(b, [start, limit], [index, end])))
        sizes.append(affine.minimum(b, [limit - start, size], [offsets[-1], end]))
    return memref.subview(b, op.base, Window.at(offsets, sizes)), memref.subview(b, spare, Window.at_origin(sizes))


def _fill_spare(b: Builder, op: vector.TransferRead, spare: Value, strategy: SplitStrategy) -> None:
    if strategy == "vector-transfer":
        b.insert(memref.Store(b.clone(op).vector, _as_one_vector(b, op, spare), []))
    else:
        b.insert(linalg.Fill([op.padding], [spare]))
        b.insert(memref.Copy(*_overlap(b, op, spare)))


def _drain_spare(b: Builder, op: vector.TransferWrite, spare: Value, strategy: SplitStrategy) -> list[Value]:
    if strategy == "vector-transfer":
        b.clone(op, {op.vector: b(memref.Load(_as_one_vector(b, op, spare), []))})
    else:
        place, part = _overlap(b, op, spare)
        b.insert(memref.Copy(part, place))
    return []
