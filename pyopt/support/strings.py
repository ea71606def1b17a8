"""String literals. MLIR strings are bytes; those that are not UTF-8 ride along as surrogates."""

from __future__ import annotations

import re
from functools import lru_cache

from pyopt.support.diagnostics import Invalid

_BARE_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_$.]*")
_NAMED_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_ESCAPED = {code: f"\\{code:02X}" for code in (*range(0x20), ord('"'), *range(0x7F, 0x100))} | {ord("\\"): "\\\\"}


def quote(text: str) -> str:
    return '"' + text.encode("utf-8", "surrogateescape").decode("latin-1").translate(_ESCAPED) + '"'


@lru_cache
def quote_unless_bare(name: str) -> str:
    return name if _BARE_NAME.fullmatch(name) else quote(name)


def unquote(literal: str) -> str:
    if "\\" not in literal:
        return literal[1:-1]
    escaped = literal[1:-1].encode("utf-8", "surrogateescape")
    return re.sub(rb"\\([0-9a-fA-F]{2}|.)", _unescape, escaped).decode("utf-8", "surrogateescape")


def _unescape(match: re.Match[bytes]) -> bytes:
    code = match[1]
    if len(code) == 2:
        return bytes([int(code, 16)])
    if code not in _NAMED_ESCAPES:
        raise Invalid(f"unknown escape '\\{code.decode('latin-1')}' in string literal")
    return _NAMED_ESCAPES[code]
