"""One side of a comparison: a function, and all that it can reach."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.interfaces.functions import Function
from pyopt.interp import Array, Machine, Outcome, run_function
from pyopt.interp.data import Data
from pyopt.interp.machine import Wrapper
from pyopt.interp.runs import Setting
from pyopt.ir import Operation, SymbolRefAttr, Type
from pyopt.support.memo import cached_property


class Program:
    """It is interpreted. A subclass may run it in another way."""

    def __init__(self, machine: Machine, function: Function) -> None:
        self.machine, self.function = machine, function

    @property
    def definition(self) -> Function:
        """The function as it stands in its module."""
        return self.function

    def run(self, inputs: Sequence[Array | Data], setting: Setting) -> Outcome:
        return run_function(self.machine, self.function, inputs, setting)

    def wrapped(self, wrap: Wrapper) -> Program:
        return type(self)(self.machine.wrapped(wrap), self.function)

    def lookup(self, name: SymbolRefAttr | str) -> Operation | None:
        return self.machine.lookup(self.function.body.entry.terminator, name)

    @cached_property
    def ops(self) -> list[Operation]:
        """Those of the function, and of every symbol that it leads to."""
        return self._reach()

    @cached_property
    def declarations(self) -> list[Function]:
        return [op for op in self.ops if isinstance(op, Function) and not op.body.blocks]

    def _reach(self) -> list[Operation]:
        ops, seen = self.function.walk(), {self.function.sym_name}
        for op in ops:
            for name in _names_in(op):
                if name not in seen and (symbol := self.lookup(name)):
                    seen.add(name)
                    ops += symbol.walk()
        return ops

    @cached_property
    def types(self) -> set[Type]:
        values = [value for op in self.ops for value in (*op.operands, *op.results)]
        return {*self.function.function_type.inputs, *(value.type for value in values)}

    @cached_property
    def floats(self) -> set[Type]:
        sums = {each for op in self.ops if (each := getattr(op, "acc_type", None))}
        return {number for type in self.types | sums if ir.is_float(number := ir.number_type(type.element))}


def _names_in(op: Operation) -> list[str]:
    if op.name in ("tosa.variable_read", "tosa.variable_write"):
        return [op.variable]  # type: ignore[attr-defined]
    return [reference.root for reference in ir.symbol_references(op)]
