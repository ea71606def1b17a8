"""Turns parsed ops into IR, binding the names of values and blocks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.asm.tokens import Name
from pyopt.ir import NO_ATTRIBUTES, Attribute, Attributes, Block, Operation, Position, Region, Type, Value
from pyopt.opdef import AtMostOneBlock, IsolatedFromAbove, Op, Reader, SingleBlock, Terminator
from pyopt.support.diagnostics import Invalid, PyoptError, counted


class Argument(NamedTuple):
    """A block argument, as a label or custom syntax declares it."""

    name: Name
    type: Type
    loc: Position | None = None
    attrs: Attributes = NO_ATTRIBUTES


class ParsedOp:
    """An op that has been read, and whose names are not yet bound."""

    def __init__(self, name: str, definition: type[Op] | None, results: str | None, start: int, loc: Position) -> None:
        self.name = name
        self.definition = definition
        self.results = results
        """The text before `=`."""
        self.start = start
        self.loc = loc
        self.operands: Sequence[Name] = ()
        self.operand_types: Sequence[Type] = ()
        self.result_types: Sequence[Type] | None = None
        """None if the op is to infer them."""
        self.props = self.attrs = NO_ATTRIBUTES
        self.properties: Attribute | None = None
        """Those of an unregistered op."""
        self.regions: Sequence[Region] = ()
        self.successors: Sequence[Name] = ()

    def take_attributes(self, attributes: Attributes) -> None:
        """Sort a dictionary into the properties that the op declares, and the rest."""
        keys = self.definition.schema.keys if self.definition else frozenset()
        if keys.issuperset(attributes):
            self.props = {**self.props, **attributes} if self.props else attributes
            return
        if declared := {key: value for key, value in attributes.items() if key in keys}:
            self.props = {**self.props, **declared}
            attributes = {key: value for key, value in attributes.items() if key not in keys}
        self.attrs = {**self.attrs, **attributes} if self.attrs else attributes

    def take_properties(self, written: Attributes) -> None:
        """Those between `<` and `>` in generic syntax, which override any in the dictionary and the defaults."""
        assert self.definition
        defaults = self.definition.schema.defaults
        self.props = {**defaults, **self.props, **written} if defaults or self.props else written


class Names:
    """The values that are in scope, and those that were used before their definition."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.values: dict[str, Value] = {}
        self.awaited: dict[str, tuple[Value, int]] = {}

    def use(self, name: Name, type: Type) -> Value:
        text, position = name
        value = self.values.get(text)
        if value is None:
            text = text.removesuffix("#0")
            value = self.values.get(text) or self.awaited.setdefault(text, (Value(type), position))[0]
        if value.type is not type:
            message = f"use of value '{text}' expects different type than prior uses: '{type}' vs '{value.type}'"
            raise self.reader.error(message, position)
        return value

    def define(self, text: str, value: Value, position: int) -> None:
        if self.values.setdefault(text, value) is not value:
            error = self.reader.error(f"redefinition of SSA value '{text}'", position).diagnostics[0]
            raise PyoptError(
                error._replace(notes=(ir.diagnose(self.values[text].loc, "previously defined here", "note"),))
            )
        if text in self.awaited:
            placeholder, _ = self.awaited.pop(text)
            if placeholder.type is not value.type:
                message = (
                    f"definition of SSA value '{text}' has type '{value.type}', but it was used as '{placeholder.type}'"
                )
                raise self.reader.error(message, position)
            placeholder.replace_uses(value)

    def forget_all_but(self, count: int) -> None:
        """Drop the newest names, as their region ends."""
        for _ in range(len(self.values) - count):
            self.values.popitem()

    def check_all_defined(self, since: int) -> None:
        for text, (_, position) in self.awaited.items():
            if position >= since:
                raise self.reader.error(f"use of undeclared SSA value name '{text}'", position)


