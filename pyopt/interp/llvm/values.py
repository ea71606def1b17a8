"""The values of LLVM's types, and their bytes. A pointer is a 64-bit number, and an aggregate a tuple."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.bits import join_bits, split_bits
from pyopt.interp.data import Data, merged
from pyopt.interp.faults import LimitReached, Unsupported
from pyopt.interp.machine import Frame, checked_shape
from pyopt.interp.numbers import as_type, dtype_of, shape_of, unsigned
from pyopt.ir import Operation, Shape, Type, Value
from pyopt.support.memo import memoized

Held = Any
"""`Data`, or a tuple of what the members hold."""

_MOST_MEMBERS: Final = 1 << 20
"""Of an array that is a value. One in memory may have more."""


class Form(NamedTuple):
    """Of a scalar or a vector."""

    shape: Shape
    element: Type
    size: int
    """The bytes that a store writes."""
    is_plain: bool
    """Whether those are the bytes of its array."""


@memoized
def form_of(type: Type) -> Form:
    if not llvm.NON_AGGREGATE.accepts(type):
        raise Unsupported(f"is not supported for {type}")
    shape = checked_shape(shape_of(type))
    element = ir.i64 if isinstance(type.element, llvm.PointerType) else type.element
    count, dtype = shape[0] if shape else 1, dtype_of(element)
    size = -(-count * element.width // 8)
    is_packed = count > 1 and element.width % 8 != 0
    return Form(shape, element, size, size == count * dtype.itemsize and not (is_packed or dtype.hasobject))


def is_aggregate(type: Type) -> bool:
    return isinstance(type, llvm.ArrayType | llvm.StructType)


def member_types(type: Type) -> Sequence[Type]:
    if isinstance(type, llvm.StructType):
        return type.members
    assert isinstance(type, llvm.ArrayType)
    if type.length > _MOST_MEMBERS:
        raise LimitReached(f"has a value of {type.length} members, and the limit is {_MOST_MEMBERS}")
    return (type.member,) * type.length


@memoized
def layout_of(type: Type) -> llvm.Layout:
    """With scalable vectors at their full length."""
    return llvm.layout_of(_fixed(type))


def _fixed(type: Type) -> Type:
    if isinstance(type, llvm.ArrayType):
        return llvm.ArrayType(type.length, _fixed(type.member))
    if isinstance(type, llvm.StructType):
        return llvm.StructType(tuple(map(_fixed, type.members)), type.is_packed)
    return ir.VectorType(shape_of(type), type.element) if type.rank else type


def size_of(type: Type) -> int:
    """The distance in bytes between neighbours in an array."""
    return layout_of(type).size


def stored_size(type: Type) -> int:
    return size_of(type) if is_aggregate(type) else form_of(type).size


def number(value: int, type: Type = ir.i64) -> Data:
    """An integer or an address."""
    return Data(as_type(value, form_of(type).element))


def unsigned_integer(frame: Frame, value: Value) -> int:
    return int(unsigned(frame.array(value), value.type.width))


def filled(type: Type, leaf: Callable[[Form], Data]) -> Held:
    if isinstance(type, llvm.ArrayType):
        return (filled(type.member, leaf),) * len(member_types(type))
    if isinstance(type, llvm.StructType):
        return tuple(filled(member, leaf) for member in type.members)
    return leaf(form_of(type))


def zero(type: Type) -> Held:
    return filled(type, lambda form: Data(np.broadcast_to(np.zeros((), dtype_of(form.element)), form.shape)))


def undefined(frame: Frame, op: Operation, type: Type, reason: str) -> Held:
    return filled(type, lambda form: frame.machine.undefined(op, form.shape, form.element, reason))


def each_leaf(held: Held, change: Callable[[Data], Data]) -> Held:
    return change(held) if isinstance(held, Data) else tuple(each_leaf(member, change) for member in held)


def leaves(held: Held) -> Iterator[Data]:
    if isinstance(held, Data):
        yield held
    else:
        for member in held:
            yield from leaves(member)


def to_bytes(held: Held, type: Type) -> Data:
    if is_aggregate(type):
        whole = Data(np.zeros(size_of(type), np.uint8))
        for member, (member_type, start) in zip(held, _places(type), strict=True):
            whole[start : start + stored_size(member_type)] = to_bytes(member, member_type)
        return whole
    form = form_of(type)
    if form.is_plain:
        values = np.ascontiguousarray(held.values, dtype_of(form.element))
        return Data(values.view(np.uint8), None if held.origins is None else held.origins.repeat(values.itemsize))
    bits = split_bits(held, form.element).moved(lambda array: np.pad(array, (0, -len(array) % 8)))
    return join_bits(bits, ir.IntegerType(8, "u"))


def from_bytes(data: Data, type: Type) -> Held:
    if is_aggregate(type):
        return tuple(from_bytes(data[start : start + stored_size(each)], each) for each, start in _places(type))
    shape, element, _, is_plain = form_of(type)
    count = shape[0] if shape else 1
    if not is_plain:
        bits = split_bits(data, ir.i8)[: count * element.width]
        return join_bits(bits, element).moved(lambda array: array.reshape(shape))
    values = data.values.view(np.uint8 if element is ir.i1 else dtype_of(element)).reshape(shape)
    if element.width % 8:
        values = as_type(values, element)
    return Data(values, None if data.origins is None else data.origins.reshape(count, -1).max(1).reshape(shape))


def stacked(parts: Sequence[Data]) -> Data:
    return merged(lambda *arrays: np.stack(arrays), *parts)


def _places(type: Type) -> Iterator[tuple[Type, int]]:
    """Each member, and the byte at which it starts."""
    if isinstance(type, llvm.StructType):
        return zip(type.members, layout_of(type).offsets, strict=True)
    return ((member, k * size_of(member)) for k, member in enumerate(member_types(type)))
