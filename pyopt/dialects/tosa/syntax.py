"""The two forms in which nearly all TOSA operators are written."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.ir import Attribute
from pyopt.opdef import DialectEnum, EnumAttr, Op
from pyopt.support.strings import quote_unless_bare

PLAIN_SYNTAX: Final = "operands attr-dict `:` functional-type(operands, results)"
_WITHOUT_KEYWORDS: Final = r'\{(?:[^{}="/]++|= [-a-z0-9])*+\}'


class _BareEnumSyntax(Directive):
    """The plain form, except that an enum in the dictionary is only its keyword: `{nan_mode = IGNORE}`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.operands = p.operands()
        if p.at_pattern(_WITHOUT_KEYWORDS):
            draft.take_attributes(p.dictionary())
        elif p.at("{"):
            draft.take_attributes(parse_bare_enums(p, draft.definition))
        p.expect(":")
        draft.operand_types, draft.result_types = p.signature()

    def print(self, p: OpPrinter, op: Op) -> None:
        texts = {}
        for key, value in op.props.items():
            if value is not op.schema.props[key].default_attribute:
                texts[key] = value.member.value if isinstance(value, EnumAttr) else p(value)
        for key, value in op.attrs.items():
            texts[key] = p(value)
        entries = [f"{quote_unless_bare(key)} = {text}" for key, text in sorted(texts.items())]
        dictionary = f" {{{', '.join(entries)}}}" if entries else ""
        p.write(f" {p.values(op.operands)}{dictionary} : {p.signature(op.operands, op.results)}")


def parse_bare_enums(p: OpParser, definition: type[Op]) -> dict[str, Attribute]:
    entries: dict[str, Attribute] = {}

    def entry() -> None:
        start, key = p.position, p.string() if p.at('"') else p.keyword()
        if key in entries:
            raise p.error(f"duplicate key '{key}' in dictionary attribute", start)
        field = definition.schema.props.get(key)
        if not p.accept("="):
            entries[key] = ir.UNIT
        else:
            entries[key] = field.kind.parse(p) if field and isinstance(field.kind, DialectEnum) else p.attribute()

    p.bracketed("{", entry)
    return entries


BARE_ENUM_SYNTAX: Final = _BareEnumSyntax()
