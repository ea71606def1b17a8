"""Replaces views by arithmetic on offsets, sizes and strides, which `memref.reinterpret_cast` then puts together."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import prod
from operator import mul
from typing import Final

from pyopt import ir
from pyopt.dialects import affine, arith, memref
from pyopt.ir import DYNAMIC, AffineExpr, Builder, Value, affine_symbols
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import memref_type, strides_of
from pyopt.shapes.mixed import Mixed, mix
from pyopt.shapes.refining import with_static_sizes
from pyopt.shapes.windows import Window

_Rearranging = memref.SubView | memref.ExpandShape | memref.CollapseShape
_KEEPS_ADDRESS: Final = (
    *(memref.SubView, memref.ExpandShape, memref.CollapseShape, memref.Reshape, memref.Transpose),
    *(memref.Cast, memref.ReinterpretCast, memref.AssumeAlignment, memref.ExtractStridedMetadata),
)


@pattern
def expand_view(op: _Rearranging, b: Builder) -> Rewrite:
    base, window = _resolved(b, op)
    return [b(memref.ReinterpretCast(base, **window.fields(), result_type=op.result.type))]


@pattern
def metadata_from_creator(op: memref.ExtractStridedMetadata, b: Builder) -> Rewrite:
    creator = op.source.op
    match creator:
        case memref.SubView() | memref.ExpandShape() | memref.CollapseShape():
            base, window = _resolved(b, creator)
        case memref.Allocation() | memref.GetGlobal() if memref_type(op.source).has_identity_layout:
            window = _dense_window(b, mix(op.source.shape, creator.operands))
            base = _base_of_allocation(b, op)
        case memref.ReinterpretCast(source=source) if _is_strided(source):
            base, window = b.insert(memref.ExtractStridedMetadata(source)).base_buffer, creator.window
        case memref.ExtractStridedMetadata():
            base, window = op.source, Window([0], [], [])
        case memref.AssumeAlignment(memref=source):
            return b.insert(memref.ExtractStridedMetadata(source)).results
        case memref.MemorySpaceCast(source=source):
            base, *numbers = b.insert(memref.ExtractStridedMetadata(source)).results
            return [b(memref.MemorySpaceCast(base, result_type=op.base_buffer.type)), *numbers]
        case _:
            return NoMatch("the op that made its source does not tell the layout")
    return [base, *(arith.as_value(b, item) for part in window for item in part)]


@pattern
def address_of_viewed(op: memref.ExtractAlignedPointerAsIndex, b: Builder) -> Rewrite:
    view = op.source.op
    if not isinstance(view, _KEEPS_ADDRESS):
        return NoMatch("its source is not a view with the same base address")
    op.source = view.operands[0]
    return IN_PLACE


def _is_strided(buffer: Value) -> bool:
    return buffer.type.is_ranked and memref_type(buffer).strided is not None


def _base_of_allocation(b: Builder, op: memref.ExtractStridedMetadata) -> Value:
    if op.source.type is op.base_buffer.type:
        return op.source
    return b(memref.ReinterpretCast(op.source, **Window([0], [], []).fields(), result_type=op.base_buffer.type))


def _dense_window(b: Builder, sizes: Sequence[Mixed]) -> Window:
    strides = [_product(b, sizes[k + 1 :]) for k in reversed(range(len(sizes)))]
    return Window([0], sizes, strides[::-1])


def _resolved(b: Builder, view: _Rearranging) -> tuple[Value, Window]:
    """The allocation that a view shows, and where in it."""
    source = b.insert(memref.ExtractStridedMetadata(view.operands[0]))
    whole = _as_typed(Window([source.offset], source.sizes, source.strides), source.source)
    if isinstance(view, memref.SubView):
        window = _of_subview(b, view, whole)
    elif isinstance(view, memref.ExpandShape):
        window = _of_expansion(b, view, whole)
    else:
        window = _of_collapse(b, view, whole)
    return source.base_buffer, _as_typed(window, view.result)


def _as_typed(window: Window, buffer: Value) -> Window:
    layout = strides_of(memref_type(buffer))
    return Window(*map(with_static_sizes, window, ([layout.offset], buffer.shape, layout.strides)))


def _of_subview(b: Builder, view: memref.SubView, whole: Window) -> Window:
    offsets, sizes, steps = view.window
    strides = [_product(b, pair) for pair in zip(steps, whole.strides, strict=True)]
    factors = [item for pair in zip(offsets, whole.strides, strict=True) for item in pair]
    start, *symbols = affine_symbols(1 + len(factors))
    position: AffineExpr = sum(map(mul, symbols[::2], symbols[1::2]), start)
    offset = affine.apply(b, position, symbols=[*whole.offsets, *factors])
    dropped = view.dropped_dims
    kept = [k for k in range(len(sizes)) if k not in dropped]
    return Window([offset], [sizes[k] for k in kept], [strides[k] for k in kept])


def _of_expansion(b: Builder, view: memref.ExpandShape, whole: Window) -> Window:
    sizes, strides = view.sizes, list[Mixed]([1] * view.result.rank)
    s0, s1 = affine_symbols(2)
    for group, size, stride in zip(view.reassociation, whole.sizes, whole.strides, strict=True):
        shape = [view.result.shape[dim] for dim in group]
        if shape.count(DYNAMIC) > 1:
            for k, dim in enumerate(group):
                strides[dim] = _product(b, [stride, *(sizes[inner] for inner in group[k + 1 :])])
            continue
        known = _static_product(shape)
        if DYNAMIC in shape and known:
            sizes[group[shape.index(DYNAMIC)]] = affine.apply(b, s0 // known, symbols=[size])
        for k, dim in enumerate(group):
            inner = _static_product(shape[k + 1 :])
            if DYNAMIC in shape[k + 1 :] and known:
                strides[dim] = affine.apply(b, s0 * inner // known * s1, symbols=[size, stride])
            else:
                strides[dim] = affine.apply(b, s0 * inner, symbols=[stride])
    return Window(whole.offsets, sizes, strides)


def _of_collapse(b: Builder, view: memref.CollapseShape, whole: Window) -> Window:
    sizes, strides = [], []
    for group, known in zip(view.reassociation, strides_of(memref_type(view.result)).strides, strict=True):
        sizes.append(_product(b, [whole.sizes[dim] for dim in group]))
        strides.append(_innermost_stride(b, view, group, whole) if known == DYNAMIC else known)
    return Window(whole.offsets, sizes, strides)


def _innermost_stride(b: Builder, view: memref.CollapseShape, group: Sequence[int], whole: Window) -> Mixed:
    """The stride of a dimension of size one may be anything, even if that size is only known at run time."""
    outermost, *others = [dim for dim in group if whole.sizes[dim] != 1] or group[:1]
    stride = whole.strides[outermost]
    for dim in others:
        size = whole.sizes[dim]
        if isinstance(size, int) or memref_type(view.src).has_identity_layout:
            stride = whole.strides[dim]
        else:
            is_unit = b(arith.CmpI(arith.IntPredicate.EQ, size, arith.constant(b, 1)))
            stride = b(arith.Select(is_unit, arith.as_value(b, stride), arith.as_value(b, whole.strides[dim])))
    return stride


def _static_product(shape: Sequence[int]) -> int:
    return prod(size for size in shape if size != DYNAMIC)


def _product(b: Builder, factors: Sequence[Mixed]) -> Mixed:
    return affine.apply(b, reduce(mul, affine_symbols(len(factors)), ir.as_expr(1)), symbols=factors)
