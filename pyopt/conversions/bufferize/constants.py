"""The globals that constant tensors become."""

from __future__ import annotations

from itertools import count

from pyopt.dialects import memref
from pyopt.ir import Listener, Operation, Symbols, Type


class ConstantGlobals:
    """Of one symbol table. An attribute moves to its global as it is, so weights are never decoded."""

    def __init__(self, table: Operation, symbols: Symbols) -> None:
        self._table = table
        self._symbols = symbols
        self._suffixes = count()  # MLIR counts through the whole table, and not for each name.
        constants = [op for op in reversed(table.children()) if isinstance(op, memref.Global) and op.is_constant]
        self._names = {(op.initial_value, op.type, op.alignment): op.sym_name for op in constants}

    def name_for(self, constant: Operation, type: Type, alignment: int | None, listener: Listener) -> str:
        """Equal constants share a global."""
        key = constant.constant, type, alignment
        if key not in self._names:
            made = memref.Global(self._free_name(type), type, constant.constant, True, "private", alignment)
            made.loc = constant.loc
            self._symbols.insert(self._table, made, before=self._table.regions[0].entry.first, listener=listener)
            self._names[key] = made.sym_name
        return self._names[key]

    def _free_name(self, type: Type) -> str:
        name = stem = f"__constant_{'x'.join(map(str, type.shape))}x{type.element}"
        while self._symbols.lookup_in(self._table, name):
            name = f"{stem}_{next(self._suffixes)}"
        return name
