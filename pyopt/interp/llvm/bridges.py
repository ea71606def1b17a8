"""Turns the values of builtin types into those of the LLVM types that stand for them, and back.

A buffer and its descriptor share their memory, so a program that is lowered only in part runs too.
"""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.buffers import Buffer, dense_strides
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.faults import Undefined, UndefinedValue, Unsupported, expect
from pyopt.interp.llvm.heap import heap_of, start_of
from pyopt.interp.llvm.symbols import address_of
from pyopt.interp.llvm.values import Held, leaves, member_types, number, size_of, stacked
from pyopt.interp.machine import Datum, Frame
from pyopt.interp.numbers import as_type, dtype_of, from_bits, shape_of, stored, to_bits
from pyopt.interp.rules import expect_fit
from pyopt.ir import DYNAMIC, Shape, Type


class StridedView(NamedTuple):
    """What a descriptor says."""

    address: int
    offset: int
    shape: Shape
    strides: Shape


class _Awaited(Buffer):
    """Its descriptor is read when it is first used."""

    def __init__(self, find: Callable[[], Buffer]) -> None:
        self._find = find

    def __getattr__(self, name: str) -> Any:
        vars(self).update(vars(self._find()))
        return object.__getattribute__(self, name)


def descriptor_type(rank: int, index: Type = ir.i64) -> llvm.StructType:
    numbers = llvm.ArrayType(rank, index)
    return llvm.StructType((llvm.ptr, llvm.ptr, index, *((numbers, numbers) if rank else ())))


def stands_for(low: Type, type: Type) -> bool:
    match type, low:
        case ir.MemRefType(), llvm.PointerType():
            layout = type.strided if type.is_static else None
            return layout is not None and DYNAMIC not in (layout.offset, *layout.strides)
        case ir.MemRefType(), llvm.StructType(
            (llvm.PointerType(), llvm.PointerType(), ir.IntegerType() as index, *rest)
        ):
            return tuple(rest) == descriptor_type(type.rank, index).members[3:]
        case ir.UnrankedMemRefType(), llvm.StructType((ir.IntegerType(), llvm.PointerType())):
            return True
        case ir.ComplexType(part), llvm.StructType((real, imaginary)):
            return real is imaginary is part
        case ir.VectorType((length, *others), element), llvm.ArrayType() if others and low.length == length:
            return stands_for(low.member, ir.VectorType(tuple(others), element, type.scalable[1:]))
        case ir.VectorType(), ir.VectorType():
            is_row = (type.shape or (1,)) == low.shape and low.rank == 1 and type.is_scalable == low.is_scalable
            return is_row and stands_for(low.element, type.element)
        case (ir.FunctionType(), llvm.PointerType()) | (ir.IndexType(), ir.IntegerType()):
            return True
    return low is type or (isinstance(low, ir.IntegerType) and stored(type).width == low.width)


def lowered(datum: Datum, type: Type, low: Type, frame: Frame) -> Held:
    if low is type:
        return datum
    if isinstance(datum, Buffer):
        return _descriptor(datum, type, low, frame)
    if not isinstance(datum, Data):
        return number(address_of(datum, frame))
    return lowered_numbers(datum, type.element, low)


def lowered_numbers(data: Data, element: Type, low: Type) -> Held:
    if isinstance(element, ir.ComplexType):
        return Data(data.values.real, data.origins), Data(data.values.imag, data.origins)
    if isinstance(low, llvm.ArrayType):
        return tuple(lowered_numbers(data[k], element, low.member) for k in range(low.length))
    return _retyped(data.moved(np.atleast_1d) if low.rank else data, element, low.element)


def lifted(held: Held, low: Type, type: Type, frame: Frame) -> Datum:
    if low is type:
        datum: Datum = held
        return datum
    if isinstance(type, ir.AnyMemRefType):
        return _buffer(held, low, type, frame)
    if isinstance(type, ir.FunctionType):
        if function := heap_of(frame.machine.run).functions.get(int(held.defined())):
            return function
        raise Undefined("needs the address of a function")
    return lifted_numbers(held, low, type)


