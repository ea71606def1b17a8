"""Expansions and collapses of buffers."""

from __future__ import annotations

from pyopt.dialects import memref
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import memref_type
from pyopt.transforms.canonical.reshapes import Reshapes

_RESHAPES = Reshapes(memref.ExpandShape, memref.CollapseShape)


@pattern
def merge_into_expansion(op: memref.ExpandShape, b: Builder) -> Rewrite:
    return _RESHAPES.merge_expansion(op, b)


@pattern
def merge_into_collapse(op: memref.CollapseShape, b: Builder) -> Rewrite:
    return _RESHAPES.merge_collapse(op, b)


@pattern
def collapse_before_cast(op: memref.CollapseShape, b: Builder) -> Rewrite:
    source = memref.before_cast(op.src)
    if source is op.src or not (type := memref.collapsed_type(memref_type(source), op.reassociation)):
        return NoMatch("its operand is not a cast that forgets sizes")
    return [memref.cast(b, b(memref.CollapseShape(source, op.reassociation, result_type=type)), op.result.type)]
