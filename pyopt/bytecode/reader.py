"""Reads a whole file: its sections, and then its ops, one region at a time and without recursion."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from mmap import mmap
from typing import Final

from pyopt import ir
from pyopt.asm import ParsedFile
from pyopt.asm.resources import Sections
from pyopt.bytecode.cursor import Cursor, Damage
from pyopt.bytecode.encoding import LLVM_RELEASE, NEWEST, Has, Section, Version
from pyopt.bytecode.properties import Layout, layout_of, read_from_other_release, read_properties
from pyopt.bytecode.resources import read_resources
from pyopt.bytecode.tables import OpName, Tables, private_encoding
from pyopt.bytecode.use_lists import UseOrder, read_use_orders, restore_use_orders
from pyopt.ir import NO_ATTRIBUTES, Attributes, Block, Operation, Region, UnregisteredOp, Value
from pyopt.opdef import Op, find_dialect, find_op
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.limits import MAX_REGION_DEPTH
from pyopt.support.source import BYTECODE_MAGIC

_NEEDED: Final = (
    Section.STRINGS,
    Section.DIALECTS,
    Section.ATTRIBUTES_AND_TYPES,
    Section.ATTRIBUTE_AND_TYPE_SIZES,
    Section.IR,
)

_Steps = Iterator["_Steps"]
"""Yields the reading of each op's regions, to be finished before it goes on."""


class _Values:
    """Those that an op isolated from above can name. A region numbers all of its own before any inside its ops."""

    def __init__(self) -> None:
        self.slots: list[Value | None] = []
        self.awaited: dict[int, Value] = {}

    def use(self, cursor: Cursor) -> Value:
        index = cursor.number()
        value = cursor.entry(self.slots, "value", index)
        return value or self.awaited.setdefault(index, Value(ir.NoneType()))

    def define(self, cursor: Cursor, free: Iterator[int], values: Sequence[Value]) -> None:
        for value in values:
            index = next(free, None)
            if index is None:
                raise cursor.damage("a region defines more values than it says")
            self.slots[index] = value
            if index in self.awaited:
                self.awaited.pop(index).replace_uses(value)


