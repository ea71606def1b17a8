"""Writes a whole file, in the newest version of the format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby

from pyopt import ir
from pyopt.asm import Chunk
from pyopt.asm.resources import Sections
from pyopt.bytecode.emitter import Emitter
from pyopt.bytecode.encoding import NEWEST, Has, Section
from pyopt.bytecode.numbering import Numbering, Numbers
from pyopt.bytecode.properties import layout_of, write_properties
from pyopt.bytecode.resources import write_resources
from pyopt.bytecode.use_lists import op_ranks, unusual_orders, write_use_orders
from pyopt.ir import Block, Operation, Region, Resource, UnregisteredOp, Value
from pyopt.opdef import IsolatedFromAbove, Op
from pyopt.support.source import BYTECODE_MAGIC

_Steps = Iterator["_Steps"]
"""Yields the writing of each op's regions, to be finished before it goes on."""


def write_bytecode(root: Operation, resources: Sections | None = None) -> Iterator[Chunk]:
    """Of verified IR. Large constants come as views of the input, or are decoded piece by piece."""
    if root.results:
        raise root.error("has results, so it cannot be at the top of a bytecode file")
    return _Writer(root).write(resources or {}).chunks()


class _Writer:
    def __init__(self, root: Operation) -> None:
        self._root = root
        self._numbering = Numbering()
        self._dialects: Numbers[str] = Numbers()
        self._op_names: Numbers[tuple[str, bool]] = Numbers()
        self._properties: Numbers[bytes] = Numbers()
        self._values: dict[Value, int] = {}
        self._blocks: dict[Block, int] = {}
        self._ranks = op_ranks(root)

    def write(self, others: Sections) -> Emitter:
        """Each table is complete once all that refers to it has been encoded."""
        sections = {Section.IR: self._ir()}
        sections[Section.PROPERTIES] = self._property_table()
        sections[Section.ATTRIBUTE_AND_TYPE_SIZES], sections[Section.ATTRIBUTES_AND_TYPES] = (
            self._attributes_and_types()
        )
        builtin = _by_unique_name(self._numbering.resources.items)
        resources = write_resources(builtin, others, self._numbering.strings, self._dialects)
        sections[Section.RESOURCE_SIZES], sections[Section.RESOURCES] = resources
        sections[Section.DIALECTS] = self._dialects_and_op_names()
        sections[Section.STRINGS] = self._strings()
        out = Emitter()
        out.raw(BYTECODE_MAGIC)
        out.number(NEWEST)
        out.terminated_text("pyopt")
        for identifier, contents in sections.items():
            out.section(identifier, contents)
        return out

    def _ir(self) -> Emitter:
        out = Emitter()
        out.flagged(1, False)
        self._write_op(out, self._root)
        active = [self._write_regions(out, self._root, 0)] if self._root.regions else []
        while active:
            if inner := next(active[-1], None):
                active.append(inner)
            else:
                active.pop()
        return out

    def _write_regions(self, out: Emitter, op: Operation, first_value: int) -> _Steps:
        is_isolated = op.has(IsolatedFromAbove)
        out.flagged(len(op.regions), is_isolated)
        inner = Emitter() if is_isolated else out
        for region in op.regions:
            yield from self._write_region(inner, region, 0 if is_isolated else first_value)
        if is_isolated:
            out.section(Section.IR, inner)

    def _write_region(self, out: Emitter, region: Region, first_value: int) -> _Steps:
        out.number(len(region.blocks))
        if not region.blocks:
            return
        values: list[Value] = []
        for k, block in enumerate(region.blocks):
            self._blocks[block] = k
            values += block.arguments
            values += [result for op in block for result in op.results]
        self._values.update(zip(values, range(first_value, first_value + len(values)), strict=True))
        out.number(len(values))
        for block in region.blocks:
            ops = list(block)
            out.flagged(len(ops), bool(block.arguments))
            if block.arguments:
                self._write_arguments(out, block)
            for op in ops:
                self._write_op(out, op)
                if op.regions:
                    yield self._write_regions(out, op, first_value + len(values))

    def _write_arguments(self, out: Emitter, block: Block) -> None:
        out.number(len(block.arguments))
        for argument in block.arguments:
            location = argument.loc.location
            out.flagged(self._numbering.types(argument.type), location is not ir.UNKNOWN)
            if location is not ir.UNKNOWN:
                out.number(self._numbering.attributes(location))
        orders = unusual_orders(block.arguments, self._ranks)
        out.byte(Has.USE_LIST_ORDERS if orders else 0)
        if orders:
            write_use_orders(out, len(block.arguments), orders)

    def _write_op(self, out: Emitter, op: Operation) -> None:
        """All but its regions."""
        attributes, types = self._numbering.attributes, self._numbering.types
        properties, orders = self._encode_properties(op), unusual_orders(op.results, self._ranks)
        parts = {
            Has.ATTRIBUTES: op.attrs,
            Has.PROPERTIES: properties,
            Has.RESULTS: op.results,
            Has.OPERANDS: op.operands,
            Has.SUCCESSORS: op.successors,
            Has.USE_LIST_ORDERS: orders,
            Has.REGIONS: op.regions,
        }
        out.number(self._op_names((op.name, isinstance(op, Op))))
        out.byte(sum(bit for bit, part in parts.items() if part))
        out.number(attributes(op.loc.location))
        if op.attrs:
            out.number(attributes(ir.DictionaryAttr.of(op.attrs)))
        if properties:
            out.number(self._properties(properties))
        lists = (
            [types(result.type) for result in op.results],
            [self._values[operand] for operand in op.operands],
            [self._blocks[successor] for successor in op.successors],
        )
        for numbers in filter(None, lists):
            out.listed(numbers, out.number)
        if orders:
            write_use_orders(out, len(op.results), orders)

    def _encode_properties(self, op: Operation) -> bytes:
        out = Emitter()
        if isinstance(op, Op):
            write_properties(out, layout_of(op.schema, NEWEST), op.props, self._numbering.attributes)
        elif isinstance(op, UnregisteredOp) and op.properties:
            out.number(self._numbering.attributes(op.properties))
        return b"".join(out.chunks())

    def _property_table(self) -> Emitter:
        out = Emitter()
        out.number(len(self._properties.items))
        for data in self._properties.items:
            out.number(len(data))
            out.raw(data)
        return out

    def _attributes_and_types(self) -> tuple[Emitter, Emitter]:
        """All are filed under builtin: those of other dialects are text, which says whose they are."""
        sizes, data, tables = Emitter(), Emitter(), self._numbering.encode()
        for table in tables:
            sizes.number(len(table))
        for table in filter(None, tables):
            sizes.number(self._dialects("builtin"))
            sizes.number(len(table))
            for entry, is_binary in table:
                sizes.flagged(entry.size, is_binary)
                data.append(entry)
        return sizes, data

    def _dialects_and_op_names(self) -> Emitter:
        out, string = Emitter(), self._numbering.strings
        rows = [(*name.partition("."), is_known) for name, is_known in self._op_names.items]
        runs = [(number, list(run)) for number, run in groupby(rows, lambda row: self._dialects(row[0]))]
        out.listed(self._dialects.items, lambda dialect: out.flagged(string(dialect), False))
        out.number(len(rows))
        for dialect, run in runs:
            out.number(dialect)
            out.number(len(run))
            for _, _, name, is_known in run:
                out.flagged(string(name), is_known)
        return out

    def _strings(self) -> Emitter:
        out = Emitter()
        encoded = [text.encode("utf-8", "surrogateescape") + b"\0" for text in self._numbering.strings.items]
        out.listed([len(each) for each in reversed(encoded)], out.number)
        out.raw(b"".join(encoded))
        return out


def _by_unique_name(resources: list[Resource]) -> Mapping[str, Resource]:
    """Constants from two files may have resources of one name."""
    named: dict[str, Resource] = {}
    taken = {resource.name for resource in resources}
    for resource in resources:
        name, suffix = resource.name, 0
        while name in named or (suffix and name in taken):
            suffix += 1
            name = f"{resource.name}_{suffix}"
        named[name] = resource
    return named
