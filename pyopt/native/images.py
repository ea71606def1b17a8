"""Lowers a function and all that it reaches, and makes an image of that."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import builtin, llvm
from pyopt.interfaces.functions import Function
from pyopt.interp.faults import Unsupported
from pyopt.interp.llvm.conventions import Convention
from pyopt.interp.llvm.values import size_of
from pyopt.interp.signatures import as_buffers
from pyopt.ir import Block, Builder, Operation, Type
from pyopt.native.emit import emit_llvm
from pyopt.native.marshalling import returned_memrefs
from pyopt.native.messages import CONSTRUCTOR, ENTRY, Contents, Image
from pyopt.passmanager import PassManager, parse_pipeline
from pyopt.rewrite import Journal
from pyopt.verifier import Verifier

_LARGEST_WRITTEN_OUT: Final = 256
"""Bytes of a constant that LLVM gets to see. Weights as text would cost it minutes."""
_CACHE_LINE: Final = 64
_LEAST_ALIGNMENT: Final = 16


class Built(NamedTuple):
    image: Image
    convention: Convention
    has_state: bool


def build(symbols: Sequence[Operation], entry: Function, signature: ir.FunctionType) -> Built:
    """The symbols include the entry, and stay as they are."""
    module = _lowered(symbols, entry.sym_name)
    table = {ir.symbol_name(op): op for op in module.children()}
    function = table[entry.sym_name]
    convention = Convention.of(function, as_buffers(signature), table.get) if isinstance(function, llvm.Func) else None
    if convention is None or not convention.has_whole_descriptors:
        raise Unsupported("has a signature that cannot be called from outside")
    _add_entry(module, convention.function)
    _add_constructor(module)
    globals = list(module.find(llvm.Global))
    by_address = {op.sym_name: contents for op in globals if (contents := _contents(op))}
    declared = [op for op in module.children() if isinstance(op, llvm.Func | llvm.Global) and _is_declaration(op)]
    needed = [op.sym_name for op in declared if op.linkage is llvm.Linkage.EXTERNAL]
    variables = [op for op in globals if not op.is_constant]
    image = Image(
        code=b"".join(emit_llvm(module, by_address=by_address)).decode(),
        globals=by_address,
        defined=frozenset(filter(None, table)) - {op.sym_name for op in declared},
        needed=[name for name in needed if not name.startswith("llvm.")],
        result_size=sum(map(size_of, convention.function.function_type.results)),
        returned=list(returned_memrefs(convention, signature)),
        keeps_pointers=any(_has_pointers(op.global_type) for op in variables),
    )
    return Built(image, convention, bool(variables))


def _lowered(symbols: Sequence[Operation], entry: str) -> Operation:
    module = builtin.Module()
    module.loc = symbols[0].loc
    b = Builder(module.body.append(Block()), None, module.loc)
    for copy in map(b.clone, symbols):
        if isinstance(copy, Function) and copy.body.blocks:
            copy.attrs = {key: value for key, value in copy.attrs.items() if key != "llvm.bareptr"}
            if copy.sym_name == entry:
                copy.sym_visibility = None
    with Journal().recording():
        PassManager().run(parse_pipeline("lower-to-llvm"), module)
    Verifier().verify(module)
    return module


def _new_function(module: Operation, name: str, inputs: tuple[Type, ...]) -> Builder:
    function = Builder(module.regions[0].entry, None, module.loc).insert(llvm.Func(name, llvm.FunctionType(inputs, ())))
    return Builder(function.body.append(Block(inputs, module.loc)), None, module.loc)


def _call(b: Builder, function: llvm.Func, arguments: Sequence[ir.Value]) -> Sequence[ir.Value]:
    call = b.insert(llvm.call(function, arguments))
    call.calling_convention, call.no_inline = function.calling_convention, not function.always_inline
    return call.results


def _add_entry(module: Operation, function: llvm.Func) -> None:
    """Calls through ctypes cannot pass vectors, halves or structs, so everything goes through memory."""
    b = _new_function(module, ENTRY, (llvm.ptr,))

    def slot(k: int) -> ir.Value:
        return llvm.load(b, llvm.element_pointer(b, b.block.arguments[0], llvm.ptr, [k]), llvm.ptr)

    arguments = [llvm.load(b, slot(k), type) for k, type in enumerate(function.function_type.inputs, 1)]
    for result in _call(b, function, arguments):
        b.insert(llvm.Store(result, slot(0)))
    b.insert(llvm.Return())


def _add_constructor(module: Operation) -> None:
    functions = {op.sym_name: op for op in module.find(llvm.Func)}
    listed: list[tuple[int, str]] = []
    for op in list(module.find(llvm.GlobalCtors)):
        listed += zip(op.priorities, op.functions, strict=True)
        Builder.before(op).erase(op)
    b = _new_function(module, CONSTRUCTOR, ())
    for _, name in sorted(listed, key=lambda row: row[0]):
        _call(b, functions[name], [])
    b.insert(llvm.Return())


def _is_declaration(op: llvm.Func | llvm.Global) -> bool:
    is_external = op.linkage in (llvm.Linkage.EXTERNAL, llvm.Linkage.EXTERN_WEAK)
    return is_external and not op.regions[0].blocks and (isinstance(op, llvm.Func) or op.value is None)


def _contents(op: llvm.Global) -> Contents | None:
    """Of weights, and of variables, which comparisons set and look at. None if the global is better written out."""
    size, value = size_of(op.global_type), op.value
    if (op.is_constant and size <= _LARGEST_WRITTEN_OUT) or op.thread_local or _is_declaration(op):
        return None
    if isinstance(value, ir.ScalarAttr) and ir.element_size(value.type) == size:
        data = value.bits.to_bytes(size, "little")
    elif (dense := ir.as_dense(value)) and dense.type.element_count * ir.element_size(dense.type.element) == size:
        data = bytes(dense.data)
    elif value is None and all(isinstance(each, llvm.Undef | llvm.Zero | llvm.Return) for each in op.children()):
        data = b""
    else:
        return None
    preferred = _CACHE_LINE if size > _LARGEST_WRITTEN_OUT else _LEAST_ALIGNMENT
    return Contents(
        data, size, max(op.alignment or llvm.layout_of(op.global_type).alignment, preferred), op.is_constant
    )


def _has_pointers(type: Type) -> bool:
    if isinstance(type, llvm.StructType):
        return any(map(_has_pointers, type.members))
    return _has_pointers(type.member) if isinstance(type, llvm.ArrayType) else llvm.POINTERS.accepts(type)
