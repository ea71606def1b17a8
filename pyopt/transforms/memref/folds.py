"""What mlir-opt's greedy passes do to buffers unasked, since there they are folds and not patterns."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import memref
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.canonical.memref import metadata


@pattern
def skip_reinterpreted_view(op: memref.ReinterpretCast, b: Builder) -> Rewrite:
    if op.source.defined_by(memref.ExtractStridedMetadata):
        return NoMatch("its source is a base buffer")
    return metadata.reinterpret_original(op, b)


@pattern
def size_of_view(op: memref.Dim, b: Builder) -> Rewrite:
    if op.source.defined_by(memref.Reshape):
        return NoMatch("its size is in a buffer")
    return metadata.size_from_creator(op, b)


FOLDS: Final = (metadata.constant_metadata, skip_reinterpreted_view, size_of_view)