class Scope:
    """A region that is being read. Its names are the newest, and go when it is closed."""

    def __init__(
        self, names: Names, region: Region, arguments: Sequence[Argument] = (), owner: ParsedOp | None = None
    ) -> None:
        """`owner` is given for custom syntax, which may leave out the only block and its terminator."""
        self.region = region
        self._names = names
        self._reader = names.reader
        self._arguments = arguments
        self.owner = owner
        self._start = names.reader.position
        self._block: Block | None = None
        self._outer_names = len(names.values)
        self._blocks: dict[str, tuple[Block, int]] = {}
        if arguments:
            self._enter(Block(), arguments)

    def add_block(self, name: Name, arguments: Sequence[Argument]) -> None:
        block = self._named_block(name)
        if block.region:
            raise self._reader.error(f"redefinition of block '{name[0]}'", name[1])
        if self._arguments and self._block is self.region.entry and not self.region.entry.first:
            raise self._reader.error("invalid block name in region with named arguments", name[1])
        self._enter(block, arguments)

    def add_op(self, parsed: ParsedOp) -> None:
        names = self._names
        operands: list[Value] = []
        for name in parsed.operands:
            value, type = names.values.get(name[0]), parsed.operand_types[len(operands)]
            operands.append(value if value and value.type is type else names.use(name, type))
        op = (parsed.definition or ir.UnregisteredOp).create(
            operands,
            parsed.result_types or (),
            parsed.props,
            attrs=parsed.attrs,
            regions=parsed.regions,
            successors=map(self._named_block, parsed.successors) if parsed.successors else (),
            loc=parsed.loc,
        )
        if isinstance(op, Op):
            if parsed.result_types is None:
                parsed.result_types = _infer_results(op)
        elif isinstance(op, ir.UnregisteredOp):
            op.name, op.properties = parsed.name, parsed.properties
        (self._block or self._enter(Block(), ())).insert(op)
        if results := parsed.results:
            if len(op.results) == 1 and "," not in results and ":" not in results:
                names.define(results, op.results[0], parsed.start)
            else:
                self._bind_results(results, op, parsed.start)

    def close(self) -> Region:
        for text, (block, position) in self._blocks.items():
            if not block.region:
                raise self._reader.error(f"reference to an undefined block '{text}'", position)
        self._names.forget_all_but(self._outer_names)
        if self.owner and (definition := self.owner.definition):
            if IsolatedFromAbove in definition.traits:
                self._names.check_all_defined(self._start)
            if SingleBlock in definition.traits or AtMostOneBlock in definition.traits:
                block = self._block or self.region.append(Block())
                if definition.implicit_terminator and not (block.last and Terminator in block.last.traits):
                    _terminate(block, definition.implicit_terminator, self.owner.loc)
        return self.region

    def _enter(self, block: Block, arguments: Sequence[Argument]) -> Block:
        self._block = self.region.append(block)
        for (text, position), type, loc, _ in arguments:
            loc = loc or Position(self._reader.source, self._reader.base + position)
            self._names.define(text, block.add_argument(type, loc), position)
        return block

    def _named_block(self, name: Name) -> Block:
        return (self._blocks.get(name[0]) or self._blocks.setdefault(name[0], (Block(), name[1])))[0]

    def _bind_results(self, text: str, op: Operation, position: int) -> None:
        groups = [
            (name, int(count or 1))
            for name, _, count in (each.partition(":") for each in re.sub(r"//.*|\s+", "", text).split(","))
        ]
        if (named := sum(count for _, count in groups)) != len(op.results):
            message = f"operation defines {counted(len(op.results), 'result')} but was provided {named} to bind"
            raise self._reader.error(message, position)
        results = iter(op.results)
        for name, count in groups:
            for k in range(count):
                self._names.define(f"{name}#{k}" if k else name, next(results), position)


def _infer_results(op: Op) -> Sequence[Type]:
    try:
        op.schema.check_inputs(op)
        types = op.infer_result_types() or ()
        op.set_result_types(types)
    except Invalid as fault:
        raise op.error(str(fault)) from None
    return types


def _terminate(block: Block, terminator: type[Op], loc: Position) -> None:
    """Add the terminator that custom syntax left out. Any region that it has gets an empty block."""
    regions = [Region(Block()) for field in terminator.schema.regions if field.arity == "one"]
    block.insert(terminator.create(regions=regions, loc=loc))
