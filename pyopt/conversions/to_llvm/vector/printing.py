"""Prints of scalars, strings and punctuation, as calls into the runner's library."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.runtime import c_string, call_runtime
from pyopt.dialects import arith, llvm, vector
from pyopt.dialects.vector import Punctuation
from pyopt.ir import Builder, Type, Value, VectorType
from pyopt.rewrite import Rewrite, pattern
from pyopt.support.diagnostics import Invalid, require

_FLOAT_PRINTERS: Final[Mapping[Type, str]] = {
    ir.f16: "printF16",
    ir.bf16: "printBF16",
    ir.f32: "printF32",
    ir.f64: "printF64",
}
_MARK_PRINTERS: Final = {
    Punctuation.NEWLINE: "printNewline",
    Punctuation.COMMA: "printComma",
    Punctuation.OPEN: "printOpen",
    Punctuation.CLOSE: "printClose",
}


@pattern
def lower_print(op: vector.Print, b: Builder, lowering: Lowering) -> Rewrite:
    if op.source:
        printer, argument = _printed(b, op.source.type, lowering.value(op.source))
        call_runtime(b, lowering, op, printer, [argument])
    if op.string_literal is not None:
        call_runtime(b, lowering, op, "printString", [c_string(b, lowering, op, "vector_print_str", op.string_literal)])
    elif op.punctuation in _MARK_PRINTERS:
        call_runtime(b, lowering, op, _MARK_PRINTERS[op.punctuation], [])
    return []


def _printed(b: Builder, type: Type, value: Value) -> tuple[str, Value]:
    """The function that prints a value of a type, and what to pass it."""
    if type in _FLOAT_PRINTERS:
        return _FLOAT_PRINTERS[type], b(llvm.Bitcast(value, result_type=ir.i16)) if type.width == 16 else value
    if isinstance(type, VectorType):
        raise Invalid("a vector is printed by the loops that --convert-vector-to-scf makes")
    require(not ir.is_float(type) and type.width <= 64, "the runner's library cannot print {}", type)
    is_unsigned = type is ir.index or ir.is_unsigned(type)
    if value.type.width < 64:
        extend = arith.ExtUI if is_unsigned or type.width == 1 else arith.ExtSI
        value = b(extend(value, result_type=ir.i64))
    return "printU64" if is_unsigned else "printI64", value
