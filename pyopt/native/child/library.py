"""The functions that compiled code can call: those of LLVM's runner library, of `runtime.ll` and of this process."""

from __future__ import annotations

import ctypes
import os
import re
import time
from collections.abc import Callable
from ctypes import CFUNCTYPE, c_char_p, c_double, c_float, c_int64, c_uint16, c_uint64, c_void_p
from ctypes.util import find_library
from importlib.resources import files
from typing import Any, Final

import numpy as np

from pyopt.native.child.jit import Jit
from pyopt.native.child.memory import Descriptor
from pyopt.support.runner import C_PREFIX, MARKS, MemrefPrinter, spell_float, spell_flops

_PROCESS: Final = ctypes.CDLL(None)
_ALIASES: Final = {
    **{
        f"_mlir_memref_to_llvm_{own}": name
        for own, name in [("alloc", "malloc"), ("aligned_alloc",) * 2, ("free",) * 2]
    },
    "mlirAlloc": "malloc",
    "mlirAlignedAlloc": "aligned_alloc",
    "mlirFree": "free",
    "mlirAlignedFree": "free",
    f"{C_PREFIX}nanoTime": "nanoTime",
}


def _write(text: str, stream: int = 1) -> None:
    """C's own output is unbuffered in this process, so the two stay in order."""
    os.write(stream, text.encode(errors="surrogateescape"))


def _printer(spell: Callable[..., str], *parameters: Any) -> Any:
    return CFUNCTYPE(None, *parameters)(lambda *arguments: _write(spell(*arguments)))


def _from_bf16(bits: Any) -> Any:
    """NumPy lacks the type, and importing it takes longer than most compilations."""
    return np.asarray(np.asarray(bits, np.uint32) << 16).view(np.float32)


def _memref_printer(name: str, printer: MemrefPrinter) -> Any:
    def spell(place: int, rank: int | None = printer.rank) -> str:
        memref = Descriptor.at(place, rank)
        array = _from_bf16(memref.array(np.uint16)) if printer.dtype == "bfloat16" else memref.array(printer.dtype)
        return printer.text(memref.address, memref.offset, memref.strides, array)

    if name.startswith(C_PREFIX):
        return _printer(spell, c_void_p)
    return None if printer.rank is not None else _printer(lambda rank, place: spell(place, rank), c_int64, c_void_p)


def _copy_memref(size: int, source: int, target: int) -> None:
    Descriptor.at(target, None).array(f"V{size}")[...] = Descriptor.at(source, None).array(f"V{size}")


_RUNNER: Final = {
    **{name: _printer(mark.__str__) for name, mark in MARKS.items()},
    "printI64": _printer(str, c_int64),
    "printU64": _printer(str, c_uint64),
    "printF16": _printer(lambda bits: spell_float(float(np.uint16(bits).view(np.float16))), c_uint16),
    "printBF16": _printer(lambda bits: spell_float(float(_from_bf16(bits))), c_uint16),
    "printF32": _printer(spell_float, c_float),
    "printF64": _printer(spell_float, c_double),
    "printString": _printer(lambda text: text.decode(errors="surrogateescape"), c_char_p),
    "printFlops": CFUNCTYPE(None, c_double)(lambda flops: _write(spell_flops(flops), stream=2)),
    "rtclock": CFUNCTYPE(c_double)(time.time),
    "nanoTime": CFUNCTYPE(c_int64)(time.time_ns),
    "memrefCopy": CFUNCTYPE(None, c_int64, c_void_p, c_void_p)(_copy_memref),
}


class Library:
    def __init__(self, jit: Jit) -> None:
        ctypes.CDLL(find_library("gcc_s"), ctypes.RTLD_GLOBAL)  # For the arithmetic that has no instruction.
        text = files(__package__).joinpath("runtime.ll").read_text()
        real = {f"libc.{name}": _address(_PROCESS[name]) for name in re.findall(r"declare \S+ @libc\.(\w+)", text)}
        own = jit.link(jit.compile(text, optimize=False), real, re.findall(r"define \S+ @(own\.\w+)", text))
        self.addresses = {name.removeprefix("own."): address for name, address in own.items()}
        self.free = CFUNCTYPE(None, c_void_p)(self.addresses["free"])
        self.free_all = CFUNCTYPE(None)(self.addresses.pop("free_all"))
        self.addresses |= {name: _address(function) for name, function in _RUNNER.items()}
        self.addresses |= {alias: self.addresses[name] for alias, name in _ALIASES.items()}
        self._printers: list[Any] = []

    def require(self, name: str) -> None:
        """Raises `LookupError` unless there is such a symbol."""
        printer = MemrefPrinter.named(name)
        if printer and (function := _memref_printer(name, printer)):
            self._printers.append(function)
            self.addresses[name] = _address(function)
        elif name not in self.addresses and not hasattr(_PROCESS, name):
            raise LookupError(name)


def _address(function: Any) -> int:
    return ctypes.cast(function, c_void_p).value or 0
