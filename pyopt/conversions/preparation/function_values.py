"""Numbers the functions on tensors that are passed around, since bufferization must know each callee."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.conversions.preparation.retyping import retype
from pyopt.dialects import arith, func, scf
from pyopt.ir import Block, Builder, FunctionType, Operation, Type, visibility


def number_function_values(module: Operation) -> None:
    """A type stays as it is if a value of it may come from outside the module, or go there."""
    callees: dict[Type, list[str]] = {}
    constants = module.find(func.Constant)
    for op in constants:
        if _takes_or_gives_tensors(op.result.type) and op.value not in callees.setdefault(op.result.type, []):
            callees[op.result.type].append(op.value)
    for function in module.find(func.Func) if callees else ():
        if visibility(function) != "private" or not function.body.blocks:
            for type in (*function.function_type.inputs, *function.function_type.results):
                callees.pop(type, None)
    if not callees:
        return
    for call in module.find(func.CallIndirect):
        if call.callee.type in callees:
            _call_by_number(call, callees[call.callee.type])
    for op in constants:
        if op.result.type in callees:
            b = Builder.before(op)
            b.replace(op, [arith.constant(b, callees[op.result.type].index(op.value))])
    retype(module.walk(), lambda type: ir.index if type in callees else None)


def _takes_or_gives_tensors(type: Type) -> bool:
    assert isinstance(type, FunctionType)
    return any(isinstance(each, ir.AnyTensorType) for each in (*type.inputs, *type.results))


def _call_by_number(call: func.CallIndirect, names: Sequence[str]) -> None:
    b = Builder.before(call)
    switch = b.insert(scf.IndexSwitch(call.callee, range(1, len(names)), result_types=call.result_types))
    b.set_regions(switch, [ir.Region(Block()) for _ in names])
    for region, name in zip(switch.regions, names, strict=True):
        with b.at(region.entry):
            b.insert(scf.Yield(b.insert(func.Call(name, call.callee_operands, result_types=call.result_types)).results))
    b.replace(call, switch.results)
