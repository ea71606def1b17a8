"""What the parser of an op's custom syntax works with: a cursor, and a draft of the op."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from pyopt import ir
from pyopt.asm.affine_actions import UnboundExpr
from pyopt.asm.attribute_actions import as_location
from pyopt.asm.attribute_shortcuts import read_signature
from pyopt.asm.scanner import ALIAS_NAME, Scanner
from pyopt.asm.scopes import Argument, ParsedOp
from pyopt.asm.tokens import Name, Token
from pyopt.ir import NO_ATTRIBUTES, AffineExpr, Attribute, Attributes, Position, Region, Type
from pyopt.opdef import SEGMENT_SIZES, SPACE, Op, Property, lexeme, segment_sizes
from pyopt.support.diagnostics import Invalid, counted, require
from pyopt.support.source import Source

SUFFIX = r"(?:[0-9]++|[a-zA-Z_$.-][a-zA-Z0-9_$.-]*+)"
_VALUE = f"%{SUFFIX}(?:#[0-9]+)?"
_OPERAND = re.compile(lexeme(_VALUE))
_LISTED_OPERAND = re.compile(f"({_VALUE}){SPACE}(,{SPACE})?")
_SUCCESSOR = lexeme(rf"\^{SUFFIX}")
_LOCATION_ALIAS = lexeme(rf"loc\s*\(\s*#{ALIAS_NAME}\s*\)")


class RegionToParse(NamedTuple):
    """A custom parser yields one of these where a region stands, and resumes after its `}`."""

    region: Region
    arguments: Sequence[Argument]


class Draft(ParsedOp):
    """An op in custom syntax, as far as it has been read. All is filed under the names of its fields."""

    definition: type[Op]

    def __init__(self, definition: type[Op], results: str | None, start: int, loc: Position) -> None:
        ParsedOp.__init__(self, definition.name, definition, results, start, loc)
        self.names: dict[str, Sequence[Name]] = {}
        """Operands and successors."""
        self.types: dict[str, Sequence[Type]] = {}
        """Of operands and results. Leave out those that the op's constraints settle."""
        self.bodies: dict[str, list[Region]] = {}
        self.steps: Iterator[RegionToParse] | None = None
        """The op's parser, while it waits for a region to end."""

    def set(self, name: str, value: Any) -> None:
        """Give a property its value, as the op's accessor would show it."""
        field = self.definition.schema.fields[name]
        assert isinstance(field, Property)
        if attribute := field.encode(value):
            self.props = {**self.props, field.key: attribute}

    def region(self, name: str, arguments: Sequence[Argument] = ()) -> RegionToParse:
        region = Region()
        self.bodies.setdefault(name, []).append(region)
        return RegionToParse(region, arguments)

    def finish(self) -> None:
        """Lay the fields out flat. `operands`, `operand_types` and `result_types` stay if they were set directly."""
        schema = self.definition.schema
        props = {**schema.defaults, **self.props} if self.props else schema.defaults.copy()
        if schema.operands and not self.operands:
            self._lay_out_operands(props)
        if len(self.operands) != len(self.operand_types):
            raise Invalid(
                f"has {counted(len(self.operands), 'operand')} but {counted(len(self.operand_types), 'type')}"
            )
        if self.result_types is None:
            self.result_types = schema.infer_results(self.types)
        self.props = props or NO_ATTRIBUTES
        if schema.regions:
            regions: list[Region] = []
            for field in schema.regions:
                regions += self.bodies.get(field.name) or ([Region()] if field.arity == "one" else ())
            self.regions = regions
        if schema.successors:
            self.successors = [name for field in schema.successors for name in self.names.get(field.name, ())]

    def _lay_out_operands(self, props: dict[str, Attribute]) -> None:
        schema, lacks_types = self.definition.schema, not self.operand_types
        operands: list[Name] = []
        types: list[Type] = []
        sizes = []
        for field in schema.operands:
            names, given = self.names.get(field.name, ()), self.types.get(field.name)
            operands += names
            sizes.append(len(names))
            if lacks_types and (names or given):
                found = schema.infer(field, self.types) if given is None else given
                types += [found] * len(names) if isinstance(found, Type) else found or ()
                if len(types) != len(operands):
                    count = len(names) + len(types) - len(operands)
                    raise Invalid(f"has {counted(len(names), 'value')} for '{field.name}' but {counted(count, 'type')}")
        self.operands, self.operand_types = operands, self.operand_types or types
        if schema.has_segments:
            props[SEGMENT_SIZES] = segment_sizes(*sizes)


