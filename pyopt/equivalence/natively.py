"""A side of a comparison that runs as compiled code. That sees no undefined behaviour, and no leaks."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.equivalence.programs import Program
from pyopt.equivalence.tolerance import precise
from pyopt.interfaces.functions import Function
from pyopt.interp import Array, Machine, Outcome, Unsupported
from pyopt.interp.buffers import Buffer
from pyopt.interp.calls import Observed
from pyopt.interp.data import Data
from pyopt.interp.llvm.library import library_rule
from pyopt.interp.llvm.symbols import numbers_in
from pyopt.interp.machine import Wrapper
from pyopt.interp.numbers import as_type, dtype_of
from pyopt.interp.rounding import Jitter, Rounding
from pyopt.interp.runs import Run, Setting
from pyopt.ir import Operation, SymbolRefAttr, Type
from pyopt.native.executable import Executable, Result, is_available
from pyopt.native.marshalling import from_memory, item_size, to_memory
from pyopt.support.limits import DEFAULT_MAX_STEPS, MAX_NATIVE_CHECK_SECONDS
from pyopt.support.runner import MemrefPrinter

_LAYOUT: Final = re.compile(r"base@ = \w+ | offset = -?\d+| strides = \[.*?\]")
_LEAST_SECONDS: Final = 2
_TERMS: Final = 4096
"""Rounding cannot be measured here. So each result is taken to be a sum of so many terms, as large as the largest."""


def executable_of(program: Program) -> Executable:
    """With all that it reaches, and what its module runs first."""
    ops, module = list(program.ops), program.definition.parent
    for listing in module.children() if module else ():
        if isinstance(listing, llvm.GlobalCtors):
            functions = [each for each in map(program.lookup, listing.functions) if isinstance(each, Function)]
            ops += [listing, *(op for function in functions for op in Program(program.machine, function).ops)]
    reached = dict.fromkeys(ops)
    symbols = [op for op in reached if op.parent not in reached]
    return Executable(symbols, program.definition, program.function.function_type)


class Compiled(Program):
    """It runs as a user asks, and may call whatever the C library has."""

    def __init__(self, source: Program, timeout: float | None = None) -> None:
        super().__init__(Machine(), source.function)
        self._source, self._timeout = source, timeout
        self._executable = executable_of(source)

    def run(self, inputs: Sequence[Array | Data], setting: Setting) -> Outcome:
        signature, self.machine.run = self.function.function_type, Run(setting)
        buffers = [k for k, type in enumerate(signature.inputs) if isinstance(type, ir.AnyMemRefType)]
        result = self._call([each.values if isinstance(each, Data) else each for each in inputs], buffers, setting)
        run = self.machine.run
        run.printed.append(result.output.printed)
        run.logged.append(result.output.logged)
        run.seconds = result.seconds
        results = [Observed(f"result {k}", Data(each), signature.results[k]) for k, each in enumerate(result.results)]
        arguments = {k: Observed(f"argument {k}", Data(result.arguments[k]), signature.inputs[k]) for k in buffers}
        return Outcome(self.function, results, arguments, run, self.machine)

    def wrapped(self, wrap: Wrapper) -> Program:
        return self

    def lookup(self, name: SymbolRefAttr | str) -> Operation | None:
        return self._source.lookup(name)

    def _reach(self) -> list[Operation]:
        return self._source.ops

    def _call(self, inputs: Sequence[Array], buffers: Sequence[int], setting: Setting) -> Result:
        return self._executable.call(inputs, read_back=buffers, timeout=self._timeout)


class Compared(Compiled):
    """It runs on made-up inputs, in a made-up world."""

    _latest: Outcome | None = None

    def run(self, inputs: Sequence[Array | Data], setting: Setting) -> Outcome:
        if setting.rounding:
            return self._rounded_otherwise(setting.rounding)
        self._latest = outcome = super().run(inputs, setting)
        run = outcome.run
        run.printed = [_LAYOUT.sub("", text) for text in run.printed]
        run.steps = int(run.seconds / MAX_NATIVE_CHECK_SECONDS * DEFAULT_MAX_STEPS)
        run.ops = DEFAULT_MAX_STEPS
        run.leeway.rounded |= self.floats
        return outcome

    def _call(self, inputs: Sequence[Array], buffers: Sequence[int], setting: Setting) -> Result:
        types = self._variable_types()
        state = {
            name: to_memory(array, types[name].element).tobytes()
            for name, array in setting.state.items()
            if name in types
        }
        share = min(setting.max_steps / DEFAULT_MAX_STEPS, 1)
        timeout = self._timeout or max(share * MAX_NATIVE_CHECK_SECONDS, _LEAST_SECONDS)
        result = self._executable.call(inputs, read_back=buffers, variables=state, timeout=timeout)
        for name in types.keys() & result.variables.keys():
            type = types[name]
            memory = np.frombuffer(result.variables[name], f"V{item_size(type.element)}").reshape(type.shape)
            self.machine.run.globals[name] = Buffer.holding(Data(from_memory(memory, type.element)))
        return result

    def _variable_types(self) -> Mapping[str, Type]:
        types = {ir.symbol_name(op): _variable_type(op) for op in self.ops if op.has(ir.Symbol)}
        return {name: type for name, type in types.items() if name and type and type.is_static}

    def _rounded_otherwise(self, rounding: Rounding) -> Outcome:
        if not (isinstance(rounding, Jitter) and self._latest):
            raise Unsupported("cannot run in higher precision")
        results = [_shaken(each, rounding) for each in self._latest.results]
        arguments = {k: _shaken(each, rounding) for k, each in self._latest.arguments.items()}
        return self._latest._replace(results=results, arguments=arguments)


def may_run_natively(program: Program) -> bool:
    """Nobody has asked for that, so it must call nothing that the interpreter would not, nor a clock."""
    if not is_available() or any(isinstance(op, llvm.InlineAsm | llvm.CallIntrinsic) for op in program.ops):
        return False
    return all(library_rule(each) and not re.search("rtclock|nanoTime", each.sym_name) for each in program.declarations)


def prints_memrefs(program: Program) -> bool:
    return any(MemrefPrinter.named(each.sym_name) for each in program.declarations)


def _variable_type(op: Any) -> Type | None:
    if isinstance(op, llvm.Global):
        return numbers_in(op.global_type)
    field = {"memref.global": "type", "ml_program.global": "type", "tosa.variable": "tensor_type"}.get(op.name)
    return getattr(op, field) if field else None


def _shaken(observed: Observed, jitter: Jitter) -> Observed:
    element = observed.type.element
    if not ir.is_float(element):
        return observed
    values = precise(observed.data.values)
    squares = np.full(values.shape, np.abs(values).max(initial=0, where=np.isfinite(values)) ** 2)
    return observed._replace(data=Data(as_type(jitter.summed(values, squares, _TERMS, dtype_of(element)), element)))
