"""What the functions of LLVM's runner library print. The interpreter and compiled code both print through these."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import copysign, isnan
from typing import Any, Final, NamedTuple

C_PREFIX: Final = "_mlir_ciface_"
MARKS: Final = {"printOpen": "( ", "printClose": " )", "printComma": ", ", "printNewline": "\n"}

_DTYPES: Final = {
    **{f"I{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"F{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "BF16": "bfloat16",
    "C32": "complex64",
    "C64": "complex128",
    "Ind": "uint64",
}
_MEMREF_PRINTER: Final = re.compile(f"(?:{C_PREFIX})?printMemref(?:(Shape)|([0-4])d)?({'|'.join(_DTYPES)})")


class MemrefPrinter(NamedTuple):
    dtype: str
    """NumPy's name for the elements."""
    rank: int | None
    """None if it takes an unranked memref."""
    shows_data: bool

    @staticmethod
    def named(name: str) -> MemrefPrinter | None:
        if not (match := _MEMREF_PRINTER.fullmatch(name)):
            return None
        only_shape, rank, suffix = match.groups()
        return MemrefPrinter(_DTYPES[suffix], int(rank) if rank else None, not only_shape)

    def text(self, address: int, offset: int, strides: Sequence[int], array: Any) -> str:
        layout = f"rank = {array.ndim} offset = {offset} sizes = {list(array.shape)} strides = {list(strides)}"
        header = f"{'Unranked ' if self.rank is None else ''}Memref base@ = {address:#x} {layout}"
        if not self.shows_data:
            return header
        return f"{header} data = \n{self._rows(array.tolist() if array.ndim else [array.item()], 1, array.ndim)}\n"

    def _rows(self, items: list[Any], depth: int, rank: int) -> str:
        if depth >= rank:
            return f"[{(', ' + ' ' * depth).join(map(self._spell, items))}]"
        return "[" + (", \n" + " " * depth).join(self._rows(row, depth + 1, rank) for row in items) + "]"

    def _spell(self, number: complex) -> str:
        if isinstance(number, complex):
            return f"({spell_float(number.real)},{spell_float(number.imag)})"
        if not isinstance(number, int):
            return spell_float(float(number))
        if self.dtype == "int8":  # C++ prints it as a character.
            return bytes([number & 0xFF]).decode(errors="surrogateescape")
        return str(number % (1 << 64) if self.dtype == "uint64" else number)


def spell_float(number: float) -> str:
    return "-nan" if isnan(number) and copysign(1, number) < 0 else f"{number:g}"


def spell_flops(flops: float) -> str:
    return f"{flops / 1e9:f} GFLOPS\n"
