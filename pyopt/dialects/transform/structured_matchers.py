"""Tests of the loops and the operands of structured ops."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.transform.base import FUNCTIONAL
from pyopt.dialects.transform.matchers import Predicate
from pyopt.dialects.transform.positions import Positions, require_positions
from pyopt.dialects.transform.sequences import FAILURES, Failures
from pyopt.dialects.transform.types import ANY_HANDLE, HANDLE, PARAM
from pyopt.ir import Region, Value
from pyopt.opdef import (
    FLAG,
    I64_ARRAY,
    Op,
    SingleBlock,
    Terminator,
    has_parent,
    operand,
    operands,
    output,
    outputs,
    prop,
    region,
    require_types,
)
from pyopt.support.diagnostics import require


class TypeOrSignature(Directive):
    """`custom<TypeOrSignature>($operand, $results)`: the type of the operand, or `(type) -> types`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        operand = self.fields[0]
        draft.types[operand], draft.result_types = p.signature() if p.at("(") else ([p.type()], [])

    def print(self, p: OpPrinter, op: Op) -> None:
        p.write(p.signature(op.operands, op.results) if op.results else p.types(op.operands))


class MatchStructuredYield(Op, name="transform.match.structured.yield", traits=(Terminator,)):
    """Gives the results of a `transform.match.structured`."""

    handles: Sequence[Value] = operands(ANY_HANDLE, default=())

    syntax = "$handles attr-dict (`:` type($handles)^)?"


class MatchStructured(Predicate, name="transform.match.structured", traits=(SingleBlock,)):
    """Holds if the op is a structured one, and all the tests in the body hold for it."""

    current: Value = operand(HANDLE)
    failure_propagation_mode: Failures | None = prop(FAILURES, default=None)
    captured: Sequence[Value] = outputs(ANY_HANDLE)
    body: Region = region()

    syntax = """
        (`failures` `(` $failure_propagation_mode^ `)`)? $current `:` custom<TypeOrSignature>($current, $captured)
        attr-dict-with-keyword $body
    """
    directives = (TypeOrSignature,)
    implicit_terminator = MatchStructuredYield

    def verify(self) -> None:
        body = self.body.entry
        require(len(body.arguments) == 1, "expected one body argument")
        require(HANDLE.accepts(body.arguments[0].type), "expected body argument to be {}", HANDLE.summary)
        require(isinstance(body.last, MatchStructuredYield), "expected '{}' as terminator", MatchStructuredYield.name)
        require_types("the yielded values", body.terminator.operands, self.result_types)
        for op in list(body)[:-1]:
            require(getattr(op, "may_match", False), "expects nested operations to be matchers, but got '{}'", op.name)


class StructuredPredicate(Predicate, traits=(has_parent(MatchStructured.name),)):
    operand_handle: Value = operand(HANDLE)

    syntax = f"$operand_handle {FUNCTIONAL}"

    def verify(self) -> None:
        is_argument = self.operand_handle.op is None and self.operand_handle.block is self.block
        require(is_argument, "expected predicate to apply to the surrounding structured op")


class MatchStructuredRank(StructuredPredicate, name="transform.match.structured.rank"):
    """The number of loops."""

    result: Value = output(PARAM)


class MatchStructuredNumInputs(StructuredPredicate, name="transform.match.structured.num_inputs"):
    """The number of inputs."""

    result: Value = output(PARAM)


class MatchStructuredNumInits(StructuredPredicate, name="transform.match.structured.num_inits"):
    """The number of destinations."""

    result: Value = output(PARAM)


class MatchStructuredDim(StructuredPredicate, name="transform.match.structured.dim"):
    """Holds if some loops exist, and are `parallel` or `reduction` where it says so. Gives their sizes."""

    raw_dim_list: Sequence[int] = prop(I64_ARRAY)
    is_inverted: bool = prop(FLAG, default=False)
    is_all: bool = prop(FLAG, default=False)
    parallel: bool = prop(FLAG, default=False)
    reduction: bool = prop(FLAG, default=False)
    result: Value | None = output(PARAM, optional=True)

    syntax = """
        $operand_handle `[` custom<Positions>($raw_dim_list, $is_inverted, $is_all) `]` attr-dict
        `:` custom<TypeOrSignature>($operand_handle, $result)
    """
    directives = (Positions, TypeOrSignature)

    def verify_signature(self) -> None:
        is_both = self.parallel and self.reduction
        require(not is_both, "cannot request the same dimension to be both parallel and reduction")
        require_positions(self.raw_dim_list, is_inverted=self.is_inverted, is_all=self.is_all)
