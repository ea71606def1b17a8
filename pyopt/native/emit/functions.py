"""Definitions and declarations of functions."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import llvm
from pyopt.ir import Operation
from pyopt.native.emit import attributes, calls, instructions, intrinsics
from pyopt.native.emit.body import Body, Writer, Writers
from pyopt.native.emit.spelling import keyword, named, quoted, words
from pyopt.native.emit.unit import Unit
from pyopt.support.diagnostics import Invalid
from pyopt.support.memo import memoized

_WRITERS: Final[Writers] = {**instructions.WRITERS, **calls.WRITERS, **intrinsics.WRITERS}

NOT_LOWERED: Final = "is not in the llvm dialect, so it has no LLVM IR; --lower-to-llvm lowers a whole program"


def write_function(op: llvm.Func, unit: Unit) -> str:
    if not op.body.blocks:
        return f"declare {_header(op, unit, None)}\n"
    body = Body(unit, op.body)
    return "\n".join([f"define {_header(op, unit, body)} {{", *body.lines(_writer_for), "}\n"])


def _header(op: llvm.Func, unit: Unit, body: Body | None) -> str:
    types, signature = unit.types, op.function_type
    parameters = [
        words(types[type], attributes.of_parameter(types, op.arg_attrs, k), body and body[op.body.entry.arguments[k]])
        for k, type in enumerate(signature.inputs)
    ]
    if signature.is_variadic:
        parameters.append("...")
    return words(
        attributes.linking(op),
        attributes.convention(op.calling_convention),
        attributes.of_parameter(types, op.res_attrs, 0),
        types.returned(signature.results),
        f"{named('@', op.sym_name)}({', '.join(parameters)})",
        keyword(op.unnamed_addr),
        attributes.of_function(op),
        op.section and f"section {quoted(op.section)}",
        attributes.comdat(op.comdat),
        op.alignment and f"align {op.alignment}",
        op.garbage_collector and f"gc {quoted(op.garbage_collector)}",
        op.personality and f"personality ptr {named('@', op.personality)}",
    )


@memoized
def _writer_for(kind: type[Operation]) -> Writer:
    if writer := next((_WRITERS[base] for base in kind.__mro__ if base in _WRITERS), None):
        return writer
    return _other


def _other(op: Operation, body: Body) -> str:
    if op.dialect != "llvm":
        raise Invalid(NOT_LOWERED)
    if not (op.name.startswith("llvm.intr.") and type(op).__module__.startswith(llvm.__name__)):
        raise Invalid("cannot be written as LLVM IR here")
    return intrinsics.BY_FIRST_OPERAND(op, body)
