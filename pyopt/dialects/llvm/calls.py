"""Calls of functions, of intrinsics by name, and of assembly."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import Any, Final

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter
from pyopt.dialects import cf
from pyopt.dialects.llvm.arithmetic import WithFastMath
from pyopt.dialects.llvm.flags import ASM_DIALECT, TAIL_CALL, AsmDialect, TailCall
from pyopt.dialects.llvm.functions import (
    SIGNATURE,
    Func,
    WithCallAttributes,
    parse_attributed,
    parse_results,
    take_attributes,
)
from pyopt.dialects.llvm.globals import Alias, IFunc
from pyopt.dialects.llvm.memory import WithAliasHints
from pyopt.dialects.llvm.types import POINTER, VALUE, FunctionType
from pyopt.interfaces.calls import CallLike, kept_attributes
from pyopt.interfaces.functions import spell_function_signature
from pyopt.ir import Attribute, Attributes, Builder, Region, Symbols, Type, Value, types_of
from pyopt.opdef import (
    ATTRIBUTE,
    DICTIONARIES,
    FLAG,
    I32_ARRAY,
    SYMBOL_USE,
    TEXT,
    ArrayKind,
    Effect,
    Op,
    operand,
    operands,
    output,
    prop,
)
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.strings import quote

BUNDLES: Final = "(custom<Bundles>($op_bundle_sizes, $op_bundle_tags)^)?"
VARARG: Final = "(`vararg` `(` $var_callee_type^ `)`)?"
CALL_TYPES: Final = "attr-dict `:` custom<CallTypes>($arg_attrs, $res_attrs)"


class Bundles(Directive):
    """`["tag"(%x : i32), "other"()]`"""

    def is_next(self, p: OpParser) -> bool:
        return p.at("[")

    def parse(self, p: OpParser, draft: Draft) -> None:
        def parse_bundle() -> tuple[str, Sequence[Name], Sequence[Type]]:
            tag, names = p.before("(", p.string), p.operands()
            types = p.types() if p.accept(":") else ()
            p.expect(")")
            return tag, names, types

        bundles = p.bracketed("[", parse_bundle)
        draft.set("op_bundle_tags", [tag for tag, _, _ in bundles] or None)
        draft.set("op_bundle_sizes", [len(names) for _, names, _ in bundles])
        draft.names["op_bundle_operands"] = [name for _, names, _ in bundles for name in names]
        draft.types["op_bundle_operands"] = [type for _, _, types in bundles for type in types]

    def print(self, p: OpPrinter, op: Any) -> None:
        groups = cf.segments(op.op_bundle_operands, op.op_bundle_sizes)
        contents = [f"{p.values(values)} : {p.types(values)}" if values else "" for values in groups]
        bundles = [f"{quote(tag)}({text})" for tag, text in zip(op.op_bundle_tags, contents, strict=True)]
        p.write(f"[{', '.join(bundles)}]")


class WithBundles(Op):
    """The op's last field of operands is `op_bundle_operands`."""

    op_bundle_sizes: Sequence[int] = prop(I32_ARRAY, default=(), encoding="required", kw_only=True)
    op_bundle_tags: Sequence[str] | None = prop(ArrayKind(TEXT), default=None, kw_only=True)

    def verify_bundles(self, values: Sequence[Value]) -> None:
        sizes = self.op_bundle_sizes
        require(len(self.op_bundle_tags or ()) == len(sizes), "expected one tag for each operand bundle")
        require(min(sizes, default=0) >= 0 and sum(sizes) == len(values), "'op_bundle_sizes' do not fit the operands")


class WithValueAttributes(Op):
    arg_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None, kw_only=True)
    res_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None, kw_only=True)


