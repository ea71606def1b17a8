"""Control flow and variables."""

from __future__ import annotations

from typing import Any, Final

from pyopt.dialects import tosa
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.machine import Datum, Frame, Rules
from pyopt.interp.rules import fitted


def _is_true(condition: Data) -> bool:
    expect(condition.values.size == 1, "needs a condition of one element, but has {}", condition.values.size)
    return bool(condition.defined().item())


def _if(op: tosa.If, frame: Frame) -> list[Datum]:
    region = op.then_graph if _is_true(frame[op.condition]) else op.else_graph
    return frame.run(region, frame.take(op, op.input_list[: len(region.entry.arguments)]))


def _while(op: tosa.While, frame: Frame) -> list[Datum]:
    carried: list[Any] = frame.take(op, op.input_list)
    while _is_true(*frame.run_to_data(op.cond_graph, carried)):
        carried = frame.run(op.body_graph, carried)
    return carried


def _read(op: tosa.VariableRead, frame: Frame) -> Data:
    if (data := frame.machine.run.variables.get(op.variable)) is not None:
        return fitted(data, op.output1.type)
    variable = frame.machine.lookup(op, op.variable)
    assert isinstance(variable, tosa.Variable)
    if variable.initial_value:
        return fitted(Data(array_of(variable.initial_value, variable.element_type)), op.output1.type)
    type = variable.tensor_type
    expect(type.is_static, "reads a variable that has no value yet")
    return frame.machine.undefined(variable, type.shape, type.element, "has no initial value")


def _write(op: tosa.VariableWrite, frame: Frame) -> None:
    frame.machine.run.variables[op.variable] = frame[op.input1]


RULES: Final[Rules] = {
    tosa.If: _if,
    tosa.While: _while,
    tosa.VariableRead: _read,
    tosa.VariableWrite: _write,
}
