"""Taking dimensions of size one out of a tensor or a buffer, and putting them back."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pyopt import ir
from pyopt.dialects import arith, memref, tensor
from pyopt.ir import DYNAMIC, Builder, Type, Value
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.windows import Window

Groups = Sequence[Sequence[int]]


def can_lose_dims(value: Value) -> bool:
    match value.type:
        case ir.TensorType(encoding=None) | ir.MemRefType(layout=None):
            return True
    return False


def groups_without(rank: int, units: Collection[int], *, join_next: bool = False) -> Groups:
    """Each unit dimension joins the other one before it, or with `join_next` that behind it, if there is one."""
    kept = [dim for dim in range(rank) if dim not in units]
    cuts = [dim + 1 for dim in kept[:-1]] if join_next else kept[1:]
    return [list(range(*ends)) for ends in zip([0, *cuts], [*cuts, rank], strict=True)] if kept else []


def lose_dims(b: Builder, value: Value, units: Collection[int], *, by_slices: bool) -> Value:
    if not units:
        return value
    shape = tuple(size for dim, size in enumerate(value.shape) if dim not in units)
    groups = groups_without(value.rank, units)
    if isinstance(value.type, ir.TensorType):
        type: Type = ir.TensorType(shape, value.element)
        if by_slices:
            return tensor.extract_slice(b, value, Window.at_origin(tensor.sizes(b, value)), type)
        return b(tensor.CollapseShape(value, groups, result_type=type))
    assert isinstance(value.type, ir.MemRefType)
    if not by_slices:
        return b(memref.CollapseShape(value, groups, result_type=value.type.with_shape(shape)))
    window = Window.at_origin(memref.sizes(b, value))
    full = memref.subview_type(value.type, window)
    assert isinstance(full.layout, ir.StridedLayout)
    strides = tuple(stride for dim, stride in enumerate(full.layout.strides) if dim not in units)
    layout = ir.StridedLayout(strides, full.layout.offset)
    return memref.subview(b, value, window, ir.MemRefType(shape, value.element, layout, full.memory_space))


def sizes_with(b: Builder, value: Value, units: Collection[int]) -> list[Mixed]:
    """Those of the tensor, with a one in each of these places."""
    others = iter(tensor.sizes(b, value))
    return [1 if dim in units else next(others) for dim in range(value.rank + len(units))]


def expand_dims(b: Builder, value: Value, units: Collection[int], *, join_next: bool = False) -> Value:
    sizes = sizes_with(b, value, units)
    shape = tuple(
        1 if dim in units else value.shape[dim - sum(unit < dim for unit in units)] for dim in range(len(sizes))
    )
    typed = [
        arith.as_value(b, size) if declared == DYNAMIC else declared
        for declared, size in zip(shape, sizes, strict=True)
    ]
    groups, type = groups_without(len(sizes), units, join_next=join_next), ir.TensorType(shape, value.element)
    return b(tensor.ExpandShape(value, groups, dynamic_part(typed), static_part(typed), result_type=type))


def insert_whole(b: Builder, value: Value, dest: Value) -> Value:
    return tensor.insert_slice(b, value, dest, Window.at_origin(tensor.sizes(b, dest)))
