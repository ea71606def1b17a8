"""Loads the Lark grammar. It never changes with the dialects, so its tables are built once and saved."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyopt.asm.affine_actions import AffineActions
from pyopt.asm.attribute_actions import AttributeActions
from pyopt.asm.lalr import Parser
from pyopt.asm.operation_actions import OperationActions
from pyopt.asm.tables import load_tables
from pyopt.asm.tokens import PlainActions
from pyopt.asm.type_actions import TypeActions
from pyopt.opdef import SPACE
from pyopt.support.memo import Memo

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
    """A method for each rule that has a value of its own."""

    def for_rule(self, rule: str) -> Callable[[list[Any]], Any]:
        """A rule that starts with `_` is a list, which goes into its parent's children."""
        return self.gather if rule.startswith("_") else getattr(self, rule, partial(Tree, rule))


class Tree:
    """The value of a rule that has no action. Only format strings have such rules."""

    def __init__(self, rule: str, children: list[Any]) -> None:
        self.rule = rule
        self.children = children


class Grammar:
    def __init__(self) -> None:
        self._tables = load_tables("\n".join(map(_read, _FILES)), _START_RULES)
        self._actions = Memo(_Actions().for_rule)
        self.literals = self._tables["literals"]
        """The name of the terminal for each keyword and punctuation mark."""
        marks = sorted((literal for literal in self.literals if not literal.isidentifier()), key=len, reverse=True)
        choices = [
            f"(?P<mark>{'|'.join(re.escape(mark) for mark in marks if len(mark) > 1)})",
            *(f"(?P<{name}>{pattern})" for name, pattern in self._tables["patterns"].items()),
            r"(?P<character>[\s\S]?)",
        ]
        self.lexeme = re.compile(f"(?:{'|'.join(choices)}){SPACE}")
        """Matches anywhere. Its `lastgroup` is the name of a terminal, or else `mark` or `character`."""

    def start(self, rule: str) -> Parser:
        return Parser(self._tables, self._actions, rule)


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
