"""Calls."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import func
from pyopt.interp.machine import Datum, Frame, Rules


def _named(op: func.Call | func.Constant, frame: Frame, name: str) -> func.Func:
    function = frame.machine.lookup(op, name)
    assert isinstance(function, func.Func)
    return function


def _call(op: func.Call, frame: Frame) -> list[Datum]:
    return frame.machine.call(_named(op, frame, op.callee), frame.take(op, op.operands))


def _call_indirect(op: func.CallIndirect, frame: Frame) -> list[Datum]:
    return frame.machine.call(frame.values[op.callee], frame.take(op, op.callee_operands))


RULES: Final[Rules] = {
    func.Call: _call,
    func.CallIndirect: _call_indirect,
    func.Constant: lambda op, frame: _named(op, frame, op.value),
}
