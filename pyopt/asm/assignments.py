"""The syntax of the values that loops carry: `(%argument = %initial)`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm.op_parser import OpParser
from pyopt.asm.op_printer import OpPrinter
from pyopt.asm.scopes import Argument
from pyopt.asm.tokens import Name
from pyopt.ir import Type, Value
from pyopt.support.diagnostics import require

Assignment = tuple[Name, Name]


def parse_assignments(p: OpParser) -> list[Assignment]:
    def assignment() -> Assignment:
        argument = p.operand()
        p.expect("=")
        return argument, p.operand()

    return p.bracketed("(", assignment)


def parse_carried(p: OpParser, keyword: str) -> tuple[list[Argument], list[Name], list[Type]]:
    """`keyword(%argument = %initial) -> (type)`, or nothing: the arguments, their initial values and their types."""
    if not p.accept(keyword):
        return [], [], []
    assignments = parse_assignments(p)
    p.expect("->")
    types = p.result_types()
    return assigned_arguments(assignments, types), [initial for _, initial in assignments], types


def assigned_arguments(assignments: Sequence[Assignment], types: Sequence[Type]) -> list[Argument]:
    require(len(assignments) == len(types), "carries {} values, but gives {} types", len(assignments), len(types))
    return [Argument(name, type) for (name, _), type in zip(assignments, types, strict=True)]


def spell_assignments(p: OpPrinter, arguments: Sequence[Value], initial: Sequence[Value]) -> str:
    pairs = zip(arguments, initial, strict=True)
    return f"({', '.join(f'{p.value(argument)} = {p.value(value)}' for argument, value in pairs)})"


def spell_carried(p: OpPrinter, keyword: str, arguments: Sequence[Value], initial: Sequence[Value]) -> str:
    return f" {keyword}{spell_assignments(p, arguments, initial)} -> ({p.types(initial)})" if initial else ""
