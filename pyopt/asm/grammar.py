"""Loads the Lark grammar. It never changes with the dialects, so its tables are built once and saved."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING
from zlib import crc32

from pyopt.asm.affine_actions import AffineActions
from pyopt.asm.attribute_actions import AttributeActions
from pyopt.asm.operation_actions import OperationActions
from pyopt.asm.tokens import PlainActions
from pyopt.asm.type_actions import TypeActions
from pyopt.opdef import SPACE

if TYPE_CHECKING:
    from lark.parsers.lalr_interactive_parser import InteractiveParser

_FILES = ("tokens", "types", "attributes", "affine", "operations", "format")
_START_RULES = [
    "file",
    "type",
    "attribute",
    "dictionary",
    "elements",
    "affine_map",
    "affine_subscripts",
    "affine_bounds",
    "format",
]


class _Actions(PlainActions, TypeActions, AttributeActions, AffineActions, OperationActions):
    """Lark calls these as it reduces. Only format strings, which have no actions, become trees."""


class Grammar:
    def __init__(self) -> None:
        from lark import Lark, UnexpectedToken  # Most bytecode needs no grammar.

        self.mismatch = UnexpectedToken
        """What a parser raises for a token that it cannot take."""
        text = "\n".join(map(_read, _FILES))
        self._lark = Lark(
            text, parser="lalr", lexer="basic", start=_START_RULES, transformer=_Actions(), cache=_table_file(text)
        )
        terminals = sorted(self._lark.terminals, key=lambda terminal: -terminal.priority)
        self.literals = {each.pattern.value: each.name for each in terminals if each.pattern.type == "str"}
        """The name of the terminal for each keyword and punctuation mark."""
        marks = sorted((literal for literal in self.literals if not literal.isidentifier()), key=len, reverse=True)
        choices = [
            f"(?P<mark>{'|'.join(re.escape(mark) for mark in marks if len(mark) > 1)})",
            *(f"(?P<{each.name}>{each.pattern.to_regexp()})" for each in terminals if each.pattern.type == "re"),
            r"(?P<character>[\s\S]?)",
        ]
        self.lexeme = re.compile(f"(?:{'|'.join(choices)}){SPACE}")
        """Matches anywhere. Its `lastgroup` is the name of a terminal, or else `mark` or `character`."""

    def start(self, rule: str) -> InteractiveParser:
        return self._lark.parse_interactive("", rule)


@cache
def load_grammar() -> Grammar:
    return Grammar()


def _read(name: str) -> str:
    package = os.path.dirname(os.path.dirname(__file__))
    folder = os.path.join(package, "grammar")  # Where a wheel has it. A checkout has it beside the package.
    if not os.path.isdir(folder):
        folder = os.path.join(os.path.dirname(package), "grammar")
    with open(os.path.join(folder, f"{name}.lark"), encoding="utf-8") as file:
        return file.read()


def _table_file(grammar: str) -> str:
    """A file in the user's own cache. Lark's default is the shared temporary folder, which is no place for a pickle."""
    folder = os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "pyopt")
    with suppress(OSError):  # Without it, the tables are built on every run.
        os.makedirs(folder, mode=0o700, exist_ok=True)
    return os.path.join(folder, f"grammar-{crc32(grammar.encode()):08x}.tables")
