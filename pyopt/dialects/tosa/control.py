"""Conditionals and loops. A condition is a tensor of one boolean."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.asm.assignments import assigned_arguments, parse_assignments, spell_assignments
from pyopt.dialects.tosa.types import BOOLEANS, NUMBERS
from pyopt.interfaces.loops import Loop
from pyopt.ir import Region, Value
from pyopt.opdef import Op, Pure, RecursiveEffects, ReturnLike, SingleBlock, operand, operands, outputs, region
from pyopt.support.diagnostics import require


class Yield(Op, name="tosa.yield", traits=(Pure, ReturnLike)):
    """Ends a region of `tosa.cond_if` or `tosa.while_loop`."""

    inputs: Sequence[Value] = operands(NUMBERS)

    syntax = "$inputs attr-dict `:` type($inputs)"


class _IfSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        condition = p.operand()
        assignments = parse_assignments(p) if p.at("(") else None
        p.expect(":")
        condition_type = p.type()
        input_types, draft.result_types = ((), p.arrow_types()) if assignments is None else p.signature()
        draft.operands = [condition, *(initial for _, initial in assignments or ())]
        draft.operand_types = [condition_type, *input_types]
        yield draft.region("then_graph")
        if p.accept("else"):
            yield draft.region("else_graph")
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: If) -> Printing:
        results = ir.spell_results(op.result_types, p)
        p.write(f" {p.value(op.condition)}")
        if op.input_list:
            p.write(f" {spell_assignments(p, op.then_graph.entry.arguments, op.input_list)}")
        condition = p(op.condition.type)
        inputs = f" ({p.types(op.input_list)})" if op.input_list else ""
        p.write(f" : {condition}{inputs} -> {results} ")
        yield p.region(op.then_graph)
        p.write(" else ")
        yield p.region(op.else_graph)
        p.write(p.attr_dict(op))


class If(Op, name="tosa.cond_if", traits=(RecursiveEffects, SingleBlock)):
    """Runs one region on the inputs if a condition holds, and otherwise the other."""

    condition: Value = operand(BOOLEANS)
    input_list: Sequence[Value] = operands(NUMBERS)
    output_list: Sequence[Value] = outputs(NUMBERS)
    then_graph: Region = region()
    else_graph: Region = region()

    syntax = _IfSyntax()
    implicit_terminator = Yield

    def verify(self) -> None:
        _require_condition("'condition'", self.condition)
        for name, graph in ("then_graph", self.then_graph), ("else_graph", self.else_graph):
            _require_alike(f"'{name}' arguments", graph.entry.arguments, "'input_list'", self.input_list)
            _require_alike(f"'{name}' results", graph.entry.terminator.operands, "'output_list'", self.results)


class _WhileSyntax(Directive):
    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        assignments = parse_assignments(p) if p.at("(") else []
        p.expect(":")
        draft.operands = [initial for _, initial in assignments]
        draft.operand_types, draft.result_types = p.signature()
        yield draft.region("cond_graph", assigned_arguments(assignments, draft.operand_types))
        p.expect("do")
        yield draft.region("body_graph")
        p.attr_dict(draft, keyword=True)

    def print(self, p: OpPrinter, op: While) -> Printing:
        if op.input_list:
            p.write(f" {spell_assignments(p, op.cond_graph.entry.arguments, op.input_list)}")
        p.write(f" : {p.signature(op.operands, op.results)} ")
        yield p.region(op.cond_graph, arguments=False)
        p.write(" do ")
        yield p.region(op.body_graph)
        p.write(p.attr_dict(op, keyword=True))


class While(Op, Loop, name="tosa.while_loop", traits=(RecursiveEffects, SingleBlock)):
    """Runs the body on its own results, for as long as the first region finds a condition to hold for them."""

    input_list: Sequence[Value] = operands(NUMBERS)
    output_list: Sequence[Value] = outputs(NUMBERS)
    cond_graph: Region = region()
    body_graph: Region = region()

    syntax = _WhileSyntax()
    implicit_terminator = Yield

    def verify(self) -> None:
        test, body = self.cond_graph.entry, self.body_graph.entry
        carried = {
            "'output_list'": self.results,
            "'cond_graph' arguments": test.arguments,
            "'body_graph' arguments": body.arguments,
            "'body_graph' results": body.terminator.operands,
        }
        for what, values in carried.items():
            _require_alike(what, values, "'input_list'", self.input_list)
        require(len(test.terminator.operands) == 1, "require 'cond_graph' only have one result")
        _require_condition("'cond_graph' result", test.terminator.operands[0])


def _require_condition(what: str, condition: Value) -> None:
    type = condition.type
    require(type.element is ir.i1, "{} must be a boolean tensor, got '{}'", what, type)
    require(not type.is_static or type.element_count == 1, "{} must be a size 1 tensor, got '{}'", what, type)


def _require_alike(what: str, values: Sequence[Value], other: str, others: Sequence[Value]) -> None:
    require(len(values) == len(others), "require same number of values in {} and {}", what, other)
    for first, second in zip(values, others, strict=True):
        is_alike = first.element is second.element and ir.have_compatible_shapes(first.type, second.type)
        require(is_alike, "require same types for {} ('{}') and {} ('{}')", what, first.type, other, second.type)
