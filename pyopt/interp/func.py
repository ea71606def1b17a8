"""Calls."""

from __future__ import annotations

from typing import Any, Final

from pyopt.dialects import func
from pyopt.interp.machine import Datum, Frame, Rules


def _named(op: func.Call | func.Constant, frame: Frame, name: str) -> func.Func:
    function = frame.machine.lookup(op, name)
    assert isinstance(function, func.Func)
    return function


def _call(op: func.Call, frame: Frame) -> Any:
    function = _named(op, frame, op.callee)
    if function.body.blocks:
        return frame.machine.call(function, frame.take(op, op.operands))
    from pyopt.interp.llvm.library import call_declared

    return call_declared(op, frame, function, op.operands)


def _call_indirect(op: func.CallIndirect, frame: Frame) -> list[Datum]:
    return frame.machine.call(frame.values[op.callee], frame.take(op, op.callee_operands))


RULES: Final[Rules] = {
    func.Call: _call,
    func.CallIndirect: _call_indirect,
    func.Constant: lambda op, frame: _named(op, frame, op.value),
}
