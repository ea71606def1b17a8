"""Branches, calls, and the ops that stop a program."""

from __future__ import annotations

from typing import Any, Final

from pyopt.dialects import cf, llvm, ub
from pyopt.interfaces.functions import Function
from pyopt.interp import cf as cf_rules
from pyopt.interp import ub as ub_rules
from pyopt.interp.faults import Aborted, Undefined, Unsupported, expect
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.library import call_declared
from pyopt.interp.llvm.symbols import address_of
from pyopt.interp.llvm.values import number
from pyopt.interp.machine import Frame, Rules
from pyopt.ir import Type, types_of


def _callee(op: llvm.Call, frame: Frame) -> Function:
    if op.callee is None:
        address = frame.integer(op.operands[0])
    elif isinstance(symbol := frame.machine.lookup(op, op.callee), Function):
        return symbol
    else:
        address = address_of(symbol, frame)
    if (function := heap_of(frame.machine.run).functions.get(address)) is None:
        raise Undefined("calls an address at which there is no function")
    declared = function.function_type
    if not isinstance(function, llvm.Func):
        raise Unsupported(f"calls @{function.sym_name}, which is not lowered yet")
    fits = (
        types_of(op.call_arguments)[: len(declared.inputs)] == declared.inputs and op.result_types == declared.results
    )
    expect(fits, "calls @{} as {}, but it is {}", function.sym_name, op.signature, declared)
    return function


def _call(op: llvm.Call, frame: Frame) -> Any:
    function = _callee(op, frame)
    if not function.body.blocks:
        return call_declared(op, frame, function, op.call_arguments)
    arguments = frame.take(op, op.call_arguments[: len(function.function_type.inputs)])
    for k, attributes in enumerate(function.arg_attrs or ()):
        if isinstance(copied := attributes.get("llvm.byval"), Type):
            heap = heap_of(frame.machine.run)
            source: Any = arguments[k]
            arguments[k] = number(heap.spill(heap.read(int(source.defined()), copied, 1), copied))
    return frame.machine.call(function, arguments)


def _trap(op: llvm.Trap | llvm.DebugTrap, frame: Frame) -> None:
    raise Aborted("stops the program")


RULES: Final[Rules] = {
    llvm.Call: _call,
    llvm.Br: cf_rules.RULES[cf.Branch],
    llvm.CondBr: cf_rules.RULES[cf.CondBranch],
    llvm.Switch: cf_rules.RULES[cf.Switch],
    llvm.Unreachable: ub_rules.RULES[ub.Unreachable],
    llvm.Trap: _trap,
    llvm.DebugTrap: _trap,
    llvm.BlockTag: lambda op, frame: None,
    llvm.Assume: lambda op, frame: expect(frame.integer(op.cond), "promises something that does not hold"),
}
