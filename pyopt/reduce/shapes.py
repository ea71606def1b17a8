"""Edits that make sizes smaller. Each changes a size wherever it stands, and the verifier says whether that fits."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Final

from pyopt import ir
from pyopt.ir import DYNAMIC, Attribute, Operation, Type, Value
from pyopt.reduce.edits import Copies, Edit

_Resizing = Mapping[int, int]

_LONGEST_SHAPE: Final = 8
"""A constant of so few indices may be a list of sizes."""


def shrink_shapes(root: Operation) -> Iterator[Edit]:
    sizes = sorted({size for op in root.walk() for value in values_of(op) for size in sizes_of(value.type)} - {0, 1})
    for resizing in _resizings(sizes):
        yield partial(_resize, root, resizing)


def values_of(op: Operation) -> list[Value]:
    return [*op.results, *(each for region in op.regions for block in region.blocks for each in block.arguments)]


def sizes_of(type: Type) -> list[int]:
    return [size for size in type.shape if size != DYNAMIC] if type.is_ranked else []


def _resizings(sizes: list[int]) -> Iterator[_Resizing]:
    """One size alone; or two together, as a window ties them, by the same amount or in proportion to a stride."""
    for size in reversed(sizes):
        for smaller in sorted({1, 2, size // 2} - {size}):
            yield {size: smaller}
    for size in reversed(sizes):
        for smaller in sorted({1, size // 2}):
            for other in (other for other in sizes if other > size):
                for factor in {1, other // size}:
                    yield {size: smaller, other: other - factor * (size - smaller)}


def _resize(root: Operation, resizing: _Resizing, copies: Copies) -> None:
    for op in copies[root].walk():
        op.props = {key: _resized(attribute, resizing) for key, attribute in op.props.items()}
        for value in values_of(op):
            value.type = _resized_type(value.type, resizing)


def _resized_type(type: Type, resizing: _Resizing) -> Type:
    if isinstance(type, ir.RankedType):
        return type.with_shape(resizing.get(size, size) for size in type.shape)
    if type.__class__ is ir.FunctionType:
        assert isinstance(type, ir.FunctionType)
        inputs, results = (
            tuple(_resized_type(each, resizing) for each in side) for side in (type.inputs, type.results)
        )
        return ir.FunctionType(inputs, results)
    return type


def _resized(attribute: Attribute, resizing: _Resizing) -> Attribute:
    if isinstance(attribute, Type):
        return _resized_type(attribute, resizing)
    if isinstance(attribute, ir.IntegerAttr) and attribute.type is ir.index:
        return ir.IntegerAttr(resizing.get(attribute.value, attribute.value), ir.index)
    if isinstance(attribute, ir.DenseArrayAttr) and attribute.element is ir.i64:
        sizes = tuple(resizing.get(size, size) if size > _LONGEST_SHAPE else size for size in attribute.values)
        return ir.DenseArrayAttr(ir.i64, sizes)  # A small number is more likely a dimension or a stride.
    dense = ir.as_dense(attribute)
    if dense is None:
        return attribute
    if dense.type.element is ir.index and dense.type.element_count <= _LONGEST_SHAPE:
        return ir.DenseElements.of(dense.type, [resizing.get(size, size) for size in dense.integers()])
    type = _resized_type(dense.type, resizing)
    if type is dense.type:
        return attribute
    return ir.DenseElements.from_bytes(type, dense.data[: type.element_count * ir.element_size(type.element)])
