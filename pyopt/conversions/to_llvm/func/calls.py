"""Calls and returns."""

from __future__ import annotations

from pyopt import ir
from pyopt.conversions.to_llvm.descriptors import (
    UnrankedDescriptor,
    from_parameters,
    to_parameters,
)
from pyopt.conversions.to_llvm.elementwise import adopt_attributes
from pyopt.conversions.to_llvm.func.functions import is_variadic, takes_bare_pointers
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.runtime import allocate, free
from pyopt.dialects import func, llvm
from pyopt.ir import (
    Builder,
    MemRefType,
    Operation,
    Value,
    types_of,
)
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def lower_call(op: func.Call | func.CallIndirect, b: Builder, lowering: Lowering) -> Rewrite:
    callee = lowering.symbols.lookup(op, op.callee) if isinstance(op, func.Call) else None
    bare = takes_bare_pointers(callee, lowering)
    returned = lowering.returned_types(op.result_types, bare=bare)
    arguments = []
    for old in op.operands:
        lowering.parameter_types(old.type, bare=bare)
        arguments += to_parameters(b, lowering, old.type, lowering.value(old), bare=bare)
    call = llvm.Call(callee_operands=arguments, result_types=returned)
    call.props, call.attrs = adopt_attributes(llvm.Call, call.props, op.attrs)
    if isinstance(op, func.Call):
        call.callee, call.no_inline = op.callee, op.no_inline
    if len(arguments) == len(op.operands):
        call.arg_attrs = op.arg_attrs
    if len(returned) == len(op.results):
        call.res_attrs = op.res_attrs
    if isinstance(callee, llvm.Func | func.Func) and is_variadic(callee):
        call.var_callee_type = llvm.FunctionType(types_of(arguments), returned, True)
    values = list(b.insert(call).results)
    if len(op.results) > 1:
        values = [llvm.extract_value(b, values[0], k) for k in range(len(op.results))]
    for k, type in enumerate(op.result_types):
        if bare:
            values[k] = from_parameters(b, lowering, type, [values[k]])
        elif isinstance(type, ir.UnrankedMemRefType):
            values[k] = _moved(op, b, lowering, UnrankedDescriptor(b, lowering, type, values[k]), to_heap=False)
    return values


@pattern
def lower_return(op: func.Return, b: Builder, lowering: Lowering) -> Rewrite:
    bare = takes_bare_pointers(op.parent, lowering)
    returned = lowering.returned_types(types_of(op.operands), bare=bare)
    if not isinstance(op.parent, llvm.Func) and returned != types_of(op.operands):
        return NoMatch("its function is not lowered, and so returns the old types")
    values = lowering.values(op.operands)
    for k, old in enumerate(op.operands):
        if isinstance(old.type, ir.UnrankedMemRefType):
            values[k] = _moved(op, b, lowering, lowering.unranked(b, old), to_heap=True)
        elif bare and isinstance(old.type, MemRefType):
            values[k] = lowering.descriptor(b, old).allocated()
    if len(values) > 1:
        packed = b(llvm.Poison(result_type=returned[0]))
        for k, value in enumerate(values):
            packed = llvm.insert_value(b, packed, value, k)
        values = [packed]
    b.insert(llvm.Return.create(values, attrs=op.attrs))
    return []


def _moved(user: Operation, b: Builder, lowering: Lowering, source: UnrankedDescriptor, *, to_heap: bool) -> Value:
    """An unranked memref points into the stack of its function, so it crosses a return by way of the heap."""
    size = source.ranked_bytes()
    copy = allocate(b, lowering, user, size) if to_heap else b(llvm.Alloca(size, ir.i8, result_type=llvm.ptr))
    original = source.ranked()
    b.insert(llvm.Memcpy(copy, original, size, is_volatile=False))
    if not to_heap:
        free(b, lowering, user, original)
    moved = UnrankedDescriptor.poison(b, lowering, source.type)
    moved.set_rank(source.rank())
    moved.set_ranked(copy)
    return moved.value


@pattern
def lower_function_constant(op: func.Constant, b: Builder, lowering: Lowering) -> Rewrite:
    signature = op.result.type
    assert isinstance(signature, ir.FunctionType)
    lowering.expand_all(signature.inputs + signature.results)  # Or else the function stays, and has no address.
    return [b(llvm.AddressOf.create((), [llvm.ptr], {"global_name": op.constant}, attrs=op.attrs))]
