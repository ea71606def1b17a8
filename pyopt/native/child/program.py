"""A loaded image, and the calls of its entry."""

from __future__ import annotations

import time
from collections.abc import Mapping
from ctypes import CFUNCTYPE, c_void_p

import numpy as np

from pyopt.native.child.jit import Jit
from pyopt.native.child.library import Library
from pyopt.native.child.memory import Array, Descriptor, aligned, placed, words_at
from pyopt.native.messages import CONSTRUCTOR, ENTRY, Contents, Image, Reply, Request, Returned, Strided


class Program:
    def __init__(self, image: Image) -> None:
        self._jit = jit = Jit()
        self._library = library = Library(jit)
        for name in image.needed:
            library.require(name)
        self.code = image.code if isinstance(image.code, bytes) else jit.compile(image.code, optimize=True)
        self._globals = _laid_out(image.globals)
        self._variables = [name for name, contents in image.globals.items() if not contents.is_constant]
        self._image = image._replace(code=b"", globals={})
        imports = {name: address for name, address in library.addresses.items() if name not in image.defined}
        imports |= {name: memory.ctypes.data for name, memory in self._globals.items()}
        exports = jit.link(self.code, imports, [ENTRY, CONSTRUCTOR])
        self._entry = CFUNCTYPE(None, c_void_p)(exports[ENTRY])
        CFUNCTYPE(None)(exports[CONSTRUCTOR])()

    def call(self, request: Request) -> Reply:
        for name, data in (request.variables or {}).items():
            if name in self._variables:
                self._globals[name][:] = np.frombuffer(data, np.uint8)
        call = _Arguments(request, self._image.result_size)
        addresses = np.array([each.ctypes.data for each in call.slots], np.int64)
        address = addresses.ctypes.data
        start = time.process_time()
        self._entry(address)
        seconds = time.process_time() - start
        result = call.slots[0]
        memrefs = [self._taken(result.ctypes.data + each.start, each) for each in self._image.returned]
        if not self._image.keeps_pointers:
            self._library.free_all()
        variables = {name: self._globals[name].tobytes() for name in self._variables if request.variables is not None}
        return Reply(result.tobytes(), memrefs, call.read_back(), variables, seconds)

    def _taken(self, place: int, returned: Returned) -> Array:
        descriptor = Descriptor.at(place, returned.rank)
        copy = descriptor.array(f"V{returned.item_size}").copy()
        if self._image.keeps_pointers and returned.is_callers:
            self._library.free(descriptor.allocated)
        if returned.rank is None:
            self._library.free(words_at(place, 2)[1])
        return copy


class _Arguments:
    """The memory of one call."""

    def __init__(self, request: Request, result_size: int) -> None:
        self.slots = [aligned(result_size)]
        self._kept: list[Array] = []
        self._outputs: dict[int, Array] = {}
        for k, argument in enumerate(request.arguments):
            if isinstance(argument, bytes):
                self.slots.append(placed(argument))
            else:
                self._add_memref(k, argument)

    def read_back(self) -> dict[int, Array]:
        return {k: view.copy() for k, view in self._outputs.items()}

    def _add_memref(self, position: int, memref: Strided) -> None:
        memory = placed(memref.memory)
        self._kept.append(memory)
        address = memory.ctypes.data
        fields = [address, address, memref.offset, *memref.shape, *memref.strides]
        if memref.is_read_back:
            descriptor = Descriptor(address, address, memref.offset, memref.shape, memref.strides)
            self._outputs[position] = descriptor.array(memref.memory.dtype)
        if not memref.is_ranked:
            ranked = np.array(fields, np.int64)
            self._kept.append(ranked)
            fields = [len(memref.shape), ranked.ctypes.data]
        self.slots += [np.array([field], np.int64) for field in fields]


def _laid_out(globals: Mapping[str, Contents]) -> dict[str, Array]:
    """One after the other, as by a linker."""
    starts, end = {}, 0
    for name, contents in globals.items():
        starts[name] = end + -end % contents.alignment
        end = starts[name] + contents.size
    section = aligned(end, max((each.alignment for each in globals.values()), default=1))
    memories = {name: section[start:][: globals[name].size] for name, start in starts.items()}
    for name, contents in globals.items():
        if contents.data.strip(b"\0"):
            memories[name].reshape(-1, len(contents.data))[:] = np.frombuffer(contents.data, np.uint8)
    return memories
