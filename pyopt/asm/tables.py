"""Lark compiles the grammar to LALR tables. They are saved as plain data, so that later runs need not import it."""

from __future__ import annotations

import marshal
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, TypedDict
from zlib import crc32

from pyopt.support.diagnostics import PyoptError
from pyopt.support.writing import write_file

_FORMAT: Final = 1
"""Raise it when `Tables` changes."""

Pick = tuple[int, bool] | None
"""A child of a rule: its position, and whether it is a list to splice in. None stands for an absent `[item]`."""

Rule = tuple[str, int, list[Pick], str, bool]
"""Its name, its length, its children, its action, and whether a lone child takes its place."""


class Tables(TypedDict):
    states: list[dict[str, int]]
    """For each symbol that may come next, the state to go to, or `~k` to reduce by rule k."""
    rules: list[Rule]
    starts: dict[str, tuple[int, int]]
    """The first and the last state of each start rule."""
    literals: dict[str, str]
    """The name of the terminal for each keyword and punctuation mark."""
    patterns: dict[str, str]
    """The regular expression of each other terminal, in the order in which to try them."""


def load_tables(grammar: str, starts: Sequence[str]) -> Tables:
    folder = os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "pyopt")
    path = os.path.join(folder, f"grammar-{crc32(f'{_FORMAT}{starts}{grammar}'.encode()):08x}")
    with suppress(OSError), open(path, "rb") as file:
        checksum, saved = file.read(4), file.read()
        if saved and checksum == _checksum(saved):
            tables: Tables = marshal.loads(saved)
            return tables
    tables = _compile(grammar, starts)
    saved = marshal.dumps(dict(tables))
    with suppress(OSError, PyoptError):  # Then they are built on every run.
        os.makedirs(folder, mode=0o700, exist_ok=True)
        write_file(path, [_checksum(saved), saved])
    return tables


def _checksum(saved: bytes) -> bytes:
    return crc32(saved).to_bytes(4, "little")


def _compile(grammar: str, starts: Sequence[str]) -> Tables:
    """From the form in which Lark exports a parser to other languages."""
    from lark import Lark
    from lark.grammar import Rule

    lark = Lark(grammar, parser="lalr", lexer="basic", start=list(starts))
    exported, rules = lark.memo_serialize([Rule])
    table = exported["parser"]["parser"]
    terminals = sorted(lark.terminals, key=lambda terminal: -terminal.priority)

    def row(moves: dict[int, tuple[bool, Any]]) -> dict[str, int]:
        return {str(table["tokens"][k]): ~to["@"] if reduces else to for k, (reduces, to) in moves.items()}

    return {
        "states": [row(table["states"][k]) for k in range(len(table["states"]))],
        "rules": [_rule(rules[k]) for k in range(len(rules))],
        "starts": {start: (table["start_states"][start], table["end_states"][start]) for start in starts},
        "literals": {each.pattern.value: str(each.name) for each in terminals if each.pattern.type == "str"},
        "patterns": {str(each.name): each.pattern.to_regexp() for each in terminals if each.pattern.type == "re"},
    }


def _rule(exported: dict[str, Any]) -> Rule:
    name, alias, options = str(exported["origin"]["name"]), exported["alias"], exported["options"]
    symbols = enumerate(exported["expansion"])
    picks: list[Pick] = []
    for is_absent in options["empty_indices"] or [False] * len(exported["expansion"]):
        if is_absent:
            picks.append(None)
            continue
        position, symbol = next(symbols)
        if symbol["__type__"] == "NonTerminal":
            picks.append((position, symbol["name"].startswith("_")))
        elif options["keep_all_tokens"] or not symbol["filter_out"]:
            picks.append((position, False))
    return name, len(exported["expansion"]), picks, str(alias or name), bool(options["expand1"] and not alias)
