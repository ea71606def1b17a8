"""`vector.mask`, which switches off some lanes of the one op that it holds."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.asm.format import syntax_of
from pyopt.dialects.vector.types import MASK, Maskable
from pyopt.ir import Block, Builder, Operation, Region, Value, types_of
from pyopt.opdef import (
    FoldResult,
    NoRegionArguments,
    Op,
    Pure,
    RecursiveEffects,
    ReturnLike,
    SingleBlock,
    operand,
    operands,
    outputs,
    region,
)
from pyopt.support.diagnostics import Invalid, require


class Yield(Op, name="vector.yield", traits=(Pure, ReturnLike)):
    """Ends the region of a `vector.mask`."""

    values: Sequence[Value] = operands(default=())

    syntax = "attr-dict ($values^ `:` type($values))?"


class MaskSyntax(Directive):
    """`%mask, %passthru { op } : type -> types`, where the op has no result names and no terminator after it."""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.names["mask"] = [p.operand()]
        draft.names["passthru"] = [p.operand()] if p.accept(",") else []
        body = draft.region("mask_region")
        yield body
        for block in body.region.blocks:
            if (end := block.last) and end.previous and end.loc is draft.loc:  # It was left out.
                end.set_operands(end.previous.results)
        p.attr_dict(draft)
        p.expect(":")
        draft.types["mask"], draft.result_types = [p.type()], p.arrow_types()
        if draft.names["passthru"]:
            require(draft.result_types, "expects a result if passthru operand is provided")
            draft.types["passthru"] = draft.result_types[:1]

    def print(self, p: OpPrinter, op: Mask) -> Printing:
        shown = op.mask_region.entry.first
        assert isinstance(shown, Op)
        p.write(f" {p.values(op.operands)} {{ {shown.name}")
        yield from syntax_of(type(shown)).print(p, shown) or ()
        if p.options.debug_info:
            p.location(shown.loc.location)  # mlir-opt defines its alias, and never uses it.
        results = f" -> {p.types(op.results)}" if op.results else ""
        p.write(f" }}{p.attr_dict(op)} : {p(op.mask.type)}{results}")


class Mask(Op, name="vector.mask", traits=(RecursiveEffects, SingleBlock, NoRegionArguments)):
    """Runs its op only on the lanes where the mask is true. The others come from `passthru`, if there is one."""

    mask: Value = operand(MASK)
    passthru: Value | None = operand(default=None)
    returned: Sequence[Value] = outputs()
    mask_region: Region = region()

    syntax = MaskSyntax()
    implicit_terminator = Yield

    @property
    def masked(self) -> Operation | None:
        """The op inside, unless there is only the terminator."""
        block = self.mask_region.entry
        return None if block.first is block.last else block.first

    def verify(self) -> None:
        terminator, masked = self.mask_region.entry.terminator, self.masked
        require(masked is None or masked.next is terminator, "expects only one operation to mask")
        require(types_of(terminator.operands) == self.result_types, "expects its results to match the yielded values")
        if self.passthru:
            require((self.passthru.type,) == self.result_types, "expects passthru type to match result type")
        if masked is None:
            return
        if not isinstance(masked, Maskable):
            raise Invalid(f"expects an op that can be masked, but holds '{masked.name}'")
        require(tuple(terminator.operands) == masked.results, "expects the results of the masked op to be yielded")
        require(self.mask.type is masked.mask_type, "expects a {} mask for the maskable operation", masked.mask_type)

    def fold(self) -> FoldResult:
        if self.masked or self.passthru or not self.results:  # An empty list would mean that it changed in place.
            return None
        return list(self.mask_region.entry.terminator.operands)


def under_mask(b: Builder, op: Maskable, mask: Value | None) -> Sequence[Value]:
    """Insert a new op, inside a `vector.mask` if there is a mask, and return the results."""
    if mask is None:
        return b.insert(op).results
    masking = Mask(mask, result_types=op.result_types)
    body = masking.mask_region.append(Block())
    b.insert(masking)
    with b.at(body):
        b.insert(Yield(b.insert(op).results))
    return masking.results
