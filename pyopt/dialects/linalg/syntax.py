"""The pieces of syntax that structured ops share."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Draft, OpParser, OpPrinter
from pyopt.ir import Type, Value


def parse_operands(p: OpParser, draft: Draft, sources: str = "inputs", destinations: str = "outputs") -> list[Type]:
    """`<{properties}> {attributes} ins(...) outs(...)`, each part optional. Returns the types of all operands."""
    if p.accept("<"):
        draft.take_attributes(p.before(">", p.dictionary))
    p.attr_dict(draft)
    for keyword, field in ("ins", sources), ("outs", destinations):
        if p.accept(keyword):
            p.expect("(")
            draft.names[field] = p.operands()
            p.expect(":")
            draft.types[field] = p.types()
            p.expect(")")
        else:
            draft.names[field] = draft.types[field] = ()
    return [*draft.types[sources], *draft.types[destinations]]


def spell_operands(p: OpPrinter, sources: Sequence[Value], destinations: Sequence[Value]) -> str:
    ins = f" ins({p.values(sources)} : {p.types(sources)})" if sources else ""
    return f"{ins} outs({p.values(destinations)} : {p.types(destinations)})" if destinations else ins


def parse_dimensions(p: OpParser, draft: Draft, field: str) -> None:
    """`field = [1, 0]`"""
    p.expect(field, "=")
    draft.set(field, p.bracketed("[", p.int64))


def spell_dimensions(field: str, dims: Sequence[int]) -> str:
    return f" {field} = {list(dims)} "
