"""The structure of a script: sequences of steps, and the ways to run them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.transform.base import Transform
from pyopt.dialects.transform.types import ANY_HANDLE, HANDLE, are_alike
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


FAILURES: Final = NumberedEnum(Failures, ir.i32)


class Yield(Op, name="transform.yield", traits=(Terminator,)):
    """Ends a sequence and gives its results."""

    values: Sequence[Value] = operands(ANY_HANDLE, default=())

    syntax = "$values attr-dict (`:` type($values)^)?"


class NamedSequence(Function, Transform, name="transform.named_sequence", traits=(AtMostOneBlock,)):
    """Steps that can be run by name. Other steps can run it if each argument is marked as read-only or as consumed."""

    def is_marked(self, position: int, mark: str) -> bool:
        return self.arg_attrs is not None and mark in self.arg_attrs[position]

    def verify(self) -> None:
        super().verify()
        table = next((op for op in self.ancestors() if op.has(SymbolTable)), None)
        if table is None or WITH_NAMED_SEQUENCE not in table.attrs:
            raise Invalid(f"expects the parent symbol table to have the '{WITH_NAMED_SEQUENCE}' attribute")
        require(not self.enclosing(Transform), "cannot be defined inside another transform op")
        for k, type in enumerate(self.function_type.inputs):
            require(ANY_HANDLE.accepts(type), "argument #{} must be {}", k, ANY_HANDLE.summary)
            is_both = self.is_marked(k, CONSUMED) and self.is_marked(k, READONLY)
            require(not is_both, "argument #{} cannot be both readonly and consumed", k)
        if self.body.blocks:
            _verify_steps(self.body.entry, self.function_type.results)
        else:
            self.require_marks()

    def verify_symbols(self, symbols: Symbols) -> None:
        for argument in self.body.entry.arguments if self.body.blocks else ():
            is_honest = not (self.is_marked(argument.index, READONLY) and _consumers(argument, symbols))
            require(is_honest, "argument #{} is consumed in the body but is not marked as such", argument.index)

    def require_marks(self) -> None:
        for k in range(len(self.function_type.inputs)):
            if not (self.is_marked(k, CONSUMED) or self.is_marked(k, READONLY)):
                raise self.error("must provide consumed/readonly status for arguments of external or called ops")


class Include(Transform, name="transform.include"):
    """Runs a named sequence."""

    target: str = prop(SYMBOL_USE)
    failure_propagation_mode: Failures = prop(FAILURES)
    arguments: Sequence[Value] = operands(ANY_HANDLE)
    arg_attrs: Sequence[Mapping[str, Attribute]] | None = prop(DICTIONARIES, default=None)
    res_attrs: Sequence[Mapping[str, Attribute]] | None = prop(DICTIONARIES, default=None)
    returned: Sequence[Value] = outputs(ANY_HANDLE)

    syntax = """
        $target `failures` `(` $failure_propagation_mode `)` `(` $arguments `)` attr-dict
        `:` functional-type(operands, results)
    """
    may_match = True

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
            is_alike = are_alike(result.type, type)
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


class SequenceOperands(Directive):
    """`%root, %extra : type, type`, or nothing."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        names, types = p.operands() if p.at("%") else [], []
        if names:
            p.expect(":")
            types = p.result_types() if p.at("(") else p.types()
        draft.names |= {"root": names[:1], "extra_bindings": names[1:]}
        draft.types |= {"root": types[:1], "extra_bindings": types[1:]}

    def print(self, p: OpPrinter, op: InlineSequence) -> None:
        if op.extra_bindings:
            p.write(f"{p.values(op.operands)} : ({p.types(op.operands)})")
        elif op.root:
            p.write(f"{p.value(op.root)} : {p(op.root.type)}")


class InlineSequence(Nested, name="transform.sequence"):
    """Steps that run where they stand, with their own policy for failures. With no operand, they get the root."""

    failure_propagation_mode: Failures = prop(FAILURES)
    root: Value | None = operand(HANDLE, default=None)
    extra_bindings: Sequence[Value] = operands(ANY_HANDLE, default=())
    returned: Sequence[Value] = outputs(HANDLE)
    body: Region = region()

    syntax = """
        custom<SequenceOperands>($root, $extra_bindings) (`->` type($returned)^)?
        `failures` `(` $failure_propagation_mode `)` attr-dict-with-keyword $body
    """
    directives = (SequenceOperands,)
    default_dialect = "transform"
    may_match = True

    def verify(self) -> None:
        arguments = self.body.entry.arguments
        require(arguments, "expects the entry block to have at least one argument")
        require(HANDLE.accepts(arguments[0].type), "expects the first entry block argument to be {}", HANDLE.summary)
        for argument in arguments:
            require(ANY_HANDLE.accepts(argument.type), "expects each argument to be {}", ANY_HANDLE.summary)
        if self.operands:
            require(self.root, "does not expect extra operands when used as top-level")
            super().verify()
        else:
            require(not self.enclosing(InlineSequence), "expects operands to be provided for a nested op")
            _verify_steps(self.body.entry, self.result_types)

    def verify_symbols(self, symbols: Symbols) -> None:
        for value in *self.body.entry.arguments, *(result for step in self.body.entry for result in step.results):
            _require_one_consumer(value, symbols)


class Foreach(Nested, name="transform.foreach"):
    """Runs its body once for each op of a handle, or for each tuple of ops of several."""

    targets: Sequence[Value] = operands(ANY_HANDLE)
    with_zip_shortest: bool = prop(FLAG, default=False)
    returned: Sequence[Value] = outputs(ANY_HANDLE)
    body: Region = region()

    syntax = """
        $targets (`with_zip_shortest` $with_zip_shortest^)? `:` type($targets) (`->` type($returned)^)? $body attr-dict
    """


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
