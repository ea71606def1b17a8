"""How a function in the llvm dialect takes and gives the values of the signature that it had before."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.llvm.bridges import lifted, lowered, stands_for
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.values import Held, leaves, member_types, number, undefined
from pyopt.interp.machine import Datum, Frame
from pyopt.ir import Operation, Type
from pyopt.support.runner import C_PREFIX


class Passing(Enum):
    WHOLE = auto()
    FIELD_BY_FIELD = auto()
    BY_ADDRESS = auto()


class Slot(NamedTuple):
    """An argument or a result."""

    type: Type
    low: Type
    passing: Passing = Passing.WHOLE


class Convention(NamedTuple):
    function: llvm.Func
    arguments: Sequence[Slot]
    results: Sequence[Slot]
    returned_by_address: Type | None = None
    """The struct that it writes through its first argument."""

    @staticmethod
    def of(
        function: llvm.Func, former: ir.FunctionType, lookup: Callable[[str], Operation | None]
    ) -> Convention | None:
        """None if the function cannot have had that signature. A C interface is told by its name."""
        plain = lookup(function.sym_name.removeprefix(C_PREFIX))
        if function.sym_name.startswith(C_PREFIX) and isinstance(plain, llvm.Func):
            inner = _with_descriptors(plain, former, is_bare=False)
            return inner and inner._for_c(function)
        return _with_descriptors(function, former, is_bare=False) or _with_descriptors(function, former, is_bare=True)

    @property
    def has_whole_descriptors(self) -> bool:
        """Whether it is the default one, with indices of 64 bits."""
        memrefs = [slot for slot in (*self.arguments, *self.results) if isinstance(slot.type, ir.AnyMemRefType)]
        return all(isinstance(slot.low, llvm.StructType) and ir.i64 in slot.low.members for slot in memrefs) and all(
            slot.passing is not Passing.BY_ADDRESS for slot in self.arguments
        )

    def _for_c(self, wrapper: llvm.Func) -> Convention | None:
        arguments = [
            slot._replace(passing=Passing.BY_ADDRESS) if isinstance(slot.type, ir.AnyMemRefType) else slot
            for slot in self.arguments
        ]
        struct = next((each for each in self.function.function_type.results if isinstance(each, llvm.StructType)), None)
        fits = len(wrapper.function_type.inputs) == len(arguments) + (1 if struct else 0)
        return Convention(wrapper, arguments, self.results, struct) if fits else None

    def call(self, arguments: Sequence[Datum], frame: Frame) -> list[Datum]:
        """As a caller of the old signature would."""
        heap, passed, struct = heap_of(frame.machine.run), [], self.returned_by_address
        if struct:
            place = heap.spill(undefined(frame, self.function, struct, "does not write its result"), struct)
            passed.append(number(place))
        for datum, slot in zip(arguments, self.arguments, strict=True):
            held = lowered(datum, slot.type, slot.low, frame)
            if slot.passing is Passing.FIELD_BY_FIELD:
                passed += leaves(held)
            else:
                passed.append(held if slot.passing is Passing.WHOLE else number(heap.spill(held, slot.low)))
        returned: Held = frame.machine.call(self.function, list(passed))
        if struct:
            returned = [heap.read(place, struct, None)]
        results = []
        for held, slot in zip(returned[0] if len(self.results) > 1 else returned, self.results, strict=True):
            results.append(lifted(held, slot.low, slot.type, frame))
            if isinstance(slot.type, ir.UnrankedMemRefType):  # Its descriptor is a copy, which the caller frees.
                heap.free(int(held[1].values))
        return results

    def answer(self, passed: Sequence[Held], callee: Callable[[list[Datum]], list[Datum]], frame: Frame) -> list[Held]:
        """A call of the function, by a callee of the old signature."""
        heap, given = heap_of(frame.machine.run), iter(passed)
        place = int(next(given).defined()) if self.returned_by_address else 0
        arguments = [lifted(_received(slot, given, frame), slot.low, slot.type, frame) for slot in self.arguments]
        pairs = zip(callee(arguments), self.results, strict=True)
        results = [lowered(datum, slot.type, slot.low, frame) for datum, slot in pairs]
        for held, slot in zip(results, self.results, strict=True):
            if isinstance(slot.type, ir.UnrankedMemRefType):
                heap.hand_over(int(held[1].values))
        results = [tuple(results)] if len(results) > 1 else results
        if not self.returned_by_address:
            return results
        heap.write(place, results[0], self.returned_by_address, None)
        return []


def _received(slot: Slot, given: Iterator[Held], frame: Frame) -> Held:
    if slot.passing is Passing.WHOLE:
        return next(given)
    if slot.passing is Passing.BY_ADDRESS:
        return heap_of(frame.machine.run).read(int(next(given).defined()), slot.low, None)
    return tuple(
        tuple(islice(given, each.length)) if isinstance(each, llvm.ArrayType) else next(given)
        for each in member_types(slot.low)
    )


def _with_descriptors(function: llvm.Func, former: ir.FunctionType, *, is_bare: bool) -> Convention | None:
    remaining, arguments = iter(function.function_type.inputs), []
    for type in former.inputs:
        if isinstance(type, ir.AnyMemRefType) and not is_bare:
            arguments.append(Slot(type, _gathered(type, remaining), Passing.FIELD_BY_FIELD))
        else:
            arguments.append(Slot(type, next(remaining, llvm.VoidType())))
    returned = function.function_type.results
    if len(former.results) > 1 and returned and isinstance(returned[0], llvm.StructType):
        returned = returned[0].members
    results = [Slot(type, low) for type, low in zip(former.results, returned, strict=False)]
    is_complete = len(returned) == len(former.results) and next(remaining, None) is None
    fits = is_complete and all(stands_for(slot.low, slot.type) for slot in (*arguments, *results))
    return Convention(function, arguments, results) if fits else None


def _gathered(memref: Type, parameters: Iterator[Type]) -> Type:
    """The struct that the next few make up."""
    if not memref.is_ranked:
        return llvm.StructType(tuple(islice(parameters, 2)))
    first, numbers = tuple(islice(parameters, 3)), tuple(islice(parameters, 2 * memref.rank))
    if len(numbers) < 2 * memref.rank or len(set(numbers)) > 1:
        return llvm.VoidType()
    return llvm.StructType(first + (llvm.ArrayType(memref.rank, numbers[0]),) * 2 if numbers else first)
