"""Which functions are only ever called by name, so that their signatures can change."""

from __future__ import annotations

from pyopt.dialects import func
from pyopt.ir import Operation, Symbols, symbol_references


def direct_callers(root: Operation) -> dict[func.Func, list[func.Call]]:
    """The calls of each function inside `root` that has a body, and to which nothing else there refers."""
    symbols, ops = Symbols(), root.walk()
    callers: dict[func.Func, list[func.Call]] = {op: [] for op in ops if isinstance(op, func.Func) and op.body.blocks}
    for op in ops:
        for reference in symbol_references(op):
            function = symbols.lookup(op, reference)
            if not isinstance(function, func.Func) or function not in callers:
                continue
            if isinstance(op, func.Call) and op.callee == function.sym_name:
                callers[function].append(op)
            else:
                del callers[function]
    return callers


def returns_of(function: func.Func) -> list[func.Return]:
    return [block.last for block in function.body.blocks if isinstance(block.last, func.Return)]
