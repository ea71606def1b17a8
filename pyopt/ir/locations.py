"""Where an op came from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from pyopt.ir.base import Attribute, Speller
from pyopt.support.diagnostics import Diagnostic, Severity
from pyopt.support.source import Source
from pyopt.support.strings import quote


class Location(Attribute):
    """What `loc(...)` says."""

    @property
    def alias(self) -> str:
        return "#loc"

    @property
    def children(self) -> tuple[Location, ...]:
        return ()

    @property
    def location(self) -> Location:
        return self


class UnknownLoc(Location):
    def spell(self, spell: Speller) -> str:
        return "loc(unknown)"


UNKNOWN: Final = UnknownLoc()


class FileLoc(Location):
    file: str
    line: int
    column: int
    end: tuple[int, int] | None = None
    """The line and column where a range ends."""

    def spell(self, spell: Speller) -> str:
        until = f" to {self.end[0] if self.end[0] != self.line else ''}:{self.end[1]}" if self.end else ""
        return f"loc({quote(self.file)}:{self.line}:{self.column}{until})"


class NameLoc(Location):
    name: str
    child: Location = UNKNOWN

    @property
    def children(self) -> tuple[Location, ...]:
        return (self.child,)

    def spell(self, spell: Speller) -> str:
        return f"loc({quote(self.name)}{'' if self.child is UNKNOWN else f'({spell.location(self.child)})'})"


class CallSiteLoc(Location):
    callee: Location
    caller: Location

    @property
    def children(self) -> tuple[Location, ...]:
        return self.callee, self.caller

    def spell(self, spell: Speller) -> str:
        return f"loc(callsite({spell.location(self.callee)} at {spell.location(self.caller)}))"


class FusedLoc(Location):
    """Build one with `fuse_locations`."""

    children: tuple[Location, ...]
    metadata: Attribute | None = None

    def spell(self, spell: Speller) -> str:
        children = ", ".join(map(spell.location, self.children))
        return f"loc(fused{f'<{spell(self.metadata)}>' if self.metadata else ''}[{children}])"


def fuse_locations(locations: Iterable[Location], metadata: Attribute | None = None) -> Location:
    parts: dict[Location, None] = {}
    for location in locations:
        is_alike = isinstance(location, FusedLoc) and location.metadata is metadata
        parts |= dict.fromkeys(location.children if is_alike else [location])
    parts.pop(UNKNOWN, None)
    if len(parts) <= 1 and metadata is None:
        return next(iter(parts), UNKNOWN)
    return FusedLoc(tuple(parts) or (UNKNOWN,), metadata)


class Position:
    """A place in the input. Its line and column are worked out only if someone asks."""

    __slots__ = ("offset", "source", "written")

    def __init__(self, source: Source, offset: int, written: Location | None = None) -> None:
        self.source = source
        self.offset = offset
        self.written = written
        """The `loc(...)` that the input gave, if any."""

    @property
    def location(self) -> Location:
        return self.written or FileLoc(self.source.name, *self.source.line_and_column(self.offset))


Origin = Location | Position


def diagnose(origin: Origin, message: str, severity: Severity = "error") -> Diagnostic:
    """Point at the input text where possible, and add a note for the place that its `loc(...)` names."""
    if isinstance(origin, Location):
        place = _first_file(origin)
        return Diagnostic(message, severity, *((place.file, place.line, place.column) if place else ()))
    diagnostic = origin.source.diagnose(origin.offset, message, severity)
    if origin.written and _first_file(origin.written):
        return diagnostic._replace(notes=(diagnose(origin.written, "the op came from here", "note"),))
    return diagnostic


def _first_file(location: Location) -> FileLoc | None:
    return location if isinstance(location, FileLoc) else next(filter(None, map(_first_file, location.children)), None)
