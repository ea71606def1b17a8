"""Operators that only move elements become tensor ops."""

from __future__ import annotations

from pyopt.dialects import tensor, tosa
from pyopt.dialects.shared.reassociation import groups_of
from pyopt.dialects.shared.slices import Window
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def reshape_to_tensor(op: tosa.Reshape, b: Builder) -> Rewrite:
    source, result = op.input1, op.output
    if not (source.type.is_static and result.type.is_static and source.rank and result.rank):
        return NoMatch("it needs static shapes")
    flat = tensor.collapse(b, source, groups_of(source.rank)) if source.rank > 1 else source
    return [tensor.expand(b, flat, groups_of(result.rank), result.shape) if result.rank > 1 else flat]


@pattern
def slice_to_tensor(op: tosa.Slice, b: Builder) -> Rewrite:
    window = Window.at(tosa.constant_integers(op.start, "the start"), tosa.constant_integers(op.size, "the size"))
    return [tensor.cast(b, tensor.extract_slice(b, op.input1, window), op.output.type)]
