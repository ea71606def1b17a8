"""Loops whose iterations may run in any order, or at once."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.asm.assignments import parse_carried, spell_carried
from pyopt.dialects import tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.loops import Loop
from pyopt.ir import Attribute, Region, Type, Value, constant_int, types_of
from pyopt.opdef import (
    ATTRIBUTE,
    I64_ARRAY,
    INDEX,
    TENSOR,
    AllocationScope,
    ArrayKind,
    GraphRegions,
    NoRegionArguments,
    NoTerminator,
    Op,
    Pure,
    RecursiveEffects,
    SingleBlock,
    Terminator,
    has_parent,
    operand,
    operands,
    outputs,
    prop,
    region,
    regions,
    require_types,
)
from pyopt.shapes.mixed import Mixed, mix, parse_mixed, require_mixed, spell_mixed
from pyopt.support.diagnostics import require

_RANGE = ("=", "lower_bound"), ("to", "upper_bound"), ("step", "step")


class ReduceReturn(Op, name="scf.reduce.return", traits=(Pure, Terminator, has_parent("scf.reduce"))):
    """Gives the combination of two values of a reduction."""

    value: Value = operand()

    syntax = "$value attr-dict `:` type($value)"


class Reduce(Op, name="scf.reduce", traits=(Terminator, RecursiveEffects, SingleBlock, has_parent("scf.parallel"))):
    """Ends an iteration of `scf.parallel`. Each region says how one of its values joins a result."""

    values: Sequence[Value] = operands(default=())
    reductions: Sequence[Region] = regions()

    syntax = "(`(` $values^ `:` type($values) `)`)? $reductions attr-dict"

    def verify(self) -> None:
        require(len(self.reductions) == len(self.values), "expects one region for each value")
        for value, reduction in zip(self.values, self.reductions, strict=True):
            block = reduction.entry
            require_types("the arguments of a reduction", block.arguments, [value.type] * 2)
            require(isinstance(block.last, ReduceReturn), "expects each reduction to end with 'scf.reduce.return'")
            require_types("what a reduction returns", block.terminator.operands, [value.type])


class _ParallelSyntax(Directive):
    """`(%i) = (%lower) to (%upper) step (%step) init (%initial) -> type {...} {attributes}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        indices = p.bracketed("(", lambda: p.argument(ir.index))
        for lead, name in _RANGE:
            p.expect(lead)
            draft.names[name] = p.bracketed("(", p.operand)
        draft.names["init_vals"] = p.bracketed("(", p.operand) if p.accept("init") else []
        draft.types["init_vals"] = draft.result_types = p.arrow_types()
        yield draft.region("body", indices)
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: Parallel) -> Printing:
        p.write(f" ({p.values(op.induction_variables)})")
        p.write("".join(f" {lead} ({p.values(getattr(op, name))})" for lead, name in _RANGE))
        init = f" init ({p.values(op.init_vals)})" if op.init_vals else ""
        p.write(f"{init}{p.arrow_types(op.result_types)} ")
        yield p.region(op.body, arguments=False)
        p.write(p.attr_dict(op))


class Parallel(Op, Loop, name="scf.parallel", traits=(AllocationScope, RecursiveEffects, SingleBlock)):
    """A nest of parallel loops, whose results are reductions."""

    lower_bound: Sequence[Value] = operands(INDEX)
    upper_bound: Sequence[Value] = operands(INDEX)
    step: Sequence[Value] = operands(INDEX)
    init_vals: Sequence[Value] = operands(default=())
    returned: Sequence[Value] = outputs()
    body: Region = region()

    syntax = _ParallelSyntax()
    implicit_terminator = Reduce

    @property
    def induction_variables(self) -> Sequence[Value]:
        return self.body.entry.arguments

    def infer_result_types(self) -> Sequence[Type]:
        return types_of(self.init_vals)

    def verify_signature(self) -> None:
        require(self.step, "needs at least one tuple element for lowerBound, upperBound and step")
        is_even = len(self.lower_bound) == len(self.upper_bound) == len(self.step)
        require(is_even, "expects as many lower bounds and upper bounds as steps")

    def verify(self) -> None:
        steps = map(constant_int, self.step)
        require(all(step is None or step > 0 for step in steps), "constant step operand must be positive")
        require_types("the induction variables", self.induction_variables, types_of(self.step))
        require_types("the reduced values", self.body.entry.terminator.operands, self.result_types)


class InParallel(
    Op,
    name="scf.forall.in_parallel",
    traits=(Pure, Terminator, SingleBlock, NoTerminator, NoRegionArguments, GraphRegions, has_parent("scf.forall")),
):
    """Ends an iteration of `scf.forall`, and holds what it writes to the shared tensors."""

    body: Region = region()

    syntax = "$body attr-dict"

    def verify(self) -> None:
        loop = self.parent
        assert isinstance(loop, Forall)
        for op in self.children():
            is_shared = isinstance(op, tensor.ParallelInsertSlice) and op.dest in loop.shared
            require(is_shared, "may only hold tensor.parallel_insert_slice ops that write to a shared output")


class _ForallSyntax(Directive):
    """`(%i) in (4)` or `(%i) = (0) to (%n) step (2)`, then `shared_outs(%a = %initial) -> (type) {...} {attributes}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        def bounds(name: str) -> None:
            numbers, draft.names[f"dynamic_{name}"] = parse_mixed(p, "(")
            draft.set(f"static_{name}", numbers)

        indices = p.bracketed("(", lambda: p.argument(ir.index))
        if p.accept("in"):
            bounds("upper_bound")
            draft.set("static_lower_bound", [0] * len(indices))
            draft.set("static_step", [1] * len(indices))
        else:
            for lead, name in _RANGE:
                p.expect(lead)
                bounds(name)
        shared, draft.names["outputs"], draft.result_types = parse_carried(p, "shared_outs")
        draft.types["outputs"] = draft.result_types
        yield draft.region("body", indices + shared)
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: Forall) -> Printing:
        lists = [("in", "upper_bound")] if op.is_normalized else _RANGE
        p.write(f" ({p.values(op.induction_variables)})")
        p.write("".join(f" {lead} ({spell_mixed(p, getattr(op, name))})" for lead, name in lists))
        p.write(f"{spell_carried(p, 'shared_outs', op.shared, op.outputs)} ")
        yield p.region(op.body, arguments=False, terminators=bool(op.results))
        p.write(p.attr_dict(op, op.schema.keys - {"mapping"}))


