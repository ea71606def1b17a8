"""Copies between buffers."""

from __future__ import annotations

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import (
    UnrankedDescriptor,
    spill,
)
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.runtime import call_runtime
from pyopt.dialects import llvm, memref
from pyopt.ir import (
    Builder,
    MemRefType,
    Type,
    Value,
)
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import strides_of


def _is_contiguous(type: Type) -> bool:
    if not isinstance(type, MemRefType):
        return False
    if type.has_identity_layout:
        return True
    if not type.is_static or not type.element_count:
        return False
    dims = list(zip(type.shape, strides_of(type).strides, ir.row_major_strides(type.shape), strict=True))
    while dims and dims[0][0] == 1:  # The strides of leading dimensions of size one mean nothing.
        del dims[0]
    return all(stride == wanted for _, stride, wanted in dims)


@pattern
def lower_contiguous_copy(op: memref.Copy, b: Builder, lowering: Lowering) -> Rewrite:
    if not (_is_contiguous(op.source.type) and _is_contiguous(op.target.type)):
        return NoMatch("its buffers are not both known to be contiguous")
    source, target = lowering.descriptor(b, op.source), lowering.descriptor(b, op.target)
    count = lowering.index(b, 1)
    for dim in range(op.source.rank):
        count = b(llvm.Mul(count, source.size(dim)))
    size = b(llvm.Mul(count, lowering.size_in_bytes(b, op.source.element)))
    element = lowering.convert(op.source.element)
    origin, destination = (llvm.offset_pointer(b, each.aligned(), element, each.offset()) for each in (source, target))
    b.insert(llvm.Memcpy(destination, origin, size, is_volatile=False))
    return []


@pattern
def lower_strided_copy(op: memref.Copy, b: Builder, lowering: Lowering) -> Rewrite:
    """A call of `memrefCopy`, from the runner's library."""

    def as_unranked(buffer: Value) -> Value:
        value = lowering.value(buffer)
        if not buffer.type.is_ranked:
            return value
        fields = llvm.constant(b, buffer.rank, lowering.index_type), spill(b, lowering, value)
        return UnrankedDescriptor.of_fields(b, lowering, ir.UnrankedMemRefType(buffer.element), fields).value

    top = b(llvm.StackSave(result_type=llvm.ptr))
    buffers = [as_unranked(each) for each in op.operands]
    addresses = [spill(b, lowering, each) for each in buffers]
    call_runtime(b, lowering, op, "memrefCopy", [lowering.size_in_bytes(b, op.source.element), *addresses])
    b.insert(llvm.StackRestore(top))
    return []
