"""Expansions and collapses of buffers."""

from __future__ import annotations

from pyopt.dialects import memref
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import memref_type
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.reassociation import collapse_shape
from pyopt.shapes.refining import with_constants
from pyopt.transforms.canonical.reshapes import Reshapes

_RESHAPES = Reshapes(memref.ExpandShape, memref.CollapseShape, memref.cast)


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


@pattern
def expand_before_cast(op: memref.ExpandShape, b: Builder) -> Rewrite:
    if (source := memref.before_cast(op.src)) is op.src:
        return NoMatch("its operand is not a cast that forgets sizes")
    sizes = with_constants(op.sizes, least=0)
    if collapse_shape(shape := static_part(sizes), op.reassociation) != source.shape:
        return NoMatch("its constant sizes do not make up those of the cast's source")
    type = memref.expanded_type(memref_type(source), op.reassociation, shape)
    expanded = b(memref.ExpandShape(source, op.reassociation, dynamic_part(sizes), shape, result_type=type))
    return [memref.cast(b, expanded, op.result.type)]
