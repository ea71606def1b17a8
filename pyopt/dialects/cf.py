"""The cf dialect: branches between blocks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter
from pyopt.interfaces.branches import Branching, KnownInt
from pyopt.ir import Block, DenseElements, Type, Value
from pyopt.opdef import (
    BOOL,
    I32_ARRAY,
    INTEGER,
    TEXT,
    Access,
    AttributeKind,
    Effect,
    Op,
    Pure,
    Terminator,
    operand,
    operands,
    prop,
    require_types,
    successor,
    successors,
)
from pyopt.support.diagnostics import require


class Assert(Op, name="cf.assert"):
    """Stops the program with a message unless a condition holds."""

    arg: Value = operand(BOOL)
    msg: str = prop(TEXT)

    syntax = "$arg `,` $msg attr-dict"

    def effects(self) -> Sequence[Effect]:
        return (Effect(Access.WRITE),)


class Jump(Op, Branching, traits=(Pure, Terminator)):
    def verify(self) -> None:
        for k, target in enumerate(self.successors):
            require_types(f"the operands for successor #{k}", self.forwarded(k), target.argument_types)


class Branch(Jump, name="cf.br"):
    """Goes on to a block."""

    dest: Block = successor()
    dest_operands: Sequence[Value] = operands(default=())

    syntax = "$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict"

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.operands

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        self.set_operands(values)


class TwoWay(Jump):
    """Its first operand chooses the first successor if it is true."""

    def successor_taken(self, known: KnownInt) -> int | None:
        if (truth := known(self.operands[0])) is None:
            return None
        return 0 if truth else 1


class CondBranch(TwoWay, name="cf.cond_br"):
    """Goes on to one block if a condition holds, and otherwise to another."""

    condition: Value = operand(BOOL)
    true_dest: Block = successor()
    true_dest_operands: Sequence[Value] = operands()
    false_dest: Block = successor()
    false_dest_operands: Sequence[Value] = operands()
    branch_weights: Sequence[int] | None = prop(I32_ARRAY, default=None)

    syntax = """
        $condition (`weights` `(` $branch_weights^ `)`)?
        `,` $true_dest (`(` $true_dest_operands^ `:` type($true_dest_operands) `)`)?
        `,` $false_dest (`(` $false_dest_operands^ `:` type($false_dest_operands) `)`)? attr-dict
    """

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.false_dest_operands if k else self.true_dest_operands

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        setattr(self, "false_dest_operands" if k else "true_dest_operands", values)

    def verify_signature(self) -> None:
        if weights := self.branch_weights:
            require(len(weights) == 2, "expects one branch weight for each successor, but got {}", len(weights))
            require(any(weights), "branch weights cannot all be zero")


Destination = tuple[Name, Sequence[Name], Sequence[Type]]


def parse_destination(p: OpParser) -> Destination:
    """`^block(%x : i32)`"""
    block = p.successor()
    if not p.accept("("):
        return block, (), ()
    names = p.operands()
    types = p.types() if p.accept(":") else ()
    p.expect(")")
    require(len(names) == len(types), "passes {} values, but gives {} types", len(names), len(types))
    return block, names, types


def spell_destination(p: OpPrinter, block: Block, values: Sequence[Value]) -> str:
    return f"{p.label(block)}({p.values(values)} : {p.types(values)})" if values else p.label(block)


def take_destinations(draft: Draft, destinations: Sequence[Destination]) -> None:
    draft.names["case_destinations"] = [block for block, _, _ in destinations]
    draft.names["case_operands"] = [name for _, names, _ in destinations for name in names]
    draft.types["case_operands"] = [type for _, _, types in destinations for type in types]
    draft.set("case_operand_segments", [len(names) for _, names, _ in destinations])


def parse_case(p: OpParser) -> tuple[int, Destination]:
    return p.before(":", p.integer), parse_destination(p)


def take_cases(draft: Draft, cases: Sequence[tuple[int, Destination]]) -> None:
    take_destinations(draft, [destination for _, destination in cases])
    (flag,) = draft.types["flag"]
    require(INTEGER.accepts(flag), "operand #0 must be integer, but got '{}'", flag)
    draft.set("case_values", case_values(flag, [value for value, _ in cases]))


def segments(values: Sequence[Value], sizes: Sequence[int]) -> list[Sequence[Value]]:
    return [values[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]


def require_segments(values: Sequence[Value], sizes: Sequence[int], count: int) -> None:
    is_whole = len(sizes) == count and min(sizes, default=0) >= 0 and sum(sizes) == len(values)
    require(is_whole, "'case_operand_segments' must share the case operands among the case destinations")


class SwitchCases(Directive):
    """`default: ^a, 42: ^b(%x : i32)`, each on a line of its own."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        p.expect("default", ":")
        block, draft.names["default_operands"], draft.types["default_operands"] = parse_destination(p)
        draft.names["default_destination"] = [block]
        take_cases(draft, p.separated(lambda: parse_case(p)) if p.accept(",") else [])

    def print(self, p: OpPrinter, op: Switch) -> None:
        labels = ["default", *(op.case_values.bits() if op.case_values else ())]
        lines = [
            f"{p.newline}  {label}: {spell_destination(p, block, values)}"
            for label, block, values in zip(labels, op.successors, op.forwarded_to_each, strict=True)
        ]
        p.write(",".join(lines) + (p.newline if op.case_values else ""))


class Multiway(Jump):
    flag: Value = operand(INTEGER)
    default_destination: Block = successor()
    default_operands: Sequence[Value] = operands()
    case_destinations: Sequence[Block] = successors()
    case_operands: Sequence[Value] = operands()
    case_operand_segments: Sequence[int] = prop(I32_ARRAY)
    case_values: DenseElements | None = prop(AttributeKind("dense integers", DenseElements), default=None)

    @property
    def forwarded_to_each(self) -> list[Sequence[Value]]:
        return [self.default_operands, *segments(self.case_operands, self.case_operand_segments)]

    def forwarded(self, k: int) -> Sequence[Value]:
        return self.forwarded_to_each[k]

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        groups = self.forwarded_to_each
        groups[k] = values
        self.default_operands, *cases = groups
        self.case_operands = [value for case in cases for value in case]
        self.case_operand_segments = [len(case) for case in cases]

    def successor_taken(self, known: KnownInt) -> int | None:
        if (flag := known(self.flag)) is None:
            return None
        cases = self.case_values.bits() if self.case_values else ()
        bits = flag % (1 << self.flag.type.width)
        return next((k for k, case in enumerate(cases, 1) if case == bits), 0)

    def verify_signature(self) -> None:
        values, count = self.case_values, len(self.case_destinations)
        require_segments(self.case_operands, self.case_operand_segments, count)
        require((values.type.element_count if values else 0) == count, "needs one case value for each case destination")
        require(not values or values.type.element is self.flag.type, "'flag' type should match case value type")


class Switch(Multiway, name="cf.switch"):
    """Goes on to the block whose case equals an integer, or else to the default."""

    syntax = "$flag `:` type($flag) `,` `[` custom<SwitchCases>($case_values, $case_operand_segments) `]` attr-dict"
    directives = (SwitchCases,)


def case_values(flag: Type, values: Sequence[int]) -> DenseElements | None:
    return DenseElements.from_bits(ir.VectorType((len(values),), flag), values) if values else None
