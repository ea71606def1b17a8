"""`vector.print`."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import Final

from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.ir import Value
from pyopt.opdef import FLOAT, INDEX, INTEGER, TEXT, VECTOR, Access, DialectEnum, Effect, Op, operand, prop
from pyopt.support.diagnostics import require


class Punctuation(Enum):
    NO_PUNCTUATION = auto()
    NEWLINE = auto()
    COMMA = auto()
    OPEN = auto()
    CLOSE = auto()


PUNCTUATION: Final = DialectEnum(Punctuation, "#vector.punctuation")


class PrintClauses(Directive):
    """`str "text"` and `punctuation <comma>`, in either order."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        pending = {"str": "stringLiteral", "punctuation": "punctuation"}
        while word := next(filter(p.accept, pending), None):
            key = pending.pop(word)
            draft.props = {**draft.props, key: draft.definition.schema.props[key].kind.parse(p)}

    def print(self, p: OpPrinter, op: Print) -> None:
        if op.string_literal is not None:
            p.write(f" str {p(op.props['stringLiteral'])}")
        if op.punctuation is not Punctuation.NEWLINE:
            p.write(f" punctuation <{PUNCTUATION.keyword(op.punctuation)}>")


class Print(Op, name="vector.print"):
    """Writes a value, a string or a punctuation mark to standard output."""

    source: Value | None = operand(VECTOR | INTEGER | INDEX | FLOAT, default=None)
    punctuation: Punctuation = prop(PUNCTUATION, default=Punctuation.NEWLINE)
    string_literal: str | None = prop(TEXT, default=None, key="stringLiteral")

    syntax = "($source^ `:` type($source))? `` custom<PrintClauses>($string_literal, $punctuation) attr-dict"
    directives = (PrintClauses,)

    def effects(self) -> Sequence[Effect]:
        return (Effect(Access.WRITE),)

    def verify_signature(self) -> None:
        is_alone = not self.source and self.punctuation is Punctuation.NEWLINE
        require(self.string_literal is None or is_alone, "cannot have a source or punctuation when it prints a string")
