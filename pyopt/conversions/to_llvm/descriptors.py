"""The structs that stand for memrefs. Their layout is upstream's, which C code and the runner's libraries rely on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, Self

from pyopt import ir
from pyopt.conversions.to_llvm.types import LLVMTypeConverter
from pyopt.dialects import llvm
from pyopt.dialects.arith import Overflow
from pyopt.dialects.llvm import NoWrap
from pyopt.ir import DYNAMIC, Builder, MemRefType, Type, Value
from pyopt.shapes.buffers import strides_of
from pyopt.shapes.mixed import Mixed

_ALLOCATED, _ALIGNED, _OFFSET, _SIZES, _STRIDES = range(5)
_RANK, _RANKED = range(2)
POINTER_BYTES: Final = 8


class _Struct:
    """Each getter builds an `extractvalue`. Each setter builds an `insertvalue`, which becomes the `value`."""

    def __init__(self, b: Builder, types: LLVMTypeConverter, type: Type, value: Value) -> None:
        self._b, self._types = b, types
        self.type = type
        """Of the memref."""
        self.value = value

    @classmethod
    def poison(cls, b: Builder, types: LLVMTypeConverter, type: Type) -> Self:
        return cls(b, types, type, b(llvm.Poison.create((), (types.convert(type),))))

    def _get(self, *position: int) -> Value:
        return llvm.extract_value(self._b, self.value, *position)

    def _set(self, member: Mixed, *position: int) -> None:
        value = self._types.index(self._b, member) if isinstance(member, int) else member
        self.value = llvm.insert_value(self._b, self.value, value, *position)


class Descriptor(_Struct):
    """`{allocated pointer, aligned pointer, offset, sizes, strides}`. The first is only for freeing."""

    type: MemRefType

    @classmethod
    def of_fields(cls, b: Builder, types: LLVMTypeConverter, type: Type, fields: Sequence[Mixed]) -> Self:
        """From what `fields` gives."""
        allocated, aligned, offset, *numbers = fields
        assert isinstance(allocated, Value) and isinstance(aligned, Value)
        new = cls.poison(b, types, type)
        new.set_pointers(allocated, aligned)
        new.set_offset(offset)
        for dim in range(type.rank):
            new.set_size(dim, numbers[dim])
            new.set_stride(dim, numbers[type.rank + dim])
        return new

    @classmethod
    def of_pointers(cls, b: Builder, types: LLVMTypeConverter, type: Type, allocated: Value, aligned: Value) -> Self:
        """For a type that says all the rest."""
        assert isinstance(type, MemRefType)
        layout = strides_of(type)
        return cls.of_fields(b, types, type, [allocated, aligned, layout.offset, *type.shape, *layout.strides])

    def fields(self) -> list[Value]:
        dims = range(self.type.rank)
        return [self.allocated(), self.aligned(), self.offset(), *map(self.size, dims), *map(self.stride, dims)]

    def allocated(self) -> Value:
        return self._get(_ALLOCATED)

    def aligned(self) -> Value:
        return self._get(_ALIGNED)

    def offset(self) -> Value:
        return self._get(_OFFSET)

    def size(self, dim: int) -> Value:
        return self._get(_SIZES, dim)

    def sizes(self) -> Value:
        """As one array."""
        return self._get(_SIZES)

    def stride(self, dim: int) -> Value:
        return self._get(_STRIDES, dim)

    def set_allocated(self, pointer: Value) -> None:
        self._set(pointer, _ALLOCATED)

    def set_aligned(self, pointer: Value) -> None:
        self._set(pointer, _ALIGNED)

    def set_pointers(self, allocated: Value, aligned: Value) -> None:
        self.set_allocated(allocated)
        self.set_aligned(aligned)

    def set_offset(self, offset: Mixed) -> None:
        self._set(offset, _OFFSET)

    def set_size(self, dim: int, size: Mixed) -> None:
        self._set(size, _SIZES, dim)

    def set_stride(self, dim: int, stride: Mixed) -> None:
        self._set(stride, _STRIDES, dim)

    def start(self) -> Value:
        """The address of the first element."""
        aligned, offset = self.aligned(), strides_of(self.type).offset
        if offset == 0:
            return aligned
        count = self.offset() if offset == DYNAMIC else self._types.index(self._b, offset)
        return llvm.offset_pointer(self._b, aligned, self._types.convert(self.type.element), count)

    def address(self, indices: Sequence[Value], *, in_bounds: bool = False) -> Value:
        """Of the element at these converted indices. If they are `in_bounds`, LLVM is told that nothing wraps."""
        b, strides = self._b, strides_of(self.type).strides
        no_wrap, overflow = NoWrap.NONE, Overflow.NONE
        if in_bounds:
            # A negative stride wraps as an unsigned number, and one that the layout leaves open may be negative.
            is_forward = self.type.layout is None or min(strides, default=0) >= 0
            no_wrap, overflow = _FORWARD if is_forward else _EITHER_WAY
        start, total = self.start(), None
        for dim, (steps, stride) in enumerate(zip(indices, strides, strict=False)):
            if stride != 1:
                factor = self.stride(dim) if stride == DYNAMIC else self._types.index(b, stride)
                steps = llvm.wrapping(b, llvm.Mul, steps, factor, overflow)
            total = llvm.wrapping(b, llvm.Add, total, steps, overflow) if total else steps
        return llvm.offset_pointer(b, start, self._types.convert(self.type.element), total, no_wrap) if total else start


_FORWARD: Final = NoWrap.INBOUNDS | NoWrap.NUW, Overflow.NSW | Overflow.NUW
_EITHER_WAY: Final = NoWrap.INBOUNDS, Overflow.NSW


class UnrankedDescriptor(_Struct):
    """`{rank, pointer to a ranked descriptor}`"""

    @classmethod
    def of_fields(cls, b: Builder, types: LLVMTypeConverter, type: Type, fields: Sequence[Mixed]) -> Self:
        new = cls.poison(b, types, type)
        for position, field in enumerate(fields):
            new._set(field, position)
        return new

    def fields(self) -> list[Value]:
        return [self.rank(), self.ranked()]

    def rank(self) -> Value:
        return self._get(_RANK)

    def ranked(self) -> Value:
        return self._get(_RANKED)

    def set_rank(self, rank: Value) -> None:
        self._set(rank, _RANK)

    def set_ranked(self, pointer: Value) -> None:
        self._set(pointer, _RANKED)

    def stored(self, pointer: Value | None = None) -> StoredDescriptor:
        return StoredDescriptor(
            self._b, self._types.pointer_type(self.type), pointer or self.ranked(), self._types.index_type
        )

    def ranked_bytes(self) -> Value:
        """The size of the ranked descriptor: two pointers, an offset, and a size and a stride for each dimension."""
        b, types = self._b, self._types
        one, two, index_bytes, pointer_bytes = (
            types.index(b, number) for number in (1, 2, -(-types.index_type.width // 8), POINTER_BYTES)
        )
        pointers = b(llvm.Mul(two, pointer_bytes))
        numbers = b(llvm.Add(b(llvm.Mul(two, self.rank())), one))
        return b(llvm.Add(pointers, b(llvm.Mul(numbers, index_bytes))))


class StoredDescriptor:
    """A ranked descriptor in memory, whose rank is known only at run time."""

    def __init__(self, b: Builder, pointer_type: Type, address: Value, index_type: Type) -> None:
        self._b, self._pointer_type, self._index_type = b, pointer_type, index_type
        self.address = address

    def _field(self, position: int) -> Value:
        return llvm.element_pointer(self._b, self.address, self._pointer_type, [position]) if position else self.address

    def allocated(self) -> Value:
        return llvm.load(self._b, self._field(_ALLOCATED), self._pointer_type)

    def aligned(self) -> Value:
        return llvm.load(self._b, self._field(_ALIGNED), self._pointer_type)

    def offset_address(self) -> Value:
        return self._field(_OFFSET)

    def offset(self) -> Value:
        return llvm.load(self._b, self.offset_address(), self._index_type)

    def sizes_address(self) -> Value:
        """The strides follow the sizes."""
        head = llvm.StructType((self._pointer_type, self._pointer_type, self._index_type, self._index_type))
        return llvm.element_pointer(self._b, self.address, head, [0, _SIZES])

    def set_pointers(self, allocated: Value, aligned: Value) -> None:
        self._b.insert(llvm.Store(allocated, self._field(_ALLOCATED)))
        self._b.insert(llvm.Store(aligned, self._field(_ALIGNED)))

    def set_offset(self, offset: Value) -> None:
        self._b.insert(llvm.Store(offset, self.offset_address()))


def descriptor_class(type: Type) -> type[Descriptor | UnrankedDescriptor]:
    return Descriptor if type.is_ranked else UnrankedDescriptor


def from_parameters(b: Builder, types: LLVMTypeConverter, type: Type, values: Sequence[Value]) -> Value:
    """The converted value of a type, given the parameters that it is passed as."""
    if not isinstance(type, ir.AnyMemRefType):
        return values[0]
    if len(values) == 1:
        return Descriptor.of_pointers(b, types, type, values[0], values[0]).value
    return descriptor_class(type).of_fields(b, types, type, values).value


def to_parameters(b: Builder, types: LLVMTypeConverter, type: Type, value: Value, *, bare: bool = False) -> list[Value]:
    if not isinstance(type, ir.AnyMemRefType):
        return [value]
    return (
        [Descriptor(b, types, type, value).aligned()]
        if bare
        else descriptor_class(type)(b, types, type, value).fields()
    )


def spill(b: Builder, types: LLVMTypeConverter, value: Value) -> Value:
    """The address of a copy on the stack."""
    slot = b(llvm.Alloca(types.index(b, 1), value.type, result_type=llvm.ptr))
    b.insert(llvm.Store(value, slot))
    return slot
