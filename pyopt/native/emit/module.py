"""A whole module: its header, its globals, its functions, and what those have asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import Operation
from pyopt.native.emit import attributes
from pyopt.native.emit.constants import zero
from pyopt.native.emit.functions import NOT_LOWERED, write_function
from pyopt.native.emit.openmp import on_one_thread
from pyopt.native.emit.spelling import address_space, keyword, named, quoted, words
from pyopt.native.emit.unit import Unit, blaming
from pyopt.support.diagnostics import Invalid, require

_TARGET: Final = {"llvm.data_layout": "datalayout", "llvm.target_triple": "triple"}
_MERGING: Final = ("error", "warning", "require", "override", "append", "append_unique", "max", "min")
"""How the linker merges a module flag. LLVM counts these from 1."""
_LISTS: Final = (llvm.GlobalCtors, llvm.GlobalDtors, llvm.LinkerOptions, llvm.ModuleFlags)


def emit_llvm(module: Operation, *, by_address: Collection[str] = ()) -> Iterator[bytes]:
    """The globals that are passed `by_address` are only declared. Whatever fails does so before this returns."""
    if not module.has(ir.SymbolTable):
        raise module.error("is no module, so it has no LLVM IR")
    ops, unit = list(on_one_thread(module).children()), Unit()
    symbols: list[str] = []
    functions = []
    for op in ops:
        with blaming(op):
            if isinstance(op, llvm.Func):
                functions.append(write_function(op, unit))
            elif not isinstance(op, _LISTS):
                symbols += _definitions(op, unit, is_elsewhere=ir.symbol_name(op) in by_address)
    symbols += _function_lists(ops, unit)
    lists = list(_named_metadata(ops, unit))
    sections = [
        list(_header(module)),
        [f"{name} = type {body}" for name, body in unit.types.definitions.items()],
        symbols,
        *([text.rstrip()] for text in functions),
        list(unit.intrinsics.values()),
        lists,
        [f"{number} = {text}" for text, number in unit.nodes.items()],
    ]
    return _encoded([section for section in sections if section])


def _encoded(sections: Sequence[Sequence[str]]) -> Iterator[bytes]:
    for k, section in enumerate(sections):
        if k:
            yield b"\n"
        yield from (f"{line}\n".encode() for line in section)


def _header(module: Operation) -> Iterator[str]:
    yield "; ModuleID = 'LLVMDialectModule'"
    yield 'source_filename = "LLVMDialectModule"'
    for key, word in _TARGET.items():
        if isinstance(value := module.attrs.get(key), ir.StringAttr):
            yield f"target {word} = {quoted(value.value)}"


def _definitions(op: Operation, unit: Unit, *, is_elsewhere: bool) -> Iterator[str]:
    types = unit.types
    match op:
        case llvm.Global():
            yield _global(op, unit, is_elsewhere=is_elsewhere)
        case llvm.Alias():
            (address,) = op.initializer.entry.terminator.operands
            target = f"{types[address.type]} {unit.constants.of_initializer(op.initializer.entry)}"
            yield words(_start(op), f"alias {types[op.alias_type]}, {target}")
        case llvm.IFunc():
            resolver = f"{types[op.resolver_type]} {named('@', op.resolver)}"
            yield words(_start(op), f"ifunc {types[op.i_func_type]}, {resolver}")
        case llvm.Comdat():
            for each in op.find(llvm.ComdatSelector):
                yield f"{named('$', each.sym_name)} = comdat {each.comdat.name.lower()}"
        case _ if op.name != "omp.declare_reduction":
            raise Invalid("cannot stand at the top of a module in LLVM IR" if op.dialect == "llvm" else NOT_LOWERED)


def _start(op: llvm.Global | llvm.Alias | llvm.IFunc, linking: str | None = None) -> str:
    is_per_thread = not isinstance(op, llvm.IFunc) and op.thread_local
    name = named("@", op.sym_name)
    return words(
        name, "=", linking or attributes.linking(op), is_per_thread and "thread_local", keyword(op.unnamed_addr)
    )


def _global(op: llvm.Global, unit: Unit, *, is_elsewhere: bool) -> str:
    contents = None if is_elsewhere else _contents(op, unit)
    is_external = is_elsewhere or (contents is None and op.linkage is llvm.Linkage.EXTERNAL)
    definition = words(
        _start(op, "external" if is_external else None),
        address_space(op.addr_space),
        op.externally_initialized and "externally_initialized",
        "constant" if op.is_constant else "global",
        unit.types[op.global_type],
        contents,
    )
    clauses = (
        op.section and f"section {quoted(op.section)}",
        attributes.comdat(op.comdat),
        op.alignment and f"align {op.alignment}",
    )
    return ", ".join([definition, *(str(clause) for clause in clauses if clause)])


def _contents(op: llvm.Global, unit: Unit) -> str | None:
    if op.initializer.blocks:
        return unit.constants.of_initializer(op.initializer.entry)
    if op.value:
        return unit.constants.of_attribute(op.value, op.global_type)
    if op.linkage in (llvm.Linkage.EXTERNAL, llvm.Linkage.EXTERN_WEAK):
        return None
    return zero(op.global_type) if op.linkage is llvm.Linkage.COMMON else "undef"


def _function_lists(ops: Sequence[Operation], unit: Unit) -> Iterator[str]:
    entry = "{ i32, ptr, ptr }"
    for kind, name in (llvm.GlobalCtors, "ctors"), (llvm.GlobalDtors, "dtors"):
        rows = [
            f"{entry} {{ i32 {rank}, ptr {named('@', function)}, ptr {unit.constants.of_attribute(data, llvm.ptr)} }}"
            for op in ops
            if isinstance(op, kind)
            for rank, function, data in zip(op.priorities, op.functions, op.data, strict=True)
        ]
        if rows:
            yield f"@llvm.global_{name} = appending global [{len(rows)} x {entry}] [{', '.join(rows)}]"


def _named_metadata(ops: Sequence[Operation], unit: Unit) -> Iterator[str]:
    flags: dict[str, str] = {}
    for op in ops:
        if isinstance(op, llvm.ModuleFlags):
            with blaming(op):
                flags.update(_module_flag(flag, unit) for flag in op.flags)
    if "Debug Info Version" not in flags:
        flags["Debug Info Version"] = unit.node("i32 2", '!"Debug Info Version"', "i32 3")
    yield f"!llvm.module.flags = !{{{', '.join(flags.values())}}}"
    options = [op.options for op in ops if isinstance(op, llvm.LinkerOptions)]
    if nodes := [unit.node(*(f"!{quoted(option)}" for option in each)) for each in options]:
        yield f"!llvm.linker.options = !{{{', '.join(nodes)}}}"


def _module_flag(flag: llvm.Metadata, unit: Unit) -> tuple[str, str]:
    merging, key, value = flag.pieces[1::2] if len(flag.pieces) == 7 else (None, None, None)
    if not (isinstance(merging, str) and isinstance(key, ir.StringAttr)):
        raise Invalid(f"has the flag {flag}, which needs a way of merging, a key and a value")
    require(merging in _MERGING, "has the unknown way of merging '{}'", merging)
    if isinstance(value, ir.StringAttr):
        text = f"!{quoted(value.value)}"
    else:
        number = str(value.value if isinstance(value, ir.IntegerAttr) else value)
        require(number.lstrip("-").isdigit(), "has the flag '{}', whose value is no number and no string", key.value)
        text = f"i32 {number}"
    return key.value, unit.node(f"i32 {_MERGING.index(merging) + 1}", f"!{quoted(key.value)}", text)
