"""Steps that run named sequences as tests of ops, and the tests that hold for any op."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import ClassVar, Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.transform.base import FUNCTIONAL, Transform
from pyopt.dialects.transform.sequences import CONSUMED, READONLY, NamedSequence
from pyopt.dialects.transform.types import ANY_HANDLE, HANDLE, PARAM, are_alike
from pyopt.ir import Symbols, Type, Value, types_of
from pyopt.opdef import (
    FLAG,
    SYMBOL_USE,
    TEXT,
    ArrayKind,
    NumberedEnum,
    SameType,
    operand,
    operands,
    output,
    outputs,
    prop,
)
from pyopt.support.diagnostics import require

_SYMBOLS: Final = ArrayKind(SYMBOL_USE)


class Predicate(Transform):
    """A step that fails unless something holds. That is its effect, so it stays though its results are unused."""

    may_match = True


class MatchOperationName(Predicate, name="transform.match.operation_name"):
    """Holds if the op has one of the names."""

    operand_handle: Value = operand(HANDLE)
    op_names: Sequence[str] = prop(ArrayKind(TEXT))

    syntax = "$operand_handle $op_names attr-dict `:` type($operand_handle)"


class MatchOperationEmpty(Predicate, name="transform.match.operation_empty"):
    """Holds if the handle has no op."""

    operand_handle: Value = operand(HANDLE)

    syntax = "$operand_handle attr-dict `:` type($operand_handle)"


class Comparison(Enum):
    EQ = 0
    NE = 1
    LT = 2
    LE = 3
    GT = 4
    GE = 5


class MatchParamCmpI(Predicate, name="transform.match.param.cmpi"):
    """Holds if each integer of a parameter compares so with that of another."""

    T: ClassVar[SameType] = SameType(PARAM)

    param: Value = operand(T)
    reference: Value = operand(T)
    predicate: Comparison = prop(NumberedEnum(Comparison, ir.i32))

    syntax = "$predicate $param `,` $reference attr-dict `:` type($param)"


class Search(Transform):
    """A step that tries matchers on the ops inside others."""

    root: Value = operand(HANDLE)

    def sequence(self, name: str, symbols: Symbols) -> NamedSequence:
        if not isinstance(found := symbols.lookup(self, name), NamedSequence):
            raise self.error(f"refers to @{name}, which is no named sequence")
        return found


class CollectMatching(Search, name="transform.collect_matching"):
    """What a matcher yields for each op that it accepts."""

    matcher: str = prop(SYMBOL_USE)
    collected: Sequence[Value] = outputs(ANY_HANDLE)

    syntax = f"$matcher `in` $root {FUNCTIONAL}"

    def verify_symbols(self, symbols: Symbols) -> None:
        matcher = self.sequence(self.matcher, symbols)
        _require_alike("the matcher's arguments", matcher.function_type.inputs, [self.root.type])
        require(matcher.is_marked(0, READONLY), "expected the matcher argument to be marked readonly")
        _require_alike("the matcher's results", matcher.function_type.results, self.result_types)


class SearchFlags(Directive):
    """`restrict_root` and `flatten_results`, in any order, and then `in`."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        while (word := p.one_of(*self.fields, "in")) != "in":
            draft.set(word, True)

    def print(self, p: OpPrinter, op: ForeachMatch) -> None:
        p.write(" ".join([*(name for name in self.fields if getattr(op, name)), "in"]))


class MatchersAndActions(Directive):
    """`@matcher -> @action, ...`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        pairs = p.separated(lambda: (p.before("->", p.symbol_name), p.symbol_name()))
        draft.set("matchers", [matcher for matcher, _ in pairs])
        draft.set("actions", [action for _, action in pairs])

    def print(self, p: OpPrinter, op: ForeachMatch) -> None:
        pairs = zip(map(SYMBOL_USE.encode, op.matchers), map(SYMBOL_USE.encode, op.actions), strict=True)
        p.write(", ".join(f"{p.newline}    {matcher} -> {action}" for matcher, action in pairs))


class ForeachMatch(Search, name="transform.foreach_match"):
    """On each op inside the root, runs the action of the first matcher that accepts it."""

    forwarded_inputs: Sequence[Value] = operands(ANY_HANDLE)
    matchers: Sequence[str] = prop(_SYMBOLS)
    actions: Sequence[str] = prop(_SYMBOLS)
    restrict_root: bool = prop(FLAG, default=False)
    flatten_results: bool = prop(FLAG, default=False)
    updated: Value = output(HANDLE)
    forwarded_outputs: Sequence[Value] = outputs(ANY_HANDLE)

    syntax = f"""
        custom<SearchFlags>($restrict_root, $flatten_results) $root (`,` $forwarded_inputs^)?
        custom<MatchersAndActions>($matchers, $actions) {FUNCTIONAL}
    """
    directives = (SearchFlags, MatchersAndActions)
    result_names = ("updated_root", "yielded")

    def consumed(self, symbols: Symbols) -> Sequence[Value]:
        return (self.root,)

    def pairs(self, symbols: Symbols) -> list[tuple[NamedSequence, NamedSequence]]:
        names = zip(self.matchers, self.actions, strict=True)
        return [(self.sequence(matcher, symbols), self.sequence(action, symbols)) for matcher, action in names]

    def verify_signature(self) -> None:
        require(len(self.matchers) == len(self.actions), "expected the same number of matchers and actions")
        require(self.matchers, "expected at least one match/action pair")

    def verify_symbols(self, symbols: Symbols) -> None:
        for matcher, action in self.pairs(symbols):
            matcher.require_marks()
            action.require_marks()
            test, effect = matcher.function_type, action.function_type
            _require_alike(f"the arguments of @{matcher.sym_name}", test.inputs, types_of(self.operands))
            for k in range(len(test.inputs)):
                require(
                    not matcher.is_marked(k, CONSUMED), "does not expect matcher symbol to consume its operand #{}", k
                )
            _require_alike(f"the arguments of @{action.sym_name}", effect.inputs, test.results)
            _require_alike(f"the results of @{action.sym_name}", effect.results, types_of(self.forwarded_outputs))


def _require_alike(what: str, given: Sequence[Type], wanted: Sequence[Type]) -> None:
    fits = len(given) == len(wanted) and all(map(are_alike, given, wanted))
    require(fits, "expected {} to be of the same kinds as {}, but got {}", what, list(wanted), list(given))