def cast_back(held: Held, low: Type, type: Type, frame: Frame) -> Datum:
    """Lowerings put the cast of an unranked memref before the stores that fill its descriptor."""
    try:
        return lifted(held, low, type, frame)
    except UndefinedValue:
        if not isinstance(type, ir.UnrankedMemRefType):
            raise
    place = number(heap_of(frame.machine.run).lasting(int(held[1].defined())))
    return _Awaited(lambda: _buffer((held[0], place), low, type, frame))


def lifted_numbers(held: Held, low: Type, type: Type) -> Data:
    if isinstance(type, ir.ComplexType):
        parts = np.array([each.values for each in held], dtype_of(type.part))
        return Data(parts.view(dtype_of(type))[0]).tainted(joint_origins(held))
    row = low
    while isinstance(row, llvm.ArrayType):
        row = row.member
    shape = (*type.shape[:-1], -1) if type.rank else ()
    return _retyped(stacked(list(leaves(held))).moved(lambda array: array.reshape(shape)), row.element, type.element)


def _retyped(data: Data, old: Type, new: Type) -> Data:
    """Integers keep their value, as far as it fits, and floats their bits."""
    if ir.is_float(old) == ir.is_float(new):
        return Data(as_type(data.values, new), data.origins)
    return Data(from_bits(to_bits(data.values, old), new), data.origins)


def _descriptor(buffer: Buffer, type: Type, low: Type, frame: Frame) -> Held:
    heap = heap_of(frame.machine.run)
    address = heap.address_of(buffer.memory, buffer.lifetime, type.element.element)
    if lanes := _lanes_of(type):
        kept, count = len(buffer.shape) - len(lanes), prod(lanes)
        buffer = buffer.view(
            buffer.offset // count, buffer.shape[:kept], [each // count for each in buffer.strides[:kept]]
        )
    if isinstance(low, llvm.PointerType):
        return number(address)
    rank, index = len(buffer.shape), member_types(low)[2 if type.is_ranked else 0]
    lists = [tuple(number(each, index) for each in numbers) for numbers in (buffer.shape, buffer.strides) if rank]
    ranked = number(start_of(address)), number(address), number(buffer.offset, index), *lists
    return ranked if type.is_ranked else (number(rank, index), number(heap.spill(ranked, descriptor_type(rank, index))))


def strided_view(descriptor: Held, low: Type, frame: Frame) -> StridedView:
    """The descriptor is ranked or unranked."""
    if len(descriptor) == 2:
        rank, place = (int(each.defined()) for each in descriptor)
        expect(rank >= 0, "has a memref of rank {}", rank)
        descriptor = heap_of(frame.machine.run).read(place, descriptor_type(rank, member_types(low)[0]), None)
    address, offset, *numbers = (int(each.defined()) for each in leaves(descriptor[1:]))
    shape, strides = tuple(numbers[: len(numbers) // 2]), tuple(numbers[len(numbers) // 2 :])
    expect(min(shape, default=0) >= 0, "has a memref with a negative size: {}", list(shape))
    return StridedView(address, offset, shape, strides)


def _buffer(held: Held, low: Type, type: Type, frame: Frame) -> Buffer:
    if isinstance(low, llvm.PointerType):
        assert isinstance(type, ir.MemRefType) and type.strided
        view = StridedView(int(held.defined()), type.strided.offset, type.shape, type.strided.strides)
    else:
        view = strided_view(held, low, frame)
        expect_fit(view.shape, type)
    heap = heap_of(frame.machine.run)
    memory, lifetime = heap.memory_at(view.address, type.element.element), heap.locate(view.address)[0].lifetime
    lanes = _lanes_of(type)
    strides = (*(stride * prod(lanes) for stride in view.strides), *dense_strides(lanes))
    return Buffer(memory, view.offset * prod(lanes), (*view.shape, *lanes), strides, lifetime)


def _lanes_of(memref: Type) -> Shape:
    """A buffer of vectors has their dimensions after its own. LLVM must lay them out as closely."""
    if not isinstance(memref.element, ir.VectorType):
        return ()
    lanes, element = shape_of(memref.element), memref.element.element
    length = lanes[-1] if lanes else 1
    if size_of(ir.VectorType((length,), element)) != length * dtype_of(element).itemsize:
        raise Unsupported(f"cannot point into a buffer of {memref.element}, whose rows LLVM pads or packs")
    return lanes
