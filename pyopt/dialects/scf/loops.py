"""Sequential loops."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from pyopt import ir
from pyopt.asm import Argument, Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.asm.assignments import assigned_arguments, parse_assignments, parse_carried, spell_assignments, spell_carried
from pyopt.dialects import arith
from pyopt.dialects.scf.terminators import Condition, Yield
from pyopt.interfaces.branches import KnownInt
from pyopt.interfaces.loops import CountedLoop, Loop
from pyopt.interfaces.regions import Flow, RegionBranch
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Block, Builder, Operation, Region, Type, Value, constant_int, types_of
from pyopt.opdef import (
    FLAG,
    INDEX,
    SIGNLESS,
    AllocationScope,
    Op,
    RecursiveEffects,
    SameType,
    SingleBlock,
    operand,
    operands,
    outputs,
    prop,
    region,
    require_types,
)
from pyopt.shapes.mixed import Mixed, dynamic_part
from pyopt.support.diagnostics import Invalid, require


class _ForSyntax(Directive):
    """`unsigned %i = %lower to %upper step %step iter_args(%a = %initial) -> (type) : i32 {...} {attributes}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.set("unsigned_cmp", p.accept("unsigned"))
        index = p.operand()
        for lead, name in ("=", "lower_bound"), ("to", "upper_bound"), ("step", "step"):
            p.expect(lead)
            draft.names[name] = [p.operand()]
        carried, draft.names["init_args"], types = parse_carried(p, "iter_args")
        type = p.type() if p.accept(":") else ir.index
        draft.types |= {"lower_bound": [type], "init_args": types, "returned": types}
        yield draft.region("body", [Argument(index, type), *carried])
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: For) -> Printing:
        lower, upper, step = map(p.value, op.operands[:3])
        unsigned = " unsigned" if op.unsigned_cmp else ""
        p.write(f"{unsigned} {p.value(op.index)} = {lower} to {upper} step {step}")
        p.write(spell_carried(p, "iter_args", op.carried, op.init_args))
        p.write(" " if op.index.type is ir.index else f"  : {p(op.index.type)} ")
        yield p.region(op.body, arguments=False, terminators=bool(op.results))
        p.write(p.attr_dict(op, op.schema.keys))


class For(CountedLoop, Speculatable, name="scf.for", traits=(AllocationScope,)):
    """Counts from a lower bound up to, but not including, an upper one."""

    T: ClassVar[SameType] = SameType(SIGNLESS | INDEX)

    lower_bound: Value = operand(T)
    upper_bound: Value = operand(T)
    step: Value = operand(T)
    init_args: Sequence[Value] = operands(default=())
    unsigned_cmp: bool = prop(FLAG, default=False, key="unsignedCmp")
    returned: Sequence[Value] = outputs()
    body: Region = region()

    syntax = _ForSyntax()
    implicit_terminator = Yield

    def infer_result_types(self) -> Sequence[Type]:
        return types_of(self.init_args)

    def verify(self) -> None:
        self.verify_body(self.step.type)

    def is_speculatable(self) -> bool:
        return constant_int(self.step) == 1  # A longer step could wrap around the upper bound for ever.

    def yield_(self, *values: Value) -> None:
        """End the body that `for_` is building."""
        self.body.entry.insert(Yield(values)).loc = self.loc

    @property
    def trip_count(self) -> int | None:
        return trip_count(self.lower_bound, self.upper_bound, self.step, unsigned=self.unsigned_cmp)


@contextmanager
def for_(b: Builder, *, start: Mixed = 0, stop: Mixed, step: Mixed = 1, carry: Sequence[Value] = ()) -> Iterator[For]:
    """Build the body of a loop. One that carries values must end with its `yield_`."""
    type = next(iter(types_of(dynamic_part([start, stop, step]))), ir.index)
    lower, upper, stride = (
        arith.constant(b, each, type) if isinstance(each, int) else each for each in (start, stop, step)
    )
    loop = For(lower, upper, stride, carry)
    body = loop.body.append(Block([type, *loop.result_types], b.loc))
    b.insert(loop)
    with b.at(body):
        yield loop
    if not carry and not isinstance(body.last, Yield):
        loop.yield_()


def trip_count(start: Mixed, stop: Mixed, step: Mixed, *, unsigned: bool = False) -> int | None:
    def number(value: Mixed) -> int | None:
        known = constant_int(value)
        return known % (1 << value.type.width) if known and unsigned and isinstance(value, Value) else known

    first, last, stride = number(start), number(stop), number(step)
    if start is stop:
        return 0
    if first is not None and last is not None:
        span: int | None = last - first
    else:
        addition = stop.defined_by(arith.AddI) if isinstance(stop, Value) else None
        never_wraps = arith.Overflow.NUW if unsigned else arith.Overflow.NSW
        is_offset = addition and addition.lhs is start and never_wraps in addition.overflow_flags
        span = number(addition.rhs) if addition and is_offset else None
    if span is not None and span <= 0:
        return 0
    return -(-span // stride) if span and stride and stride > 0 else None


class _WhileSyntax(Directive):
    """`(%a = %initial) : (types) -> types {...} do {...} attributes {...}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        assignments = parse_assignments(p) if p.at("(") else []
        p.expect(":")
        draft.names["inits"] = [initial for _, initial in assignments]
        draft.types["inits"], draft.result_types = p.signature()
        yield draft.region("before", assigned_arguments(assignments, draft.types["inits"]))
        p.expect("do")
        yield draft.region("after")
        p.attr_dict(draft, keyword=True)

    def print(self, p: OpPrinter, op: While) -> Printing:
        if op.inits:
            p.write(f" {spell_assignments(p, op.before.entry.arguments, op.inits)}")
        p.write(f" : {p.signature(op.inits, op.results)} ")
        yield p.region(op.before, arguments=False)
        p.write(" do ")
        yield p.region(op.after)
        p.write(p.attr_dict(op, keyword=True))


class While(Op, Loop, RegionBranch, name="scf.while", traits=(RecursiveEffects, SingleBlock)):
    """Runs `before`, and for as long as its condition holds, `after` and `before` again."""

    inits: Sequence[Value] = operands()
    returned: Sequence[Value] = outputs()
    before: Region = region()
    after: Region = region()

    syntax = _WhileSyntax()

    def flows(self) -> Sequence[Flow]:
        before, after = self.before.entry, self.after.entry
        return [
            Flow(self, self.before, before.arguments),
            Flow(before.terminator, self.after, after.arguments),
            Flow(before.terminator, None, self.results),
            Flow(after.terminator, self.before, before.arguments),
        ]

    def flow_taken(self, source: Operation, known: KnownInt) -> int | None:
        if not isinstance(source, Condition) or (truth := known(source.condition)) is None:
            return None
        return 0 if truth else 1

    def verify(self) -> None:
        condition, last = self.before.entry.last, self.after.entry.terminator
        if not isinstance(condition, Condition):
            raise Invalid("expects the 'before' region to terminate with 'scf.condition'")
        require(isinstance(last, Yield), "expects the 'after' region to terminate with 'scf.yield'")
        require_types("the arguments of the 'before' region", self.before.entry.arguments, types_of(self.inits))
        require_types("the values that the condition forwards", condition.args, self.result_types)
        require_types("the arguments of the 'after' region", self.after.entry.arguments, self.result_types)
        require_types("the yielded values", last.operands, types_of(self.inits))
