"""The C interface of a function, which takes memrefs by address and returns a struct through its first argument."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import (
    from_parameters,
    spill,
    to_parameters,
)
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import func, llvm
from pyopt.ir import (
    Block,
    Builder,
    Operation,
    Type,
    Value,
)

C_INTERFACE: Final = "llvm.emit_c_interface"
_PREFIX: Final = "_mlir_ciface_"


def request_c_wrapper(function: Operation) -> None:
    function.attrs = {**function.attrs, C_INTERFACE: ir.UNIT}


def add_c_wrapper(old: func.Func, lowered: llvm.Func, b: Builder, lowering: Lowering) -> None:
    """For a definition, the wrapper calls it. For a declaration, C defines the wrapper, and the function calls that."""
    name, table = _PREFIX + lowered.sym_name, lowered.parent
    assert table
    if lowering.symbols.lookup_in(table, name):
        raise old.error(f"cannot get its C interface, since the module already has @{name}")
    inputs = [llvm.ptr if _is_memref(type) else lowering.convert(type) for type in old.function_type.inputs]
    results, arg_attrs, res_attrs = lowered.function_type.results, old.arg_attrs, lowered.res_attrs
    if _returns_struct(lowered):
        inputs, results = [llvm.ptr, *inputs], ()
        arg_attrs, res_attrs = arg_attrs and [{}, *arg_attrs], None
    wrapper = llvm.Func(name, llvm.FunctionType(tuple(inputs), results), lowered.sym_visibility, arg_attrs, res_attrs)
    wrapper.attrs, wrapper.loc = lowered.attrs, lowered.loc
    lowering.symbols.insert(table, wrapper, before=lowered.next)
    if lowered.body.blocks:
        with b.at(wrapper.body.append(Block(inputs, b.loc))):
            _call_from_c(old.function_type.inputs, lowered, b, lowering)
    else:
        lowered.linkage = llvm.Linkage.PRIVATE
        with b.at(lowered.body.append(Block(lowered.function_type.inputs, b.loc))):
            _call_into_c(old.function_type.inputs, lowered, wrapper, b, lowering)


def _call_from_c(types: Sequence[Type], function: llvm.Func, b: Builder, lowering: Lowering) -> None:
    given: list[Value] = list(b.block.arguments)
    result_address = given.pop(0) if _returns_struct(function) else None
    arguments = []
    for type, value in zip(types, given, strict=True):
        converted = llvm.load(b, value, lowering.convert(type)) if _is_memref(type) else value
        arguments += to_parameters(b, lowering, type, converted)
    results = b.insert(llvm.call(function, arguments)).results
    if result_address:
        b.insert(llvm.Store(results[0], result_address))
    b.insert(llvm.Return.create(() if result_address else results))


def _call_into_c(
    types: Sequence[Type], function: llvm.Func, wrapper: llvm.Func, b: Builder, lowering: Lowering
) -> None:
    arguments, given = [], iter(b.block.arguments)
    returned = function.function_type.results
    if _returns_struct(function):
        arguments.append(b(llvm.Alloca(lowering.index(b, 1), returned[0], result_type=llvm.ptr)))
    for type in types:
        value = from_parameters(b, lowering, type, [next(given) for _ in lowering.parameter_types(type)])
        arguments.append(spill(b, lowering, value) if _is_memref(type) else value)
    results = b.insert(llvm.call(wrapper, arguments)).results
    b.insert(llvm.Return.create([llvm.load(b, arguments[0], returned[0])] if _returns_struct(function) else results))


def _is_memref(type: Type) -> bool:
    return isinstance(type, ir.AnyMemRefType)


def _returns_struct(function: llvm.Func) -> bool:
    return any(isinstance(type, llvm.StructType) for type in function.function_type.results)
