"""Ops that ask about a buffer, or state a fact about it."""

from __future__ import annotations

from itertools import combinations

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import (
    Descriptor,
)
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm, memref
from pyopt.ir import (
    Builder,
    MemRefType,
    Value,
)
from pyopt.rewrite import Rewrite, pattern
from pyopt.shapes.buffers import memory_space


@pattern
def lower_dim(op: memref.Dim, b: Builder, lowering: Lowering) -> Rewrite:
    word, dim = lowering.index_type, lowering.value(op.index)
    if not op.source.type.is_ranked:
        head = lowering.convert(MemRefType((), op.source.element, None, memory_space(op.source)))
        offset = llvm.element_pointer(b, lowering.unranked(b, op.source).ranked(), head, [0, 2])
        position = b(llvm.Add(lowering.index(b, 1), dim))  # The sizes follow the offset.
        return [llvm.load(b, llvm.offset_pointer(b, offset, word, position), word)]
    source = lowering.descriptor(b, op.source)
    if op.position is not None:
        return [source.size(op.position)]
    # Only an array in memory can be indexed at run time.
    one, sizes = lowering.index(b, 1), source.sizes()
    slot = b(llvm.Alloca(one, sizes.type, result_type=llvm.ptr))
    b.insert(llvm.Store(sizes, slot))
    return [llvm.load(b, llvm.element_pointer(b, slot, sizes.type, [0, dim]), word)]


@pattern
def lower_rank(op: memref.Rank, b: Builder, lowering: Lowering) -> Rewrite:
    return [lowering.index(b, op.memref.rank) if op.memref.type.is_ranked else lowering.unranked(b, op.memref).rank()]


@pattern
def lower_strided_metadata(op: memref.ExtractStridedMetadata, b: Builder, lowering: Lowering) -> Rewrite:
    source, dims = lowering.descriptor(b, op.source), range(op.source.rank)
    base = Descriptor.of_pointers(b, lowering, op.base_buffer.type, source.allocated(), source.aligned())
    return [base.value, source.offset(), *map(source.size, dims), *map(source.stride, dims)]


@pattern
def lower_aligned_pointer(op: memref.ExtractAlignedPointerAsIndex, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.PtrToInt(lowering.pointers(b, op.source).aligned(), result_type=lowering.index_type))]


def _assume(b: Builder, truth: Value, tag: str, *values: Value) -> None:
    b.insert(llvm.Assume(truth, values, op_bundle_sizes=[len(values)], op_bundle_tags=[tag]))


@pattern
def lower_assume_alignment(op: memref.AssumeAlignment, b: Builder, lowering: Lowering) -> Rewrite:
    buffer = lowering.descriptor(b, op.memref)
    start = buffer.start()
    _assume(b, llvm.constant(b, True, ir.i1), "align", start, lowering.index(b, op.alignment))
    return [buffer.value]


@pattern
def lower_distinct_objects(op: memref.DistinctObjects, b: Builder, lowering: Lowering) -> Rewrite:
    if len(op.operands) > 1:
        starts = [lowering.descriptor(b, each).start() for each in op.operands]
        truth = llvm.constant(b, True, ir.i1)
        for pair in combinations(starts, 2):
            _assume(b, truth, "separate_storage", *pair)
    return lowering.values(op.operands)