class Forall(Op, Loop, DestinationStyle, name="scf.forall", traits=(AllocationScope, RecursiveEffects, SingleBlock)):
    """A nest of parallel loops, whose iterations each write their part of some shared tensors."""

    returned: Sequence[Value] = outputs()
    dynamic_lower_bound: Sequence[Value] = operands(INDEX)
    dynamic_upper_bound: Sequence[Value] = operands(INDEX)
    dynamic_step: Sequence[Value] = operands(INDEX)
    static_lower_bound: Sequence[int] = prop(I64_ARRAY, key="staticLowerBound")
    static_upper_bound: Sequence[int] = prop(I64_ARRAY, key="staticUpperBound")
    static_step: Sequence[int] = prop(I64_ARRAY, key="staticStep")
    outputs: Sequence[Value] = operands(TENSOR, default=())
    mapping: Sequence[Attribute] | None = prop(ArrayKind(ATTRIBUTE), default=None)
    body: Region = region()

    syntax = _ForallSyntax()
    implicit_terminator = InParallel
    absorbs_casts = False

    @property
    def lower_bound(self) -> list[Mixed]:
        return mix(self.static_lower_bound, self.dynamic_lower_bound)

    @property
    def upper_bound(self) -> list[Mixed]:
        return mix(self.static_upper_bound, self.dynamic_upper_bound)

    @property
    def step(self) -> list[Mixed]:
        return mix(self.static_step, self.dynamic_step)

    @property
    def rank(self) -> int:
        return len(self.static_step)

    @property
    def is_normalized(self) -> bool:
        """Whether every loop counts from zero in steps of one."""
        return {*map(constant_int, self.lower_bound)} <= {0} and {*map(constant_int, self.step)} <= {1}

    @property
    def induction_variables(self) -> Sequence[Value]:
        return self.body.entry.arguments[: self.rank]

    @property
    def shared(self) -> Sequence[Value]:
        """The outputs, as the body sees them."""
        return self.body.entry.arguments[self.rank :]

    @property
    def destination_positions(self) -> range:
        return self.schema.positions(self, "outputs")

    def infer_result_types(self) -> Sequence[Type]:
        return types_of(self.outputs)

    def verify_signature(self) -> None:
        require_mixed("lower bound", self.static_lower_bound, self.dynamic_lower_bound, self.rank)
        require_mixed("upper bound", self.static_upper_bound, self.dynamic_upper_bound, self.rank)
        require_mixed("step", self.static_step, self.dynamic_step, self.rank)
        require(not self.mapping or len(self.mapping) >= self.rank, "mapping attribute size must match op rank")

    def verify(self) -> None:
        require_types("the body's arguments", self.body.entry.arguments, [*[ir.index] * self.rank, *self.result_types])
