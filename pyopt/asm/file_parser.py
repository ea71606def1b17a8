"""Reads a file: feeds its statements to the grammar, and runs the parsers of ops in custom syntax."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from pyopt import ir, upstream
from pyopt.asm.format import syntax_of
from pyopt.asm.lalr import END
from pyopt.asm.op_parser import SUFFIX, Draft, OpParser
from pyopt.asm.resources import Entry, Sections, read_sections
from pyopt.asm.scanner import ALIAS_NAME
from pyopt.asm.scopes import Names, ParsedOp, Scope
from pyopt.asm.shortcuts.statements import read_flat_op, read_label
from pyopt.asm.shortcuts.tails import Tails
from pyopt.asm.tokens import Token
from pyopt.ir import Block, Operation, Position, Region
from pyopt.opdef import SPACE, STRING, WORD, Op, find_dialect, find_op, lexeme
from pyopt.support.diagnostics import Invalid, PyoptError, did_you_mean
from pyopt.support.limits import MAX_REGION_DEPTH
from pyopt.support.source import Source

_RESULT = rf"%{SUFFIX}(?:\s*:\s*[1-9][0-9]{{0,8}})?"
_OP_START = re.compile(rf"(?:({_RESULT}(?:{SPACE},{SPACE}{_RESULT})*){SPACE}={SPACE})?(?:({WORD})|({STRING})){SPACE}")
_ALIAS = lexeme(f"[#!]{ALIAS_NAME}")
_STRING = lexeme(STRING)
_TOO_DEEP = f"regions may nest at most {MAX_REGION_DEPTH:,} deep"
_IMPLIED_DIALECTS = ("builtin", "func", "transform")


class ParsedFile(NamedTuple):
    root: Operation
    resources: Sections
    """Those that no constant refers to, and that belong to other tools."""


class _FileScope(Scope):
    def __init__(self, names: Names) -> None:
        super().__init__(names, Region())
        self.sections: list[Entry] = []


class FileParser(OpParser):
    def __init__(
        self, source: Source, start: int = 0, end: int | None = None, *, allow_unregistered: bool = False
    ) -> None:
        super().__init__(source, start, end, allow_unregistered=allow_unregistered)
        self._names = Names(self)
        self._parser = self._grammar.start("file")
        self._scopes: list[Scope] = []
        """The file, and each region that is open."""
        self._deepest_region: int | None = None
        """Where one starts that is at the limit, which leaves no room for an implicit module."""
        self._tails = Tails(self) if self.takes_shortcuts else None
        self._custom_ops: dict[str, type[Op]] = {}
        self._generic_ops: dict[str, type[Op]] = {}

    def parse_file(self, *, implicit_module: bool = True) -> ParsedFile:
        """The ops of the file, in a module unless they are one or none is wanted. They are not verified."""
        scope = _FileScope(self._names)
        self._scopes.append(scope)
        self._feed("FILE_START", scope)
        while self.position < len(self.text):
            choices = self._parser.choices()
            if "LOCATION" in choices and self.at("loc"):
                self._feed("LOCATION", self.location())
            elif "RUN" in choices:
                self._statement()
            else:
                self.feed(self._parser, self._token_within_statement(choices))
        self._feed(END, "")
        self._names.check_all_defined(0)
        self.resolve_locations()
        root = (self._as_module if implicit_module else self._only_op)(scope.close())
        return ParsedFile(root, read_sections(scope.sections, self.resources, self))

    def _feed(self, kind: str, value: object) -> None:
        self.feed(self._parser, Token(kind, value, self.position))

    def _statement(self) -> None:
        start, is_nested = self.position, len(self._scopes) > 1
        if is_nested and self.at("}") and not self._scopes[-1].owner:
            self._close_region()
        elif _OP_START.match(self.text, start) or (is_nested and self.at("}")):
            self._feed("RUN", None)
            self._read_run()
        elif not is_nested and (alias := self.scan(_ALIAS)):
            self._define_alias(alias, start)
        elif self.at("%"):
            self.operands()
            self.expect("=")
            raise self.expected("the name of an operation")
        else:
            self.feed(self._parser, self.next_token(self._parser.choices()))

    def _read_run(self) -> None:
        """Add ops to the open scope, going in and out of their regions, until something needs the grammar."""
        text = self.text
        while True:
            start = self.position
            if match := _OP_START.match(text, start):
                self.position = match.end()
                results, custom, generic = match.groups()
                if custom:
                    at = match.start(2)
                    definition = self._custom_ops.get(custom) or self._find_custom_op(custom, at)
                    draft = Draft(definition, results, start, Position(self.source, self.base + at))
                    if self._tails and self._tails.complete(draft):
                        self._scopes[-1].add_op(draft)
                    else:
                        self._read_custom(draft)
                    continue
                op = self._start_generic(generic, match.start(3), results, start)
                if not (self.takes_shortcuts and read_flat_op(self, op)):
                    self._feed("GENERIC_NAME", op)
                    return
                self._add(op)
            elif text.startswith("}", start) and isinstance(owner := self._scopes[-1].owner, Draft):
                self._close_region().close()
                self._read_custom(owner)
            elif self.takes_shortcuts and len(self._scopes) > 1 and (label := read_label(self)):
                self._scopes[-1].add_block(*label)
            else:
                return

    def _start_generic(self, quoted: str, at: int, results: str | None, start: int) -> ParsedOp:
        if definition := self._generic_ops.get(quoted):
            return ParsedOp(definition.name, definition, results, start, self.place(at))
        name = self.unquote(at, quoted)
        if definition := self._find_generic_op(name, at):
            self._generic_ops[quoted] = definition
        return ParsedOp(name, definition, results, start, self.place(at))

    def _read_custom(self, draft: Draft) -> None:
        """Parse on, to the op's next region or to its end."""
        try:
            draft.steps = steps = draft.steps or syntax_of(draft.definition).parse(self, draft)
            if steps and (wanted := next(steps, None)):
                self.expect("{")
                self.feed(self._parser, self._open_region(Scope(self._names, *wanted, draft)))
                return
            draft.finish()
        except Invalid as fault:
            raise PyoptError(ir.diagnose(draft.loc, f"'{draft.name}' op {fault}")) from None
        if self._tails:
            self._tails.learn(draft)
        self._add(draft)

    def _add(self, op: ParsedOp) -> None:
        if self.text.startswith("loc", self.position) and self.at("loc"):
            self.location()(op.loc)
        self._scopes[-1].add_op(op)

    def _token_within_statement(self, choices: Collection[str]) -> Token:
        start = self.position
        if "REGION_START" in choices and self.accept("{"):
            return self._open_region(Scope(self._names, Region()))
        if "DICTIONARY" in choices and self.at("{"):
            return Token("DICTIONARY", self.dictionary(), start)
        if "RESOURCE_TEXT" in choices and (text := self.scan(_STRING)):
            return Token("RESOURCE_TEXT", text, start)
        return self.next_token(choices)

    def _open_region(self, scope: Scope) -> Token:
        if len(self._scopes) > MAX_REGION_DEPTH:
            raise self.error(_TOO_DEEP)
        if len(self._scopes) == MAX_REGION_DEPTH:
            self._deepest_region = self.position
        self._scopes.append(scope)
        return Token("REGION_START", scope, self.position)

    def _close_region(self) -> Scope:
        self.expect("}")
        self._feed(self._grammar.literals["}"], "}")
        return self._scopes.pop()

    def _define_alias(self, name: str, start: int) -> None:
        if "." in name:
            raise self.error("alias names with a '.' are reserved for dialect-defined names", start)
        if name in self.aliases:
            raise self.error(f"redefinition of alias '{name}'", start)
        self.expect("=")
        self.aliases[name] = self.type() if name[0] == "!" else self.attribute()
        self._feed("ALIAS_DEFINITION", name)

    def _find_custom_op(self, name: str, position: int) -> type[Op]:
        spellings = [name] if "." in name else [f"{dialect}.{name}" for dialect in _IMPLIED_DIALECTS]
        definition = next(filter(None, map(find_op, spellings)), None)
        if definition is None:
            self._refuse_upstream_op(name, position)
            hint = _similar_op(name) or (
                "; to pass it through, print the file with `mlir-opt --mlir-print-op-generic`"
                " and read that with --allow-unregistered-dialect"
            )
            raise self.error(f"custom op '{name}' is unknown{hint}", position)
        if definition.syntax is None:
            raise self.error(f"'{name}' has no custom syntax; write it in the generic form", position)
        self._custom_ops[name] = definition
        return definition

    def _find_generic_op(self, name: str, position: int) -> type[Op] | None:
        if definition := find_op(name):
            return definition
        dialect = find_dialect(name.partition(".")[0])
        if not name or (dialect and not dialect.is_partial and not upstream.has("op", name)):
            raise self.error(f"unknown op '{name}'{_similar_op(name)}", position)
        if not self.allow_unregistered:
            self._refuse_upstream_op(name, position)
            raise self.error(
                f"'{name}' is of an unregistered dialect; pass --allow-unregistered-dialect to keep it", position
            )
        return None

    def _refuse_upstream_op(self, name: str, position: int) -> None:
        if explanation := upstream.explain_missing_op(name):
            raise self.error(explanation, position)

    def _as_module(self, top: Region) -> Operation:
        module = find_op("builtin.module")
        assert module
        block = top.entry if top.blocks else top.append(Block())
        if isinstance(block.first, module) and block.first is block.last:
            return block.first.detach()
        if self._deepest_region is not None:
            raise self.error(f"{_TOO_DEEP}, and the implicit module counts", self._deepest_region)
        return module.create(regions=[top], loc=self.place(0) if self.base else ir.FileLoc(self.source.name, 0, 0))

    def _only_op(self, top: Region) -> Operation:
        ops = list(top.entry) if top.blocks else []
        if len(ops) != 1:
            raise self.error(f"source must contain a single top-level operation, found: {len(ops)}", 0)
        return ops[0].detach()


def _similar_op(name: str) -> str:
    dialect = find_dialect(name.partition(".")[0] if "." in name else "func")
    return did_you_mean(name, dialect.ops) if dialect and not dialect.is_partial else ""
