"""A TOSA op as it was written: any operands, and any attributes. It lives only while a file is read."""

from collections.abc import Sequence
from functools import cache
from types import new_class
from typing import ClassVar

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, Parsing
from pyopt.ir import Attribute, Region, Value
from pyopt.opdef import Op, operands, outputs, region


class Keyword(ir.StringAttr):
    """The member of an enum, without the quotes that it had until LLVM 22."""


class Witness:
    saw_other_release = False
    """Whether anything in the file was not as LLVM 22 spells it."""


class _AnySyntax(Directive):
    """Attributes stand in a dictionary or, from LLVM 23 on, in clauses such as `axis(0)` and `mode<BILINEAR>`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.operands = p.operands()
        attributes: dict[str, Attribute] = {}
        while p.at_pattern(r"[a-z_0-9]+\s*[(<]"):
            key, opener = p.keyword(), p.one_of("(", "<")
            attributes[key] = p.before(")" if opener == "(" else ">", lambda: _value(p))
            assert isinstance(p, Witness)
            p.saw_other_release = True
        if p.at("{"):
            attributes |= p.bracketed("{", lambda: _entry(p))
        draft.take_attributes(attributes)
        p.expect(":")
        draft.operand_types, draft.result_types = p.signature()


def _entry(p: OpParser) -> tuple[str, Attribute]:
    key = p.string() if p.at('"') else p.keyword()
    return key, _value(p) if p.accept("=") else ir.UNIT


def _value(p: OpParser) -> Attribute:
    return Keyword(p.keyword()) if p.at_pattern("[A-Z]") else p.attribute()


class Foreign(Op):
    inputs: Sequence[Value] = operands()
    produced: Sequence[Value] = outputs()

    syntax: ClassVar[object] = _AnySyntax()


@cache
def foreign(name: str) -> type[Foreign]:
    return new_class("Foreign", (Foreign,), {"name": name})


class _UntypedIfSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.operands, draft.operand_types = [p.operand()], [ir.TensorType((), ir.i1)]
        draft.result_types = p.arrow_types()
        yield draft.region("then_graph")
        p.expect("else")
        yield draft.region("else_graph")
        p.attr_dict(draft)


class UntypedIf(Foreign, name="tosa.cond_if"):
    """Before LLVM 21, custom syntax left out the type of the condition."""

    then_graph: Region = region()
    else_graph: Region = region()

    syntax = _UntypedIfSyntax()
