"""Moves a slice up through the casts, slices and reshapes that hide its producer from fusion."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from itertools import dropwhile
from typing import Final

from pyopt import ir
from pyopt.analysis.bounds import are_equal
from pyopt.dialects import affine, arith, tensor
from pyopt.ir import Builder, Listener, Operation, constant_int
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_op
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, static_part
from pyopt.shapes.windows import Window, dropped_dims
from pyopt.transforms.canonical.tensor.slices import extract_constant_window, extract_slice_before_cast

_S0, _S1, _S2 = ir.affine_symbols(3)


@pattern
def merge_slices(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    outer = op.source.defined_by(tensor.ExtractSlice)
    if outer is None:
        return NoMatch("its source is not a slice")
    dropped = dropped_dims(outer.static_sizes, outer.result.shape) or ()
    offsets, sizes, strides = map(list, outer.window)
    kept = [dim for dim in range(outer.source.rank) if dim not in dropped]
    for dim, offset, size, stride in zip(kept, *op.window, strict=True):
        offsets[dim] = affine.apply(b, _S0 * _S1 + _S2, symbols=[offset, strides[dim], offsets[dim]])
        sizes[dim] = size
        strides[dim] = affine.apply(b, _S0 * _S1, symbols=[stride, strides[dim]])
    return [tensor.extract_slice(b, outer.source, Window(offsets, sizes, strides), op.result.type)]


@pattern
def slice_before_expansion(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    expand = op.source.defined_by(tensor.ExpandShape)
    if expand is None or not _is_plain(op):
        return NoMatch("it is not a plain slice of an expanded tensor")
    window, extents = op.window, mix(expand.static_output_shape, expand.output_shape)
    for group in expand.reassociation:
        inner = list(dropwhile(lambda dim: constant_int(window.sizes[dim]) == 1, group))[1:]
        if not all(constant_int(window.offsets[k]) == 0 and are_equal(window.sizes[k], extents[k]) for k in inner):
            return NoMatch("its elements are not contiguous in the source")
    offsets, sizes = [], []
    for group in expand.reassociation:
        size: Mixed = 1
        for dim in group:
            size = affine.apply(b, _S0 * _S1, symbols=[size, window.sizes[dim]])
        sizes.append(arith.as_value(b, size) if dynamic_part(window.sizes[dim] for dim in group) else size)
        offsets.append(_linearized(b, [window.offsets[dim] for dim in group], [extents[dim] for dim in group]))
    part = tensor.extract_slice(b, expand.src, Window.at(offsets, sizes))
    return [tensor.expand(b, part, expand.reassociation, window.sizes)]


def _linearized(b: Builder, offsets: Sequence[Mixed], basis: Sequence[Mixed]) -> Mixed:
    if len(offsets) == 1:
        return offsets[0]
    if all(constant_int(offset) == 0 for offset in offsets):
        return 0
    indices = [arith.as_value(b, offset) for offset in offsets]
    return b(
        affine.LinearizeIndex(
            multi_index=indices, dynamic_basis=dynamic_part(basis), static_basis=static_part(basis), disjoint=True
        )
    )


@pattern
def slice_before_collapse(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    collapse = op.source.defined_by(tensor.CollapseShape)
    if collapse is None or not _is_plain(op):
        return NoMatch("it is not a plain slice of a collapsed tensor")
    spans: list[tuple[Mixed, Mixed]] = []
    for group, offset, size in zip(collapse.reassociation, op.window.offsets, op.window.sizes, strict=True):
        box = _box(offset, size, [collapse.src.shape[dim] for dim in group])
        if box is None:
            return NoMatch("its elements do not form a box in the source")
        spans += box
    part = tensor.extract_slice(b, collapse.src, Window.at([span[0] for span in spans], [span[1] for span in spans]))
    return [tensor.collapse(b, part, collapse.reassociation)]


def _box(offset: Mixed, size: Mixed, extents: Sequence[int]) -> list[tuple[Mixed, Mixed]] | None:
    """The offset and the size, in each of some dimensions, of a run of their elements."""
    if sum(extent != 1 for extent in extents) == 1:
        return [(0, 1) if extent == 1 else (offset, size) for extent in extents]
    if not (isinstance(offset, int) and isinstance(size, int)) or min(*extents, size) < 1:
        return None
    spans: list[tuple[Mixed, Mixed]] = []
    for extent in reversed(extents):
        offset, start = divmod(offset, extent)
        if start + size <= extent:
            spans.append((start, size))
            size = 1
        elif start == 0 and size % extent == 0:
            spans.append((0, extent))
            size //= extent
        else:
            return None
    return spans[::-1]


def _is_plain(op: tensor.ExtractSlice) -> bool:
    has_strides = any(constant_int(stride) != 1 for stride in op.window.strides)
    return not has_strides and op.result.rank == op.source.rank and bool(op.source.op and op.source.op.operands[0].rank)


_PATTERNS: Final = (
    extract_constant_window,
    extract_slice_before_cast,
    merge_slices,
    slice_before_expansion,
    slice_before_collapse,
)


def simplify_slices(parts: Sequence[tensor.ExtractSlice], listener: Listener) -> list[tensor.ExtractSlice]:
    """Return the slices that take the place of these."""
    pending, settled = deque(parts), []
    while pending:
        part = pending.popleft()
        before = part.previous
        block = part.block
        if isinstance(rewrite_op(part, _PATTERNS, listener), list):
            settled.append(part)
            continue
        assert block
        pending.appendleft(_next_slice(before.next if before else block.first))
    return settled


def _next_slice(op: Operation | None) -> tensor.ExtractSlice:
    """Each pattern builds exactly one."""
    while not isinstance(op, tensor.ExtractSlice):
        assert op
        op = op.next
    return op