class Callee(Directive):
    """`@name(%x)` or `%pointer(%x)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        pointer = [p.operand()] if p.at("%") else []
        if not pointer:
            draft.set("callee", p.symbol_name())
        draft.names["callee_operands"] = pointer + p.bracketed("(", p.operand)

    def print(self, p: OpPrinter, op: FunctionCall) -> None:
        callee = p.value(op.operands[0]) if op.callee is None else p(op.props["callee"])
        p.write(f"{callee}({p.values(op.call_arguments)})")


class CallTypes(Directive):
    """`(type {attributes}) -> type`, after the type of the pointer if the call has one."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        pointer = [] if p.at("(") else [p.before(",", p.type)]
        inputs = p.bracketed("(", lambda: parse_attributed(p))
        p.expect("->")
        draft.types["callee_operands"] = [*pointer, *take_attributes(draft, "arg_attrs", inputs)]
        draft.result_types = take_attributes(draft, "res_attrs", parse_results(p))

    def print(self, p: OpPrinter, op: AnyCall) -> None:
        if len(op.call_arguments) < len(op.callee_operands):
            p.write(f"{p(op.operands[0].type)}, ")
        p.write(spell_function_signature(p, Region(), op.signature, op.arg_attrs, op.res_attrs))
        if not op.results:
            p.write(" -> ()")


class AnyCall(WithBundles, WithValueAttributes):
    callee_operands: Sequence[Value] = operands(VALUE, default=(), kw_only=True)
    result: Value | None = output(VALUE, optional=True)

    directives = (Bundles, Callee, CallTypes)

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.callee_operands

    @property
    def signature(self) -> ir.FunctionType:
        return ir.FunctionType(types_of(self.call_arguments), types_of(self.results))

    def verify_signature(self) -> None:
        self.verify_bundles(self.schema.split(self, "operands")["op_bundle_operands"])
        for lists, values in (self.arg_attrs, self.call_arguments), (self.res_attrs, self.results):
            require(lists is None or len(lists) == len(values), "expects one dictionary of attributes for each value")


class FunctionCall(AnyCall, CallLike):
    callee: str | None = prop(SYMBOL_USE, default=None, kw_only=True)
    """Without it, the first operand points to the function."""
    var_callee_type: FunctionType | None = prop(SIGNATURE, default=None, kw_only=True)

    @property
    def called(self) -> str | Value:
        return self.operands[0] if self.callee is None else self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.callee_operands[1:] if self.callee is None else self.callee_operands

    def verify_signature(self) -> None:
        if self.callee is None:
            require(self.callee_operands, "must have either a `callee` attribute or at least an operand")
            require(POINTER.accepts(self.operands[0].type), "indirect call expects a pointer as callee")
        super().verify_signature()

    def verify_symbols(self, symbols: Symbols) -> None:
        if self.callee is None:
            return
        match symbols.lookup(self, self.callee):
            case Func(function_type=declared) | IFunc(i_func_type=FunctionType() as declared):
                pass
            case Alias(alias_type=FunctionType() as declared):
                pass
            case _:
                raise Invalid(f"'{self.callee}' does not reference a valid LLVM function")
        own = self.signature
        require(self.var_callee_type or not declared.is_variadic, "missing var_callee_type attribute for vararg call")
        inputs = own.inputs[: len(declared.inputs)] if declared.is_variadic else own.inputs
        fits = inputs == declared.inputs and own.results == declared.results
        require(fits, "uses @{} as {}, but it is {}", self.callee, own, declared)


class Call(FunctionCall, WithCallAttributes, WithFastMath, WithAliasHints, name="llvm.call"):
    """Calls an `llvm.func`, by name or through a pointer."""

    op_bundle_operands: Sequence[Value] = operands(VALUE, default=(), kw_only=True)
    tail_call: TailCall = prop(TAIL_CALL, default=TailCall.NONE, key="TailCallKind", kw_only=True)

    syntax = f"($calling_convention^)? ($tail_call^)? custom<Callee>($callee) {VARARG} {BUNDLES} {CALL_TYPES}"

    def objection_to_inlining(self) -> str | None:
        if self.op_bundle_sizes:
            return "it has operand bundles"
        return "it is marked no_inline" if self.no_inline else None

    @property
    def is_plain(self) -> bool:
        return self.tail_call is not TailCall.MUSTTAIL and not self.op_bundle_sizes

    def narrow(self, b: Builder, arguments: Sequence[bool], results: Sequence[bool]) -> None:
        self.callee_operands = list(compress(self.callee_operands, arguments))
        self.arg_attrs = kept_attributes(self.arg_attrs, arguments)
        self.res_attrs = kept_attributes(self.res_attrs, results)
        b.keep_results(self, results)


def call(function: Func, arguments: Sequence[Value]) -> Call:
    type = function.function_type
    variadic = type if type.is_variadic else None
    return Call(
        callee=function.sym_name, callee_operands=arguments, var_callee_type=variadic, result_types=type.results
    )


class CallIntrinsic(AnyCall, WithFastMath, name="llvm.call_intrinsic"):
    """Calls any of LLVM's intrinsics by its name."""

    intrin: str = prop(TEXT)
    op_bundle_operands: Sequence[Value] = operands(VALUE, default=(), kw_only=True)

    syntax = f"$intrin `(` $callee_operands `)` {BUNDLES} {CALL_TYPES}"

    def verify_signature(self) -> None:
        require(self.intrin.startswith("llvm."), "intrinsic name must start with 'llvm.'")
        super().verify_signature()


class InlineAsm(Op, name="llvm.inline_asm"):
    """Machine instructions, written as for the target's assembler."""

    asm_string: str = prop(TEXT)
    constraints: str = prop(TEXT)
    arguments: Sequence[Value] = operands(VALUE)
    has_side_effects: bool = prop(FLAG, default=False)
    is_align_stack: bool = prop(FLAG, default=False)
    tail_call_kind: TailCall = prop(TAIL_CALL, default=TailCall.NONE)
    asm_dialect: AsmDialect | None = prop(ASM_DIALECT, default=None)
    operand_attrs: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None)
    res: Value | None = output(VALUE, optional=True)

    syntax = """
        (`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
        (`tail_call_kind` `=` ` ` `<` $tail_call_kind^ `>`)? (`asm_dialect` `=` $asm_dialect^)?
        (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints $arguments
        `:` functional-type($arguments, results)
    """

    def effects(self) -> Sequence[Effect] | None:
        """Constraints such as `=*m` and `~{memory}` reach memory too."""
        uses_memory = "*" in self.constraints or "m" in self.constraints
        return None if self.has_side_effects or uses_memory else ()


class VaArg(Op, name="llvm.va_arg"):
    """The next argument of a variadic function."""

    arg: Value = operand(POINTER)
    res: Value = output(VALUE)

    syntax = "$arg attr-dict `:` functional-type($arg, $res)"
