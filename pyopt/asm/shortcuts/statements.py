"""Shortcuts for the two statements of the grammar that a long file repeats most."""

from __future__ import annotations

from typing import Final

from pyopt.asm.op_parser import SUFFIX, OpParser
from pyopt.asm.scopes import Argument, ParsedOp
from pyopt.asm.tokens import Name
from pyopt.ir import NO_ATTRIBUTES
from pyopt.opdef import SPACE
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.support.memo import PATTERNS

_ARGUMENT: Final = rf"%{SUFFIX}: [\w<>]++"
_LABEL: Final = rf"(\^{SUFFIX})(?:\(({_ARGUMENT}(?:, {_ARGUMENT})*+)\))?+:{SPACE}"


def read_flat_op(p: OpParser, op: ParsedOp) -> bool:
    """`(%operands) <{properties}> {attributes} : (types) -> types`, after the name of a registered op."""
    if op.definition is None:
        return False
    start = p.position
    try:
        p.expect("(")
        operands = p.operands()
        p.expect(")")
        properties = p.before(">", p.dictionary) if p.accept("<") else NO_ATTRIBUTES
        attributes = p.optional_dictionary()
        if p.accept(":"):
            inputs, results = p.signature()
            if len(inputs) == len(operands):
                op.operands, op.operand_types, op.result_types = operands, inputs, results
                if attributes:
                    op.take_attributes(attributes)
                op.take_properties(properties)
                return True
    except PyoptError:
        pass
    p.position = start
    return False


def read_label(p: OpParser) -> tuple[Name, list[Argument]] | None:
    """`^name(%argument: type):`"""
    if not (label := PATTERNS[_LABEL].match(p.text, p.position)):
        return None
    arguments, position = [], label.start(2)
    try:
        for argument in label[2].split(", ") if label[2] else ():
            name, _, type = argument.partition(": ")
            arguments.append(Argument((name, position), p.type_from(type)))
            position += len(argument) + len(", ")
    except Invalid:
        return None
    p.position = label.end()
    return (label[1], label.start()), arguments