class BytecodeReader:
    def __init__(self, content: bytes | mmap, name: str, *, allow_unregistered: bool = False) -> None:
        self._content = content
        self._name = name
        self._allow_unregistered = allow_unregistered
        self.release: int | None = None
        """Of the LLVM that wrote the file, if the file says."""
        self._definitions: dict[str, type[Op] | None] = {}
        self._known_properties: dict[tuple[str, int], Attributes] = {}
        self._use_orders: dict[Value, UseOrder] = {}
        self._value_count = 0

    def read_file(self, *, implicit_module: bool = True) -> ParsedFile:
        """As `FileParser.parse_file`."""
        try:
            sections = self._read_sections()
            resources = self._read_tables(sections)
            root = self._read_root(sections[Section.IR])
        except Damage as damage:
            message = f"this bytecode is damaged or cut short: at byte {damage.offset:,}, {damage}"
            raise PyoptError(Diagnostic(message, file=self._name)) from None
        except PyoptError as error:
            raise PyoptError(error.diagnostics[0]._replace(file=self._name)) from None
        module = find_op("builtin.module")
        assert module
        if implicit_module and not isinstance(root, module):
            inner, root = root, module.create(regions=[Region(Block())], loc=ir.FileLoc(self._name, 0, 0))
            root.regions[0].entry.insert(inner)
        return ParsedFile(root, resources)

    def _read_sections(self) -> Mapping[int, Cursor]:
        cursor = Cursor(self._content, len(BYTECODE_MAGIC), len(self._content))
        self._version = cursor.number()
        if self._version > NEWEST:
            raise PyoptError(f"this is bytecode of version {self._version}, and pyopt reads up to version {NEWEST}")
        producer = re.match(r"MLIR([0-9]{1,3})\.", cursor.terminated_text())
        self.release = int(producer[1]) if producer else None
        sections: dict[int, Cursor] = {}
        while cursor.left:
            identifier, contents = cursor.section()
            if identifier > max(Section) or sections.setdefault(identifier, contents) is not contents:
                raise Damage(contents.position, f"section {identifier} is unknown, or comes twice")
        resources = (Section.RESOURCES, Section.RESOURCE_SIZES)
        for section in (*_NEEDED, *(resources if sections.keys() & resources else ())):
            if section not in sections:
                raise cursor.damage(f"the section of {section.name.lower().replace('_', ' ')} is missing")
        return sections

    def _read_tables(self, sections: Mapping[int, Cursor]) -> Sections:
        tables = self._tables = Tables(sections, self._version, allow_unregistered=self._allow_unregistered)
        self._properties: Sequence[Cursor] = ()
        if (cursor := sections.get(Section.PROPERTIES)) and cursor.left:
            self._properties = [cursor.part(cursor.number()) for _ in range(cursor.count())]
        if Section.RESOURCES not in sections:
            return {}
        sizes, data = sections[Section.RESOURCE_SIZES], sections[Section.RESOURCES]
        tables.resources, others = read_resources(sizes, data, tables.strings, tables.dialects)
        return others

    def _read_root(self, cursor: Cursor) -> Operation:
        top = Block()
        active = [self._read_block(cursor, top, [top], _Values(), iter(()))]
        while active:
            if len(active) > MAX_REGION_DEPTH + 1:
                raise PyoptError(f"regions may nest at most {MAX_REGION_DEPTH:,} deep")
            if inner := next(active[-1], None):
                active.append(inner)
            else:
                active.pop()
        cursor.expect_end("the IR")
        if top.first is None or top.first is not top.last or top.first.successors:
            raise cursor.damage("there must be one op at the top")
        restore_use_orders(top.first, self._use_orders)
        return top.first.detach()

    def _read_regions(self, cursor: Cursor, regions: Sequence[Region], values: _Values, is_isolated: bool) -> _Steps:
        has_section = is_isolated and self._version >= Version.LAZY_LOADING
        if has_section:
            identifier, cursor = cursor.section()
            if identifier != Section.IR:
                raise cursor.damage("an op's regions are in a section of another kind")
        values = _Values() if is_isolated else values
        for region in regions:
            region.set_blocks(Block() for _ in range(cursor.count()))
            if not region.blocks:
                continue
            first = len(values.slots)
            values.slots += [None] * self._reserve(cursor)
            free = iter(range(first, len(values.slots)))
            for block in region.blocks:
                yield from self._read_block(cursor, block, region.blocks, values, free)
            if next(free, None) is not None:
                raise cursor.damage("a region defines fewer values than it says")
            del values.slots[first:]
        if has_section:
            cursor.expect_end("a region")

    def _reserve(self, cursor: Cursor) -> int:
        """A count of values. All regions together cannot have more than the file has bytes."""
        count = cursor.count()
        self._value_count += count
        if self._value_count > len(self._content):
            raise cursor.damage("the regions claim more values than the file can hold")
        return count

    def _read_block(
        self, cursor: Cursor, block: Block, siblings: Sequence[Block], values: _Values, free: Iterator[int]
    ) -> _Steps:
        count, has_arguments = cursor.flagged()
        if has_arguments:
            self._read_arguments(cursor, block)
            values.define(cursor, free, block.arguments)
        for _ in range(cursor.checked_count(count)):
            op, is_isolated = self._read_op(cursor, siblings, values)
            values.define(cursor, free, block.insert(op).results)
            if op.regions:
                yield self._read_regions(cursor, op.regions, values, is_isolated)

    def _read_arguments(self, cursor: Cursor, block: Block) -> None:
        for _ in range(cursor.count()):
            is_optional = self._version >= Version.OPTIONAL_ARGUMENT_LOCATIONS
            index, has_location = cursor.flagged() if is_optional else (cursor.number(), True)
            type = self._tables.type(cursor, index)
            block.add_argument(type, self._tables.location(cursor) if has_location else ir.UNKNOWN)
        if self._version >= Version.USE_LIST_ORDERS and cursor.byte():
            orders = read_use_orders(cursor, len(block.arguments))
            self._use_orders |= {block.arguments[k]: order for k, order in orders.items()}

    def _read_op(self, cursor: Cursor, blocks: Sequence[Block], values: _Values) -> tuple[Operation, bool]:
        """The op with empty regions, and whether those are isolated from above."""
        tables = self._tables
        name, has, loc = cursor.entry(tables.op_names, "op name"), cursor.byte(), tables.location(cursor)
        if name.name not in self._definitions:
            self._definitions[name.name] = self._find_op(name.name)
        definition = self._definitions[name.name]
        attrs = self._read_dictionary(cursor) if has & Has.ATTRIBUTES else NO_ATTRIBUTES
        properties = cursor.entry(self._properties, "set of properties") if has & Has.PROPERTIES else None
        types = [tables.type(cursor) for _ in range(cursor.count())] if has & Has.RESULTS else ()
        operands = [values.use(cursor) for _ in range(cursor.count())] if has & Has.OPERANDS else ()
        successors = cursor.listed(lambda: cursor.entry(blocks, "block")) if has & Has.SUCCESSORS else ()
        orders = read_use_orders(cursor, len(types)) if has & Has.USE_LIST_ORDERS else {}
        region_count, is_isolated = cursor.flagged() if has & Has.REGIONS else (0, False)
        regions = [Region() for _ in range(cursor.checked_count(region_count))]
        op = (definition or UnregisteredOp).create(
            operands, types, attrs=attrs, regions=regions, successors=successors, loc=loc
        )
        if isinstance(op, Op):
            self._set_properties(op, name, properties)
        elif isinstance(op, UnregisteredOp):
            if properties and name.was_registered:
                raise private_encoding(f"the op '{name.name}'", name.name.partition(".")[0])
            op.name, op.properties = name.name, tables.attribute(properties.copy()) if properties else None
        for k, order in orders.items():
            self._use_orders[op.results[k]] = order
        return op, is_isolated

    def _read_dictionary(self, cursor: Cursor) -> Attributes:
        attribute = self._tables.attribute(cursor)
        if not isinstance(attribute, ir.DictionaryAttr):
            raise cursor.damage("another attribute stands where a dictionary must")
        return attribute.mapping

    def _set_properties(self, op: Op, name: OpName, data: Cursor | None) -> None:
        """Until version 5, properties stand among the other attributes."""
        schema = op.schema
        op.props = schema.defaults
        if data:
            key = name.name, data.position
            if key not in self._known_properties:
                read = (
                    self._read_properties(op, name.name, data)
                    if name.was_registered
                    else self._read_dictionary(data.copy())
                )
                self._known_properties[key] = {**schema.defaults, **read}
            op.props = self._known_properties[key]
        if not schema.keys.isdisjoint(op.attrs):
            op.props = {**op.props, **{key: value for key, value in op.attrs.items() if key in schema.keys}}
            op.attrs = {key: value for key, value in op.attrs.items() if key not in schema.keys}

    def _read_properties(self, op: Op, name: str, data: Cursor) -> Attributes:
        layouts = list(self._layouts(op, name))
        for read in (read_properties, read_from_other_release) if self.release else (read_properties,):
            for layout in layouts:
                if (props := read(data.copy(), layout, self._tables)) is not None:
                    return props
        raise self._misfit(op, data)

    def _layouts(self, op: Op, name: str) -> Iterator[Layout]:
        """The ways in which the properties of an op of this name may have been written."""
        yield self._layout_of(type(op))

    def _layout_of(self, definition: type[Op]) -> Layout:
        return layout_of(definition.schema, self._version)

    def _misfit(self, op: Op, data: Cursor) -> Exception:
        if self.release in (None, LLVM_RELEASE):
            return data.damage(f"the properties of a '{op.name}' op do not fit it")
        return PyoptError(
            f"LLVM {self.release} encodes the properties of '{op.name}' in a way that pyopt does not know; "
            "print the file as text with that release's mlir-opt, and read that"
        )

    def _find_op(self, name: str) -> type[Op] | None:
        if definition := find_op(name):
            return definition
        dialect = find_dialect(name.partition(".")[0])
        if not name or (dialect and not dialect.is_partial):
            raise PyoptError(f"unknown op '{name}'")
        if not self._allow_unregistered:
            raise PyoptError(f"'{name}' is of an unregistered dialect; pass --allow-unregistered-dialect to keep it")
        return None
