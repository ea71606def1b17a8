"""Functions, calls and returns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from pyopt import ir
from pyopt.asm import Argument, Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects.llvm.arithmetic import WithFastMath
from pyopt.dialects.llvm.branches import Br
from pyopt.dialects.llvm.flags import (
    CALLING_CONVENTION,
    LINKAGE,
    TAIL_CALL,
    UNNAMED_ADDRESS,
    VISIBILITY,
    CallingConvention,
    Linkage,
    TailCall,
    UnnamedAddress,
    Visibility,
)
from pyopt.dialects.llvm.types import VALUE, FunctionType, VoidType
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.functions import Function, spell_function_signature
from pyopt.ir import NO_ATTRIBUTES, Attribute, Attributes, Block, Region, Symbols, Type, Value, types_of
from pyopt.opdef import (
    ATTRIBUTE,
    DICTIONARIES,
    FLAG,
    I32_ARRAY,
    I64,
    SYMBOL_USE,
    TEXT,
    AffineScope,
    AllocationScope,
    ArrayKind,
    Kind,
    Op,
    Pure,
    ReturnLike,
    TypeKind,
    instance_of,
    operand,
    operands,
    output,
    prop,
)
from pyopt.support.diagnostics import Invalid, require

_SIGNATURE: Final = TypeKind(instance_of("LLVM function type", FunctionType))
_KEYWORDS: Final[dict[str, Kind[Any]]] = {
    "linkage": LINKAGE,
    "visibility_": VISIBILITY,
    "unnamed_addr": UNNAMED_ADDRESS,
    "CConv": CALLING_CONVENTION,
}
_SPELLED_APART: Final = (*_KEYWORDS, "sym_name", "function_type", "arg_attrs", "res_attrs")

_Attributed = tuple[Type, Attributes]


def _parse_attributed(p: OpParser) -> _Attributed:
    return p.type(), p.optional_dictionary()


def _parse_results(p: OpParser) -> list[_Attributed]:
    return p.bracketed("(", lambda: _parse_attributed(p)) if p.at("(") else [(p.type(), NO_ATTRIBUTES)]


def _take_attributes(draft: Draft, name: str, attributed: Sequence[_Attributed]) -> tuple[Type, ...]:
    """File the attributes under `name`, and return the types."""
    if any(attributes for _, attributes in attributed):
        draft.set(name, [attributes for _, attributes in attributed])
    return tuple(type for type, _ in attributed)


class FuncSyntax(Directive):
    """`internal fastcc @name(%arg: type {attributes}, ...) -> type attributes {...} {body}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        for key, kind in _KEYWORDS.items():
            if kind.is_next(p):
                draft.props = {**draft.props, key: kind.parse(p)}
        draft.set("sym_name", p.symbol_name())
        arguments = self._parse_signature(p, draft)
        p.attr_dict(draft, keyword=True)
        if p.at("{") and not p.at("{-#"):
            yield draft.region("body", arguments)

    def _parse_signature(self, p: OpParser, draft: Draft) -> list[Argument]:
        arguments: list[Argument] = []

        def parse_input() -> _Attributed | None:
            if not p.at("%"):
                return None if p.accept("...") else _parse_attributed(p)
            arguments.append(argument := p.argument())
            return argument.type, argument.attrs

        inputs = p.bracketed("(", parse_input)
        require(None not in inputs[:-1], "variadic arguments must be in the end of the argument list")
        types = _take_attributes(draft, "arg_attrs", list(filter(None, inputs)))
        require(len(arguments) in (0, len(types)), "expected a name for every argument, or for none")
        results = _take_attributes(draft, "res_attrs", _parse_results(p)) if p.accept("->") else ()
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
        p.write(f"{inputs[:-1]}{', ' * bool(type.inputs)}...)" if type.is_variadic else inputs)
        p.write(results.removeprefix("()") + p.attr_dict(op, _SPELLED_APART, keyword=True))
        if op.body.blocks:
            p.write(" ")
            yield p.region(op.body, arguments=False)


class _Callable(Op):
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


class Func(Function, _Callable, name="llvm.func", traits=(AffineScope, AllocationScope)):
    """A function, or without a body the declaration of one."""

    function_type: FunctionType = prop(_SIGNATURE)
    linkage: Linkage = prop(LINKAGE, default=Linkage.EXTERNAL)
    visibility: Visibility = prop(VISIBILITY, default=Visibility.DEFAULT, key="visibility_")
    unnamed_addr: UnnamedAddress = prop(UNNAMED_ADDRESS, default=UnnamedAddress.NONE)
    dso_local: bool = prop(FLAG, default=False)
    optimize_none: bool = prop(FLAG, default=False)
    alignment: int | None = prop(I64, default=None)
    section: str | None = prop(TEXT, default=None)
    target_cpu: str | None = prop(TEXT, default=None)
    tune_cpu: str | None = prop(TEXT, default=None)
    passthrough: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None)

    syntax = FuncSyntax()

    def objection_to_inlining(self) -> str | None:
        if self.no_inline or self.optimize_none:
            return "it is marked no_inline or optimize_none"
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


class CallTypes(Directive):
    """`(type {attributes}) -> type`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        inputs = p.bracketed("(", lambda: _parse_attributed(p))
        p.expect("->")
        draft.types["callee_operands"] = _take_attributes(draft, "arg_attrs", inputs)
        draft.result_types = _take_attributes(draft, "res_attrs", _parse_results(p))

    def print(self, p: OpPrinter, op: Call) -> None:
        p.write(spell_function_signature(p, Region(), op.signature, op.arg_attrs, op.res_attrs))
        p.write(" -> ()" * (not op.results))


class Call(_Callable, WithFastMath, CallLike, name="llvm.call"):
    """Calls an `llvm.func` by name."""

    callee: str = prop(SYMBOL_USE)
    callee_operands: Sequence[Value] = operands(VALUE)
    op_bundle_operands: Sequence[Value] = operands(VALUE, default=())
    op_bundle_sizes: Sequence[int] = prop(I32_ARRAY, default=())
    var_callee_type: FunctionType | None = prop(_SIGNATURE, default=None)
    tail_call: TailCall = prop(TAIL_CALL, default=TailCall.NONE, key="TailCallKind")
    arg_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    res_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    result: Value | None = output(VALUE, optional=True)

    syntax = """
        ($calling_convention^)? ($tail_call^)? $callee `(` $callee_operands `)` (`vararg` `(` $var_callee_type^ `)`)?
        attr-dict `:` custom<CallTypes>($arg_attrs, $res_attrs)
    """
    directives = (CallTypes,)

    @property
    def called(self) -> str:
        return self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.callee_operands

    def objection_to_inlining(self) -> str | None:
        return "it is marked no_inline" if self.no_inline else None

    @property
    def signature(self) -> ir.FunctionType:
        return ir.FunctionType(types_of(self.operands), types_of(self.results))

    def verify_signature(self) -> None:
        require(not self.op_bundle_operands and not self.op_bundle_sizes, "has operand bundles, which pyopt lacks")
        for lists, values in (self.arg_attrs, self.operands), (self.res_attrs, self.results):
            require(lists is None or len(lists) == len(values), "expects one dictionary of attributes for each value")

    def verify_symbols(self, symbols: Symbols) -> None:
        function = symbols.lookup(self, self.callee)
        if not isinstance(function, Func):
            raise Invalid(f"'{self.callee}' does not reference a valid LLVM function")
        own, declared = self.signature, function.function_type
        require(self.var_callee_type or not declared.is_variadic, "missing var_callee_type attribute for vararg call")
        inputs = own.inputs[: len(declared.inputs)] if declared.is_variadic else own.inputs
        fits = inputs == declared.inputs and own.results == declared.results
        require(fits, "uses @{} as {}, but it is {}", self.callee, own, declared)
