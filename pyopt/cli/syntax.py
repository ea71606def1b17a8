"""Cuts IR and diffs into pieces by kind, for the terminal and the HTML report to colour."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

Piece = tuple[str, str]
"""Text and its kind, which is empty for plain text."""

LINE_KINDS: Final = {"+": "added", "-": "removed", "@": "hunk"}
"""By the first character of a line of a diff."""

_TOKEN = r"""(?x)
    (?P<comment>//.*)
    | (?P<string>"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+")
    | (?P<value>[%^][\w$.\#-]+)
    | (?P<symbol>@[\w$.]+)
    | (?P<alias>\#[\w$.]+)
    | (?P<type>![\w$.]+ | \b(?:tensor|memref|vector)<[^<>\n]*+> | \b(?:[su]?i[0-9]+|b?f[0-9]\w*|index)\b)
    | (?P<op>\b(?:[a-z_]\w*+(?:\.\w++)+|module\b|return\b|call\b))
    | (?P<number>-?\b[0-9][\w.]*(?:[-+][0-9]+)?)
"""


def highlight(text: str) -> Iterator[Piece]:
    end = 0
    for token in re.finditer(_TOKEN, text):
        yield text[end : token.start()], ""
        yield token[0], token.lastgroup or ""
        end = token.end()
    yield text[end:], ""
