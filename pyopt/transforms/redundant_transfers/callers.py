"""Finds the functions that a program itself calls with buffers that overlap."""

from __future__ import annotations

from itertools import combinations

from pyopt.analysis.aliases import Aliases
from pyopt.analysis.buffer_flow import is_buffer
from pyopt.dialects import func, memref
from pyopt.interfaces.calls import find_callee
from pyopt.ir import Operation, Symbols, Value, symbol_references


def called_with_overlap(root: Operation) -> set[Operation]:
    """An argument may overlap another, or a global that the function names. Callers outside are trusted not to."""
    symbols, trusting, doubting = Symbols(), Aliases(distinct_arguments=True), Aliases()
    pending = [(call, trusting) for call in root.find(func.Call)]
    globals = {function: _globals_in(function) for function in root.find(func.Func)}
    found: set[Operation] = set()
    for call, aliases in pending:
        callee = find_callee(call, symbols)
        if not isinstance(callee, func.Func) or callee in found:
            continue
        buffers = list(filter(is_buffer, call.operands))
        if any(aliases.may_alias(*pair) for pair in combinations([*buffers, *globals.get(callee, ())], 2)):
            found.add(callee)
            pending += [(inner, doubting) for inner in callee.find(func.Call)]
    return found


def _globals_in(function: Operation) -> list[Value]:
    """One value for each."""
    return list({next(symbol_references(op)): op.results[0] for op in function.find(memref.GetGlobal)}.values())
