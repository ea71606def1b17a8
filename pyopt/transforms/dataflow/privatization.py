"""Hides symbols, so that other passes may change or remove them."""

from __future__ import annotations

from collections.abc import Collection

from pyopt.ir import Builder, Operation, StringAttr, Symbol, symbol_name
from pyopt.opdef import Op


def privatize_symbols(table: Operation, excluded: Collection[str]) -> None:
    """Those in the tables inside it stay as they are."""
    private = {"sym_visibility": StringAttr("private")}
    for op in table.children():
        if isinstance(op, Op) and op.has(Symbol) and (name := symbol_name(op)) is not None and name not in excluded:
            if "sym_visibility" in op.schema.keys:
                op.props = {**op.props, **private}
            else:
                op.attrs = {**op.attrs, **private}
            Builder.before(op).modified(op)
