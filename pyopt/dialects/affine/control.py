"""The sequential loop and the conditional."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter, Parsing, Printing
from pyopt.asm.assignments import parse_carried, spell_carried
from pyopt.dialects.affine.syntax import parse_application, spell_application
from pyopt.dialects.affine.validity import AffineLoop, require_input_count, require_valid_inputs
from pyopt.interfaces.conditionals import Conditional, parse_branches, print_branches
from pyopt.interfaces.loops import CountedLoop
from pyopt.interfaces.safety import (
    divides_safely,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import AffineMap, IntegerSet, Region, Type, Value, types_of
from pyopt.opdef import (
    AFFINE_MAP,
    INDEX,
    AllocationScope,
    AttributeKind,
    IntegerKind,
    Op,
    Pure,
    ReturnLike,
    has_parent,
    operands,
    outputs,
    prop,
    region,
)
from pyopt.support.diagnostics import require

_ONE_SYMBOL = AffineMap.of(0, ir.affine_symbols(1), 1)


class Yield(
    Op, name="affine.yield", traits=(Pure, ReturnLike, has_parent("affine.if", "affine.for", "affine.parallel"))
):
    """Gives values to the op around it, or to the next iteration."""

    values: Sequence[Value] = operands(default=())

    syntax = "attr-dict ($values^ `:` type($values))?"


class _ForSyntax(Directive):
    """`%i = 0 to min #map(%j)[%n] step 2 iter_args(%a = %initial) -> (type) {...} {attributes}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        index = p.argument(ir.index)
        for lead, side, chooser in ("=", "lower", "max"), ("to", "upper", "min"):
            p.expect(lead)
            map, draft.names[f"{side}_bound_operands"] = self._parse_bound(p, chooser)
            draft.set(f"{side}_bound_map", map)
        draft.set("step", p.int64() if p.accept("step") else 1)
        carried, draft.names["inits"], draft.result_types = parse_carried(p, "iter_args")
        draft.types["inits"] = draft.result_types
        yield draft.region("body", [index, *carried])
        p.attr_dict(draft)

    def _parse_bound(self, p: OpParser, chooser: str) -> tuple[AffineMap, list[Name]]:
        has_chooser = p.accept(chooser)
        if p.at("%"):
            return _ONE_SYMBOL, [p.operand()]
        if p.at_pattern(r"-?[0-9]"):
            return AffineMap.of(0, [p.int64()]), []
        map, names = parse_application(p, AffineMap)
        require(has_chooser or len(map.results) <= 1, "a bound with multiple results requires the '{}' prefix", chooser)
        return map, names

    def print(self, p: OpPrinter, op: For) -> Printing:
        p.write(f" {p.argument(op.body.entry.arguments[0], typed=False)}")
        p.write(f" = {self._spell_bound(p, op.lower_bound_map, op.lower_bound_operands, 'max')}")
        p.write(f" to {self._spell_bound(p, op.upper_bound_map, op.upper_bound_operands, 'min')}")
        step = "" if op.step == 1 else f" step {op.step}"
        p.write(f"{step}{spell_carried(p, 'iter_args', op.carried, op.inits)} ")
        yield p.region(op.body, arguments=False, terminators=bool(op.results))
        p.write(p.attr_dict(op, op.schema.keys))

    def _spell_bound(self, p: OpPrinter, map: AffineMap, operands: Sequence[Value], chooser: str) -> str:
        if len(map.results) > 1:
            return f"{chooser} {spell_application(p, map, operands)}"
        if map.constants and not operands:
            return str(map.constants[0])
        return p.values(operands) if map is _ONE_SYMBOL else spell_application(p, map, operands)


class For(CountedLoop, AffineLoop, Speculatable, name="affine.for", traits=(AllocationScope,)):
    """Counts from the greatest of its lower bounds up to, but not including, the least of its upper ones."""

    lower_bound_map: AffineMap = prop(AFFINE_MAP, key="lowerBoundMap")
    lower_bound_operands: Sequence[Value] = operands(INDEX)
    upper_bound_map: AffineMap = prop(AFFINE_MAP, key="upperBoundMap")
    upper_bound_operands: Sequence[Value] = operands(INDEX)
    step: int = prop(IntegerKind(ir.index, at_least=1))
    inits: Sequence[Value] = operands(default=())
    returned: Sequence[Value] = outputs()
    body: Region = region()

    syntax = _ForSyntax()
    implicit_terminator = Yield

    def infer_result_types(self) -> Sequence[Type]:
        return types_of(self.inits)

    def verify(self) -> None:
        bounds = (self.lower_bound_map, self.lower_bound_operands), (self.upper_bound_map, self.upper_bound_operands)
        for map, inputs in bounds:
            require(map.results, "expected each bound's map to have at least one result")
            require_input_count(map, inputs)
            require_valid_inputs(inputs, map.dim_count)
        self.verify_body(ir.index)

    def is_speculatable(self) -> bool:
        bounds = *self.lower_bound_map.results, *self.upper_bound_map.results
        return divides_safely(bounds) and self.step == 1  # A longer step could wrap around the upper bound for ever.

    @property
    def constant_bounds(self) -> tuple[int | None, int | None]:
        starts, stops = self.lower_bound_map.constants, self.upper_bound_map.constants
        return max(starts) if starts else None, min(stops) if stops else None

    @property
    def trip_count(self) -> int | None:
        start, stop = self.constant_bounds
        return None if start is None or stop is None else max(0, -((start - stop) // self.step))


class _IfSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        condition, draft.names["arguments"] = parse_application(p, IntegerSet)
        draft.set("condition", condition)
        return parse_branches(p, draft)

    def print(self, p: OpPrinter, op: If) -> Printing:
        p.write(f" {spell_application(p, op.condition, op.operands)}{p.arrow_types(op.result_types)}")
        return print_branches(p, op)


class If(Conditional, name="affine.if"):
    """Runs one region if its operands lie in an integer set, and otherwise the other."""

    condition: IntegerSet = prop(AttributeKind("an integer set", IntegerSet))
    arguments: Sequence[Value] = operands(INDEX)
    returned: Sequence[Value] = outputs()
    then_region: Region = region()
    else_region: Region = region()

    syntax = _IfSyntax()
    implicit_terminator = Yield

    def verify(self) -> None:
        require_input_count(self.condition, self.operands)
        require_valid_inputs(self.operands, self.condition.dim_count)
        super().verify()

    def is_speculatable(self) -> bool:
        return divides_safely(expr for expr, _ in self.condition.constraints)
