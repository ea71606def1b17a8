"""The structure of a script: sequences of steps, and the ways to run them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.dialects.transform.base import Transform
from pyopt.dialects.transform.types import HANDLE, HANDLE_OR_PARAM
from pyopt.interfaces.functions import Function
from pyopt.ir import Attribute, Block, Operation, Region, Symbols, SymbolTable, Value, diagnose, types_of
from pyopt.opdef import (
    DICTIONARIES,
    FLAG,
    SYMBOL_USE,
    AtMostOneBlock,
    NumberedEnum,
    Op,
    SingleBlock,
    Terminator,
    operand,
    operands,
    outputs,
    prop,
    region,
    require_types,
)
from pyopt.support.diagnostics import Invalid, PyoptError, require

WITH_NAMED_SEQUENCE: Final = "transform.with_named_sequence"
CONSUMED: Final = "transform.consumed"
READONLY: Final = "transform.readonly"


class Failures(Enum):
    """What a sequence does when one of its steps cannot be applied."""

    PROPAGATE = 1
    SUPPRESS = 2


_FAILURES: Final = NumberedEnum(Failures, ir.i32)


class Yield(Op, name="transform.yield", traits=(Terminator,)):
    """Ends a sequence and gives its results."""

    values: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())

    syntax = "operands attr-dict (`:` type($values)^)?"


class NamedSequence(Function, Transform, name="transform.named_sequence", traits=(AtMostOneBlock,)):
    """Steps that can be run by name. Each argument is marked `transform.readonly` or `transform.consumed`."""

    def is_marked(self, position: int, mark: str) -> bool:
        return self.arg_attrs is not None and mark in self.arg_attrs[position]

    def verify(self) -> None:
        super().verify()
        table = next((op for op in self.ancestors() if op.has(SymbolTable)), None)
        if table is None or WITH_NAMED_SEQUENCE not in table.attrs:
            raise Invalid(f"expects the parent symbol table to have the '{WITH_NAMED_SEQUENCE}' attribute")
        require(not self.enclosing(Transform), "cannot be defined inside another transform op")
        for k, type in enumerate(self.function_type.inputs):
            require(HANDLE_OR_PARAM.accepts(type), "argument #{} must be {}", k, HANDLE_OR_PARAM.summary)
            is_both = self.is_marked(k, CONSUMED) and self.is_marked(k, READONLY)
            require(not is_both, "argument #{} cannot be both readonly and consumed", k)
        if self.body.blocks:
            _verify_steps(self.body.entry, self.function_type.results)
        else:
            self.require_marks()

    def verify_symbols(self, symbols: Symbols) -> None:
        for argument in self.body.entry.arguments if self.body.blocks else ():
            is_honest = self.is_marked(argument.index, CONSUMED) or not _consumers(argument, symbols)
            require(is_honest, "argument #{} is consumed in the body but is not marked as such", argument.index)
        for op in self.walk():
            for value in (*op.results, *(each for body in op.regions for each in _arguments(body))):
                _require_one_consumer(value, symbols)

    def require_marks(self) -> None:
        for k in range(len(self.function_type.inputs)):
            if not (self.is_marked(k, CONSUMED) or self.is_marked(k, READONLY)):
                raise self.error("must provide consumed/readonly status for arguments of external or called ops")


class Include(Transform, name="transform.include"):
    """Runs a named sequence."""

    target: str = prop(SYMBOL_USE)
    failure_propagation_mode: Failures = prop(_FAILURES)
    arguments: Sequence[Value] = operands(HANDLE_OR_PARAM)
    arg_attrs: Sequence[Mapping[str, Attribute]] | None = prop(DICTIONARIES, default=None)
    res_attrs: Sequence[Mapping[str, Attribute]] | None = prop(DICTIONARIES, default=None)
    returned: Sequence[Value] = outputs(HANDLE_OR_PARAM)

    syntax = """
        $target `failures` `(` $failure_propagation_mode `)` `(` $arguments `)` attr-dict
        `:` functional-type(operands, results)
    """

    def callee(self, symbols: Symbols) -> NamedSequence:
        if not isinstance(found := symbols.lookup(self, self.target), NamedSequence):
            raise self.error("does not reference a named transform sequence")
        return found

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        callee = self.callee(symbols)
        pairs = zip(self.arguments, range(len(callee.function_type.inputs)), strict=False)
        return [value for value, k in pairs if callee.is_marked(k, CONSUMED)]

    def verify_symbols(self, symbols: Symbols) -> None:
        callee = self.callee(symbols)
        callee.require_marks()
        require_types("the operands", self.arguments, callee.function_type.inputs)
        declared = callee.function_type.results
        require(len(self.results) == len(declared), "incorrect number of results for callee")
        for result, type in zip(self.results, declared, strict=True):
            is_alike = HANDLE.accepts(result.type) == HANDLE.accepts(type)
            require(is_alike, "type of result #{} must be of the same kind as the callee's", result.index)


class Nested(Transform, traits=(SingleBlock,)):
    """A step whose body takes its operands."""

    body: Region

    implicit_terminator = Yield

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        pairs = zip(self.operands, self.body.entry.arguments, strict=False)
        return [value for value, argument in pairs if _consumers(argument, symbols)]

    def verify(self) -> None:
        require_types("the body's arguments", self.body.entry.arguments, types_of(self.operands))
        _verify_steps(self.body.entry, self.result_types)


class InlineSequence(Nested, name="transform.sequence"):
    """Steps that run where they stand, with a policy for failures of their own."""

    failure_propagation_mode: Failures = prop(_FAILURES)
    root: Value | None = operand(HANDLE, default=None)
    extra_bindings: Sequence[Value] = operands(HANDLE_OR_PARAM, default=())
    returned: Sequence[Value] = outputs(HANDLE)
    body: Region = region()

    syntax = """
        $root (`,` $extra_bindings^)? `:` type($root) (`,` type($extra_bindings)^)? (`->` type($returned)^)?
        `failures` `(` $failure_propagation_mode `)` attr-dict-with-keyword $body
    """
    default_dialect = "transform"


class Foreach(Nested, name="transform.foreach"):
    """Runs its body once for each op of a handle, or for each tuple of ops of several."""

    targets: Sequence[Value] = operands(HANDLE_OR_PARAM)
    with_zip_shortest: bool = prop(FLAG, default=False)
    returned: Sequence[Value] = outputs(HANDLE_OR_PARAM)
    body: Region = region()

    syntax = """
        $targets (`with_zip_shortest` $with_zip_shortest^)? `:` type($targets) (`->` type($returned)^)? $body attr-dict
    """


def _arguments(body: Region) -> Sequence[Value]:
    return body.entry.arguments if body.blocks else ()


def _consumers(value: Value, symbols: Symbols) -> list[Operation]:
    return [user for user in value.users if isinstance(user, Transform) and value in user.consumed(symbols)]


def _require_one_consumer(value: Value, symbols: Symbols) -> None:
    if len(consumers := _consumers(value, symbols)) > 1:
        what = f"result #{value.index}" if value.op else f"block argument #{value.index}"
        notes = [diagnose(op.loc, f"used here as operand #{op.operands.index(value)}", "note") for op in consumers]
        raise PyoptError(diagnose(value.loc, f"{what} has more than one potential consumer")._replace(notes=(*notes,)))


def _verify_steps(body: Block, results: Sequence[ir.Type]) -> None:
    require(isinstance(body.last, Yield), "expected 'transform.yield' as terminator")
    require_types("the yielded values", body.terminator.operands, results)
    for op in list(body)[:-1]:
        if not isinstance(op, Transform):
            raise op.error("is not a step of a transform script")
