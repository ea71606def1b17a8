"""`--verify-diagnostics`: the messages that a file's comments expect, checked against those that it got."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pyopt.support.diagnostics import Diagnostic
from pyopt.support.source import Source

_EXPECTATION = re.compile(
    r"expected-(?P<severity>error|warning|remark|note)(?P<is_regex>-re)? *"
    r"(?:@(?P<place>[+-][0-9]+|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)


@dataclass
class _Expectation:
    severity: str
    text: str
    pattern: re.Pattern[str]
    line: int
    """Of the message; 0 for one that has no place."""
    offset: int
    """Of the comment."""
    is_met: bool = False


def check_expectations(
    source: Source, span: tuple[int, int], diagnostics: Iterable[Diagnostic], *, allow_others: bool
) -> list[Diagnostic]:
    """An error for each comment that no message met and, unless others are allowed, for each other message."""
    expectations = list(_read_expectations(source, *span))
    by_line: dict[tuple[int, str], list[_Expectation]] = {}
    for expectation in expectations:
        by_line.setdefault((expectation.line, expectation.severity), []).append(expectation)
    errors = []
    for diagnostic in (each for main in diagnostics for each in (main, *main.notes)):
        nearby = by_line.get((diagnostic.line, diagnostic.severity), [])
        if met := [each for each in nearby if each.pattern.search(diagnostic.message)]:
            next((each for each in met if not each.is_met), met[0]).is_met = True
        elif not allow_others:
            message = f"unexpected {diagnostic.severity}: {diagnostic.message}"
            errors.append(diagnostic._replace(message=message, severity="error", notes=()))
    return errors + [
        source.diagnose(each.offset, f'expected {each.severity} "{each.text}" was not produced')
        for each in expectations
        if not each.is_met
    ]


def _read_expectations(source: Source, start: int, end: int) -> Iterator[_Expectation]:
    above, waiting = 0, list[_Expectation]()
    for number, line in enumerate(source.text[start:end].split("\n"), source.line_and_column(start)[0]):
        if match := "expected-" in line and _EXPECTATION.search(line):
            place, offset = match["place"] or "+0", start + match.start()
            target = above if place == "above" else 0 if place.isalpha() else number + int(place)
            try:
                pattern = _compile(match["text"], is_regex=bool(match["is_regex"]))
            except re.error as fault:
                raise source.error(offset, f"invalid regular expression: {fault}") from None
            expectation = _Expectation(match["severity"], match["text"], pattern, target, offset)
            if place == "below":
                waiting.append(expectation)
            yield expectation
        else:
            for expectation in waiting:
                expectation.line = number
            above, waiting = number, []
        start += len(line) + 1


def _compile(text: str, *, is_regex: bool) -> re.Pattern[str]:
    """In an `expected-...-re` comment, only what stands in `{{ }}` is a regular expression."""
    pieces = re.split(r"\{\{(.*?)\}\}", text) if is_regex else [text]
    return re.compile("".join(f"(?:{piece})" if k % 2 else re.escape(piece) for k, piece in enumerate(pieces)))
