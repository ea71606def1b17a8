"""The elements of a format string. Each one parses what it prints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pyopt import ir
from pyopt.asm.op_parser import Draft, OpParser, RegionToParse
from pyopt.asm.op_printer import OpPrinter, RegionToPrint
from pyopt.ir import Value
from pyopt.opdef import FLAG, Group, Op, Property, as_items

Parsing = Iterator[RegionToParse]
Printing = Iterator[RegionToPrint]

_TYPE_OPENERS = r"[!(]|(?:[su]?i[0-9]+|b?f[0-9]\w*|tf32|index|none|tensor|vector|memref|complex|tuple)(?![\w$.])"


class Directive:
    """A piece of syntax. A dialect subclasses it for `custom<Name>($field, ...)`, or for a whole irregular op.

    One that has regions makes both methods generators, and yields where each region stands.
    """

    def __init__(self, *fields: str) -> None:
        self.fields = fields
        """The names that the format string passed. `attr-dict` leaves these properties out."""

    def parse(self, p: OpParser, draft: Draft) -> Parsing | None:
        raise NotImplementedError

    def print(self, p: OpPrinter, op: Any) -> Printing | None:
        raise NotImplementedError

    def is_next(self, p: OpParser) -> bool:
        """Needed where the directive opens an optional group."""
        raise NotImplementedError

    def is_present(self, op: Op) -> bool:
        """Needed where the directive anchors an optional group."""
        return any(getattr(op, name) not in (None, (), False) for name in self.fields)


class Text(Directive):
    """A keyword or punctuation mark, with the space before it. Without a literal, only the space."""

    def __init__(self, literal: str, printed: str) -> None:
        super().__init__()
        self.literal, self.printed = literal, printed

    def parse(self, p: OpParser, draft: Draft) -> None:
        p.expect(self.literal)

    def is_next(self, p: OpParser) -> bool:
        return p.at(self.literal)


class Series(Directive):
    def __init__(self, directives: Sequence[Directive]) -> None:
        super().__init__(*(name for directive in directives for name in directive.fields))
        parsed = [each for each in directives if not isinstance(each, Text) or each.literal]
        self.opener = parsed[0] if parsed else None
        self._parsers = [each.parse for each in parsed]
        self._printers: list[tuple[str, Callable[[OpPrinter, Op], Printing | None]]] = []
        """Each with all the fixed text before it."""
        self._last_text = ""
        for each in directives:
            if isinstance(each, Text):
                self._last_text += each.printed
            else:
                self._printers.append((self._last_text, each.print))
                self._last_text = ""

    def parse(self, p: OpParser, draft: Draft) -> Parsing | None:
        for parse in self._parsers:
            parse(p, draft)
        return None

    def print(self, p: OpPrinter, op: Op) -> Printing | None:
        for text, print in self._printers:
            p.write(text)
            print(p, op)
        p.write(self._last_text)
        return None

    def is_next(self, p: OpParser) -> bool:
        return self.opener is not None and self.opener.is_next(p)


class SeriesWithRegions(Series):
    """Only an op that has regions pays for a generator."""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        for parse in self._parsers:
            yield from parse(p, draft) or ()

    def print(self, p: OpPrinter, op: Op) -> Printing:
        for text, print in self._printers:
            p.write(text)
            yield from print(p, op) or ()
        p.write(self._last_text)


class OptionalGroup(Directive):
    def __init__(self, anchor: Directive, present: Series, absent: Series | None) -> None:
        super().__init__(*present.fields, *(absent.fields if absent else ()))
        self._anchor, self._present, self._absent = anchor, present, absent
        self._is_next = present.opener.is_next if present.opener else present.is_next

    def parse(self, p: OpParser, draft: Draft) -> Parsing | None:
        branch = self._present if self._is_next(p) else self._absent
        return branch.parse(p, draft) if branch else None

    def print(self, p: OpPrinter, op: Op) -> Printing | None:
        branch = self._present if self._anchor.is_present(op) else self._absent
        return branch.print(p, op) if branch else None


class _OfGroup(Directive):
    def __init__(self, field: Group) -> None:
        super().__init__(field.name)
        self._field, self._name, self._arity = field, field.name, field.arity

    def _items(self, op: Op) -> Sequence[Any]:
        found: Sequence[Any] = getattr(op, self._name)
        return found if self._arity == "many" else as_items(self._field, found)

    def is_present(self, op: Op) -> bool:
        return bool(getattr(op, self._name))

    def _parse_items(self, p: OpParser, item: Callable[[], Any]) -> list[Any]:
        if self._arity == "one":
            return [item()]
        return [] if not self.is_next(p) else p.separated(item) if self._arity == "many" else [item()]


class Operands(_OfGroup):
    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.names[self._name] = p.operands() if self._arity == "many" else self._parse_items(p, p.operand)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.values(self._items(op)))

    def is_next(self, p: OpParser) -> bool:
        return p.at("%")


class Operand(Operands):
    """The commonest case, of exactly one."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.names[self._name] = [p.operand()]

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.names[getattr(op, self._name)])


