"""The actions of `attributes.lark`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt import ir
from pyopt.asm.literals import Literal, number_bits, parse_integer
from pyopt.asm.tokens import Token, value_of
from pyopt.ir import Attribute, Location, Type
from pyopt.support.diagnostics import Invalid, require

UntypedElements = Callable[[Type], Attribute]


class AttributeActions:
    def number_attribute(self, children: list[Any]) -> Attribute:
        text, annotation = children
        type = value_of(annotation, ir.f64 if "." in text else ir.i64)
        return ir.scalar_from_bits(number_bits(text, type), type)

    def boolean_attribute(self, children: list[str]) -> Attribute:
        return ir.IntegerAttr(children[0] == "true", ir.i1)

    def string_attribute(self, children: list[Any]) -> Attribute:
        text, type = map(value_of, children)
        return ir.StringAttr(text, None if isinstance(type, ir.NoneType) else type)

    def unit_attribute(self, children: list[Token]) -> Attribute:
        return ir.UNIT

    def symbol_reference(self, children: list[Token]) -> Attribute:
        root, *nested = (token.value for token in children)
        return ir.SymbolRefAttr(root, tuple(nested))

    def array_attribute(self, children: list[Token]) -> Attribute:
        return ir.ArrayAttr(tuple([token.value for token in children]))

    def dense_array(self, children: list[Any]) -> Attribute:
        element, texts = children[0].value, children[1:]
        is_number = isinstance(element, ir.IntegerType | ir.FloatType)
        require(is_number and (element.width == 1 or element.width % 8 == 0), "an array cannot hold {}", element)
        return ir.DenseArrayAttr(element, tuple([_stored(number_bits(text, element), element) for text in texts]))

    def dictionary(self, entries: list[tuple[str, Attribute]]) -> Attribute:
        attributes: dict[str, Attribute] = {}
        for name, value in entries:
            require(name not in attributes, "duplicate key '{}' in dictionary attribute", name)
            attributes[name] = value
        return ir.DictionaryAttr.of(attributes)

    def dictionary_entry(self, children: list[Any]) -> tuple[str, Attribute]:
        name, value = children
        require(name.value, "expected valid attribute name")
        return name.value, value_of(value, ir.UNIT)

    def typed_elements(self, children: list[Any]) -> Attribute:
        elements: UntypedElements = children[0]
        return elements(children[1].value)

    def dense_elements(self, children: list[Token]) -> UntypedElements:
        literal: Literal = children[0].value
        return literal.typed

    def sparse_elements(self, children: list[Token]) -> UntypedElements:
        return lambda type: _sparse(type, *(token.value for token in children))

    def resource_elements(self, children: list[Token]) -> UntypedElements:
        def typed(type: Type) -> Attribute:
            require(isinstance(type, ir.ShapedType), "`dense_resource` expected a shaped type")
            return ir.DenseResource(type, children[0].value)

        return typed

    def size(self, children: list[str]) -> int:
        return ir.wrap(number_bits(children[0], ir.index), ir.index) if children else ir.DYNAMIC

    def strided_layout(self, children: list[Any]) -> Attribute:
        strides, offset = children
        return ir.StridedLayout(tuple(strides), offset or 0)

    def distinct_attribute(self, children: list[Any]) -> Attribute:
        (number, known), referenced = children[0].value, value_of(children[1], ir.UNIT)
        attribute: ir.DistinctAttr = known.setdefault(number, ir.DistinctAttr(object(), referenced))
        require(attribute.referenced is referenced, "referenced attribute does not match previous definition")
        return attribute

    def unknown_location(self, children: list[Token]) -> Location:
        return ir.UNKNOWN

    def file_location(self, children: list[Any]) -> Location:
        file, line, column, end = children
        start = _coordinate(line), _coordinate(column) if column else 0
        stop = (_coordinate(end[0] or line), _coordinate(end[1])) if end else start
        return ir.FileLoc(file.value, *start, None if stop == start else stop)

    def name_location(self, children: list[Any]) -> Location:
        return ir.NameLoc(children[0].value, children[1] or ir.UNKNOWN)

    def call_site_location(self, children: list[Location]) -> Location:
        return ir.CallSiteLoc(*children)

    def fused_location(self, children: list[Any]) -> Location:
        return ir.fuse_locations(children[1:], value_of(children[0]))

    def aliased_location(self, children: list[Token]) -> Location:
        return as_location(children[0].value)


def as_location(attribute: Attribute) -> Location:
    if not isinstance(attribute, Location):
        raise Invalid(f"expected a location, but got {attribute}")
    return attribute


def _stored(bits: int, element: Type) -> int:
    return bits if isinstance(element, ir.FloatType) else ir.wrap(bits, element)


def _coordinate(token: Token) -> int:
    value = parse_integer(token.value)
    require(value < 1 << 32, "a line or column number must fit in 32 bits")
    return value


def _sparse(type: Type, indices: Literal | None = None, values: Literal | None = None) -> Attribute:
    require(isinstance(type, ir.ShapedType) and type.is_static, "a sparse constant needs a type of static shape")
    if indices is None or values is None:
        no_indices = ir.DenseElements.from_bytes(ir.TensorType((0, type.rank), ir.i64), b"")
        return ir.SparseElements(type, no_indices, ir.DenseElements.from_bytes(ir.TensorType((0,), type.element), b""))
    rows = indices.typed(ir.TensorType(indices.shape or (1, type.rank), ir.i64))
    assert isinstance(rows, ir.DenseElements)
    return ir.SparseElements(type, rows, values.typed(ir.TensorType(values.shape or rows.type.shape[:1], type.element)))
