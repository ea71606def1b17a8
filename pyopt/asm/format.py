"""Compiles an op's format string, on first use, into the directives that parse and print it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from pyopt.asm import directives
from pyopt.asm.directives import Directive, Series, Text
from pyopt.asm.scanner import Scanner
from pyopt.opdef import FLAG, Field, Group, Op, Property
from pyopt.support.memo import memoized
from pyopt.support.source import Source

_BY_STORAGE = {"operands": directives.Operands, "regions": directives.Regions, "successors": directives.Successors}


@memoized
def syntax_of(definition: type[Op]) -> Directive:
    if isinstance(definition.syntax, Directive):
        return definition.syntax
    source = Source(str(definition.syntax).encode(), f"<the syntax of {definition.name}>")
    return _Compiler(definition).compile(_FormatScanner(source).parse("format"))


class _FormatScanner(Scanner):
    def _continues(self, choices: Collection[str]) -> bool:
        return self.position < len(self.text)


class _Compiler:
    """Spaces are settled here, by MLIR's rules, from what each element follows."""

    def __init__(self, definition: type[Op]) -> None:
        self._definition = definition
        self._attr_dicts: list[directives.AttrDict] = []
        self._anchor: Directive | None = None
        self._wants_space = True
        self._after_punctuation = False

    def compile(self, tree: Any) -> Series:
        series = self._series(tree)
        if len(self._attr_dicts) != 1:
            raise TypeError(f"the syntax of {self._definition.name} must have one attr-dict")
        schema = self._definition.schema
        unspelled = {key for key, field in schema.props.items() if field.name not in series.fields}
        self._attr_dicts[0].elided = schema.keys - unspelled
        return series

    def _series(self, tree: Any) -> Series:
        series = directives.SeriesWithRegions if self._definition.schema.regions else Series
        return series([directive for element in tree.children for directive in self._element(element)])

    def _element(self, tree: Any) -> Iterator[Directive]:
        children = tree.children
        match tree.rule.removeprefix("format_"):
            case "literal":
                yield self._text(children[0].value[1:-1])
            case "attr_dict" | "attr_dict_with_keyword" as kind:
                self._attr_dicts.append(directives.AttrDict(keyword=kind != "attr_dict"))
                self._after_punctuation = False
                yield self._attr_dicts[-1]
            case "group":
                yield self._group(*children)
            case kind:
                directive = self._directive(kind, children)
                if kind in ("variable", "type", "custom") and children[-1]:
                    self._anchor = directive
                field = self._field(children[0].value) if kind == "variable" else None
                if not (isinstance(field, Property) and field.kind is FLAG):  # A flag is only its keyword.
                    if self._wants_space or not self._after_punctuation:
                        yield Text("", " ")
                    self._wants_space, self._after_punctuation = True, False
                yield directive

    def _text(self, literal: str) -> Text:
        if not literal.strip():
            self._wants_space, self._after_punctuation = False, not literal
            return Text("", literal)
        hugs = len(literal) == 1 and literal in (">)}]," if self._after_punctuation else "<>(){}[],")
        space = " " if self._wants_space and not hugs else ""
        self._wants_space = literal not in ("<", "(", "{", "[")
        self._after_punctuation = not literal[0].isidentifier()
        return Text(literal, space + literal)

    def _group(self, present: Any, absent: Any) -> Directive:
        outer, self._anchor = self._anchor, None
        series = self._series(present)
        anchor, self._anchor = self._anchor, outer
        if anchor is None:
            raise TypeError(f"an optional group in the syntax of {self._definition.name} has no anchor (^)")
        return directives.OptionalGroup(anchor, series, self._series(absent) if absent else None)

    def _directive(self, kind: str, children: list[Any]) -> Directive:
        match kind:
            case "variable":
                field = self._field(children[0].value)
                if isinstance(field, Property):
                    return directives.PropertyValue(field)
                assert isinstance(field, Group)
                if (field.storage, field.arity) == ("operands", "one"):
                    return directives.Operand(field)
                return _BY_STORAGE[field.storage](field)
            case "operands":
                return directives.AllOperands()
            case "type":
                group = self._group_field(children[0])
                return directives.Types(group) if group else directives.AllTypes(self._typed(children[0]))
            case "functional_type":
                return directives.FunctionalType(*map(self._typed, children))
        name, *arguments, _ = children
        known = {directive.__name__: directive for directive in self._definition.directives}
        if name.value not in known:
            raise TypeError(f"{self._definition.name} must list {name.value} in its `directives`")
        custom: Directive = known[name.value](*(self._field(argument.value).name for argument in arguments))
        return custom

    def _typed(self, name: str) -> directives.Typed:
        return directives.Typed(name.removeprefix("$"), self._group_field(name))

    def _group_field(self, name: str) -> Group | None:
        field = self._field(name) if name.startswith("$") else None
        return field if isinstance(field, Group) else None

    def _field(self, name: str) -> Field:
        if (field := self._definition.schema.fields.get(name.removeprefix("$"))) is None:
            raise TypeError(f"the syntax of {self._definition.name} names {name}, which is not a field")
        return field
