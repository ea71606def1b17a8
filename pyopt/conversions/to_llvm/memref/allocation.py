"""Buffers on the heap, on the stack, and in globals."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import (
    Descriptor,
)
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.runtime import allocate, free, in_space
from pyopt.dialects import llvm, memref
from pyopt.ir import (
    DYNAMIC,
    Attribute,
    Block,
    Builder,
    MemRefType,
    Type,
    Value,
)
from pyopt.rewrite import Rewrite, pattern
from pyopt.shapes.buffers import memref_type
from pyopt.shapes.mixed import mix
from pyopt.support.diagnostics import require

_LEAST_ALIGNMENT: Final = 16
_NOT_ALLOCATED: Final = 0xDEADBEEF
"""The allocated pointer of a global, at which an attempt to free it stands out."""


class _Extent:
    """The sizes and strides of a new buffer, and how many elements it has."""

    def __init__(self, b: Builder, lowering: Lowering, type: MemRefType, dynamic_sizes: Sequence[Value]) -> None:
        require(type.has_identity_layout, "'{}' does not have the identity layout", type)
        lowering.convert(type)
        self._b, self._lowering, self._type = b, lowering, type
        sizes = mix(type.shape, lowering.values(dynamic_sizes))
        self._sizes = [lowering.index(b, size) if isinstance(size, int) else size for size in sizes]
        self._strides: list[Value] = []
        self.count, known = lowering.index(b, 1), 1
        for size, static in zip(reversed(self._sizes), reversed(type.shape), strict=True):
            self._strides.insert(0, self.count)
            is_first, known = known == 1, DYNAMIC if DYNAMIC in (known, static) else known * static
            if is_first:
                self.count = size
            else:
                self.count = b(llvm.Mul(self.count, size)) if known == DYNAMIC else lowering.index(b, known)

    def descriptor(self, allocated: Value, aligned: Value) -> Value:
        new = Descriptor.poison(self._b, self._lowering, self._type)
        new.set_pointers(allocated, aligned)
        new.set_offset(0)
        for dim, size in enumerate(self._sizes):
            new.set_size(dim, size)
        for dim, stride in enumerate(self._strides):
            new.set_stride(dim, stride)
        return new.value


def _round_up(b: Builder, lowering: Lowering, number: Value, alignment: Value) -> Value:
    bumped = b(llvm.Add(number, b(llvm.Sub(alignment, lowering.index(b, 1)))))
    return b(llvm.Sub(bumped, b(llvm.URem(bumped, alignment))))


@pattern
def lower_alloc(op: memref.Alloc, b: Builder, lowering: Lowering) -> Rewrite:
    type = memref_type(op.memref)
    extent = _Extent(b, lowering, type, op.dynamic_sizes)
    size = lowering.size_in_bytes(b, type.element, extent.count)
    allocator = _aligned_alloc if lowering.options.use_aligned_alloc else _malloc
    return [extent.descriptor(*allocator(op, b, lowering, size))]


def _malloc(op: memref.Alloc, b: Builder, lowering: Lowering, size: Value) -> tuple[Value, Value]:
    """`malloc` aligns well enough for a scalar. For more, it is asked for room to spare."""
    element, pointer = op.memref.element, lowering.pointer_type(op.memref.type)
    if op.alignment is None and (ir.is_signless(element) or ir.is_float(element) or element is ir.index):
        allocated = in_space(b, allocate(b, lowering, op, size), pointer)
        return allocated, allocated
    alignment = lowering.index(b, op.alignment) if op.alignment else lowering.size_in_bytes(b, element)
    allocated = in_space(b, allocate(b, lowering, op, b(llvm.Add(size, alignment))), pointer)
    address = _round_up(b, lowering, b(llvm.PtrToInt(allocated, result_type=lowering.index_type)), alignment)
    return allocated, b(llvm.IntToPtr(address, result_type=pointer))


def _aligned_alloc(op: memref.Alloc, b: Builder, lowering: Lowering, size: Value) -> tuple[Value, Value]:
    """C wants the size to be a multiple of the alignment."""
    element_bytes = llvm.layout_of(lowering.convert(op.memref.element)).size
    alignment = op.alignment or max(_LEAST_ALIGNMENT, 1 << (element_bytes - 1).bit_length())
    boundary = lowering.index(b, alignment)
    if element_bytes * prod(each for each in op.memref.shape if each != DYNAMIC) % alignment:
        size = _round_up(b, lowering, size, boundary)
    allocated = in_space(b, allocate(b, lowering, op, size, boundary), lowering.pointer_type(op.memref.type))
    return allocated, allocated


@pattern
def lower_dealloc(op: memref.Dealloc, b: Builder, lowering: Lowering) -> Rewrite:
    free(b, lowering, op, lowering.pointers(b, op.memref).allocated())
    return []


@pattern
def lower_alloca(op: memref.Alloca, b: Builder, lowering: Lowering) -> Rewrite:
    type = memref_type(op.memref)
    extent = _Extent(b, lowering, type, op.dynamic_sizes)
    slot = b(
        llvm.Alloca(extent.count, lowering.convert(type.element), op.alignment, result_type=lowering.pointer_type(type))
    )
    return [extent.descriptor(slot, slot)]


@pattern
def lower_alloca_scope(op: memref.AllocaScope, b: Builder, lowering: Lowering) -> Rewrite:
    lowering.require_room_for_blocks(op)
    joint = Block(lowering.expand_all(op.result_types), op.loc)
    blocks = op.body_region.take().blocks
    top = b(llvm.StackSave(result_type=llvm.ptr))
    for block in blocks:
        if isinstance(end := block.terminator, memref.AllocaScopeReturn):
            with b.at(block, end):
                b.insert(llvm.StackRestore(top))
                b.insert(llvm.Br(joint, lowering.values(end.operands)))
            lowering.replace(end, ())
    blocks.append(joint)
    if op.results:
        rest = Block()
        blocks.append(rest)
        with b.at(joint):
            b.insert(llvm.Br(rest))
    lowering.split(b, llvm.Br(blocks[0]), blocks)
    return joint.arguments


def _array_type(lowering: Lowering, type: Type) -> Type:
    nested = lowering.convert(type.element)
    for size in reversed(type.shape):
        nested = llvm.ArrayType(size, nested)
    return nested


@pattern
def lower_global(op: memref.Global, b: Builder, lowering: Lowering) -> Rewrite:
    """The contents are handed on as they are, so weights are never decoded."""
    require(isinstance(op.type, MemRefType) and op.type.has_identity_layout, "it does not have the identity layout")
    type, contents = _array_type(lowering, op.type), op.initial_value
    is_external = ir.visibility(op) == "public"
    new = llvm.Global(
        op.sym_name,
        type,
        _initial_value(contents) if isinstance(contents, ir.ElementsAttr) else None,
        op.is_constant,
        alignment=op.alignment,
        addr_space=lowering.pointer_type(op.type).address_space,
        linkage=llvm.Linkage.EXTERNAL if is_external else llvm.Linkage.PRIVATE,
    )
    lowering.replace_symbol(op, new)
    if contents is ir.UNIT:
        with b.at(new.initializer.append(Block())):
            b.insert(llvm.Return(b(llvm.Undef(result_type=type))))
    return []


def _initial_value(contents: ir.ElementsAttr) -> Attribute:
    """A buffer of rank 0 becomes a plain number."""
    dense = None if contents.type.rank else ir.as_dense(contents)
    if dense is None:
        return contents
    numbers = [ir.scalar_from_bits(bits, ir.number_type(dense.type.element)) for bits in dense.stored_bits()]
    return numbers[0] if len(numbers) == 1 else ir.ArrayAttr(tuple(numbers))


@pattern
def lower_get_global(op: memref.GetGlobal, b: Builder, lowering: Lowering) -> Rewrite:
    type = memref_type(op.result)
    extent, pointer = _Extent(b, lowering, type, ()), lowering.pointer_type(type)
    lowering.size_in_bytes(b, type.element, extent.count)  # Unused, but scripts that check mlir-opt's text expect it.
    address = b(llvm.AddressOf(op.symbol, result_type=pointer))
    first = llvm.element_pointer(b, address, _array_type(lowering, type), [0] * (type.rank + 1))
    return [extent.descriptor(b(llvm.IntToPtr(lowering.index(b, _NOT_ALLOCATED), result_type=pointer)), first)]
