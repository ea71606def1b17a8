"""Globals that hold values."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import ml_program
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported, expect
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.rules import fitted


def _load(op: ml_program.GlobalLoad | ml_program.GlobalLoadConst, frame: Frame) -> Data:
    if (stored := frame.machine.run.variables.get(op.symbol.root)) is not None:
        return stored
    definition = frame.machine.lookup(op, op.symbol)
    if not isinstance(definition, ml_program.Global) or isinstance(definition.value, ml_program.ExternAttr):
        raise Unsupported(f"needs the value of {op.symbol}, which is external")
    type = definition.type
    if definition.value:
        return fitted(Data(array_of(definition.value)), type)
    expect(type.is_static, "reads a global that has no value yet")
    return frame.machine.undefined(definition, type.shape, type.element, "has no initial value")


def _store(op: ml_program.GlobalStore, frame: Frame) -> None:
    frame.machine.run.variables[op.symbol.root] = frame[op.value]


RULES: Final[Rules] = {
    ml_program.GlobalLoad: _load,
    ml_program.GlobalLoadConst: _load,
    ml_program.GlobalStore: _store,
}
