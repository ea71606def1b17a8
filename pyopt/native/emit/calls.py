"""Calls of functions and of assembly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from pyopt import ir
from pyopt.dialects import cf, llvm
from pyopt.ir import Attributes, Value, types_of
from pyopt.native.emit import attributes
from pyopt.native.emit.body import Body, Writers
from pyopt.native.emit.spelling import keyword, named, quoted, words


def bundles(op: Any, body: Body) -> str:
    groups = cf.segments(op.op_bundle_operands, op.op_bundle_sizes)
    texts = [
        f"{quoted(tag)}({body.typed(*values)})" for tag, values in zip(op.op_bundle_tags or (), groups, strict=True)
    ]
    return f"[ {', '.join(texts)} ]" if texts else ""


def _arguments(values: Sequence[Value], lists: Sequence[Attributes] | None, body: Body) -> str:
    texts = [
        words(body.types[value.type], attributes.of_parameter(body.types, lists, k), body[value])
        for k, value in enumerate(values)
    ]
    return f"({', '.join(texts)})"


def _calling(op: llvm.FunctionCall, body: Body) -> str:
    """From the attributes of the result to the arguments."""
    type = body.types[op.var_callee_type] if op.var_callee_type else body.types.returned(op.result_types)
    callee = body[op.operands[0]] if op.callee is None else named("@", op.callee)
    arguments = _arguments(op.call_arguments, op.arg_attrs, body)
    return words(attributes.of_parameter(body.types, op.res_attrs, 0), type, callee + arguments)


def flags_of(op: llvm.WithFastMath) -> str:
    """Only a call that gives floats may have them."""
    return attributes.fast_math(op.fastmath) if op.results and ir.is_float(op.results[0].element) else ""


def _call(op: llvm.Call, body: Body) -> str:
    start = words(keyword(op.tail_call), "call", flags_of(op), attributes.convention(op.calling_convention))
    return words(start, _calling(op, body), attributes.of_call(op), bundles(op, body))


def _invoke(op: llvm.Invoke, body: Body) -> str:
    start = words("invoke", attributes.convention(op.calling_convention), _calling(op, body), bundles(op, body))
    return f"{start} to {body.target(op, 0)} unwind {body.target(op, 1)}"


def _call_intrinsic(op: llvm.CallIntrinsic, body: Body) -> str:
    """LLVM declares it, and adds the suffixes that its name lacks."""
    call = named("@", op.intrin) + _arguments(op.call_arguments, op.arg_attrs, body)
    return words("call", flags_of(op), body.types.returned(op.result_types), call, bundles(op, body))


def _assembly(op: llvm.InlineAsm, body: Body) -> str:
    lists = [
        {f"llvm.{key}": value for key, value in each.mapping.items()} if isinstance(each, ir.DictionaryAttr) else {}
        for each in op.operand_attrs or ()
    ]
    lists += [{}] * (len(op.arguments) - len(lists))
    return words(
        keyword(op.tail_call_kind),
        f"call {body.types.returned(types_of(op.results))} asm",
        op.has_side_effects and "sideeffect",
        op.is_align_stack and "alignstack",
        op.asm_dialect is llvm.AsmDialect.INTEL and "inteldialect",
        f"{quoted(op.asm_string)}, {quoted(op.constraints)}{_arguments(op.arguments, lists, body)}",
    )


WRITERS: Final[Writers] = {
    llvm.Call: _call,
    llvm.Invoke: _invoke,
    llvm.CallIntrinsic: _call_intrinsic,
    llvm.InlineAsm: _assembly,
}
