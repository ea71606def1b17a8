"""Ops that run one of their regions, once."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.dialects.scf.terminators import Yield
from pyopt.interfaces.branches import KnownInt
from pyopt.interfaces.conditionals import Conditional, parse_branches, print_branches
from pyopt.interfaces.regions import Flow, RegionBranch, flows_through_one
from pyopt.ir import Block, Builder, Operation, Region, Value, types_of
from pyopt.opdef import (
    BOOL,
    FLAG,
    I64_ARRAY,
    INDEX,
    NoRegionArguments,
    Op,
    RecursiveEffects,
    SingleBlock,
    operand,
    outputs,
    prop,
    region,
    regions,
    require_types,
)
from pyopt.support.diagnostics import require


class _IfSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.names["condition"] = [p.operand()]
        return parse_branches(p, draft)

    def print(self, p: OpPrinter, op: If) -> Printing:
        p.write(f" {p.value(op.condition)}" + (f" -> ({p.types(op.results)})" if op.results else ""))
        return print_branches(p, op)


class If(Conditional, name="scf.if"):
    """Runs one region if a condition holds, and otherwise the other."""

    condition: Value = operand(BOOL)
    returned: Sequence[Value] = outputs()
    then_region: Region = region()
    else_region: Region = region()

    syntax = _IfSyntax()
    implicit_terminator = Yield

    def flow_taken(self, source: Operation, known: KnownInt) -> int | None:
        if source is not self or (truth := known(self.condition)) is None:
            return None
        return 0 if truth else 1


BranchBuilder = Callable[[], Sequence[Value]]


def if_(b: Builder, condition: Value, then: BranchBuilder, otherwise: BranchBuilder | None = None) -> Sequence[Value]:
    """Each function builds its branch with `b`, and returns what the branch yields."""
    op = b.insert(If(condition, result_types=()))
    for branch, build in (op.then_region, then), (op.else_region, otherwise):
        if build:
            with b.at(branch.append(Block())):
                b.insert(Yield(build()))
    b.set_results(op, map(Value, types_of(op.then_region.entry.terminator.operands)))
    return op.results


class SwitchCases(Directive):
    """`case 2 {...}`, each on a line of its own."""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        cases = []
        while p.accept("case"):
            cases.append(p.int64())
            yield draft.region("case_regions")
        draft.set("cases", cases)

    def print(self, p: OpPrinter, op: IndexSwitch) -> Printing:
        for case, body in zip(op.cases, op.case_regions, strict=True):
            p.write(f"{p.newline}case {case} ")
            yield p.region(body)
        p.write(p.newline)


class IndexSwitch(Op, RegionBranch, name="scf.index_switch", traits=(RecursiveEffects, SingleBlock, NoRegionArguments)):
    """Runs the region whose case equals an index, or else the default."""

    arg: Value = operand(INDEX)
    cases: Sequence[int] = prop(I64_ARRAY)
    returned: Sequence[Value] = outputs()
    default_region: Region = region()
    case_regions: Sequence[Region] = regions()

    syntax = """
        $arg attr-dict (`->` type($returned)^)? custom<SwitchCases>($cases, $case_regions) `` `default` $default_region
    """
    directives = (SwitchCases,)
    implicit_terminator = Yield

    def flows(self) -> Sequence[Flow]:
        return flows_through_one(self)

    def flow_taken(self, source: Operation, known: KnownInt) -> int | None:
        if source is not self or (number := known(self.arg)) is None:
            return None
        return next((k for k, case in enumerate(self.cases, 1) if case == number), 0)

    def verify_signature(self) -> None:
        cases, bodies = self.cases, self.case_regions
        require(len(cases) == len(bodies), "has {} case regions but {} case values", len(bodies), len(cases))
        require(len(set(cases)) == len(cases), "has a duplicate case value")

    def verify(self) -> None:
        for body in self.regions:
            require_types("the yielded values", body.entry.terminator.operands, self.result_types)


class _ExecuteRegionSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.result_types = p.arrow_types()
        draft.set("no_inline", p.accept("no_inline"))
        yield draft.region("body")
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: ExecuteRegion) -> Printing:
        p.write(f"{p.arrow_types(op.result_types)} {'no_inline ' if op.no_inline else ''}")
        yield p.region(op.body)
        p.write(p.attr_dict(op, op.schema.keys))


class ExecuteRegion(Op, RegionBranch, name="scf.execute_region", traits=(RecursiveEffects, NoRegionArguments)):
    """Runs its region, which may have many blocks, once."""

    no_inline: bool = prop(FLAG, default=False)
    returned: Sequence[Value] = outputs()
    body: Region = region()

    syntax = _ExecuteRegionSyntax()

    def flows(self) -> Sequence[Flow]:
        return flows_through_one(self)

    def verify(self) -> None:
        require(self.body.blocks, "region needs to have at least one block")
        for block in self.body.blocks:
            if isinstance(block.last, Yield):
                require_types("the yielded values", block.last.operands, self.result_types)
