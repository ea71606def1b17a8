"""Arrays as the bytes that compiled code works on, and back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.buffers import Buffer, dense_strides
from pyopt.interp.data import Data
from pyopt.interp.llvm.bridges import lifted_numbers, lowered_numbers
from pyopt.interp.llvm.conventions import Convention, Slot
from pyopt.interp.llvm.values import from_bytes, size_of, stored_size, to_bytes
from pyopt.interp.numbers import Array, dtype_of, from_bits, stored, to_bits
from pyopt.ir import Type
from pyopt.native.messages import Reply, Returned, Strided


def item_size(element: Type) -> int:
    dtype = dtype_of(element)
    return size_of(ir.IntegerType(element.width)) if dtype.hasobject else dtype.itemsize


def to_memory(array: Array, element: Type) -> Array:
    """Each element as its bytes."""
    size = item_size(element)
    if dtype_of(element).hasobject:
        data = b"".join(bits.to_bytes(size, "little") for bits in to_bits(array, element).flat)
        return np.frombuffer(data, f"V{size}").reshape(array.shape)
    return np.asarray(array, dtype_of(element), order="C").view(f"V{size}")


def from_memory(memory: Array, element: Type) -> Array:
    """The bits beyond the width of the type may be anything."""
    dtype, element = dtype_of(element), stored(element)
    if dtype.hasobject:
        numbers = [int.from_bytes(item.tobytes(), "little") for item in memory.flat]
        return from_bits(np.array(numbers, object).reshape(memory.shape), element)
    if isinstance(element, ir.ComplexType):
        return memory.view(dtype)
    return from_bits(memory.view(f"u{dtype.itemsize}"), element)


def as_argument(array: Array, slot: Slot, *, is_read_back: bool) -> bytes | Strided:
    type = slot.type
    if not isinstance(type, ir.AnyMemRefType):
        data = to_bytes(lowered_numbers(Data(array), type.element, slot.low), slot.low)
        return data.values.tobytes().ljust(size_of(slot.low), b"\0")
    offset, strides, memory = 0, dense_strides(array.shape), array
    if isinstance(type, ir.MemRefType) and type.layout:
        buffer = Buffer.holding(Data(array), type)
        offset, strides, memory = buffer.offset, buffer.strides, buffer.memory.values
    return Strided(to_memory(memory, type.element), offset, array.shape, strides, type.is_ranked, is_read_back)


def returned_memrefs(convention: Convention, signature: ir.FunctionType) -> Iterator[Returned]:
    for (type, _, _), start, written in zip(convention.results, _starts(convention), signature.results, strict=True):
        if isinstance(type, ir.AnyMemRefType):
            rank = type.rank if type.is_ranked else None
            yield Returned(start, rank, item_size(type.element), isinstance(written, ir.AnyTensorType))


def results_of(reply: Reply, convention: Convention) -> list[Array]:
    whole, memrefs, results = np.frombuffer(reply.result, np.uint8).copy(), iter(reply.memrefs), []
    for (type, low, _), start in zip(convention.results, _starts(convention), strict=True):
        if isinstance(type, ir.AnyMemRefType):
            results.append(from_memory(next(memrefs), type.element))
        else:
            results.append(
                lifted_numbers(from_bytes(Data(whole[start : start + stored_size(low)]), low), low, type).values
            )
    return results


def _starts(convention: Convention) -> Sequence[int]:
    """Of each result, in the struct that holds them all."""
    return llvm.layout_of(llvm.StructType(tuple(slot.low for slot in convention.results))).offsets
