"""Copies that are not one block of memory, as loops. Otherwise they would call the runner's `memrefCopy`."""

from __future__ import annotations

from pyopt.dialects import linalg, memref
from pyopt.ir import DYNAMIC, AffineMap, Builder, MemRefType, Operation, StridedLayout, Value
from pyopt.rewrite import Rewrite, convert, pattern
from pyopt.shapes.buffers import before_buffer_cast, memory_space


def expand_strided_copies(root: Operation) -> None:
    convert(root, [copy_to_generic], _is_strided_copy)


def _is_strided_copy(op: Operation) -> bool:
    if not isinstance(op, memref.Copy) or all(map(_is_dense, op.operands)):
        return False
    return any(before_buffer_cast(buffer).type.is_ranked for buffer in op.operands)


def _is_dense(buffer: Value) -> bool:
    return isinstance(buffer.type, MemRefType) and buffer.type.has_identity_layout


@pattern
def copy_to_generic(op: memref.Copy, b: Builder) -> Rewrite:
    buffers = [before_buffer_cast(each) for each in op.operands]
    rank = next(each.rank for each in buffers if each.type.is_ranked)
    source, target = (each if each.type.is_ranked else memref.cast(b, each, _any_of(each, rank)) for each in buffers)
    linalg.generic(b, [source], [target], [AffineMap.identity(rank)] * 2, lambda element, _: [element])
    return []


def _any_of(buffer: Value, rank: int) -> MemRefType:
    unknown = (DYNAMIC,) * rank
    return MemRefType(unknown, buffer.element, StridedLayout(unknown, DYNAMIC), memory_space(buffer))
