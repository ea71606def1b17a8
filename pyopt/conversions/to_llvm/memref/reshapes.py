"""The reshape that reads its sizes from a buffer."""

from __future__ import annotations

from pyopt.conversions.to_llvm.descriptors import (
    Descriptor,
)
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.memref.casts import base_pointers, new_unranked
from pyopt.dialects import llvm, memref
from pyopt.dialects.arith import IntPredicate
from pyopt.ir import (
    DYNAMIC,
    Block,
    Builder,
    Value,
)
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import memref_type, strides_of


@pattern
def lower_reshape_to_ranked(op: memref.Reshape, b: Builder, lowering: Lowering) -> Rewrite:
    if not op.result.type.is_ranked:
        return NoMatch("its result has no rank")
    type = memref_type(op.result)
    result = Descriptor.poison(b, lowering, type)
    result.set_pointers(*base_pointers(b, lowering, op.source))
    result.set_offset(0)
    stride = None
    for dim in reversed(range(type.rank)):
        known = strides_of(type).strides[dim]
        if known != DYNAMIC or stride is None:
            stride = lowering.index(b, known)
        if type.shape[dim] == DYNAMIC:
            address = lowering.descriptor(b, op.shape).address([lowering.index(b, dim)], in_bounds=True)
            size = _load_size(op, b, lowering, address)
        else:
            size = lowering.index(b, type.shape[dim])
        result.set_size(dim, size)
        result.set_stride(dim, stride)
        stride = b(llvm.Mul(stride, size))
    return [result.value]


@pattern
def lower_reshape_to_unranked(op: memref.Reshape, b: Builder, lowering: Lowering) -> Rewrite:
    """A loop fills in the sizes and strides, from the last dimension to the first."""
    lowering.require_room_for_blocks(op)
    shape, word = lowering.descriptor(b, op.shape), lowering.index_type
    rank = shape.size(0)
    result, _, stored = new_unranked(b, lowering, op.result.type, rank)
    source = lowering.pointers(b, op.source)
    allocated, aligned, offset = source.allocated(), source.aligned(), source.offset()
    stored.set_pointers(allocated, aligned)
    stored.set_offset(offset)
    sizes = stored.sizes_address()
    strides = llvm.offset_pointer(b, sizes, word, rank)
    is_plain = shape.type.has_identity_layout
    given = shape.aligned() if is_plain else None
    one = lowering.index(b, 1)
    test, body, rest = Block([word, word], op.loc), Block(), Block()
    entry = llvm.Br(test, [b(llvm.Sub(rank, one)), one])
    dim, stride = test.arguments
    with b.at(test):
        b.insert(llvm.CondBr(b(llvm.ICmp(IntPredicate.SGE, dim, lowering.index(b, 0))), body, [], rest, []))
    with b.at(body):
        address = (
            llvm.offset_pointer(b, given, lowering.convert(op.shape.element), dim) if given else shape.address([dim])
        )
        size = _load_size(op, b, lowering, address)
        b.insert(llvm.Store(size, llvm.offset_pointer(b, sizes, word, dim)))
        b.insert(llvm.Store(stride, llvm.offset_pointer(b, strides, word, dim)))
        next_stride = b(llvm.Mul(stride, size))
        b.insert(llvm.Br(test, [b(llvm.Sub(dim, one)), next_stride]))
    lowering.split(b, entry, [test, body, rest])
    return [result]


def _load_size(op: memref.Reshape, b: Builder, lowering: Lowering, address: Value) -> Value:
    return lowering.resize(b, llvm.load(b, address, lowering.convert(op.shape.element)), lowering.index_type)
