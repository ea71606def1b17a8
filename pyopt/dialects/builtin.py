"""The builtin dialect."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir import Region, Symbol, SymbolTable, Value, types_of
from pyopt.opdef import (
    SYMBOL_NAME,
    TEXT,
    AffineScope,
    FoldResult,
    GraphRegions,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    Op,
    Pure,
    SingleBlock,
    operands,
    outputs,
    prop,
    region,
)
from pyopt.support.diagnostics import require


class Module(
    Op,
    name="builtin.module",
    traits=(
        AffineScope,
        GraphRegions,
        IsolatedFromAbove,
        NoRegionArguments,
        NoTerminator,
        SingleBlock,
        Symbol,
        SymbolTable,
    ),
):
    """A container of symbols."""

    sym_name: str | None = prop(SYMBOL_NAME, default=None)
    sym_visibility: str | None = prop(TEXT, default=None)
    body: Region = region()

    syntax = "($sym_name^)? attr-dict-with-keyword $body"
    default_dialect = "builtin"

    def verify(self) -> None:
        for key in self.attrs:
            require("." in key, "can only contain attributes with dialect-prefixed names, found: '{}'", key)


class UnrealizedConversionCast(Op, name="builtin.unrealized_conversion_cast", traits=(Pure,)):
    """Stands between two type systems while a conversion is incomplete."""

    inputs: Sequence[Value] = operands()
    converted: Sequence[Value] = outputs()

    syntax = "($inputs^ `:` type($inputs))? `to` type($converted) attr-dict"

    def verify_signature(self) -> None:
        require(self.results, "expected at least one result for cast operation")

    def fold(self) -> FoldResult:
        if types_of(self.inputs) == self.result_types:
            return self.inputs
        inner = self.inputs[0].defined_by(UnrealizedConversionCast) if self.inputs else None
        if inner and inner.results == self.inputs and types_of(inner.inputs) == self.result_types:
            return inner.inputs
        return None
