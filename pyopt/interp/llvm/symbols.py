"""Constants, globals and the addresses of functions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer, Lifetime, Storage, dense_strides
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.values import (
    Held,
    form_of,
    is_aggregate,
    member_types,
    number,
    size_of,
    to_bytes,
    undefined,
    zero,
)
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import Array, as_type, dtype_of, from_bits, signed, to_bits
from pyopt.ir import Attribute, Operation, Type


def address_of(symbol: Operation | None, frame: Frame) -> int:
    heap = heap_of(frame.machine.run)
    if symbol in heap.symbols:
        return heap.symbols[symbol]
    if isinstance(symbol, Function):
        heap.symbols[symbol] = address = frame.machine.run.address(Lifetime(Storage.GLOBAL))
        heap.functions[address] = symbol
    elif isinstance(symbol, llvm.Alias):
        heap.symbols[symbol] = address = int(Frame(frame.machine).run_to_data(symbol.initializer, [])[0].values)
    elif isinstance(symbol, llvm.Global):
        address = _define(symbol, frame)
    else:
        raise Unsupported("needs the address of something that is no global and no function")
    return address


def numbers_in(type: Type) -> ir.TensorType | None:
    """The type as a tensor, if it is a number or a nest of arrays of them."""
    shape = []
    while isinstance(type, llvm.ArrayType):
        shape.append(type.length)
        type = type.member
    return ir.TensorType(tuple(shape), type) if 0 < type.width <= 64 and size_of(type) * 8 < type.width + 8 else None


def _define(op: llvm.Global, frame: Frame) -> int:
    run, lifetime = frame.machine.run, Lifetime(Storage.GLOBAL, op)
    heap = heap_of(run)
    origin = int(frame.machine.origin(op, "leaves its memory uninitialized"))
    heap.symbols[op] = address = heap.allocate(size_of(op.global_type), origin, lifetime)
    if contents := _initial_bytes(op, frame):
        heap.write_bytes(address, contents)
    lifetime.is_constant = op.is_constant
    former = run.setting.former_types.get(op.sym_name) or numbers_in(op.global_type)
    if isinstance(former, ir.RankedType) and former.is_static and not op.is_constant:  # Comparisons look at it there.
        memory = heap.memory_at(address, former.element)
        run.globals[op.sym_name] = Buffer(memory, 0, former.shape, dense_strides(former.shape), lifetime)
    return address


def _initial_bytes(op: llvm.Global, frame: Frame) -> Data | None:
    type, value = op.global_type, op.value
    if given := frame.machine.run.variables.get(op.sym_name):
        return _bytes_of(given.values)
    if op.initializer.blocks:
        if op.initializer.entry.terminator.operands[0].defined_by(llvm.Undef):
            return None
        return to_bytes(Frame(frame.machine).run(op.initializer, [])[0], type)
    if value is None and op.linkage in (llvm.Linkage.EXTERNAL, llvm.Linkage.EXTERN_WEAK):
        raise Unsupported(f"needs the contents of @{op.sym_name}, which is external")
    if value is None:
        return Data(np.zeros(size_of(type), np.uint8)) if op.linkage is llvm.Linkage.COMMON else None
    if isinstance(value, ir.ElementsAttr) and (tensor := numbers_in(type)):
        return _bytes_of(_numbers(value, tensor.element))
    return to_bytes(_held(value, type, op, frame), type)


def _bytes_of(array: Array) -> Data:
    return Data(np.ascontiguousarray(array).ravel().view(np.uint8))


def _numbers(value: Attribute, element: Type) -> Array:
    """Flat. Integers are extended or truncated, and a float may stand for its bits."""
    type = ir.type_of(value)
    assert type
    numbers, written = np.ravel(array_of(value)), ir.number_type(type.element)
    if written is not type.element:
        numbers = np.ascontiguousarray(numbers).view(dtype_of(written))
    if written is element:
        return numbers
    if ir.is_float(written):
        return from_bits(to_bits(numbers, written), element)
    return as_type(numbers if ir.is_unsigned(written) else signed(numbers, written.width), element)


def _shaped(numbers: Array, type: Type) -> Held:
    if not is_aggregate(type):
        return Data(np.resize(numbers, form_of(type).shape))  # A splat fills a scalable vector.
    members = member_types(type)
    return tuple(map(_shaped, np.split(numbers, len(members)) if members else [], members))


def _innermost(type: Type) -> Type:
    while is_aggregate(type):
        type = type.member if isinstance(type, llvm.ArrayType) else member_types(type)[0]
    return type.element


def _held(value: Attribute, type: Type, op: Operation, frame: Frame) -> Held:
    match value:
        case ir.StringAttr(text):
            return _shaped(np.frombuffer(text.encode(errors="surrogateescape"), np.int8), type)
        case ir.ArrayAttr(items):
            return tuple(_held(item, member, op, frame) for item, member in zip(items, member_types(type), strict=True))
        case ir.SymbolRefAttr():
            return number(address_of(frame.machine.lookup(op, value), frame))
        case llvm.Metadata("#llvm.zero"):
            return zero(type)
        case llvm.Metadata():
            return undefined(
                frame, op, type, "gives poison" if llvm.POISON.accepts(value) else "gives no particular value"
            )
    return _shaped(_numbers(value, _innermost(type)), type)


def _constant(attribute: Callable[[Any], Attribute]) -> Rule:
    def rule(op: Any, frame: Frame) -> Held:
        memo = frame.machine.memo
        if op not in memo:
            value = attribute(op)
            held = _held(value, op.res.type, op, frame)
            if any(ir.symbol_references(op)):  # Addresses belong to a run.
                return held
            memo[op] = held
        return memo[op]

    return rule


RULES: Final[Rules] = {
    llvm.Constant: _constant(lambda op: op.value),
    **dict.fromkeys([llvm.Zero, llvm.Undef, llvm.Poison, llvm.AddressOf], _constant(lambda op: op.constant)),
    llvm.DSOLocalEquivalent: _constant(lambda op: op.props["function_name"]),
}
