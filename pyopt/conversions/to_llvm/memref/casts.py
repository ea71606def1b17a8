"""Ops that give a buffer another type, or another view of its elements."""

from __future__ import annotations

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import (
    POINTER_BYTES,
    Descriptor,
    StoredDescriptor,
    UnrankedDescriptor,
    spill,
)
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.runtime import in_space
from pyopt.dialects import llvm, memref
from pyopt.ir import (
    DYNAMIC,
    Builder,
    Type,
    Value,
)
from pyopt.rewrite import Rewrite, pattern
from pyopt.shapes.buffers import memref_type, strides_of
from pyopt.shapes.mixed import mix


def base_pointers(b: Builder, lowering: Lowering, buffer: Value) -> tuple[Value, Value]:
    """The allocated and the aligned one."""
    source = lowering.pointers(b, buffer)
    return source.allocated(), source.aligned()


@pattern
def lower_memref_cast(op: memref.Cast, b: Builder, lowering: Lowering) -> Rewrite:
    source, type = lowering.value(op.source), lowering.convert(op.dest.type)
    if source.type is type:
        return [source]
    if op.dest.type.is_ranked:
        return [llvm.load(b, lowering.unranked(b, op.source).ranked(), type)]
    ranked = spill(b, lowering, source)
    return [UnrankedDescriptor.of_fields(b, lowering, op.dest.type, [lowering.index(b, op.source.rank), ranked]).value]


@pattern
def lower_memory_space_cast(op: memref.MemorySpaceCast, b: Builder, lowering: Lowering) -> Rewrite:
    type, pointer = op.dest.type, lowering.pointer_type(op.dest.type)
    if type.is_ranked:
        fields = lowering.descriptor(b, op.source).fields()
        fields[:2] = [in_space(b, each, pointer) for each in fields[:2]]
        return [Descriptor.of_fields(b, lowering, type, fields).value]
    source = lowering.unranked(b, op.source)
    rank, old = source.rank(), source.stored()
    result, size, new = new_unranked(b, lowering, type, rank)
    pointers = old.allocated(), old.aligned()
    new.set_pointers(*(in_space(b, each, pointer) for each in pointers))
    old_numbers, new_numbers = old.offset_address(), new.offset_address()
    b.insert(
        llvm.Memcpy(
            new_numbers, old_numbers, b(llvm.Sub(size, lowering.index(b, 2 * POINTER_BYTES))), is_volatile=False
        )
    )
    return [result]


def new_unranked(b: Builder, lowering: Lowering, type: Type, rank: Value) -> tuple[Value, Value, StoredDescriptor]:
    """An unranked memref, and the size and place of its ranked descriptor, which is on the stack and not yet filled."""
    result = UnrankedDescriptor.poison(b, lowering, type)
    result.set_rank(rank)
    size = result.ranked_bytes()
    address = b(llvm.Alloca(size, ir.i8, result_type=llvm.ptr))
    result.set_ranked(address)
    return result.value, size, result.stored(address)


@pattern
def lower_reinterpret_cast(op: memref.ReinterpretCast, b: Builder, lowering: Lowering) -> Rewrite:
    result = Descriptor.poison(b, lowering, op.result.type)
    result.set_pointers(*base_pointers(b, lowering, op.source))
    result.set_offset(*mix(op.static_offsets, lowering.values(op.offsets)))
    sizes, strides = (
        mix(op.static_sizes, lowering.values(op.sizes)),
        mix(op.static_strides, lowering.values(op.strides)),
    )
    for dim, (size, stride) in enumerate(zip(sizes, strides, strict=True)):
        result.set_size(dim, size)
        result.set_stride(dim, stride)
    return [result.value]


@pattern
def lower_transpose(op: memref.Transpose, b: Builder, lowering: Lowering) -> Rewrite:
    source = lowering.descriptor(b, op.input)
    if op.permutation.is_identity:
        return [source.value]
    result = Descriptor.poison(b, lowering, op.result.type)
    result.set_allocated(source.allocated())
    result.set_aligned(source.aligned())
    result.set_offset(source.offset())
    for dim, origin in enumerate(op.permutation.evaluate(range(op.input.rank))):
        result.set_size(dim, source.size(origin))
        result.set_stride(dim, source.stride(origin))
    return [result.value]


@pattern
def lower_view(op: memref.View, b: Builder, lowering: Lowering) -> Rewrite:
    type, source = memref_type(op.result), lowering.descriptor(b, op.source)
    result = Descriptor.poison(b, lowering, type)
    result.set_allocated(source.allocated())
    result.set_aligned(llvm.offset_pointer(b, source.aligned(), ir.i8, lowering.value(op.byte_shift)))
    result.set_offset(0)
    sizes, strides = mix(type.shape, lowering.values(op.sizes)), strides_of(type).strides
    inner: tuple[Value, Value] | None = None
    for dim in reversed(range(type.rank)):
        given = sizes[dim]
        size = lowering.index(b, given) if isinstance(given, int) else given
        result.set_size(dim, size)
        stride = b(llvm.Mul(*inner)) if inner and strides[dim] == DYNAMIC else lowering.index(b, strides[dim])
        result.set_stride(dim, stride)
        inner = stride, size
    return [result.value]