class Subscripts:
    """Collects the values in `[%i + 1, symbol(%n)]` as the dimensions and symbols of a map."""

    def __init__(self) -> None:
        self.dims: list[Name] = []
        self.symbols: list[Name] = []
        self._bound: dict[str, AffineExpr] = {}

    def bind(self, token: Token, is_symbol: bool) -> AffineExpr:
        require(token.type == "VALUE_ID", "expected an SSA value in the subscript, but got '{}'", token.value)
        if token.value not in self._bound:
            names, kind = (self.symbols, ir.AffineSymbol) if is_symbol else (self.dims, ir.AffineDim)
            self._bound[token.value] = kind(len(names))
            names.append((token.value, token.position))
        return self._bound[token.value]

    def map(self, results: Sequence[AffineExpr]) -> ir.AffineMap:
        return ir.AffineMap.of(len(self.dims), results, len(self.symbols))


class OpParser(Scanner):
    """The pieces that custom syntax is made of."""

    def __init__(
        self, source: Source, start: int = 0, end: int | None = None, *, allow_unregistered: bool = False
    ) -> None:
        super().__init__(source, start, end, allow_unregistered=allow_unregistered)
        self._awaited_locations: list[tuple[Position, Name]] = []

    def operand(self) -> Name:
        position = self.position
        if match := _OPERAND.match(self.text, position):
            self.position = match.end()
            return match[1], position
        raise self.expected("an SSA value")

    def operands(self) -> list[Name]:
        """Any number, with commas between and no brackets around."""
        names: list[Name] = []
        while match := _LISTED_OPERAND.match(self.text, self.position):
            names.append((match[1], self.position))
            self.position = match.end()
            if match[2] is None:
                return names
        if names or self.text[self.position : self.position + 1] == "%":
            raise self.expected("an SSA value")
        return names

    def successor(self) -> Name:
        position = self.position
        return self.read(_SUCCESSOR, "a block name"), position

    def types(self) -> list[Type]:
        """One or more, with commas between."""
        return self.separated(self.type)

    def result_types(self) -> list[Type]:
        """What follows an arrow: one type, or any number in parentheses."""
        return self.bracketed("(", self.type) if self.at("(") else [self.type()]

    def arrow_types(self) -> list[Type]:
        """The same with its arrow, or nothing."""
        return self.result_types() if self.accept("->") else []

    def signature(self) -> tuple[Sequence[Type], Sequence[Type]]:
        if self.takes_shortcuts and (found := read_signature(self)):
            return found
        start, type = self.position, self.type()
        if not isinstance(type, ir.FunctionType):
            raise self.error("expected a function type, such as (f32) -> f32", start)
        return type.inputs, type.results

    def optional_dictionary(self) -> Attributes:
        is_next = self.text[self.position : self.position + 1] == "{" and not self.text.startswith("{-#", self.position)
        return self.dictionary() if is_next else NO_ATTRIBUTES

    def attr_dict(self, draft: Draft, *, keyword: bool = False) -> None:
        """An optional dictionary, after the word `attributes` if `keyword` is set."""
        if attributes := (self.accept("attributes") and self.dictionary()) if keyword else self.optional_dictionary():
            draft.take_attributes(attributes)

    def argument(self, type: Type | None = None) -> Argument:
        """`%name: type {attributes} loc(...)`, or with the type given, just `%name loc(...)`."""
        name, attrs = self.operand(), NO_ATTRIBUTES
        if type is None:
            self.expect(":")
            type, attrs = self.type(), self.optional_dictionary()
        return Argument(name, type, self.location()(self.place(name[1])) if self.at("loc") else None, attrs)

    def subscripts(self, into: Subscripts) -> list[AffineExpr]:
        """Affine expressions of SSA values, in square or round brackets."""
        unbound: list[UnboundExpr] = self.parse("affine_subscripts")
        return [expr(into.bind) for expr in unbound]

    def place(self, position: int) -> Position:
        return Position(self.source, self.base + position)

    def location(self) -> Callable[[Position | None], Position]:
        """Read `loc(...)`. The result writes it into a position, though its alias may be defined only later."""
        start = self.position
        alias = self.scan(_LOCATION_ALIAS)
        location = None if alias else as_location(self.attribute())

        def write(place: Position | None) -> Position:
            place = place or self.place(start)
            place.written = location
            if alias:
                self._awaited_locations.append((place, (alias[alias.index("#") : -1].rstrip(), start)))
            return place

        return write

    def resolve_locations(self) -> None:
        for place, (alias, position) in self._awaited_locations:
            location = self.aliases.get(alias)
            if not isinstance(location, ir.Location):
                raise self.error(f"'{alias}' is not defined as a location", position)
            place.written = location
