"""Messages to the user, and the exceptions that carry them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "remark", "note"]

_EXCERPT_WIDTH = 160
_MESSAGE_WIDTH = 2000
_UNPRINTABLE = "[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]"


class Diagnostic(NamedTuple):
    """One message, with its place in the input where it has one. Lines and columns count from 1."""

    message: str
    severity: Severity = "error"
    file: str | None = None
    line: int = 0
    column: int = 0
    source_line: str | None = None
    notes: tuple[Diagnostic, ...] = ()

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.line else f"{self.file}: " if self.file else ""
        lines = [f"{place}{self.severity}: {_shortened(self.message)}"]
        if self.source_line is not None:
            lines += _excerpt(self.source_line, self.column - 1)
        return "\n".join([*map(printable, lines), *map(str, self.notes)])


class PyoptError(Exception):
    """The input, or what was asked of it, is wrong. `diagnostics` says where and why."""

    def __init__(self, *diagnostics: Diagnostic | str) -> None:
        self.diagnostics = tuple(Diagnostic(each) if isinstance(each, str) else each for each in diagnostics)
        super().__init__(*self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Invalid(Exception):
    """A broken rule, raised where the location is not known. The parser or the verifier adds it."""


def require(condition: object, message: str, *arguments: object) -> None:
    """Raise `Invalid` unless the condition holds. The message is formatted only then."""
    if not condition:
        raise Invalid(message.format(*arguments))


def printable(text: str) -> str:
    """The text without the characters that a terminal would obey."""
    return re.sub(_UNPRINTABLE, "?", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """A clause to append to a message, or nothing if no candidate is close."""
    from difflib import get_close_matches

    return "".join(f"; did you mean '{match}'?" for match in get_close_matches(word, candidates, n=1, cutoff=0.7))


def _shortened(message: str) -> str:
    return message if len(message) <= _MESSAGE_WIDTH else message[:_MESSAGE_WIDTH] + "..."


def _excerpt(line: str, index: int) -> list[str]:
    """The part of the line around `index`, and a caret under it."""
    start = 0 if index < _EXCERPT_WIDTH * 3 // 4 else index - _EXCERPT_WIDTH // 2
    end = start + _EXCERPT_WIDTH
    lead = ("..." if start else "") + line[start:index]
    return [lead + line[index:end] + ("..." if end < len(line) else ""), re.sub(r"[^\t]", " ", lead) + "^"]
