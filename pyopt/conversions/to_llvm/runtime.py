"""The functions and strings that lowered code needs at the top of its module."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm
from pyopt.ir import Builder, Operation, OpT, Type, Value, types_of
from pyopt.support.diagnostics import Invalid, require


def add_symbol(lowering: Lowering, user: Operation, symbol: OpT) -> OpT:
    table = lowering.symbols.table_around(user)
    if table is None or not (table is lowering.root or lowering.root.encloses(table)):
        raise Invalid("it adds a symbol to its module, so the pass must run on that")
    return lowering.symbols.insert(table, symbol, before=table.regions[0].entry.first)


def declare(
    lowering: Lowering, user: Operation, name: str, inputs: Sequence[Type], results: Sequence[Type] = ()
) -> llvm.Func:
    """The external function of this name, which is added if the module lacks it."""
    type = llvm.FunctionType(tuple(inputs), tuple(results))
    found = lowering.symbols.lookup(user, name)
    if found is None:
        return add_symbol(lowering, user, llvm.Func(name, type))
    if not isinstance(found, llvm.Func):
        raise Invalid(f"it calls @{name}, which the module defines with '{found.name}'")
    require(found.function_type is type, "it calls @{} as {}, but that is {}", name, type, found.function_type)
    return found


def call_runtime(
    b: Builder, lowering: Lowering, user: Operation, name: str, arguments: Sequence[Value], results: Sequence[Type] = ()
) -> Sequence[Value]:
    return b.insert(llvm.call(declare(lowering, user, name, types_of(arguments), results), arguments)).results


def c_string(b: Builder, lowering: Lowering, user: Operation, name: str, text: str) -> Value:
    """The address of a new constant, which ends in a zero. Its name gets a suffix if need be."""
    data = text.encode(errors="surrogateescape") + b"\0"
    type, contents = (
        llvm.ArrayType(len(data), ir.i8),
        ir.DenseElements.from_bytes(ir.TensorType((len(data),), ir.i8), data),
    )
    constant = add_symbol(
        lowering, user, llvm.Global(name, type, contents, is_constant=True, linkage=llvm.Linkage.PRIVATE)
    )
    return llvm.element_pointer(b, b(llvm.AddressOf(constant.sym_name, result_type=llvm.ptr)), type, [0])


def allocate(b: Builder, lowering: Lowering, user: Operation, size: Value, alignment: Value | None = None) -> Value:
    name = "aligned_alloc" if alignment else "malloc"
    if lowering.options.use_generic_functions:
        name = "_mlir_memref_to_llvm_aligned_alloc" if alignment else "_mlir_memref_to_llvm_alloc"
    return call_runtime(b, lowering, user, name, [alignment, size] if alignment else [size], [llvm.ptr])[0]


def free(b: Builder, lowering: Lowering, user: Operation, pointer: Value) -> None:
    name = "_mlir_memref_to_llvm_free" if lowering.options.use_generic_functions else "free"
    call_runtime(b, lowering, user, name, [in_space(b, pointer, llvm.ptr)])


def in_space(b: Builder, pointer: Value, type: Type) -> Value:
    return pointer if pointer.type is type else b(llvm.AddrSpaceCast(pointer, result_type=type))
