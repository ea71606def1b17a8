"""Give a type to the text of a number or of a shaped constant."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pyopt import ir
from pyopt.ir import Shape, Type
from pyopt.opdef import SPACE, STRING
from pyopt.support.blob import Blob
from pyopt.support.decimals import parse_decimal
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.limits import MAX_LITERAL_DIGITS
from pyopt.support.memo import PATTERNS
from pyopt.support.source import HOLE, Source
from pyopt.support.strings import unquote

NUMBER = r"(?:-\s*)?(?:0x[0-9a-fA-F]+|[0-9]+(?:\.[0-9]*(?:[eE][-+]?[0-9]+)?)?)|true|false"
_FLAT_LIST = r"\[[\w.+-]++(?:, [\w.+-]++)*+\]"
_LEXEME = rf"{SPACE}({NUMBER}|{STRING}|\([^()]*\)|[\s\S]|$)"


def parse_integer(text: str) -> int:
    require(len(text) <= MAX_LITERAL_DIGITS, "a number may have at most {:,} digits", MAX_LITERAL_DIGITS)
    return int(text, 16 if "x" in text else 10)


def number_bits(text: str, type: Type) -> int:
    """The bits of a number, `true` or `false` in an integer, index or float type."""
    if isinstance(type, ir.FloatType) and "." in text:
        require(len(text) <= MAX_LITERAL_DIGITS, "a number may have at most {:,} digits", MAX_LITERAL_DIGITS)
        return parse_decimal(text, type.format)
    negative = text[0] == "-"
    if text in ("true", "false"):
        require(type.width == 1, "expected i1 type for 'true' or 'false' values")
        return int(text == "true")
    if isinstance(type, ir.FloatType):
        require("x" in text, "unexpected decimal integer literal for a floating point value; write {}.0", text)
        require(not negative, "hexadecimal float literal should not have a leading minus")
        bits = parse_integer(text)
        require(bits >> type.width == 0, "hexadecimal float constant out of range for {}", type)
        return bits
    require(isinstance(type, ir.IntegerType | ir.IndexType), "a number cannot have type {}", type)
    require("." not in text, "expected an integer for {}, but got {}", type, text)
    value = int(text, 16) if "x" in text else parse_integer(text)  # Only decimal digits take quadratic time.
    require(not (negative and ir.is_unsigned(type)), "negative integer literal not valid for unsigned integer type")
    require(ir.fits(value, type), "integer constant {} is out of range for {}", text, type)
    return value


class Literal:
    """The data of `dense<...>` or `sparse<...>`, which is read before its type."""

    def __init__(self, text: str, source: Source) -> None:
        self._source = source
        self.shape: Shape | None = None
        """The shape of nested lists; None for a lone element or a hex string."""
        self._items = [text] if text else []
        if PATTERNS[_FLAT_LIST].fullmatch(text):
            self._items = text[1:-1].split(", ")
            self.shape = (len(self._items),)
        elif text.startswith("["):
            self.shape, self._items = _flatten([each for each in re.findall(_LEXEME, text) if each])

    def typed(self, type: Type) -> ir.DenseElements | ir.DenseStrings:
        require(isinstance(type, ir.ShapedType), "elements literal must be a shaped type")
        require(type.is_static, "elements literal type must have static shape")
        if self.shape not in (None, type.shape):
            raise Invalid(f"the literal has shape {list(self.shape or ())}, which does not match {type}")
        require(self._items or not type.element_count, "parsed zero elements, but {} has some", type)
        number = ir.number_type(type.element)
        if not isinstance(number, ir.IntegerType | ir.IndexType | ir.FloatType):
            require(all(item[0] == '"' for item in self._items), "expected strings as the elements of {}", type)
            strings = [unquote(self._source.filled(item)) for item in self._items]
            return ir.DenseStrings(type, tuple(strings[:1] if len(set(strings)) == 1 else strings))
        if self.shape is None and self._items and self._items[0][0] == '"':
            return _from_hex(type, hex_blob(self._items[0], self._source))
        texts = self._items if number is type.element else [part for item in self._items for part in _parts(item)]
        bits = {text: number_bits(_checked(text), number) for text in set(texts)}
        return ir.DenseElements.from_bits(type, map(bits.__getitem__, texts))


def hex_blob(string: str, source: Source) -> Blob:
    """The data of a `"0x..."` string, whether or not it was cut out."""
    if cut := re.fullmatch(f'"0x{HOLE}([0-9]+){HOLE}"', string):
        return source.blobs[int(cut[1])]
    blob = Blob.from_hex(memoryview(string[3:-1].encode("ascii", "replace"))) if string.startswith('"0x') else None
    if blob is None:
        raise Invalid("expected a string of hex digits, two to a byte, starting with 0x")
    return blob


def _from_hex(type: Type, data: Blob) -> ir.DenseElements:
    if type.element.width == 1:
        is_splat = len(data) == 1 and bytes(data) in (b"\0", b"\xff")
        count = 1 if is_splat else type.element_count
        require(len(data) == -(-count // 8), "{} bytes of data do not fit {}", len(data), type)
        data = ir.unpack_booleans(data, count)
    return ir.DenseElements.from_bytes(type, data)


def _checked(text: str) -> str:
    if not PATTERNS[NUMBER].fullmatch(text):
        raise Invalid(f"expected a number in the elements literal, but got {text[:20]}")
    return "".join(text.split())


def _parts(item: str) -> list[str]:
    parts = [part.strip() for part in item[1:-1].split(",")]
    require(item[0] == "(" and len(parts) == 2, "expected a complex element, such as (1.0, 0.0)")
    return parts


def _flatten(lexemes: Sequence[str]) -> tuple[Shape, list[str]]:
    """The shape and the items of nested lists, whose brackets are known to balance."""
    items: list[str] = []
    counts: list[int] = []
    sizes: dict[int, int] = {}
    rank = next(k for k, lexeme in enumerate(lexemes) if lexeme != "[")
    previous = "["
    for lexeme in lexemes:
        if (previous in ("[", ",")) == (lexeme in ("]", ",")) and (previous, lexeme) != ("[", "]"):
            raise Invalid(f"unexpected '{lexeme[:20]}' in the elements literal")
        if lexeme == "[":
            counts.append(0)
        elif lexeme != ",":
            if lexeme == "]":
                count = counts.pop()
                is_regular = sizes.setdefault(len(counts), count) == count and len(counts) < rank
            else:
                items.append(lexeme)
                is_regular = len(counts) == rank
            require(is_regular, "the lists of an elements literal must all have the same shape")
            if counts:
                counts[-1] += 1
        previous = lexeme
    return tuple(sizes[depth] for depth in range(rank)), items
