"""Ops that define a function: their signature, their syntax and their rules."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import ClassVar, Final

from pyopt.asm import Argument, Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.interfaces.calls import CallableLike, kept_attributes
from pyopt.ir import NO_ATTRIBUTES, Attributes, Builder, FunctionType, Region, Symbol, Type, spell_results, visibility
from pyopt.opdef import DICTIONARIES, FUNCTION, SYMBOL_NAME, TEXT, FunctionLike, Op, TypeKind, prop, region
from pyopt.support.diagnostics import require

_VISIBILITIES: Final = ("public", "private", "nested")
_SPELLED_IN_SIGNATURE: Final = ("sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs")

_Typed = tuple[Type, Attributes]


class FunctionSyntax(Directive):
    """`private @name(%arg: type {attributes}) -> (type {attributes}) attributes {...} {body}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.set("sym_visibility", next(filter(p.accept, _VISIBILITIES), None))
        draft.set("sym_name", p.symbol_name())
        arguments, inputs, results = parse_signature(p)
        draft.set("function_type", FunctionType(*(tuple(type for type, _ in side) for side in (inputs, results))))
        for name, side in (("arg_attrs", inputs), ("res_attrs", results)):
            if any(attributes for _, attributes in side):
                draft.set(name, [attributes for _, attributes in side])
        if p.accept("attributes"):
            attributes = p.dictionary()
            for key in _SPELLED_IN_SIGNATURE[:3]:
                require(key not in attributes, "'{}' is an inferred attribute and should not be specified", key)
            draft.take_attributes(attributes)
        if p.at("{") and not p.at("{-#"):
            body = draft.region("body", arguments)
            yield body
            require(body.region.blocks, "expected non-empty function body")

    def print(self, p: OpPrinter, op: Function) -> Printing:
        visibility = f" {op.sym_visibility}" if op.sym_visibility else ""
        p.write(f"{visibility} {SYMBOL_NAME.spell(op.props['sym_name'], p)}")
        p.write(spell_function_signature(p, op.body, op.function_type, op.arg_attrs, op.res_attrs))
        p.write(p.attr_dict(op, _SPELLED_IN_SIGNATURE, keyword=True))
        if op.body.blocks:
            p.write(" ")
            yield p.region(op.body, arguments=False)


def parse_signature(p: OpParser) -> tuple[list[Argument], list[_Typed], list[_Typed]]:
    """The named arguments, if they have names, and the inputs and results with their attributes."""

    def typed() -> _Typed:
        type, attributes = p.type(), p.optional_dictionary()
        if p.at("loc"):
            p.location()
        return type, attributes

    start = p.position
    p.expect("(")
    is_named, p.position = p.at("%"), start
    arguments = p.bracketed("(", p.argument) if is_named else []
    inputs = [(each.type, each.attrs) for each in arguments] if is_named else p.bracketed("(", typed)
    if not p.accept("->"):
        return arguments, inputs, []
    return arguments, inputs, p.bracketed("(", typed) if p.at("(") else [(p.type(), NO_ATTRIBUTES)]


def spell_function_signature(
    p: OpPrinter,
    body: Region,
    type: FunctionType,
    arg_attrs: Sequence[Attributes] | None,
    res_attrs: Sequence[Attributes] | None,
) -> str:
    def typed(types: Sequence[Type], attributes: Sequence[Attributes]) -> str:
        return ", ".join(p(each) + p.dictionary(own) for each, own in zip(types, attributes, strict=True))

    arg_attrs = arg_attrs or [NO_ATTRIBUTES] * len(type.inputs)
    inputs = (
        ", ".join(map(p.argument, body.entry.arguments, arg_attrs)) if body.blocks else typed(type.inputs, arg_attrs)
    )
    if res_attrs and any(res_attrs):
        return f"({inputs}) -> ({typed(type.results, res_attrs)})"
    return f"({inputs}) -> {spell_results(type.results, p)}" if type.results else f"({inputs})"


class Function(Op, CallableLike, traits=(FunctionLike, Symbol)):
    sym_name: str = prop(SYMBOL_NAME)
    function_type: FunctionType = prop(TypeKind(FUNCTION))
    sym_visibility: str | None = prop(TEXT, default=None)
    arg_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    res_attrs: Sequence[Attributes] | None = prop(DICTIONARIES, default=None)
    body: Region = region()

    syntax: ClassVar[object] = FunctionSyntax()

    @property
    def callable_body(self) -> Region:
        return self.body

    def narrow(self, b: Builder, arguments: Sequence[bool], results: Sequence[bool]) -> None:
        """Keep only these arguments and results. The caller sees to the returns and the calls."""
        old = self.function_type
        self.function_type = type(old)(tuple(compress(old.inputs, arguments)), tuple(compress(old.results, results)))
        self.arg_attrs = kept_attributes(self.arg_attrs, arguments)
        self.res_attrs = kept_attributes(self.res_attrs, results)
        b.keep_arguments(self.body.entry, arguments)

    def verify_signature(self) -> None:
        type = self.function_type
        for noun, lists, types in (("argument", self.arg_attrs, type.inputs), ("result", self.res_attrs, type.results)):
            require(lists is None or len(lists) == len(types), "expects one dictionary of attributes for each {}", noun)
            is_prefixed = all("." in key for attributes in lists or () for key in attributes)
            require(is_prefixed, "{}s may only have dialect attributes", noun)

    def verify(self) -> None:
        if not self.body.blocks:
            require(visibility(self) != "public", "symbol declaration cannot have public visibility")
            return
        actual, declared = self.body.entry.argument_types, self.function_type.inputs
        require(
            actual == declared, "entry block arguments {} must match the signature {}", list(actual), list(declared)
        )
