"""The tables that ops refer to by number: strings, dialects, op names, attributes and types."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple, TypeVar

from pyopt import ir
from pyopt.asm.scanner import Scanner
from pyopt.bytecode import builtin_reading, later_reading, quant_reading
from pyopt.bytecode.cursor import Cursor, Damage
from pyopt.bytecode.encoding import Section, Version
from pyopt.bytecode.fields import Fields, Lookup
from pyopt.ir import Attribute, Resource, Type
from pyopt.support.diagnostics import Invalid, PyoptError, require
from pyopt.support.limits import MAX_ATTRIBUTE_DEPTH
from pyopt.support.source import Source

T = TypeVar("T")

_DECODERS: Final[Mapping[tuple[str, str], Mapping[int, Callable[[Fields], Attribute]]]] = {
    ("builtin", "attribute"): {**builtin_reading.ATTRIBUTES, **later_reading.ATTRIBUTES},
    ("builtin", "type"): {**builtin_reading.TYPES, **later_reading.TYPES},
    ("quant", "type"): quant_reading.TYPES,
}


class OpName(NamedTuple):
    name: str
    was_registered: bool
    """Whether the writer knew the op, and so gave its properties the op's own encoding."""


class _Entry:
    """An attribute or a type, decoded when it is first needed."""

    __slots__ = ("data", "dialect", "is_binary", "value")

    def __init__(self, dialect: str, data: Cursor, is_binary: bool) -> None:
        self.dialect, self.data, self.is_binary = dialect, data, is_binary
        self.value: Attribute | None = None


class Tables(Lookup):
    def __init__(self, sections: Mapping[int, Cursor], version: int, *, allow_unregistered: bool) -> None:
        self.strings = _read_strings(sections[Section.STRINGS])
        self.resources: list[Resource] = []
        self._allow_unregistered = allow_unregistered
        self._depth = 0
        names = sections[Section.DIALECTS]
        self.dialects = names.listed(lambda: self._read_dialect(names, version))
        self.op_names = list(self._read_op_names(names, version))
        sizes, data = sections[Section.ATTRIBUTE_AND_TYPE_SIZES], sections[Section.ATTRIBUTES_AND_TYPES]
        attribute_count, type_count = sizes.count(), sizes.count()
        entries = [
            _Entry(dialect, data.part(size), flag) for dialect, size, flag in self._grouped(sizes, Cursor.flagged)
        ]
        if len(entries) != attribute_count + type_count:
            raise sizes.damage("the table of attributes and types is not as long as it says")
        self._attributes, self._types = entries[:attribute_count], entries[attribute_count:]

    def _read_dialect(self, cursor: Cursor, version: int) -> str:
        if version < Version.DIALECT_VERSIONS:
            return cursor.entry(self.strings, "string")
        index, has_version = cursor.flagged()
        if has_version:
            cursor.section()  # Only a private encoding would need it.
        return cursor.entry(self.strings, "string", index)

    def _read_op_names(self, cursor: Cursor, version: int) -> Iterator[OpName]:
        if version >= Version.OPTIONAL_ARGUMENT_LOCATIONS:
            cursor.count()
        read = Cursor.flagged if version >= Version.PROPERTIES else lambda cursor: (cursor.number(), False)
        for dialect, index, was_registered in self._grouped(cursor, read):
            name = cursor.entry(self.strings, "string", index)
            yield OpName(f"{dialect}.{name}" if name else dialect, was_registered)

    def _grouped(self, cursor: Cursor, read: Callable[[Cursor], tuple[int, bool]]) -> Iterator[tuple[str, int, bool]]:
        """Rows that come in runs of one dialect each."""
        while cursor.left:
            dialect = cursor.entry(self.dialects, "dialect")
            for _ in range(cursor.count()):
                yield dialect, *read(cursor)

    def attribute(self, cursor: Cursor, index: int | None = None) -> Attribute:
        entry = cursor.entry(self._attributes, "attribute", index)
        return entry.value or self._decode(entry, "attribute")

    def type(self, cursor: Cursor, index: int | None = None) -> Type:
        entry = cursor.entry(self._types, "type", index)
        value = entry.value or self._decode(entry, "type")
        assert isinstance(value, Type)
        return value

    def _decode(self, entry: _Entry, what: str) -> Attribute:
        cursor = entry.data.copy()
        self._depth += 1
        try:
            require(self._depth <= MAX_ATTRIBUTE_DEPTH, "it holds itself, or nests over {:,} deep", MAX_ATTRIBUTE_DEPTH)
            if entry.is_binary:
                value = self._from_binary(cursor, entry.dialect, what)
            else:
                value = self._from_text(cursor.terminated_text(), what)
        except Invalid as fault:
            raise Damage(entry.data.position, f"this {what} is invalid: {fault}") from None
        finally:
            self._depth -= 1
        cursor.expect_end(f"this {what}")
        entry.value = value
        return value

    def _from_binary(self, cursor: Cursor, dialect: str, what: str) -> Attribute:
        decoders = _DECODERS.get((dialect, what))
        if decoders is None:
            raise private_encoding(f"one {what}", dialect)
        code = cursor.number()
        require(code in decoders, "the {} dialect has none of code {}", dialect, code)
        return decoders[code](Fields(cursor, self))

    def _from_text(self, text: str, what: str) -> Attribute:
        source = Source(text.encode("utf-8", "surrogateescape"), what)
        scanner = Scanner(source, allow_unregistered=self._allow_unregistered)
        scanner.resources = {resource.name: resource for resource in self.resources} if "dense_resource" in text else {}
        try:
            if text.startswith("!" if what == "type" else "#"):
                value = scanner.named()
            else:
                value = scanner.type() if what == "type" else scanner.attribute()
            if scanner.position < len(scanner.text):
                raise scanner.error("unexpected text at the end")
        except PyoptError as error:
            raise PyoptError(f"cannot read the {what} {text[:200]}: {error.diagnostics[0].message}") from None
        require(what != "type" or isinstance(value, Type), "it is an attribute")
        return value

    def location(self, cursor: Cursor) -> ir.Location:
        value = self.attribute(cursor)
        if not isinstance(value, ir.Location):
            raise cursor.damage("an attribute stands where a location must")
        return value


def private_encoding(what: str, dialect: str) -> PyoptError:
    return PyoptError(
        f"{what} is in the private encoding of the '{dialect}' dialect, which pyopt cannot read; "
        "print the file with `mlir-opt --mlir-print-op-generic`, and read that"
    )


def _read_strings(cursor: Cursor) -> Sequence[str]:
    """The sizes come first, last string first. Each counts a final NUL."""
    sizes = cursor.listed(cursor.number)
    strings = [str(cursor.view(size)[:-1], "utf-8", "surrogateescape") for size in reversed(sizes)]
    cursor.expect_end("the table of strings")
    return strings
