"""What the loops of scf and affine have in common."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Argument, Name, OpParser, OpPrinter
from pyopt.ir import Region, Type, Value, types_of
from pyopt.opdef import Op, RecursiveEffects, SingleBlock
from pyopt.support.diagnostics import require

Assignment = tuple[Name, Name]
"""`%argument = %initial`"""


class Loop(Op, traits=(RecursiveEffects, SingleBlock)):
    """An op that runs its regions any number of times, perhaps none."""

    @property
    def induction_variables(self) -> Sequence[Value]:
        return ()


class CountedLoop(Loop):
    """A loop with one induction variable, which carries values from each iteration to the next."""

    body: Region

    @property
    def initial(self) -> Sequence[Value]:
        """What the first iteration is given."""
        return self.operands[len(self.operands) - len(self.results) :]

    @property
    def index(self) -> Value:
        return self.body.entry.arguments[0]

    @property
    def induction_variables(self) -> Sequence[Value]:
        return (self.index,)

    @property
    def carried(self) -> Sequence[Value]:
        """What an iteration is given."""
        return self.body.entry.arguments[1:]

    @property
    def yielded(self) -> Sequence[Value]:
        """What an iteration gives to the next."""
        return self.body.entry.terminator.operands

    def verify_body(self, index: Type) -> None:
        require_types("the body's arguments", self.body.entry.arguments, (index, *self.result_types))
        require_types("the yielded values", self.yielded, self.result_types)


def require_types(what: str, values: Sequence[Value], wanted: Sequence[Type]) -> None:
    actual = types_of(values)
    require(actual == tuple(wanted), "expects {} to have types {}, but got {}", what, list(wanted), list(actual))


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
