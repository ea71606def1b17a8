"""What the `if` ops of scf and affine have in common."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.interfaces.regions import Flow, RegionBranch, flows_through_one
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Region
from pyopt.opdef import AtMostOneBlock, NoRegionArguments, Op, RecursiveEffects, require_types
from pyopt.support.diagnostics import require


class Conditional(Op, RegionBranch, Speculatable, traits=(RecursiveEffects, AtMostOneBlock, NoRegionArguments)):
    """An `if`. Without results, its `else_region` may be empty."""

    then_region: Region
    else_region: Region

    def flows(self) -> Sequence[Flow]:
        return flows_through_one(self)

    def is_speculatable(self) -> bool:
        return True

    def verify(self) -> None:
        require(self.then_region.blocks, "must have a then block")
        require(self.else_region.blocks or not self.results, "must have an else block if defining values")
        for block in self.then_region.blocks + self.else_region.blocks:
            require_types("the yielded values", block.terminator.operands, self.result_types)


def parse_branches(p: OpParser, draft: Draft) -> Parsing:
    """`-> (types) {...} else {...} {attributes}`"""
    draft.result_types = p.arrow_types()
    yield draft.region("then_region")
    if p.accept("else"):
        yield draft.region("else_region")
    p.attr_dict(draft)


def print_branches(p: OpPrinter, op: Conditional) -> Printing:
    """All that follows the result types."""
    p.write(" ")
    yield p.region(op.then_region, terminators=bool(op.results))
    if op.else_region.blocks:
        p.write(" else ")
        yield p.region(op.else_region, terminators=bool(op.results))
    p.write(p.attr_dict(op, op.schema.keys))
