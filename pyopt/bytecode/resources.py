"""The two sections that hold named blobs, strings and booleans."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from pyopt.asm.resources import Sections
from pyopt.bytecode.cursor import Cursor
from pyopt.bytecode.emitter import Emitter
from pyopt.bytecode.encoding import ResourceKind
from pyopt.ir import Resource
from pyopt.opdef import Reader
from pyopt.support.blob import Blob
from pyopt.support.diagnostics import PyoptError
from pyopt.support.source import Source
from pyopt.support.strings import quote

_LARGEST_ALIGNMENT: Final = 1 << 16  # Each blob may be preceded by as much padding.

_Group = Mapping[str, str | Resource]


def read_resources(
    sizes: Cursor, data: Cursor, strings: Sequence[str], dialects: Sequence[str]
) -> tuple[list[Resource], Sections]:
    """Those of dialects, which constants refer to by position, and all that no builtin constant can refer to."""

    def group() -> Iterator[tuple[str, str | Resource]]:
        for _ in range(sizes.count()):
            key, value = sizes.entry(strings, "string"), data.part(sizes.number())
            yield key, _read_value(key, sizes.byte(), value, strings)

    numbered: list[Resource] = []
    others: Sections = {}
    for _ in range(sizes.count()):
        owner = sizes.entry(strings, "string")
        others.setdefault("external_resources", {})[owner] = _with_data(dict(group()))
    while sizes.left:
        owner, entries = sizes.entry(dialects, "dialect"), list(group())
        numbered += [value if isinstance(value, Resource) else Resource(key) for key, value in entries]
        if owner != "builtin":
            others.setdefault("dialect_resources", {})[owner] = _with_data(dict(entries))
    return numbered, others


def _with_data(entries: _Group) -> dict[str, str | Resource]:
    return {key: value for key, value in entries.items() if isinstance(value, str) or value.data is not None}


def _read_value(key: str, kind: int, cursor: Cursor, strings: Sequence[str]) -> str | Resource:
    value: str | Resource
    if not cursor.left:
        value = Resource(key)  # Only declared, as an elided constant is.
    elif kind == ResourceKind.BOOLEAN:
        value = "true" if cursor.byte() else "false"
    elif kind == ResourceKind.STRING:
        value = quote(cursor.entry(strings, "string"))
    elif kind == ResourceKind.BLOB:
        alignment, size = cursor.number(), cursor.number()
        if alignment >> 32:
            raise cursor.damage("an alignment has over 32 bits")
        cursor.align(alignment)
        value = Resource(key, Blob(cursor.view(size)), alignment)
    else:
        raise cursor.damage(f"no resource is of kind {kind}")
    cursor.expect_end("this resource")
    return value


def write_resources(
    builtin: _Group, others: Sections, string: Callable[[str], int], dialect: Callable[[str], int]
) -> tuple[Emitter, Emitter]:
    """The sizes and the data. The builtin resources are the first of the dialects', as their numbers assume."""
    sizes, data = Emitter(), Emitter()

    def group(owner: int, entries: _Group) -> None:
        sizes.number(owner)
        sizes.number(len(entries))
        for key, value in entries.items():
            start, kind = data.size, _write_value(data, value, string)
            sizes.number(string(key))
            sizes.number(data.size - start)
            sizes.byte(kind)

    external = others.get("external_resources", {})
    sizes.number(len(external))
    for owner, entries in external.items():
        group(string(owner), entries)
    for owner, each in {"builtin": builtin, **others.get("dialect_resources", {})}.items():
        if each:
            group(dialect(owner), each)
    return sizes, data


def _write_value(data: Emitter, value: str | Resource, string: Callable[[str], int]) -> ResourceKind:
    if isinstance(value, Resource):
        if value.alignment > _LARGEST_ALIGNMENT:
            raise PyoptError(f"resource '{value.name}': bytecode may align to at most {_LARGEST_ALIGNMENT:,} bytes")
        if value.data is not None:
            alignment = max(value.alignment, 1)
            data.number(alignment)
            data.number(len(value.data))
            data.align(alignment)
            data.blob(value.data)
        return ResourceKind.BLOB
    if value in ("true", "false"):
        data.byte(value == "true")
        return ResourceKind.BOOLEAN
    data.number(string(Reader(Source(value.encode(), "resource")).string()))
    return ResourceKind.STRING
