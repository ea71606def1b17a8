"""The `ins(...) outs(...)` that structured ops share."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Draft, OpParser, OpPrinter
from pyopt.ir import Value


def parse_operands(p: OpParser, draft: Draft, sources: str = "inputs", destinations: str = "outputs") -> None:
    for keyword, field in ("ins", sources), ("outs", destinations):
        if p.accept(keyword):
            p.expect("(")
            draft.names[field] = p.operands()
            p.expect(":")
            draft.types[field] = p.types()
            p.expect(")")


def spell_operands(p: OpPrinter, sources: Sequence[Value], destinations: Sequence[Value]) -> str:
    groups = ("ins", sources), ("outs", destinations)
    return "".join([f" {keyword}({p.values(values)} : {p.types(values)})" for keyword, values in groups if values])
