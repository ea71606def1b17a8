"""Functions and returns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from pyopt import ir
from pyopt.asm import Argument, Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects.llvm.branches import Br
from pyopt.dialects.llvm.flags import (
    CALLING_CONVENTION,
    LINKAGE,
    UNNAMED_ADDRESS,
    VISIBILITY,
    CallingConvention,
    Linkage,
    UnnamedAddress,
    Visibility,
)
from pyopt.dialects.llvm.metadata import (
    FRAME_POINTER,
    MEMORY_EFFECTS,
    TARGET_FEATURES,
    UNWIND_TABLE,
    VSCALE_RANGE,
    Metadata,
)
from pyopt.dialects.llvm.types import VALUE, FunctionType, VoidType
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.functions import Function, spell_function_signature
from pyopt.ir import NO_ATTRIBUTES, Attribute, Attributes, Block, Region, SymbolRefAttr, Type, Value, types_of
from pyopt.opdef import (
    ATTRIBUTE,
    BOOLEAN,
    FLAG,
    I32,
    I64,
    SYMBOL_USE,
    TEXT,
    AffineScope,
    AllocationScope,
    ArrayKind,
    AttributeKind,
    Kind,
    Op,
    Pure,
    ReturnLike,
    TypeKind,
    instance_of,
    operand,
    prop,
)
from pyopt.support.diagnostics import require

SIGNATURE: Final = TypeKind(instance_of("LLVM function type", FunctionType))
_KEYWORDS: Final[dict[str, Kind[Any]]] = {
    "linkage": LINKAGE,
    "visibility_": VISIBILITY,
    "unnamed_addr": UNNAMED_ADDRESS,
    "CConv": CALLING_CONVENTION,
}
_SPELLED_APART: Final = (*_KEYWORDS, "sym_name", "function_type", "arg_attrs", "res_attrs", "comdat", "vscale_range")

COMDAT: Final = AttributeKind("a symbol reference", SymbolRefAttr)

_Attributed = tuple[Type, Attributes]


def parse_attributed(p: OpParser) -> _Attributed:
    return p.type(), p.optional_dictionary()


def parse_results(p: OpParser) -> list[_Attributed]:
    return p.bracketed("(", lambda: parse_attributed(p)) if p.at("(") else [(p.type(), NO_ATTRIBUTES)]


def take_attributes(draft: Draft, name: str, attributed: Sequence[_Attributed]) -> tuple[Type, ...]:
    """File the attributes under `name`, and return the types."""
    if any(attributes for _, attributes in attributed):
        draft.set(name, [attributes for _, attributes in attributed])
    return tuple(type for type, _ in attributed)


def parse_comdat(p: OpParser, draft: Draft) -> None:
    if p.accept("comdat"):
        p.expect("(")
        draft.set("comdat", p.before(")", p.attribute))


def spell_comdat(p: OpPrinter, comdat: Attribute | None) -> str:
    return f" comdat({p(comdat)})" if comdat else ""


def _parse_vscale_range(p: OpParser, draft: Draft) -> None:
    if p.accept("vscale_range"):
        p.expect("(")
        least, most = (I32.encode(p.before(closer, p.integer)) for closer in ",)")
        draft.set("vscale_range", VSCALE_RANGE.of("<", "minRange = ", least, ", ", "maxRange = ", most, ">"))


def _spell_vscale_range(bounds: Metadata | None) -> str:
    numbers = [str(piece.value) for piece in bounds.pieces if isinstance(piece, ir.IntegerAttr)] if bounds else []
    return f" vscale_range({', '.join(numbers)})" if numbers else ""


class FuncSyntax(Directive):
    """`internal fastcc @name(%arg: type {attributes}, ...) -> type attributes {...} {body}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        for key, kind in _KEYWORDS.items():
            if kind.is_next(p):
                draft.props = {**draft.props, key: kind.parse(p)}
        draft.set("sym_name", p.symbol_name())
        arguments = self._parse_signature(p, draft)
        _parse_vscale_range(p, draft)
        parse_comdat(p, draft)
        p.attr_dict(draft, keyword=True)
        if p.at("{") and not p.at("{-#"):
            yield draft.region("body", arguments)

    def _parse_signature(self, p: OpParser, draft: Draft) -> list[Argument]:
        arguments: list[Argument] = []

        def parse_input() -> _Attributed | None:
            if not p.at("%"):
                return None if p.accept("...") else parse_attributed(p)
            argument = p.argument()
            arguments.append(argument)
            return argument.type, argument.attrs

        inputs = p.bracketed("(", parse_input)
        require(None not in inputs[:-1], "variadic arguments must be in the end of the argument list")
        types = take_attributes(draft, "arg_attrs", list(filter(None, inputs)))
        require(len(arguments) in (0, len(types)), "expected a name for every argument, or for none")
        results = take_attributes(draft, "res_attrs", parse_results(p)) if p.accept("->") else ()
        draft.set("function_type", FunctionType(types, () if results == (VoidType(),) else results, None in inputs))
        return arguments

    def print(self, p: OpPrinter, op: Func) -> Printing:
        for key, kind in _KEYWORDS.items():
            if op.props.get(key) not in (None, op.schema.defaults[key]):
                p.write(f" {kind.spell(op.props[key], p)}")
        p.write(f" {p(ir.SymbolRefAttr(op.sym_name))}")
        type = op.function_type
        inputs = spell_function_signature(p, op.body, ir.FunctionType(type.inputs, ()), op.arg_attrs, None)
        results = spell_function_signature(p, Region(), ir.FunctionType((), type.results), None, op.res_attrs)
        if type.is_variadic:
            inputs = f"{inputs[:-1]}, ...)" if type.inputs else "(...)"
        p.write(inputs + results.removeprefix("()") + _spell_vscale_range(op.vscale_range))
        p.write(spell_comdat(p, op.comdat) + p.attr_dict(op, _SPELLED_APART, keyword=True))
        if op.body.blocks:
            p.write(" ")
            yield p.region(op.body, arguments=False)


class WithCallAttributes(Op):
    """What a function and a call may both say."""

    calling_convention: CallingConvention = prop(
        CALLING_CONVENTION, default=CallingConvention.CCC, key="CConv", kw_only=True
    )
    convergent: bool = prop(FLAG, default=False, kw_only=True)
    no_inline: bool = prop(FLAG, default=False, kw_only=True)
    always_inline: bool = prop(FLAG, default=False, kw_only=True)
    inline_hint: bool = prop(FLAG, default=False, kw_only=True)
    no_unwind: bool = prop(FLAG, default=False, kw_only=True)
    will_return: bool = prop(FLAG, default=False, kw_only=True)
    memory_effects: Metadata | None = prop(MEMORY_EFFECTS, default=None, kw_only=True)


class Linked(Op):
    """A symbol that the linker sees."""

    linkage: Linkage = prop(LINKAGE, default=Linkage.EXTERNAL, kw_only=True)
    visibility: Visibility = prop(VISIBILITY, default=Visibility.DEFAULT, key="visibility_", kw_only=True)
    unnamed_addr: UnnamedAddress = prop(UNNAMED_ADDRESS, default=UnnamedAddress.NONE, kw_only=True)
    dso_local: bool = prop(FLAG, default=False, kw_only=True)


class Func(Function, Linked, WithCallAttributes, name="llvm.func", traits=(AffineScope, AllocationScope)):
    """A function, or without a body the declaration of one."""

    function_type: FunctionType = prop(SIGNATURE)
    optimize_none: bool = prop(FLAG, default=False)
    alignment: int | None = prop(I64, default=None)
    section: str | None = prop(TEXT, default=None)
    target_cpu: str | None = prop(TEXT, default=None)
    tune_cpu: str | None = prop(TEXT, default=None)
    passthrough: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None)
    comdat: SymbolRefAttr | None = prop(COMDAT, default=None)
    personality: str | None = prop(SYMBOL_USE, default=None)
    garbage_collector: str | None = prop(TEXT, default=None, key="garbageCollector")
    function_entry_count: int | None = prop(I64, default=None)
    frame_pointer: Metadata | None = prop(FRAME_POINTER, default=None)
    uwtable_kind: Metadata | None = prop(UNWIND_TABLE, default=None)
    target_features: Metadata | None = prop(TARGET_FEATURES, default=None)
    vscale_range: Metadata | None = prop(VSCALE_RANGE, default=None)
    prefer_vector_width: str | None = prop(TEXT, default=None)
    no_infs_fp_math: int | None = prop(BOOLEAN, default=None)
    no_nans_fp_math: int | None = prop(BOOLEAN, default=None)
    no_signed_zeros_fp_math: int | None = prop(BOOLEAN, default=None)
    denormal_fp_math: str | None = prop(TEXT, default=None)
    fp_contract: str | None = prop(TEXT, default=None)
    arm_in_za: bool = prop(FLAG, default=False)
    arm_inout_za: bool = prop(FLAG, default=False)
    arm_locally_streaming: bool = prop(FLAG, default=False)
    arm_new_za: bool = prop(FLAG, default=False)
    arm_out_za: bool = prop(FLAG, default=False)
    arm_preserves_za: bool = prop(FLAG, default=False)
    arm_streaming: bool = prop(FLAG, default=False)
    arm_streaming_compatible: bool = prop(FLAG, default=False)
    denormal_fp_math_f32: str | None = prop(TEXT, default=None)
    instrument_function_entry: str | None = prop(TEXT, default=None)
    instrument_function_exit: str | None = prop(TEXT, default=None)
    reciprocal_estimates: str | None = prop(TEXT, default=None)
    intel_reqd_sub_group_size: Attribute | None = prop(ATTRIBUTE, default=None)
    reqd_work_group_size: Attribute | None = prop(ATTRIBUTE, default=None)
    vec_type_hint: Attribute | None = prop(ATTRIBUTE, default=None)
    work_group_size_hint: Attribute | None = prop(ATTRIBUTE, default=None)

    syntax = FuncSyntax()

    def objection_to_inlining(self) -> str | None:
        if self.no_inline or self.optimize_none:
            return "it is marked no_inline or optimize_none"
        return self._hidden_work()

    @property
    def is_opaque(self) -> bool:
        # A guaranteed tail call ties the signature to that of its callee.
        return bool(self._hidden_work()) or any(isinstance(op, CallLike) and not op.is_plain for op in self.children())

    def _hidden_work(self) -> str | None:
        if self.function_type.is_variadic:
            return "it is variadic"
        if self.linkage in (Linkage.WEAK, Linkage.LINKONCE):
            return "the linker may replace it"
        if any("llvm.byval" in attributes for attributes in self.arg_attrs or ()):
            return "it takes a copy of an argument"
        return None

    def jump(self, target: Block, values: Sequence[Value]) -> Op:
        return Br(target, values)

    def verify(self) -> None:
        require(self.linkage is not Linkage.COMMON, "functions cannot have 'common' linkage")
        if self.body.blocks:
            super().verify()
        else:
            is_external = self.linkage in (Linkage.EXTERNAL, Linkage.EXTERN_WEAK)
            require(is_external, "external functions must have 'external' or 'extern_weak' linkage")


class Return(Op, name="llvm.return", traits=(Pure, ReturnLike)):
    """Ends a function and gives its result."""

    arg: Value | None = operand(VALUE, default=None)

    syntax = "attr-dict ($arg^ `:` type($arg))?"

    def verify(self) -> None:
        if isinstance(function := self.parent, Function):
            given, declared = list(types_of(self.operands)), list(function.function_type.results)
            require(given == declared, "returns {}, but @{} declares {}", given, function.sym_name, declared)
