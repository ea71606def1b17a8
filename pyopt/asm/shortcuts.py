"""The few forms that make up most of a model's types and attributes, each read with one match.

A shortcut takes only the spelling that printers use, and calls what the grammar's action would. On anything else,
an error included, it gives way to the grammar.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Final

from pyopt import ir
from pyopt.asm.literals import Literal, number_bits
from pyopt.ir import Attribute

if TYPE_CHECKING:
    from pyopt.asm.scanner import Scanner

_SCALAR: Final = r"(?:f16|bf16|f32|f64|i1|i8|i16|i32|i64|index)"
_TENSOR: Final = rf"tensor<(?:[0-9]{{1,18}}x)*{_SCALAR}>"
_TYPE: Final = rf"(?:{_TENSOR}|{_SCALAR}|!tosa\.shape<[0-9]>)"
_NUMBER: Final = r"-?[0-9]+(?:\.[0-9]+(?:[eE][-+]?[0-9]+)?)?"


def _list_of(item: str) -> str:
    return rf"{item}(?:, {item})*"


def _tensor(scanner: Scanner, sizes: str, element: str) -> Attribute:
    return ir.TensorType(tuple(map(int, sizes.split("x")[:-1])), scanner.type_from(element), None)


def _function(scanner: Scanner, inputs: str | None, result: str) -> Attribute:
    return ir.FunctionType(
        tuple(map(scanner.type_from, inputs.split(", "))) if inputs else (), (scanner.type_from(result),)
    )


def _number(scanner: Scanner, text: str, type_text: str) -> Attribute:
    return ir.scalar_from_bits(number_bits(text, type := scanner.type_from(type_text)), type)


def _dense(scanner: Scanner, literal: str, type: str) -> Attribute:
    return Literal(literal, scanner.source).typed(scanner.type_from(type))


def _file_location(scanner: Scanner, file: str, line: str, column: str) -> Attribute:
    return ir.FileLoc(file, int(line), int(column), None)


def _one_entry(scanner: Scanner, key: str, literal: str, type: str) -> Attribute:
    return ir.DictionaryAttr.of({key: _dense(scanner, literal, type)})


_DENSE: Final = rf"dense<({_NUMBER}|\[{_list_of(_NUMBER)}\])> : ({_TENSOR})"
_SHORTCUTS: Final[Mapping[str, Mapping[str, Any]]] = {
    "type": {
        rf"tensor<((?:[0-9]{{1,18}}x)*)({_SCALAR})>": _tensor,
        rf"\(({_list_of(_TYPE)})?\) -> ({_TYPE})": _function,
    },
    "attribute": {
        rf"({_NUMBER}) : ({_SCALAR})": _number,
        _DENSE: _dense,
        rf"\{{([a-z_]+) = {_DENSE}\}}": _one_entry,
        r'loc\("([ !#-\[\]-~]*)":([0-9]{1,9}):([0-9]{1,9})\)': _file_location,
    },
}


@cache
def shortcuts_for(rule: str) -> Sequence[tuple[re.Pattern[str], Callable[..., Attribute]]]:
    """Each pattern must match the whole of a cut."""
    return [(re.compile(pattern), build) for pattern, build in _SHORTCUTS.get(rule, {}).items()]