class Successors(_OfGroup):
    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.names[self._name] = self._parse_items(p, p.successor)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(", ".join(map(p.label, self._items(op))))

    def is_next(self, p: OpParser) -> bool:
        return p.at("^")


class Regions(_OfGroup):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        if self._arity == "one" or self.is_next(p):
            yield draft.region(self._name)
            while self._arity == "many" and p.accept(","):
                yield draft.region(self._name)

    def print(self, p: OpPrinter, op: Op) -> Printing:
        for k, region in enumerate(self._items(op)):
            p.write(", " if k else "")
            last = region.entry.last if region.blocks and op.implicit_terminator else None
            yield p.region(region, terminators=last is None or bool(last.operands or last.attrs))

    def is_next(self, p: OpParser) -> bool:
        return p.at("{")

    def is_present(self, op: Op) -> bool:
        return any(region.blocks for region in self._items(op))


class Types(_OfGroup):
    """`type($field)`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.types[self._name] = [p.type()] if self._arity == "one" else self._parse_items(p, p.type)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.texts[getattr(op, self._name).type] if self._arity == "one" else p.types(self._items(op)))

    def is_next(self, p: OpParser) -> bool:
        return p.at_pattern(_TYPE_OPENERS)


class PropertyValue(Directive):
    def __init__(self, field: Property) -> None:
        super().__init__(field.name)
        self._field = field
        self._absent = None, field.default_attribute

    def parse(self, p: OpParser, draft: Draft) -> None:
        attribute = ir.UNIT if self._field.kind is FLAG else self._field.kind.parse(p)
        draft.props = {**draft.props, self._field.key: attribute} if draft.props else {self._field.key: attribute}

    def print(self, p: OpPrinter, op: Op) -> None:
        attribute = op.props.get(self._field.key, self._field.default_attribute)
        if attribute and self._field.kind is not FLAG:
            p.write(self._field.kind.spell(attribute, p))

    def is_next(self, p: OpParser) -> bool:
        return self._field.kind.is_next(p)

    def is_present(self, op: Op) -> bool:
        return op.props.get(self._field.key) not in self._absent


class AttrDict(Directive):
    def __init__(self, *, keyword: bool) -> None:
        super().__init__()
        self.elided: frozenset[str] = frozenset()
        self._keyword = keyword

    def parse(self, p: OpParser, draft: Draft) -> None:
        if self._keyword or p.text[p.position : p.position + 1] == "{":
            p.attr_dict(draft, keyword=self._keyword)

    def print(self, p: OpPrinter, op: Op) -> None:
        if op.attrs or not self.elided.issuperset(op.props):
            p.write(p.attr_dict(op, self.elided, keyword=self._keyword))


class AllOperands(Directive):
    """`operands`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        draft.operands = p.operands()

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.values(op.operands))


class Typed:
    """What `type` and `functional-type` take: one field, or all the `operands` or `results`."""

    def __init__(self, name: str, field: Group | None) -> None:
        self._name, self._field = name, field

    def values(self, op: Op) -> Sequence[Value]:
        found: Sequence[Value] = getattr(op, self._name)
        return as_items(self._field, found) if self._field else found

    def assign(self, draft: Draft, types: Sequence[ir.Type]) -> None:
        if self._field:
            draft.types[self._name] = types
        elif self._name == "operands":
            draft.operand_types = types
        else:
            draft.result_types = types


class AllTypes(Directive):
    """`type(operands)` and `type(results)`"""

    def __init__(self, typed: Typed) -> None:
        super().__init__()
        self._typed = typed

    def parse(self, p: OpParser, draft: Draft) -> None:
        self._typed.assign(draft, p.types() if p.at_pattern(_TYPE_OPENERS) else [])

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.types(self._typed.values(op)))


class FunctionalType(Directive):
    def __init__(self, inputs: Typed, results: Typed) -> None:
        super().__init__()
        self._inputs, self._results = inputs, results

    def parse(self, p: OpParser, draft: Draft) -> None:
        inputs, results = p.signature()
        self._inputs.assign(draft, inputs)
        self._results.assign(draft, results)

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.signature(self._inputs.values(op), self._results.values(op)))
