"""Functions, and their calling conventions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.elementwise import adopt_attributes
from pyopt.conversions.to_llvm.func.wrappers import C_INTERFACE, add_c_wrapper
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import func, llvm
from pyopt.ir import (
    NO_ATTRIBUTES,
    Attributes,
    Block,
    BlockArgument,
    Builder,
    MemRefType,
    Operation,
    Type,
)
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.diagnostics import require

_BY_ADDRESS: Final = ("llvm.byval", "llvm.byref")
_NAMING_TYPES: Final = (*_BY_ADDRESS, "llvm.sret", "llvm.inalloca")
_CONSUMED: Final = ("llvm.linkage", "llvm.readnone", "func.varargs")
_MEMORY_KINDS: Final = ("other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1")


def takes_bare_pointers(function: Operation | None, lowering: Lowering) -> bool:
    return lowering.options.use_bare_ptr_memref_call_conv or (function is not None and "llvm.bareptr" in function.attrs)


def is_variadic(function: func.Func | llvm.Func) -> bool:
    if isinstance(function, llvm.Func):
        return function.function_type.is_variadic
    return function.attrs.get("func.varargs") is ir.IntegerAttr(True, ir.i1)


@pattern
def lower_function(op: func.Func, b: Builder, lowering: Lowering) -> Rewrite:
    bare, signature = takes_bare_pointers(op, lowering), op.function_type
    wants_wrapper = C_INTERFACE in op.attrs and not bare
    if wants_wrapper and is_variadic(op):
        return NoMatch("a variadic function cannot have a C interface")
    attributes = [
        _converted_attributes(each, lowering) for each in op.arg_attrs or [NO_ATTRIBUTES] * len(signature.inputs)
    ]
    groups = [
        (llvm.ptr,) if _is_passed_by_address(type, own) else lowering.parameter_types(type, bare=bare)
        for type, own in zip(signature.inputs, attributes, strict=True)
    ]
    inputs = tuple(type for group in groups for type in group)
    new = _declaration(
        op, llvm.FunctionType(inputs, lowering.returned_types(signature.results, bare=bare), is_variadic(op))
    )
    if any(attributes):
        # What is said of a memref holds for none of its fields.
        new.arg_attrs = [
            own if len(group) == 1 else {} for group, own in zip(groups, attributes, strict=True) for _ in group
        ]
    if len(signature.results) == 1:
        new.res_attrs = op.res_attrs
    lowering.replace_symbol(op, new)
    if op.body.blocks:
        new.body.adopt(op.body)
        _convert_entry(new.body.entry, groups, lowering)
    if wants_wrapper:
        add_c_wrapper(op, new, b, lowering)
    return []


def _declaration(op: func.Func, type: llvm.FunctionType) -> llvm.Func:
    new = llvm.Func(op.sym_name, type, op.sym_visibility, no_inline=op.no_inline)
    kept = {key: value for key, value in op.attrs.items() if key not in _CONSUMED}
    new.props, new.attrs = adopt_attributes(llvm.Func, new.props, kept)
    if linkage := op.attrs.get("llvm.linkage"):
        require(llvm.LINKAGE.accepts(linkage), "'llvm.linkage' must be {}", llvm.LINKAGE.summary)
        new.linkage = llvm.LINKAGE.decode(linkage)
    if "llvm.readnone" in op.attrs:
        new.memory_effects = llvm.MEMORY_EFFECTS.of(f"<{', '.join(f'{kind} = none' for kind in _MEMORY_KINDS)}>")
    return new


def _converted_attributes(attributes: Attributes, lowering: Lowering) -> Attributes:
    return {
        key: lowering.convert(value) if key in _NAMING_TYPES and isinstance(value, Type) else value
        for key, value in attributes.items()
    }


def _is_passed_by_address(type: Type, attributes: Attributes) -> bool:
    return not isinstance(type, llvm.PointerType) and any(key in attributes for key in _BY_ADDRESS)


def _convert_entry(entry: Block, groups: Sequence[Sequence[Type]], lowering: Lowering) -> None:
    arguments: list[BlockArgument] = []
    first = entry.first
    for old, types in zip(entry.arguments, groups, strict=True):
        new = [BlockArgument(type, entry, 0, old.loc) for type in types]
        arguments += new
        converted = lowering.convert(old.type)
        if len(new) == 1 and new[0].type is not converted and not isinstance(old.type, MemRefType):
            lowering.replace_argument(old, [llvm.load(Builder(entry, first, old.loc), new[0], converted)])
        else:
            lowering.replace_argument(old, new)
    entry.set_arguments(arguments)
