"""LLVM turns most math ops into calls of the C library. A function of the program must not answer those."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.conversions.math_calls.libm import FUNCTIONS
from pyopt.dialects import arith, func, math
from pyopt.ir import Operation, SymbolRefAttr, Symbols, diagnose, visibility
from pyopt.support.diagnostics import PyoptError

_INSTRUCTIONS: Final = (math.AbsF, math.Rsqrt, math.Sqrt)
_CALLED: Final = {kind: name for kind, name in FUNCTIONS.items() if kind not in _INSTRUCTIONS} | {arith.RemF: "fmod"}


def reserve_libm_names(module: Operation) -> None:
    """A private function gets another name. A public one is an error."""
    symbols, ops = Symbols(), module.walk()
    for op in ops:
        if type(op) not in _CALLED:
            continue
        name = _CALLED[type(op)] + ("" if op.results[0].element is ir.f64 else "f")
        rival = symbols.lookup(op, name)
        if not isinstance(rival, func.Func) or not rival.body.blocks:
            continue
        if visibility(rival) != "private":
            message = f"'{op.name}' op needs the C library's {name}, but would call @{name}; give that another name"
            raise PyoptError(diagnose(op.loc, message))
        _rename(rival, symbols)


def _rename(function: func.Func, symbols: Symbols) -> None:
    table, old, following = function.parent, function.sym_name, function.next
    assert table
    users = [
        op for op in table.walk() if isinstance(op, func.Call | func.Constant) and symbols.table_around(op) is table
    ]
    renamed = function.copy((), (), [function.body.take()])
    symbols.insert(table, renamed, before=following)  # The old name is still taken, so it gets a suffix.
    symbols.erase(function)
    for op in users:
        key = "callee" if isinstance(op, func.Call) else "value"
        if op.props[key] is SymbolRefAttr(old):
            op.props = {**op.props, key: SymbolRefAttr(renamed.sym_name)}
