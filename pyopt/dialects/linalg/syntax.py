"""The pieces of syntax that structured ops share."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Draft, OpParser, OpPrinter
from pyopt.ir import Type, Value


def parse_operands(p: OpParser, draft: Draft, sources: str = "inputs", destinations: str = "outputs") -> list[Type]:
    """`<{properties}> {attributes} ins(...) outs(...)`, each part optional. Returns the types of all operands."""
    if p.accept("<"):
        draft.take_attributes(p.dictionary())
        p.expect(">")
    p.attr_dict(draft)
    for keyword, field in ("ins", sources), ("outs", destinations):
        draft.names[field], draft.types[field] = (), ()
        if p.accept(keyword):
            p.expect("(")
            draft.names[field] = p.operands()
            p.expect(":")
            draft.types[field] = p.types()
            p.expect(")")
    return [*draft.types[sources], *draft.types[destinations]]


def spell_operands(p: OpPrinter, sources: Sequence[Value], destinations: Sequence[Value]) -> str:
    groups = ("ins", sources), ("outs", destinations)
    return "".join([f" {keyword}({p.values(values)} : {p.types(values)})" for keyword, values in groups if values])


def parse_dimensions(p: OpParser, draft: Draft, field: str) -> None:
    """`field = [1, 0]`"""
    p.expect(field, "=")
    draft.set(field, p.bracketed("[", p.int64))


def spell_dimensions(field: str, dims: Sequence[int]) -> str:
    return f" {field} = {list(dims)} "
