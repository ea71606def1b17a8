"""Spells attributes for a whole file, leaving holes for what is settled only at the end.

An alias's name depends on all the others, and a large constant should not be copied into a string.
So the printer writes a hole for each, in one pass, and `Holes.fill` streams the final bytes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count

from pyopt.asm.options import PrintOptions
from pyopt.ir import Attribute, Resource, Speller
from pyopt.support.blob import Blob
from pyopt.support.memo import Memo
from pyopt.support.source import HOLE
from pyopt.support.strings import quote_unless_bare

Chunk = bytes | memoryview

_LONGEST_INDENT = 128


class Alias:
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.text = ""
        self.name: str | None = None
        """Stays None if the attribute was seen only where aliases are not made."""


class Holes:
    def __init__(self) -> None:
        self._contents: list[object] = []
        self._numbers: dict[object, int] = {}

    def hole(self, content: object) -> str:
        """A hole for an `Alias`, a `Blob`, a number of spaces, or the identity of a distinct attribute."""
        self._contents.append(content)
        return f"{HOLE}{len(self._contents) - 1}{HOLE}"

    def indented(self, indent: str) -> str:
        """One step further in. The spaces of a deep nest would fill the memory, so they become a hole."""
        if len(indent) < _LONGEST_INDENT:
            return f"{indent}  "
        _, number, spaces = indent.split(HOLE) if HOLE in indent else ("", "", indent)
        earlier = self._contents[int(number)] if number else 0
        assert isinstance(earlier, int)
        return f"{self.hole(earlier + len(spaces))}  "

    def aliases_in(self, *texts: str) -> list[Alias]:
        contents = (
            self._contents[int(number)] for number in {each for text in texts for each in text.split(HOLE)[1::2]}
        )
        return [content for content in contents if isinstance(content, Alias)]

    def fill(self, texts: Iterable[str]) -> Iterator[Chunk]:
        for text in texts:
            pending: list[str] = []
            yield from self._fill(text, pending)
            yield _encoded(pending)

    def _fill(self, text: str, pending: list[str]) -> Iterator[Chunk]:
        """Text gathers in `pending`, until something large has to go out."""
        pieces = iter(text.split(HOLE))
        pending.append(next(pieces))
        for number, following in zip(pieces, pieces, strict=True):
            if isinstance(content := self._contents[int(number)], Alias):
                if content.name:
                    pending.append(content.name)
                else:
                    yield from self._fill(content.text, pending)
            elif isinstance(content, (Blob, int)):
                yield _encoded(pending)
                yield from content.hex_chunks() if isinstance(content, Blob) else [b" " * content]
                pending.clear()
            else:
                pending.append(str(self._numbers.setdefault(content, len(self._numbers))))
            pending.append(following)


def _encoded(pieces: Iterable[str]) -> bytes:
    return "".join(pieces).encode("utf-8", "surrogateescape")


class FileSpeller(Speller):
    """Spells each attribute once, and notes the aliases and resources that the file will need."""

    def __init__(self, options: PrintOptions, shared: FileSpeller | None = None) -> None:
        """A speller that shares another's tables uses its aliases, but never causes one."""
        self.options = options
        self.hex_above, self.elide_above = options.hex_above, options.elide_elements_above
        self.holes: Holes = shared.holes if shared else Holes()
        self.used_resources: dict[str, Resource] = shared.used_resources if shared else {}
        """By the name that each is printed with."""
        self._aliases: dict[Attribute, tuple[Alias, str]] = shared._aliases if shared else {}
        self._wanted: list[Alias] = []
        self.texts = Memo(self._first_spelling)

    def __call__(self, attribute: Attribute) -> str:
        return self.texts[attribute]

    def _first_spelling(self, attribute: Attribute) -> str:
        if (prefix := attribute.alias) is None or self.options.local_scope:
            return attribute.spell(self)
        if attribute not in self._aliases:
            alias = Alias(prefix)
            self._aliases[attribute] = alias, self.holes.hole(alias)
        alias, hole = self._aliases[attribute]
        self._wanted.append(alias)
        alias.text = attribute.spell(self)
        return hole

    def location(self, location: Attribute) -> str:
        return super().location(location) if self.options.local_scope else self(location)

    def hex(self, blob: Blob) -> str:
        return self.holes.hole(blob)

    def resource(self, resource: Resource) -> str:
        """Passes may have given one name to different data. The later ones get a number."""
        names = chain([resource.name], (f"{resource.name}_{k}" for k in count(1)))
        return quote_unless_bare(next(name for name in names if self._claims(name, resource)))

    def _claims(self, name: str, resource: Resource) -> bool:
        holder = self.used_resources.setdefault(name, resource)
        return holder is resource or (holder.alignment, holder.data) == (resource.alignment, resource.data)

    def number(self, identity: object) -> str:
        return self.holes.hole(identity)

    def alias_definitions(self, body: Iterable[str]) -> tuple[str, str]:
        """The definitions that go before the module, and those that go after it.

        `body` is the module without the locations of its ops: only their aliases may come last.
        """
        depths: dict[Alias, int] = {}

        def depth(alias: Alias) -> int:
            if alias not in depths:
                depths[alias] = 1 + max(map(depth, self.holes.aliases_in(alias.text)), default=0)
            return depths[alias]

        pending = self.holes.aliases_in(*body)
        early = set(pending)
        for alias in pending:
            inner = set(self.holes.aliases_in(alias.text)) - early
            pending += inner
            early |= inner
        counts: Counter[str] = Counter()
        before: list[str] = []
        after: list[str] = []
        for alias in sorted(self._wanted, key=lambda alias: (depth(alias), alias.prefix)):
            alias.name = f"{alias.prefix}{counts[alias.prefix] or ''}"
            counts[alias.prefix] += 1
            (before if alias in early else after).append(f"{alias.name} = {alias.text}\n")
        return "".join(before), "".join(after)
