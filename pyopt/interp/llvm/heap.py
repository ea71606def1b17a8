"""Memory as bytes. The high bits of an address name its allocation, so a stray pointer never reaches another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final
from weakref import WeakKeyDictionary, proxy

import numpy as np

from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Lifetime, Storage
from pyopt.interp.data import ORIGIN, Data
from pyopt.interp.faults import LimitReached, Undefined, Unsupported, expect
from pyopt.interp.llvm.values import Held, from_bytes, layout_of, stored_size, to_bytes
from pyopt.interp.numbers import Array, dtype_of
from pyopt.interp.runs import ADDRESS_SPACING, Run
from pyopt.ir import Operation, Type
from pyopt.support.limits import MAX_RUN_BYTES


@dataclass(eq=False)
class Allocation:
    lifetime: Lifetime
    values: Array
    origins: Array
    unit: int = 1
    """The bytes that share an origin. A memref has one for each element, and of those bytes the first counts."""
    grain: int = 1
    """The largest element as which a memref has seen it."""

    def read(self, start: int, stop: int) -> Data:
        origins = self.origins[self._marks(start, stop)]
        if not origins.any():
            return Data(self.values[start:stop].copy())
        return Data(self.values[start:stop].copy(), origins.repeat(self.grain)[start % self.grain :][: stop - start])

    def write(self, start: int, data: Data) -> None:
        expect(not self.lifetime.is_constant, "writes into a constant")
        stop = start + len(data.values)
        self.values[start:stop] = data.values
        if data.origins is None:
            self.origins[self._marks(start, stop)] = 0
        else:
            padded = np.pad(data.origins, (start % self.grain, -stop % self.grain))
            self.origins[self._marks(start, stop)] = padded.reshape(-1, self.grain).max(1)

    def _marks(self, start: int, stop: int) -> slice:
        step = self.grain // self.unit
        return slice(start // self.grain * step, -(-stop // self.grain) * step, step)


class Heap:
    def __init__(self, run: Run) -> None:
        self._run: Run = proxy(run)
        self._allocations: dict[int, Allocation] = {}
        self._memories: dict[tuple[int, Type], Data] = {}
        self._addresses: dict[Data, int] = {}
        """Of the memory of each buffer that has had one."""
        self.symbols: dict[Operation, int] = {}
        self.functions: dict[int, Function] = {}
        self.stack: list[Lifetime] = []

    def allocate(self, size: int, origin: int, lifetime: Lifetime) -> int:
        if size > MAX_RUN_BYTES:
            raise LimitReached(f"needs {size} bytes, and the limit is {MAX_RUN_BYTES}")
        address = self._run.address(lifetime)
        self._allocations[address] = Allocation(lifetime, np.zeros(size, np.uint8), np.full(size, origin, ORIGIN))
        return address

    def spill(self, held: Held, type: Type) -> int:
        """The address of a copy, which lasts as long as the run."""
        address = self.allocate(stored_size(type), 0, Lifetime(Storage.ARGUMENT))
        self.write(address, held, type, None)
        return address

    def hand_over(self, address: int) -> None:
        """Let the program free what has been spilled."""
        self._allocations[address].lifetime.storage = Storage.HEAP

    def lasting(self, address: int) -> int:
        """Another address of the same bytes, which outlasts their scope."""
        (allocation, start), lifetime = self.locate(address), Lifetime(Storage.ARGUMENT)
        self._allocations[self._run.address(lifetime)] = replace(allocation, lifetime=lifetime)
        return self._run.address(lifetime) + start

    def free(self, address: int) -> None:
        allocation = self._allocations.get(address)
        if allocation is None:
            raise Undefined("frees an address that is not the start of an allocation")
        expect(not allocation.lifetime.is_over, "frees a buffer twice")
        expect(allocation.lifetime.storage is Storage.HEAP, "frees {}", allocation.lifetime.storage.value)
        allocation.lifetime.is_over = True
        allocation.values, allocation.origins = np.zeros(0, np.uint8), np.zeros(0, ORIGIN)

    def read(self, address: int, type: Type, alignment: int | None) -> Held:
        """Without an alignment, that of the type is promised."""
        return from_bytes(self.read_bytes(address, stored_size(type), alignment or layout_of(type).alignment), type)

    def write(self, address: int, held: Held, type: Type, alignment: int | None) -> None:
        self.write_bytes(address, to_bytes(held, type), alignment or layout_of(type).alignment)

    def read_bytes(self, address: int, size: int, alignment: int = 1) -> Data:
        allocation, start = self.span(address, size, alignment)
        return allocation.read(start, start + size)

    def write_bytes(self, address: int, data: Data, alignment: int = 1) -> None:
        allocation, start = self.span(address, len(data.values), alignment)
        allocation.write(start, data)

    def read_string(self, address: int) -> str:
        allocation, start = self.span(address, 1)
        length = allocation.values[start:].tobytes().find(0)
        expect(length >= 0, "reads a string that has no end")
        return allocation.read(start, start + length + 1).defined()[:-1].tobytes().decode(errors="surrogateescape")

    def span(self, address: int, size: int, alignment: int = 1) -> tuple[Allocation, int]:
        allocation, start = self.locate(address)
        if allocation.lifetime.is_over:
            is_local = allocation.lifetime.storage is Storage.STACK
            raise Undefined(f"uses memory {'on the stack after its scope' if is_local else 'that has been freed'}")
        if start < 0 or start + size > len(allocation.values):
            needed = f"bytes {start} to {start + size - 1}"
            raise Undefined(f"is out of bounds: it needs {needed} of an allocation of {len(allocation.values)}")
        expect(start % alignment == 0, "promises an alignment of {}, but uses byte {}", alignment, start)
        return allocation, start

    def locate(self, address: int) -> tuple[Allocation, int]:
        """The allocation, and the distance from its start."""
        base = start_of(address)
        if base not in self._allocations:
            raise Undefined("uses a pointer to memory that is not allocated" if base else "uses a null pointer")
        return self._allocations[base], address - base

    def address_of(self, memory: Data, lifetime: Lifetime, element: Type) -> int:
        """Of the memory of a buffer, which pointers then reach too."""
        if memory not in self._addresses:
            size = _element_size(element)
            if memory.values.dtype != dtype_of(element):
                raise Unsupported("cannot point into a buffer whose floats have been widened")
            is_first = self._run.address(lifetime) not in self._allocations  # A view may have memory of its own.
            self._addresses[memory] = address = self._run.address(lifetime if is_first else Lifetime())
            self._allocations[address] = Allocation(
                lifetime, memory.values.view(np.uint8), memory.all_origins(), size, size
            )
        return self._addresses[memory]

    def memory_at(self, address: int, element: Type) -> Data:
        """The rest of an allocation, as the memory of a buffer."""
        if (address, element) not in self._memories:
            (allocation, start), size = self.locate(address), _element_size(element)
            if start < 0 or start % size or size % allocation.unit:
                raise Unsupported(f"cannot see the memory from byte {start} on as elements of type {element}")
            count = max(len(allocation.values) - start, 0) // size
            values = allocation.values[start : start + count * size].view(dtype_of(element))
            origins = allocation.origins[start // allocation.unit :: size // allocation.unit][:count]
            allocation.grain = max(allocation.grain, size)
            self._memories[address, element] = memory = Data(values, origins)
            self._addresses[memory] = address
        return self._memories[address, element]


_HEAPS: Final[WeakKeyDictionary[Run, Heap]] = WeakKeyDictionary()


def heap_of(run: Run) -> Heap:
    return _HEAPS.get(run) or _HEAPS.setdefault(run, Heap(run))


def start_of(address: int) -> int:
    """Of the allocation that an address belongs to. It may point before it."""
    return (address + ADDRESS_SPACING // 2) // ADDRESS_SPACING * ADDRESS_SPACING


def _element_size(element: Type) -> int:
    dtype = dtype_of(element)
    if dtype.hasobject or 0 < element.width <= 8 * dtype.itemsize - 8:
        raise Unsupported(f"cannot point into a buffer of {element}")
    return dtype.itemsize
