"""A cursor in MLIR text, for the parsers of custom syntax."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final, TypeVar

from pyopt.ir import DYNAMIC, Attribute, FloatAttr, Type, fits, wrap
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.support.integers import fits_int64
from pyopt.support.memo import PATTERNS, Memo
from pyopt.support.source import Source
from pyopt.support.strings import unquote

_T = TypeVar("_T")

SPACE: Final = r"[ \t\r\n]*+(?://[^\n]*+[ \t\r\n]*+)*+"
WORD: Final = r"[a-zA-Z_][a-zA-Z0-9_$.]*+"
STRING: Final = r'"(?:[^"\\\n]++|\\.)*+"'
CLOSERS: Final = {"(": ")", "[": "]", "<": ">", "{": "}"}


def lexeme(pattern: str) -> str:
    """A pattern whose first group is the lexeme, and which also takes the space after it."""
    return f"({pattern}){SPACE}"


_SPACE = re.compile(SPACE)
_COMMA = re.compile(f",{SPACE}")
_WORD = lexeme(WORD)
_STRING = lexeme(STRING)
_SYMBOL = lexeme(f"@(?:{WORD}|{STRING})")
_INTEGER = lexeme(r"-?(?:0x[0-9a-fA-F]{1,5000}+|[0-9]{1,5000}+)(?![0-9.])")
_LITERALS: Memo[str, re.Pattern[str]] = Memo(
    lambda text: re.compile(re.escape(text) + (r"(?![a-zA-Z0-9_$.])" if text[0].isalpha() else "") + SPACE)
)


class Reader:
    """`position` always rests on the next lexeme: every method takes the space and comments after what it reads."""

    def __init__(self, source: Source, start: int = 0, end: int | None = None) -> None:
        self.source = source
        self.text = source.text[start:end]
        self.base = start
        """Where `text` begins in the source."""
        self.position = 0
        self.skip_to(0)

    def type(self) -> Type:
        raise NotImplementedError

    def attribute(self) -> Attribute:
        raise NotImplementedError

    def float_of(self, type: Type) -> FloatAttr:
        """A float with no type after it: a decimal, or its bits in hex."""
        raise NotImplementedError

    def error(self, message: str, position: int | None = None) -> PyoptError:
        return self.source.error(self.base + (self.position if position is None else position), message)

    def expected(self, what: str) -> PyoptError:
        if self.position < len(self.text):
            return self.error(f"expected {what}")
        return self.error(f"expected {what}, but the input ends here; is it truncated?", len(self.text.rstrip()))

    def skip_to(self, position: int) -> None:
        space = _SPACE.match(self.text, position)
        assert space
        self.position = space.end()

    def scan(self, pattern: str) -> str | None:
        """Read a `lexeme`, if it comes next."""
        if match := PATTERNS[pattern].match(self.text, self.position):
            self.position = match.end()
            return match[1]
        return None

    def read(self, pattern: str, what: str) -> str:
        if (text := self.scan(pattern)) is None:
            raise self.expected(what)
        return text

    def at(self, literal: str) -> bool:
        """Whether this punctuation, or this whole word, comes next."""
        if not self.text.startswith(literal, self.position):
            return False
        return not literal[0].isalpha() or self.peek_keyword() == literal

    def at_pattern(self, pattern: str) -> bool:
        return PATTERNS[pattern].match(self.text, self.position) is not None

    def accept(self, literal: str) -> bool:
        if self.text.startswith(literal, self.position) and (
            match := _LITERALS[literal].match(self.text, self.position)
        ):
            self.position = match.end()
            return True
        return False

    def expect(self, *literals: str) -> None:
        for literal in literals:
            if not (match := _LITERALS[literal].match(self.text, self.position)):
                raise self.expected(f"'{literal}'")
            self.position = match.end()

    def peek_keyword(self) -> str | None:
        match = PATTERNS[_WORD].match(self.text, self.position)
        return match[1] if match else None

    def keyword(self) -> str:
        return self.read(_WORD, "a keyword")

    def one_of(self, *literals: str) -> str:
        """Read whichever comes next."""
        if found := next(filter(self.accept, literals), None):
            return found
        raise self.expected(" or ".join(f"'{literal}'" for literal in literals))

    def integer(self) -> int:
        text = self.read(_INTEGER, "an integer")
        return int(text, 16 if "x" in text else 10)

    def int64(self) -> int:
        start = self.position
        if not fits_int64(value := self.integer()):
            raise self.error("this integer does not fit in 64 bits", start)
        return value

    def integer_of(self, type: Type) -> int:
        """An integer as `IntegerAttr` holds it. A signless type takes both readings of its bits."""
        start = self.position
        if not fits(value := self.integer(), type):
            raise self.error(f"integer constant is out of range for {type}", start)
        return wrap(value, type)

    def size(self) -> int:
        """An integer, or `?`."""
        return DYNAMIC if self.accept("?") else self.int64()

    def string(self) -> str:
        return self.unquote(self.position, self.read(_STRING, "a string"))

    def symbol_name(self) -> str:
        start, name = self.position, self.read(_SYMBOL, "a symbol name, such as @main")[1:]
        return self.unquote(start, name) if name[0] == '"' else name

    def unquote(self, start: int, literal: str) -> str:
        try:
            return unquote(self.source.filled(literal))
        except Invalid as fault:
            raise self.error(str(fault), start) from None

    def before(self, literal: str, item: Callable[[], _T]) -> _T:
        """An item, and the punctuation that must follow it."""
        read = item()
        self.expect(literal)
        return read

    def separated(self, item: Callable[[], _T]) -> list[_T]:
        """One item or more, with commas between."""
        items = [item()]
        while comma := _COMMA.match(self.text, self.position):
            self.position = comma.end()
            items.append(item())
        return items

    def bracketed(self, opener: str, item: Callable[[], _T]) -> list[_T]:
        """Any number of items, with commas between, in these brackets."""
        self.expect(opener)
        items = [] if self.at(CLOSERS[opener]) else self.separated(item)
        if not self.accept(CLOSERS[opener]):
            raise self.expected(f"',' or '{CLOSERS[opener]}'")
        return items
