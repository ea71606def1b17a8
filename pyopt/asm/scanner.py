"""The lexer. It asks the parser what may come next, and cuts coarse tokens where it can."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from pyopt import ir
from pyopt.asm.attribute_actions import UntypedElements
from pyopt.asm.attribute_shortcuts import read_attribute, read_dictionary, read_type
from pyopt.asm.grammar import Grammar, load_grammar
from pyopt.asm.lalr import END, Mismatch, Parser
from pyopt.asm.literals import NUMBER, Literal, number_bits, parse_integer
from pyopt.asm.tokens import Token
from pyopt.ir import Attribute, Type
from pyopt.opdef import CLOSERS, SPACE, STRING, WORD, Dialect, Reader, find_dialect, lexeme
from pyopt.support.diagnostics import Invalid, PyoptError, did_you_mean
from pyopt.support.floats import FORMATS
from pyopt.support.limits import MAX_ATTRIBUTE_DEPTH
from pyopt.support.memo import PATTERNS, cached_property
from pyopt.support.source import Source

_Read = TypeVar("_Read")
_Guess = re.Match[str] | None

ALIAS_NAME = r"[a-zA-Z0-9_$.-]++"

# A cut is only a guess at where a value ends, used as the key of a memo. It is stored only where
# the grammar agrees with it, so a wrong guess (`>=`, `->`, a comment) costs time and nothing else.
# A long stretch is crossed with a class that leaves out one character, which `re` scans several times as fast.
_ANGLES = r"<(?:[^<>\n-]++|->?|<(?:[^<>\n-]++|->?)*+>)*+>"
_SIMPLE_TYPE = rf"[!a-z][\w.$-]*+(?:{_ANGLES})?+(?![<\w])"
_BRACES = r"\{(?:[^{}\n]++|\{[^{}\n]*+\})*+\}"
_SQUARES = r"\[(?:[^][\n]++|\[[^][\n]*+\])*+\]"
_TYPE_CUT = lexeme(rf"{_SIMPLE_TYPE}|\([^()\n]*+\) -> (?:{_SIMPLE_TYPE}|\([^()\n]*+\))")
_DICTIONARY_CUT = lexeme(r"\{[^}]*+\}")
_ATTRIBUTE_CUT = lexeme(
    rf"(?:dense<[^>]*+>|loc\([^()\n]*+\)|[\w.+#!$-]++(?:{_ANGLES})?+|{_BRACES}|{_SQUARES}|{STRING})"
    rf"(?: : {_SIMPLE_TYPE})?+(?!\s*[:</])"
)
_LONGEST_KEY = 2000
_SHORT_TEXT = 20_000  # Up to here, compiling the shortcuts takes longer than they save.

_SIGIL_NAME = f"[#!]{ALIAS_NAME}"
_DIMENSION = lexeme(rf"(?:[0-9]++|[?*]|\[\s*[0-9]+\s*\]){SPACE}x")
_LITERAL_PART = rf'{STRING}|//[^\n]*|[][()]|[^][()"/>]++'
_LONE_ELEMENT = lexeme(rf"{STRING}|\([^()]*\)|(?:-\s*)?[\w.+-]*+")
_OPAQUE_PART = rf'{STRING}|->|[][(){{}}<>]|[^][(){{}}<>"-]++|-'
_NUMBER = lexeme(NUMBER)
_RESOURCE_KEY = lexeme(f"{WORD}|{STRING}")
_SCALAR_TYPES: Mapping[str, Type] = {"index": ir.index, "none": ir.NoneType()} | {
    name: ir.FloatType(name) for name in FORMATS
}

# What to call the tokens that the parser wanted. The first row that applies hides those of its kind.
_PHRASES = {
    "RUN": "an operation",
    "DENSE": "an attribute",
    "NAMED_TYPE": "a type",
    "UNKNOWN": "a location",
    "SYMBOL": "an affine expression",
}
_NOUNS = {
    "TYPE": "a type",
    "ATTRIBUTE": "an attribute",
    "VALUE_ID": "an SSA value",
    "BLOCK_ID": "a block name",
    "SYMBOL_ID": "a symbol name",
    "REGION_START": "'{'",
    "WORD": "a name",
    "STRING": "a string",
    "INTEGER": "an integer",
    "FLOAT": "a float",
}


class Scanner(Reader):
    """Reads the types and attributes of one file, or of one chunk of a split file."""

    def __init__(
        self, source: Source, start: int = 0, end: int | None = None, *, allow_unregistered: bool = False
    ) -> None:
        super().__init__(source, start, end)
        self.allow_unregistered = allow_unregistered
        self.aliases: dict[str, Attribute] = {}
        self.resources: dict[str, ir.Resource] = {}
        self._distinct: dict[int, ir.DistinctAttr] = {}
        self.takes_shortcuts = len(self.text) > _SHORT_TEXT
        self._types: dict[str, Type] = {}
        self._attributes: dict[str, Attribute] = {}
        self._dictionaries: dict[str, ir.Attributes] = {}
        self._depth = 0
        self._coarse: dict[str, Callable[[], object]] = {
            "TYPE": self.type,
            "ATTRIBUTE": self.attribute,
            "DIMENSIONS": self._dimensions,
            "LITERAL": self._literal,
            "RESOURCE_KEY": self._resource,
            "DISTINCT_ID": lambda: (self.integer(), self._distinct),
        }
        """The tokens that leave no choice: where the parser takes one, it takes only punctuation besides."""

    @cached_property
    def _grammar(self) -> Grammar:
        return load_grammar()

    def type(self) -> Type:
        guess = PATTERNS[_TYPE_CUT].match(self.text, self.position)
        if guess and (type := self._types.get(guess[1])):
            self.position = guess.end()
            return type
        quick = read_type(guess[1]) if guess and self.takes_shortcuts else None
        return self._first_reading("type", guess, quick, self._types)

    def attribute(self) -> Attribute:
        guess = PATTERNS[_ATTRIBUTE_CUT].match(self.text, self.position)
        if guess and (attribute := self._attributes.get(guess[1])):
            self.position = guess.end()
            return attribute
        quick = read_attribute(self, guess[1]) if guess and self.takes_shortcuts else None
        return self._first_reading("attribute", guess, quick, self._attributes)

    def float_of(self, type: Type) -> ir.FloatAttr:
        assert isinstance(type, ir.FloatType)
        return ir.FloatAttr(number_bits("".join(self.read(_NUMBER, "a float").split()), type), type)

    def dictionary(self) -> ir.Attributes:
        guess = PATTERNS[_DICTIONARY_CUT].match(self.text, self.position)
        if guess and (known := self._dictionaries.get(guess[1])):
            self.position = guess.end()
            return known
        quick = read_dictionary(self) if self.takes_shortcuts else None
        return self._remember(guess, quick or self.parse("dictionary").mapping, self._dictionaries)

    def elements(self, type: Type) -> Attribute:
        """A shaped constant that is written without its type."""
        if self.at("#"):
            return self.attribute()
        typed: UntypedElements = self.parse("elements")
        return typed(type)

    def _first_reading(self, rule: str, guess: _Guess, quick: _Read | None, memo: dict[str, _Read]) -> _Read:
        """`quick` is what a shortcut has made of the guess."""
        if guess and quick:
            self.position = guess.end()
        return self._remember(guess, quick or self.parse(rule), memo)

    def _remember(self, guess: _Guess, value: _Read, memo: dict[str, _Read]) -> _Read:
        if guess and self.position == guess.end() and len(text := guess[1]) < _LONGEST_KEY:
            memo[text] = value
        return value

    def type_from(self, text: str) -> Type:
        """A type that a shortcut has cut out. Raises `Invalid` if the grammar must read it, in its place."""
        if type := self._types.get(text):
            return type
        if not (type := read_type(text)):
            raise Invalid
        self._types[text] = type
        return type

    def parse(self, rule: str) -> Any:
        """Run the grammar from a start rule, for as long as the text continues it."""
        start, parser = self.position, self._grammar.start(rule)
        closers: list[str] = []
        self._depth += 1
        try:
            if self._depth > MAX_ATTRIBUTE_DEPTH:
                raise RecursionError
            while True:
                choices = parser.choices()
                if END in choices and not closers and not self._continues(choices):
                    return self.feed(parser, Token(END, "", self.position))
                token = self.next_token(choices)
                self.feed(parser, token)
                if token.type != "STRING" and type(mark := token.value) is str:
                    if closers and mark == closers[-1]:
                        closers.pop()
                    elif mark in CLOSERS and not (mark == "<" and self.at("=")):
                        closers.append(CLOSERS[mark])
        except Invalid as fault:
            raise self.error(str(fault), start) from None
        except RecursionError:
            raise self.error(f"types and attributes may nest at most {MAX_ATTRIBUTE_DEPTH:,} deep", start) from None
        finally:
            self._depth -= 1

    def _continues(self, choices: Collection[str]) -> bool:
        """Whether a value that could end here goes on, as `1` does in `1 : i32`."""
        return self.at(":") and self._grammar.literals["::" if self.at("::") else ":"] in choices

    def feed(self, parser: Parser, token: Token) -> Any:
        try:
            return parser.feed(token)
        except Mismatch:
            self.position = token.position
            raise self._unexpected(parser.accepted()) from None

    def next_token(self, choices: Collection[str]) -> Token:
        start = self.position
        match = self._grammar.lexeme.match(self.text, start)
        assert match and match.lastgroup
        kind, text = match.lastgroup, match[match.lastgroup]
        if (literal := self._grammar.literals.get(text)) and literal in choices:
            self.position = match.end()
            return Token(literal, text, start)
        for coarse, read in self._coarse.items():
            if coarse in choices:
                return Token(coarse, read(), start)
        if text in ("#", "!"):
            return Token("NAMED_TYPE" if text == "!" else "NAMED_ATTRIBUTE", self.named(), start)
        self.position = match.end()
        if kind == "WORD" and "NAMED_TYPE" in choices and (scalar := _scalar_type(text)):
            return Token("NAMED_TYPE", scalar, start)
        if kind == "SYMBOL_ID":
            text = text[1:]
        if kind in ("STRING", "SYMBOL_ID") and text[0] == '"':
            text = self.unquote(start, text)
        return Token(kind, text, start)

    def _unexpected(self, accepted: Collection[str]) -> PyoptError:
        if self.at('"') and not self.at_pattern(STRING):
            return self._unclosed_string()
        names = _NOUNS | {name: f"'{literal}'" for literal, name in self._grammar.literals.items()}
        phrases = [phrase for name, phrase in _PHRASES.items() if name in accepted]
        return self.expected(
            phrases[0] if phrases else " or ".join(sorted(names[name] for name in accepted if name in names))
        )

    def _unclosed_string(self) -> PyoptError:
        is_last_line = self.text.find("\n", self.position, len(self.text.rstrip())) < 0
        return self.error("this string is not closed" + ("; is the input truncated?" if is_last_line else ""))

    def _dimensions(self) -> list[str]:
        sizes = iter(lambda: self.scan(_DIMENSION), None)
        return ["".join(size[:-1].partition("//")[0].split()) for size in sizes]

    def _literal(self) -> Literal:
        if self.at("["):
            return Literal(self._balanced(_LITERAL_PART), self.source)
        if self.at('"') and not self.at_pattern(STRING):
            raise self._unclosed_string()
        return Literal(self.read(_LONE_ELEMENT, "an element"), self.source)

    def _balanced(self, part: str) -> str:
        """The text from the bracket at the cursor to its partner."""
        start = end = self.position
        closers: list[str] = []
        while match := PATTERNS[part].match(self.text, end):
            if match[0] in CLOSERS:
                closers.append(CLOSERS[match[0]])
            elif match[0] == closers[-1]:
                closers.pop()
            elif match[0] in CLOSERS.values():
                break
            end = match.end()
            if not closers:
                self.skip_to(end)
                return self.text[start:end]
        self.position = end
        raise self.expected(f"'{closers[-1]}'")

    def _resource(self) -> ir.Resource:
        start, key = self.position, self.read(_RESOURCE_KEY, "the name of a resource")
        name = self.unquote(start, key) if key[0] == '"' else key
        return self.resources.setdefault(name, ir.Resource(name))

    def named(self) -> Attribute:
        """An alias, or a dialect's type or attribute."""
        start = self.position
        if not (match := PATTERNS[_SIGIL_NAME].match(self.text, start)):
            raise self.expected("a name")
        name, has_body = match[0], self.text.startswith("<", match.end())
        self.skip_to(match.end())
        if "." not in name and not has_body:
            if name not in self.aliases:
                raise self.error(f"undefined symbol alias id '{name[1:]}'{did_you_mean(name, self.aliases)}", start)
            return self.aliases[name]
        dialect = find_dialect(name[1:].partition(".")[0])
        if dialect and name in dialect.parsers:
            return dialect.parsers[name](self)
        if dialect and "." not in name and (inner := self._named_inside(name, dialect)):
            return inner
        if dialect and not dialect.is_partial:
            raise self.error(f"the {dialect.name} dialect has no '{name}'{did_you_mean(name, dialect.parsers)}", start)
        if not self.allow_unregistered:
            raise self.error(
                f"'{name}' is of an unregistered dialect; pass --allow-unregistered-dialect to keep it", start
            )
        text = _opaque_spelling(name, self.source.filled(self._balanced(_OPAQUE_PART)) if has_body else "")
        if name[0] == "!":
            return ir.OpaqueType(text)
        type = self.type() if self.accept(":") else None
        return ir.OpaqueAttr(text, None if isinstance(type, ir.NoneType) else type)

    def _named_inside(self, prefix: str, dialect: Dialect) -> Attribute | None:
        """`#dialect<name<...>>`, which means the same as `#dialect.name<...>`."""
        start = self.position
        self.expect("<")
        if (parse := dialect.parsers.get(f"{prefix}.{self.peek_keyword()}")) is None:
            self.position = start
            return None
        self.keyword()
        attribute = parse(self)
        self.expect(">")
        return attribute


def _scalar_type(word: str) -> Type | None:
    if match := re.fullmatch("([su]?)i([0-9]+)", word):
        signedness: Any = match[1]
        return ir.IntegerType(parse_integer(match[2]), signedness)
    return _SCALAR_TYPES.get(word)


def _opaque_spelling(name: str, body: str) -> str:
    """`#dialect.name<...>` where the data starts with a plain name, and otherwise `#dialect<...>`."""
    dialect, dot, mnemonic = name.partition(".")
    data = (mnemonic + body if dot else body[1:-1]).replace("\r\n", "\n")
    is_pretty = re.fullmatch(r"[a-zA-Z][a-zA-Z0-9._]*(?:<.*>)?", data, re.DOTALL)
    return f"{dialect}.{data}" if is_pretty else f"{dialect}<{data}>"
