"""Shortcuts for the commonest types and attributes of a model."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Final, Protocol

from pyopt import ir
from pyopt.asm.literals import Literal, number_bits
from pyopt.ir import Attribute, Attributes, Type
from pyopt.opdef import SPACE, WORD
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.support.memo import PATTERNS
from pyopt.support.source import HOLE, Source


class Scanner(Protocol):
    """As much of the scanner as the shortcuts need."""

    source: Source
    text: str
    position: int

    def accept(self, word: str, /) -> bool: ...

    def attribute(self) -> Attribute: ...

    def type_from(self, text: str) -> Type: ...


_SCALARS: Final[Mapping[str, Type]] = {
    str(type): type for type in (ir.f16, ir.bf16, ir.f32, ir.f64, ir.i1, ir.i8, ir.i16, ir.i32, ir.i64, ir.index)
}
_TENSOR: Final = r"tensor<((?:[0-9]{1,18}+x)*+)(\w++)>"
_PLAIN_TENSOR: Final = r"tensor<[0-9x]*+\w++>"
_NUMBER: Final = r"-?[0-9]++(?:\.[0-9]++(?:[eE][-+]?[0-9]++)?+)?+"
_PLAIN_STRING: Final = r'"([ !#-\[\]-~]*+)"'
_SIGNATURE: Final = rf"\(([^)]*+)\) -> (!?[\w.]++(?:<[^>]*+>)?+)(?=\r?\n| loc\(){SPACE}"
_KEY: Final = rf"[{{,] ?({WORD}) = {SPACE}"


def read_type(text: str) -> Type | None:
    """A scalar or a static tensor, given the whole of its text."""
    if (tensor := PATTERNS[_TENSOR].fullmatch(text)) and (element := _SCALARS.get(tensor[2])):
        return ir.TensorType(tuple(map(int, tensor[1].split("x")[:-1])), element, None)
    return _SCALARS.get(text)


def read_attribute(scanner: Scanner, text: str) -> Attribute | None:
    for pattern, build in _ATTRIBUTES:
        if match := PATTERNS[pattern].fullmatch(text):
            try:
                return build(scanner, *match.groups())
            except Invalid:
                break
    return None


def read_signature(scanner: Scanner) -> tuple[Sequence[Type], Sequence[Type]] | None:
    """`(types) -> type` at the end of a line. Few ops have the same, so no function type is made of it."""
    if not (match := PATTERNS[_SIGNATURE].match(scanner.text, scanner.position)):
        return None
    try:
        signature = [*map(scanner.type_from, match[1].split(", "))] if match[1] else (), (scanner.type_from(match[2]),)
    except Invalid:
        return None
    scanner.position = match.end()
    return signature


def read_dictionary(scanner: Scanner) -> Attributes | None:
    """`{key = attribute, ...}`"""
    start = scanner.position
    entries: dict[str, Attribute] = {}
    try:
        while (key := PATTERNS[_KEY].match(scanner.text, scanner.position)) and key[1] not in entries:
            if (key[0][0] == ",") != bool(entries):
                break
            scanner.position = key.end()
            entries[key[1]] = scanner.attribute()
            if scanner.accept("}"):
                return MappingProxyType(entries if len(entries) == 1 else dict(sorted(entries.items())))
    except PyoptError:
        pass
    scanner.position = start
    return None


def _number(scanner: Scanner, text: str, type_text: str) -> Attribute:
    type = scanner.type_from(type_text)
    return ir.scalar_from_bits(number_bits(text, type), type)


def _splat(scanner: Scanner, text: str, type_text: str) -> Attribute:
    type = scanner.type_from(type_text)
    return ir.DenseElements.splat_from_bits(type, number_bits(text, type.element))


def _dense(scanner: Scanner, literal: str, type: str) -> Attribute:
    return Literal(literal, scanner.source).typed(scanner.type_from(type))


def _file_location(scanner: Scanner, file: str, line: str, column: str) -> Attribute:
    return ir.FileLoc(file, int(line), int(column), None)


def _string(scanner: Scanner, text: str) -> Attribute:
    return ir.StringAttr(text, None)


_ATTRIBUTES: Final[Sequence[tuple[str, Callable[..., Attribute]]]] = (
    (rf"dense<({_NUMBER})> : ({_PLAIN_TENSOR})", _splat),
    (rf"({_NUMBER}) : (\w++)", _number),
    (rf"loc\({_PLAIN_STRING}:([0-9]{{1,9}}):([0-9]{{1,9}})\)", _file_location),
    (rf'dense<(\[[-+0-9e., ]*+\]|"0x[0-9A-F{HOLE}]*+")> : ({_PLAIN_TENSOR})', _dense),
    (_PLAIN_STRING, _string),
)
