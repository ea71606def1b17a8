"""Calls of functions without a body: those of the C library and of LLVM's runner, and all the others."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from pyopt import ir
from pyopt.dialects import func, llvm
from pyopt.interfaces.functions import Function
from pyopt.interp.faults import Unsupported
from pyopt.interp.llvm.conventions import Convention
from pyopt.interp.llvm.library import libc, libm, runner
from pyopt.interp.llvm.library.entries import Library
from pyopt.interp.llvm.values import is_aggregate
from pyopt.interp.machine import Frame, Rule
from pyopt.ir import Operation, Value
from pyopt.support.runner import C_PREFIX

_LIBRARY: Final[Library] = {**libc.LIBRARY, **libm.LIBRARY, **runner.LIBRARY}


def library_rule(function: Function) -> Rule | None:
    """For a direct call. A function of a known name but another signature is not the library's."""
    entry = _LIBRARY.get(function.sym_name)
    return entry.rule if entry and entry.fits(function.function_type) else runner.memref_printer(function)


def call_declared(op: Operation, frame: Frame, function: Function, operands: Sequence[Value]) -> Any:
    machine, name = frame.machine, function.sym_name.removeprefix(C_PREFIX)
    if len(operands) == len(op.operands):
        if function not in machine.memo:
            machine.memo[function] = library_rule(function)
        if rule := machine.memo[function]:
            return rule(op, frame)
    arguments, former = frame.take(op, operands), machine.run.setting.former_types.get(name)
    if isinstance(function, llvm.Func) and isinstance(former, ir.FunctionType):
        convention = Convention.of(function, former, partial(machine.lookup, op))
        if convention:
            return convention.answer(arguments, partial(_call_unknown, frame, func.Func(name, former)), frame)
    return _call_unknown(frame, function, arguments)


def _call_unknown(frame: Frame, function: Function, arguments: list[Any]) -> list[Any]:
    """What it does behind a pointer cannot be made up."""
    signature = function.function_type
    is_opaque = any(is_aggregate(type) or llvm.POINTERS.accepts(type) for type in signature.inputs + signature.results)
    if is_opaque or len(arguments) > len(signature.inputs):
        raise Unsupported(f"needs the body of @{function.sym_name}")
    return frame.machine.call(function, arguments)
