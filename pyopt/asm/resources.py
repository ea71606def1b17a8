"""The `{-# ... #-}` section at the end of a file, which holds the data of `dense_resource` constants."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pyopt.asm.literals import hex_blob
from pyopt.ir import Resource, Speller
from pyopt.opdef import Reader
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.strings import quote, quote_unless_bare

Sections = dict[str, dict[str, dict[str, str | Resource]]]
"""By section, owner and key: a blob, or the text of a string or boolean."""

SECTION_NAMES = ("dialect_resources", "external_resources")


class Entry(NamedTuple):
    """A section, an owner or a resource, as it was parsed."""

    key: str
    position: int
    text: str = ""
    entries: Sequence[Entry] = ()


def read_sections(sections: Iterable[Entry], used: Mapping[str, Resource], reader: Reader) -> Sections:
    """Give the builtin resources their data, and return all the others."""
    others: Sections = {}
    for section in sections:
        if section.key not in SECTION_NAMES:
            raise reader.error(f"unknown key '{section.key}' in file metadata dictionary", section.position)
        for owner in section.entries:
            for key, position, text, _ in owner.entries:
                try:
                    if (section.key, owner.key) == ("dialect_resources", "builtin"):
                        _fill(used.get(key) or Resource(key), text, reader)
                    else:
                        others.setdefault(section.key, {}).setdefault(owner.key, {})[key] = _value(
                            key, position, text, reader
                        )
                except Invalid as fault:
                    raise reader.error(f"resource '{key}': {fault}", position) from None
    return others


def _value(key: str, position: int, text: str, reader: Reader) -> str | Resource:
    if text.startswith('"0x'):
        return _fill(Resource(key), text, reader)
    return quote(reader.unquote(position, text)) if text[0] == '"' else text


def _fill(resource: Resource, text: str, reader: Reader) -> Resource:
    blob = hex_blob(text, reader.source)
    require(len(blob) >= 4, "expected the alignment in the first 4 bytes")
    resource.alignment, resource.data = int.from_bytes(bytes(blob[:4]), "little"), blob[4:]
    require(resource.alignment.bit_count() <= 1, "the alignment in the first 4 bytes must be a power of 2")
    return resource


def spell_sections(used: Mapping[str, Resource], others: Sections, spell: Speller, elide_above: int | None) -> str:
    builtin: dict[str, str | Resource] = {
        name: resource for name, resource in used.items() if resource.data is not None
    }
    sections = {name: others.get(name, {}) for name in SECTION_NAMES}
    sections["dialect_resources"] = {"builtin": builtin} | sections["dialect_resources"]
    if not any(entries for owners in sections.values() for entries in owners.values()):
        return ""

    def lines(entries: Mapping[str, str | Resource]) -> Iterator[str]:
        for key, value in entries.items():
            if isinstance(value, Resource):
                assert value.data is not None
                length = len('"0x"') + 2 * (4 + len(value.data))
                value = f'"0x{value.alignment.to_bytes(4, "little").hex().upper()}{spell.hex(value.data)}"'
            else:
                length = len(value)
            if elide_above is None or length <= elide_above:
                yield f"      {quote_unless_bare(key)}: {value}"

    def braced(indent: str, key: str, items: Iterable[str]) -> str:
        body = ",\n".join(filter(None, items))
        return body and f"{indent}{quote_unless_bare(key)}: {{\n{body}\n{indent}}}"

    texts = [
        braced("  ", name, (braced("    ", owner, lines(entries)) for owner, entries in owners.items()))
        for name, owners in sections.items()
    ]
    return "\n{-#\n" + ",\n".join(filter(None, texts)) + "\n#-}\n"
