"""The builtin attributes and types, by their codes. The arguments of each call are read in order."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Final

from pyopt import ir
from pyopt.bytecode.encoding import FLOAT_CODES, SIGNEDNESS, AttributeCode, TypeCode
from pyopt.bytecode.fields import Fields
from pyopt.ir import Attribute, Type
from pyopt.support.blob import Blob
from pyopt.support.diagnostics import Invalid, require


def _is_number(type: Type) -> bool:
    return isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType)


def _integer(f: Fields) -> Attribute:
    type = f.type()
    require(isinstance(type, ir.IntegerType | ir.IndexType), "an integer cannot have the type {}", type)
    return ir.IntegerAttr(f.bits(type.width), type)


def _float(f: Fields) -> Attribute:
    type = f.type_of(ir.FloatType)
    return ir.FloatAttr(f.bits(type.width), type)


def _dictionary(f: Fields) -> Attribute:
    entries = f.listed(lambda: (f.name(), f.attribute()))
    require(len(dict(entries)) == len(entries), "a dictionary has a key twice")
    return ir.DictionaryAttr.of(dict(entries))


def _file_range(f: Fields) -> Attribute:
    file, numbers = f.name(), f.listed(f.number)
    require(len(numbers) <= 4, "a range has at most four numbers")
    line, column = (*numbers, 0, 0)[:2]
    end = (line if len(numbers) == 3 else numbers[2], numbers[-1]) if len(numbers) > 2 else (line, column)
    return ir.FileLoc(file, line, column, None if end == (line, column) else end)


def _dense_array(f: Fields) -> Attribute:
    element, count, data = f.type(), f.number(), bytes(f.blob())
    require(_is_number(element), "an array cannot hold {}", element)
    size = ir.element_size(element)
    require(len(data) == count * size, "{} bytes are not {} elements of {}", len(data), count, element)
    bits = [int.from_bytes(data[at : at + size], "little") % (1 << element.width) for at in range(0, len(data), size)]
    return ir.DenseArrayAttr(
        element, tuple(bits if ir.is_float(element) else (ir.wrap(each, element) for each in bits))
    )


def _constant_type(f: Fields) -> Type:
    type = f.type_of(ir.RankedType)
    require(type.is_static, "a constant cannot have the type {}", type)
    return type


def _dense_numbers(f: Fields) -> Attribute:
    type, data = _constant_type(f), f.blob()
    require(_is_number(ir.number_type(type.element)), "{} holds no numbers", type)
    if type.element.width == 1:
        data = _unpacked_booleans(data, type.element_count)
    return ir.DenseElements.from_bytes(type, data)


def _unpacked_booleans(data: Blob, count: int) -> Blob:
    """They come eight to a byte, or as one full or empty byte for a splat."""
    if len(data) == 1 and bytes(data) in (b"\0", b"\xff"):
        return Blob(b"\0" if bytes(data) == b"\0" else b"\1")
    require(len(data) == -(-count // 8), "{} bytes are not {} booleans", len(data), count)
    return ir.unpack_booleans(data, count)


def _dense_strings(f: Fields) -> Attribute:
    type, is_splat = _constant_type(f), f.number()
    values = f.repeated(1 if is_splat else type.element_count, f.string)
    return ir.DenseStrings(type, values[:1] if len(set(values)) == 1 else values)


def _sparse(f: Fields) -> Attribute:
    type, indices, values = _constant_type(f), f.attribute_of(ir.DenseElements), f.attribute()
    if not isinstance(values, ir.DenseElements | ir.DenseStrings) or indices.type.element is not ir.i64:
        raise Invalid("a sparse constant needs dense values, and indices of i64")
    return ir.SparseElements(type, indices, values)


ATTRIBUTES: Final[Mapping[int, Callable[[Fields], Attribute]]] = {
    AttributeCode.ARRAY: lambda f: ir.ArrayAttr(f.listed(f.attribute)),
    AttributeCode.DICTIONARY: _dictionary,
    AttributeCode.STRING: lambda f: ir.StringAttr(f.string()),
    AttributeCode.TYPED_STRING: lambda f: ir.StringAttr(f.string(), f.type()),
    AttributeCode.FLAT_SYMBOL: lambda f: ir.SymbolRefAttr(f.name()),
    AttributeCode.SYMBOL: lambda f: ir.SymbolRefAttr(f.name(), f.listed(lambda: f.attribute_of(ir.SymbolRefAttr).root)),
    AttributeCode.TYPE: lambda f: f.type(),
    AttributeCode.UNIT: lambda f: ir.UNIT,
    AttributeCode.INTEGER: _integer,
    AttributeCode.FLOAT: _float,
    AttributeCode.CALL_SITE: lambda f: ir.CallSiteLoc(f.location(), f.location()),
    AttributeCode.FILE_POSITION: lambda f: ir.FileLoc(f.name(), f.number(), f.number()),
    AttributeCode.FUSED: lambda f: ir.fuse_locations(f.listed(f.location)),
    AttributeCode.FUSED_WITH_METADATA: lambda f: ir.fuse_locations(f.listed(f.location), f.attribute()),
    AttributeCode.NAME: lambda f: ir.NameLoc(f.name(), f.location()),
    AttributeCode.UNKNOWN: lambda f: ir.UNKNOWN,
    AttributeCode.DENSE_RESOURCE: lambda f: ir.DenseResource(f.type_of(ir.ShapedType), f.resource()),
    AttributeCode.DENSE_ARRAY: _dense_array,
    AttributeCode.DENSE_NUMBERS: _dense_numbers,
    AttributeCode.DENSE_STRINGS: _dense_strings,
    AttributeCode.SPARSE: _sparse,
    AttributeCode.DISTINCT: lambda f: ir.DistinctAttr(object(), f.attribute()),
    AttributeCode.FILE_RANGE: _file_range,
}


def _integer_type(f: Fields) -> Type:
    width, signedness = divmod(f.number(), 4)
    require(signedness < len(SIGNEDNESS), "an integer is signless, signed or unsigned")
    return ir.IntegerType(width, SIGNEDNESS[signedness])


def _memref(f: Fields, memory_space: Attribute | None = None) -> Type:
    shape, element, layout = f.shape(), f.type(), f.attribute()
    if not isinstance(layout, ir.AffineMap | ir.StridedLayout):
        raise Invalid(f"{layout} is no layout")
    return ir.MemRefType(shape, element, layout, memory_space)


def _always(type: Type) -> Callable[[Any], Type]:
    return lambda f: type


TYPES: Final[Mapping[int, Callable[[Fields], Type]]] = {
    TypeCode.INTEGER: _integer_type,
    TypeCode.INDEX: _always(ir.index),
    TypeCode.FUNCTION: lambda f: ir.FunctionType(f.listed(f.type), f.listed(f.type)),
    **{code: _always(ir.FloatType(name)) for name, code in FLOAT_CODES.items()},
    TypeCode.COMPLEX: lambda f: ir.ComplexType(f.type()),
    TypeCode.MEMREF: _memref,
    TypeCode.MEMREF_IN_SPACE: lambda f: _memref(f, f.attribute()),
    TypeCode.NONE: _always(ir.NoneType()),
    TypeCode.TENSOR: lambda f: ir.TensorType(f.shape(), f.type(), None),
    TypeCode.ENCODED_TENSOR: lambda f: ir.TensorType(encoding=f.attribute(), shape=f.shape(), element=f.type()),
    TypeCode.TUPLE: lambda f: ir.TupleType(f.listed(f.type)),
    TypeCode.UNRANKED_MEMREF: lambda f: ir.UnrankedMemRefType(f.type()),
    TypeCode.UNRANKED_MEMREF_IN_SPACE: lambda f: ir.UnrankedMemRefType(memory_space=f.attribute(), element=f.type()),
    TypeCode.UNRANKED_TENSOR: lambda f: ir.UnrankedTensorType(f.type()),
    TypeCode.VECTOR: lambda f: ir.VectorType(f.shape(), f.type()),
    TypeCode.SCALABLE_VECTOR: lambda f: ir.VectorType(
        scalable=f.listed(lambda: bool(f.byte())), shape=f.shape(), element=f.type()
    ),
}
