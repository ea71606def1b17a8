"""Gives each string, attribute and type its number as it is first written, and then encodes them all."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, TypeVar

from pyopt import ir
from pyopt.bytecode.emitter import Emitter
from pyopt.bytecode.encoding import FLOAT_CODES, SIGNEDNESS, AttributeCode, TypeCode
from pyopt.ir import Attribute, Resource, Speller, Type
from pyopt.support.blob import Blob
from pyopt.support.integers import signed

T = TypeVar("T")


class Numbers(Generic[T]):
    def __init__(self) -> None:
        self.items: list[T] = []
        self._numbers: dict[T, int] = {}

    def __call__(self, item: T) -> int:
        number = self._numbers.setdefault(item, len(self.items))
        if number == len(self.items):
            self.items.append(item)
        return number


class _InFull(Speller):
    """Spells what has no binary encoding."""

    elide_above = None

    def __init__(self, resources: Numbers[Resource]) -> None:
        self._resources = resources
        self._identities: Numbers[object] = Numbers()

    def resource(self, resource: Resource) -> str:
        self._resources(resource)
        return resource.key

    def number(self, identity: object) -> str:
        return str(self._identities(identity))


class Numbering:
    def __init__(self) -> None:
        self.strings: Numbers[str] = Numbers()
        self.attributes: Numbers[Attribute] = Numbers()
        self.types: Numbers[Type] = Numbers()
        self.resources: Numbers[Resource] = Numbers()

    def encode(self) -> tuple[list[tuple[Emitter, bool]], list[tuple[Emitter, bool]]]:
        """The bytes of each attribute and of each type, and whether they are binary. Their parts get numbers too."""
        attributes: list[tuple[Emitter, bool]] = []
        types: list[tuple[Emitter, bool]] = []
        speller = _InFull(self.resources)
        while len(attributes) < len(self.attributes.items) or len(types) < len(self.types.items):
            entry = _Entry(self)
            if len(attributes) < len(self.attributes.items):
                item, table = self.attributes.items[len(attributes)], attributes
                is_binary = entry.attribute(item)
            else:
                item, table = self.types.items[len(types)], types
                is_binary = entry.type(item)
            if not is_binary:
                entry.out.terminated_text(speller(item))
            table.append((entry.out, is_binary))
        return attributes, types


class _Entry:
    """Each method returns whether the item has a binary encoding, and has written that if so."""

    def __init__(self, numbering: Numbering) -> None:
        self._numbers = numbering
        self.out = Emitter()

    def attribute(self, attribute: Attribute) -> bool:
        attr, type, string = self._numbers.attributes, self._numbers.types, self._numbers.strings

        def name(text: str) -> int:
            return attr(ir.StringAttr(text))

        match attribute:
            case ir.FileLoc(file, line, column, None):
                self._write(AttributeCode.FILE_POSITION, name(file), line, column)
            case ir.FileLoc(file, line, column, (end_line, end_column)):
                end = [end_column] if end_line == line else [end_line, end_column]
                self._write(AttributeCode.FILE_RANGE, name(file), [line, column, *end])
            case ir.StringAttr(value, None):
                self._write(AttributeCode.STRING, string(value))
            case ir.StringAttr(value, Type() as its_type):
                self._write(AttributeCode.TYPED_STRING, string(value), type(its_type))
            case ir.IntegerAttr() | ir.FloatAttr():
                is_float = isinstance(attribute, ir.FloatAttr)
                self._write(AttributeCode.FLOAT if is_float else AttributeCode.INTEGER, type(attribute.type))
                self._write_bits(attribute.bits, attribute.type.width)
            case ir.DenseElements(its_type, data):
                self._write(AttributeCode.DENSE_NUMBERS, type(its_type))
                self._write_blob(_packed_booleans(attribute) if its_type.element.width == 1 else data)
            case ir.DenseResource(its_type, resource):
                self._write(AttributeCode.DENSE_RESOURCE, type(its_type), self._numbers.resources(resource))
            case ir.DenseArrayAttr(element, values):
                size, modulus = ir.element_size(element), 1 << element.width
                self._write(AttributeCode.DENSE_ARRAY, type(element), len(values))
                self._write_blob(Blob(b"".join((value % modulus).to_bytes(size, "little") for value in values)))
            case ir.DenseStrings(its_type, strings):
                self._write(AttributeCode.DENSE_STRINGS, type(its_type), len(strings) == 1, *map(string, strings))
            case ir.SparseElements(its_type, indices, elements):
                self._write(AttributeCode.SPARSE, type(its_type), attr(indices), attr(elements))
            case ir.ArrayAttr(items):
                self._write(AttributeCode.ARRAY, [attr(item) for item in items])
            case ir.DictionaryAttr(entries):
                pairs = [number for key, item in entries for number in (name(key), attr(item))]
                self._write(AttributeCode.DICTIONARY, len(entries), *pairs)
            case ir.SymbolRefAttr(root, ()):
                self._write(AttributeCode.FLAT_SYMBOL, name(root))
            case ir.SymbolRefAttr(root, nested):
                self._write(AttributeCode.SYMBOL, name(root), [attr(ir.SymbolRefAttr(each)) for each in nested])
            case Type():
                self._write(AttributeCode.TYPE, type(attribute))
            case ir.UnitAttr():
                self._write(AttributeCode.UNIT)
            case ir.DistinctAttr(_, referenced):
                self._write(AttributeCode.DISTINCT, attr(referenced))
            case ir.UnknownLoc():
                self._write(AttributeCode.UNKNOWN)
            case ir.NameLoc(text, child):
                self._write(AttributeCode.NAME, name(text), attr(child))
            case ir.CallSiteLoc(callee, caller):
                self._write(AttributeCode.CALL_SITE, attr(callee), attr(caller))
            case ir.FusedLoc(children, None):
                self._write(AttributeCode.FUSED, [attr(child) for child in children])
            case ir.FusedLoc(children, Attribute() as metadata):
                self._write(AttributeCode.FUSED_WITH_METADATA, [attr(child) for child in children], attr(metadata))
            case _:
                return False
        return True

    def type(self, type: Type) -> bool:
        attr, number = self._numbers.attributes, self._numbers.types
        match type:
            case ir.TensorType(_, _, None):
                self._write_shaped(type, TypeCode.TENSOR)
            case ir.TensorType(_, _, Attribute() as encoding):
                self._write_shaped(type, TypeCode.ENCODED_TENSOR, attr(encoding))
            case ir.MemRefType(shape, _, layout, space):
                self._write_shaped(type, *((TypeCode.MEMREF_IN_SPACE, attr(space)) if space else (TypeCode.MEMREF,)))
                self._write(attr(layout or ir.AffineMap.identity(len(shape))))
            case ir.VectorType(_, _, scalable) if any(scalable):
                self._write(TypeCode.SCALABLE_VECTOR)
                self.out.listed(scalable, self.out.byte)
                self._write_shaped(type)
            case ir.VectorType():
                self._write_shaped(type, TypeCode.VECTOR)
            case ir.IntegerType(width, signedness):
                self._write(TypeCode.INTEGER, width << 2 | SIGNEDNESS.index(signedness))
            case ir.FloatType(name) if name in FLOAT_CODES:
                self._write(FLOAT_CODES[name])
            case ir.IndexType():
                self._write(TypeCode.INDEX)
            case ir.NoneType():
                self._write(TypeCode.NONE)
            case ir.FunctionType(inputs, results) if type.__class__ is ir.FunctionType:  # Not llvm's, which extends it.
                self._write(TypeCode.FUNCTION, [*map(number, inputs)], [*map(number, results)])
            case ir.ComplexType(part):
                self._write(TypeCode.COMPLEX, number(part))
            case ir.TupleType(members):
                self._write(TypeCode.TUPLE, [*map(number, members)])
            case ir.UnrankedTensorType(element):
                self._write(TypeCode.UNRANKED_TENSOR, number(element))
            case ir.UnrankedMemRefType(element, None):
                self._write(TypeCode.UNRANKED_MEMREF, number(element))
            case ir.UnrankedMemRefType(element, Attribute() as space):
                self._write(TypeCode.UNRANKED_MEMREF_IN_SPACE, attr(space), number(element))
            case _:
                return False
        return True

    def _write(self, *fields: int | Sequence[int]) -> None:
        for field in fields:
            if isinstance(field, int):
                self.out.number(field)
            else:
                self.out.listed(field, self.out.number)

    def _write_shaped(self, type: Type, *leading: int) -> None:
        self._write(*leading)
        self.out.listed(type.shape, self.out.signed)
        self._write(self._numbers.types(type.element))

    def _write_blob(self, data: Blob) -> None:
        self.out.number(len(data))
        self.out.blob(data)

    def _write_bits(self, bits: int, width: int) -> None:
        if width <= 8:
            self.out.byte(bits)
        elif width <= 64:
            self.out.signed(signed(bits, 64))
        else:
            data = bits.to_bytes(8 * max(-(-bits.bit_length() // 64), 1), "little")
            words = [int.from_bytes(data[at : at + 8], "little", signed=True) for at in range(0, len(data), 8)]
            self.out.listed(words, self.out.signed)


def _packed_booleans(constant: ir.DenseElements) -> Blob:
    if constant.is_splat:
        return Blob(b"\xff" if constant.stored_bits()[0] else b"\0")
    return ir.pack_booleans(constant.data) if len(constant.data) else constant.data
