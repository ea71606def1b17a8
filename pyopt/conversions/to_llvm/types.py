"""What each type becomes in the llvm dialect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import DYNAMIC, Attributes, Builder, MemRefType, Type, Value
from pyopt.rewrite import TypeConverter
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.memo import memoized

ComplexRange = Literal["improved", "basic", "none"]


class Options(NamedTuple):
    """Those of the passes, under their names."""

    index_bitwidth: int = 0
    """0 stands for 64."""
    use_bare_ptr_memref_call_conv: bool = False
    use_aligned_alloc: bool = False
    use_generic_functions: bool = False
    approximate_log1p: bool = True
    complex_range: ComplexRange = "basic"


class LLVMTypeConverter(TypeConverter):
    """Every type becomes exactly one. Only the parameters of a function are taken apart further."""

    def __init__(self, options: Options) -> None:
        super().__init__(self._lowered)
        self.options = options
        self.index_type = ir.IntegerType(options.index_bitwidth or ir.index.width)

    def can_convert(self, type: Type) -> bool:
        try:
            self.convert(type)
        except Invalid:
            return False
        return True

    def index(self, b: Builder, number: int) -> Value:
        """A constant that stands for an index."""
        return b(llvm.Constant.create((), (self.index_type,), _index_properties(number)))

    def resize(self, b: Builder, value: Value, type: Type, *, is_signed: bool = True) -> Value:
        """Integers, or a vector of them, at the width of `type`."""
        if value.type is type:
            return value
        extension = llvm.SExt if is_signed else llvm.ZExt
        return b((llvm.Trunc if type.element.width < value.element.width else extension)(value, result_type=type))

    def pointer_type(self, memref: Type) -> llvm.PointerType:
        """Of the pointers to the elements of a memref."""
        assert isinstance(memref, ir.AnyMemRefType)
        space = memref.memory_space
        if space is None:
            return llvm.ptr
        if not isinstance(space, ir.IntegerAttr):
            raise Invalid(f"the memory space {space} is not a number")
        return llvm.PointerType(space.value)

    def size_in_bytes(self, b: Builder, element: Type, count: Value | int = 1) -> Value:
        """The target settles it: it is the address of that element of an array at null."""
        end = llvm.element_pointer(b, b(llvm.Zero(result_type=llvm.ptr)), self.convert(element), [count])
        return b(llvm.PtrToInt(end, result_type=self.index_type))

    def parameter_types(self, type: Type, *, bare: bool = False) -> Sequence[Type]:
        """A function takes each field of a descriptor on its own, or only the `bare` pointer to the elements."""
        converted = self.convert(type)
        if not isinstance(type, ir.AnyMemRefType):
            return (converted,)
        pointer = self.pointer_type(type)
        if bare:
            require(_is_fixed(type), "a bare pointer cannot stand for '{}', whose sizes or layout vary", type)
            return (pointer,)
        return (
            (pointer, pointer, *[self.index_type] * (1 + 2 * type.rank))
            if type.is_ranked
            else (self.index_type, llvm.ptr)
        )

    def returned_types(self, types: Sequence[Type], *, bare: bool = False) -> tuple[Type, ...]:
        """None or one. Several results are returned as a struct."""
        each = tuple(self.parameter_types(type, bare=True)[0] if bare else self.convert(type) for type in types)
        return (llvm.StructType(each),) if len(each) > 1 else each

    def _lowered(self, type: Type) -> Type | None:
        match type:
            case ir.IndexType():
                return self.index_type
            case ir.IntegerType(width):
                return ir.IntegerType(width)
            case ir.FloatType():
                return type if llvm.REAL.accepts(type) else ir.IntegerType(type.width) if type.width <= 8 else None
            case ir.ComplexType(part):
                return llvm.StructType((self.convert(part),) * 2)
            case ir.VectorType():
                return self._lowered_vector(type)
            case MemRefType():
                return self._descriptor_type(type) if type.strided else None
            case ir.UnrankedMemRefType():
                self.convert(type.element)
                return llvm.StructType((self.index_type, llvm.ptr))
            case ir.FunctionType() | llvm.PointerType():
                return type if isinstance(type, llvm.PointerType) else llvm.ptr
            case llvm.ArrayType(length, member):
                return llvm.ArrayType(length, self.convert(member))
            case llvm.StructType(members, is_packed, name):
                converted = tuple(map(self.convert, members))
                return (
                    type
                    if converted == members
                    else llvm.StructType(converted, is_packed, name and f"_Converted.{name}")
                )
        return type if llvm.VALUE.accepts(type) else None

    def _lowered_vector(self, type: ir.VectorType) -> Type | None:
        """LLVM's vectors have one dimension. The others become arrays."""
        if any(type.scalable[:-1]):
            return None
        lowered: Type = ir.VectorType(type.shape[-1:] or (1,), self.convert(type.element), type.scalable[-1:])
        for size in reversed(type.shape[:-1]):
            lowered = llvm.ArrayType(size, lowered)
        return lowered

    def _descriptor_type(self, type: MemRefType) -> Type:
        self.convert(type.element)
        pointer, numbers = self.pointer_type(type), llvm.ArrayType(type.rank, self.index_type)
        return llvm.StructType((pointer, pointer, self.index_type, *((numbers, numbers) if type.rank else ())))


def _is_fixed(type: Type) -> bool:
    layout = type.strided if isinstance(type, MemRefType) and type.is_static else None
    return layout is not None and DYNAMIC not in (layout.offset, *layout.strides)


@memoized
def _index_properties(number: int) -> Attributes:
    return {"value": ir.IntegerAttr(number, ir.index)}
