"""The elements that an op touches, followed back through views to the buffer that they lie in."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from pyopt.analysis.dependences.integer_sets import largest
from pyopt.analysis.dependences.iterations import Iterations
from pyopt.dialects import affine, memref, vector
from pyopt.dialects.affine import Formula
from pyopt.ir import DYNAMIC, AffineConstant, AffineDim, AffineExpr, MemRefType, Operation, Value


class Elements(NamedTuple):
    buffer: Value
    subscripts: Sequence[AffineExpr]


def touched_elements(iterations: Iterations, op: Operation, buffer: Value) -> Elements | None:
    """There may be more of them than the op touches. None if subscripts tell nothing."""
    if not isinstance(buffer.type, MemRefType):
        return None
    elements = Elements(buffer, _subscripts(iterations, op, buffer))
    while behind := _behind_view(iterations, elements):
        elements = behind
    return None if _overlaps_itself(elements.buffer) else elements


def _subscripts(iterations: Iterations, op: Operation, buffer: Value) -> list[AffineExpr]:
    match op:
        case affine.Load() | affine.Store():
            return iterations.terms(Formula.of(op.map, op.indices))
        case memref.Load() | memref.Store() | memref.AtomicRMW() | memref.GenericAtomicRMW():
            return [iterations.term(index) for index in op.indices]
        case vector.TransferRead() | vector.TransferWrite() if _is_plain(op.vector, buffer):
            subscripts = [iterations.term(index) for index in op.indices]
            for dim, size in zip(op.permutation_map.results, op.vector.shape, strict=True):
                if isinstance(dim, AffineDim):
                    subscripts[dim.position] += iterations.lane(AffineConstant(size))
            return subscripts
        case affine.VectorLoad() | affine.VectorStore():
            corner = iterations.terms(Formula.of(op.map, op.indices))
            return _box(iterations, corner, (*op.results, *op.operands)[0], buffer)
        case vector.Load() | vector.Store():
            corner = [iterations.term(index) for index in op.indices]
            return _box(iterations, corner, (*op.results, *op.operands)[0], buffer)
    sizes = _sizes(buffer)
    return [iterations.lane(None if size is None else iterations.term(size)) for size in sizes]


def _sizes(buffer: Value) -> Sequence[int | Value | None]:
    if isinstance(view := buffer.op, memref.SubView):
        return [size for k, size in enumerate(view.window.sizes) if k not in view.dropped_dims]
    return [None if size == DYNAMIC else size for size in buffer.shape]


def _is_plain(lanes: Value, buffer: Value) -> bool:
    return lanes.element is buffer.element and not any(getattr(lanes.type, "scalable", ()))


def _box(iterations: Iterations, corner: list[AffineExpr], lanes: Value, buffer: Value) -> list[AffineExpr]:
    """A vector that does not fit may run on into the next row, so then it could be anywhere."""
    if _is_plain(lanes, buffer) and lanes.rank <= buffer.rank:
        sizes = [1] * (buffer.rank - lanes.rank) + list(lanes.shape)
        box = [start + iterations.lane(AffineConstant(size)) for start, size in zip(corner, sizes, strict=True)]
        if buffer.rank == 1 or _fits(iterations, box[-1], buffer.shape[-1]):
            return box
    return [iterations.lane(None) for _ in corner]


def _fits(iterations: Iterations, subscript: AffineExpr, size: int) -> bool:
    last = largest(iterations.to([subscript]).range())
    return last is not None and size != DYNAMIC and last < size


def _behind_view(iterations: Iterations, elements: Elements) -> Elements | None:
    view, subscripts = elements.buffer.op, elements.subscripts
    match view:
        case memref.CastLike() if isinstance(view.source.type, MemRefType):
            return Elements(view.source, subscripts)
        case memref.SubView():
            kept, dropped = iter(subscripts), view.dropped_dims
            moved = [
                iterations.term(offset) + (0 if k in dropped else next(kept) * iterations.term(stride))
                for k, (offset, stride) in enumerate(zip(view.window.offsets, view.window.strides, strict=True))
            ]
            return Elements(view.source, list(map(iterations.linearized, moved)))
        case memref.Transpose():
            order = view.permutation.projected_dims or ()
            return Elements(view.input, [subscripts[order.index(k)] for k in range(len(order))])
        case memref.ExpandShape() if _has_static_strides(view.result, view.reassociation):
            joined = [
                sum((subscripts[k] * _stride(view.result, group, k) for k in group), AffineConstant(0))
                for group in view.reassociation
            ]
            return Elements(view.src, joined)
        case memref.CollapseShape() if subscripts and _has_static_strides(view.src, view.reassociation):
            split = [
                (whole if k == group[0] else whole % _stride(view.src, group, k - 1)) // _stride(view.src, group, k)
                for whole, group in zip(subscripts, view.reassociation, strict=True)
                for k in group
            ]
            return Elements(view.src, split)
    return None


def _has_static_strides(buffer: Value, groups: Sequence[Sequence[int]]) -> bool:
    return all(buffer.shape[k] > 0 for group in groups for k in group[1:])


def _stride(buffer: Value, group: Sequence[int], dim: int) -> int:
    return prod(buffer.shape[k] for k in group if k > dim)


def _overlaps_itself(buffer: Value) -> bool:
    """A layout is meant to give each element a place of its own, but a stride of zero is a common way to broadcast."""
    assert isinstance(buffer.type, MemRefType)
    if buffer.type.layout is None or (layout := buffer.type.strided) is None:
        return False
    dims = [(stride, size) for stride, size in zip(layout.strides, buffer.shape, strict=True) if size != 1]
    if isinstance(buffer.op, memref.ReinterpretCast) and not _is_spelled_out(dims):
        return True
    reach = 0
    for stride, size in sorted((abs(stride), size) for stride, size in dims if stride != DYNAMIC):
        if stride <= reach:
            return True
        reach += stride * max(size - 1, 0)
    return False


def _is_spelled_out(dims: Sequence[tuple[int, int]]) -> bool:
    """Whether all strides are static, and all sizes but that of the longest stride."""
    return all(stride != DYNAMIC for stride, _ in dims) and all(size != DYNAMIC for _, size in sorted(dims)[:-1])
