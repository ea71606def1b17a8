"""The actions of `types.lark`."""

from __future__ import annotations

from typing import Any

from pyopt import ir
from pyopt.asm.literals import parse_integer
from pyopt.asm.tokens import Token, value_of
from pyopt.ir import Attribute, Shape, Type
from pyopt.support.diagnostics import require
from pyopt.support.integers import fits_int64


class TypeActions:
    def tensor_type(self, children: list[Any]) -> Type:
        dimensions, element, encoding = children
        if dimensions.value == ["*"]:
            require(encoding is None, "cannot apply encoding to unranked tensor")
            return ir.UnrankedTensorType(element.value)
        return ir.TensorType(_shape(dimensions.value), element.value, value_of(encoding))

    def vector_type(self, children: list[Token]) -> Type:
        sizes, element = (token.value for token in children)
        return ir.VectorType(
            _shape([size.strip("[]") for size in sizes]), element, tuple("[" in size for size in sizes)
        )

    def memref_type(self, children: list[Token]) -> Type:
        sizes, element, *extras = (token.value for token in children)
        layout = extras.pop(0) if extras and isinstance(extras[0], ir.AffineMap | ir.StridedLayout) else None
        require(len(extras) <= 1, "a memref type has at most a layout and then a memory space")
        space = _memory_space(extras[0]) if extras else None
        if sizes == ["*"]:
            require(layout is None, "cannot have a layout for unranked memref type")
            return ir.UnrankedMemRefType(element, space)
        return ir.MemRefType(_shape(sizes), element, layout, space)

    def complex_type(self, children: list[Token]) -> Type:
        return ir.ComplexType(children[0].value)

    def tuple_type(self, children: list[Token]) -> Type:
        return ir.TupleType(tuple(token.value for token in children))

    def function_type(self, children: list[tuple[Type, ...]]) -> Type:
        return ir.FunctionType(*children)


def _shape(sizes: list[str]) -> Shape:
    require(all(size == "?" or size.isdigit() for size in sizes), "invalid dimension list")
    shape = tuple([ir.DYNAMIC if size == "?" else parse_integer(size) for size in sizes])
    require(all(map(fits_int64, shape)), "a dimension must fit in 64 bits")
    return shape


def _memory_space(space: Attribute) -> Attribute | None:
    is_builtin = type(space).__module__.startswith("pyopt.ir.")
    is_allowed = isinstance(space, ir.IntegerAttr | ir.StringAttr | ir.DictionaryAttr | ir.OpaqueAttr)
    require(is_allowed or not is_builtin, "unsupported memory space {}", space)
    return None if isinstance(space, ir.IntegerAttr) and space.value == 0 else space
