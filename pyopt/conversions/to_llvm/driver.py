"""Lowers the ops for which there is a pattern, in one walk, and leaves the rest."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from pyopt import registry
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.types import Options
from pyopt.dialects import builtin
from pyopt.ir import Block, Builder, Listener, Operation, Region, UnregisteredOp, Value
from pyopt.opdef import ImpliedBody
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, PatternSet, current_journal, fold_op, patterns_in
from pyopt.rewrite.guard import RewriteCrash
from pyopt.rewrite.patterns import InPlace
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.support.memo import Memo, memoized
from pyopt.transforms.canonical import canonical_patterns


@cache
def patterns_of(dialect: str) -> Sequence[Pattern]:
    module = registry.module_for("pyopt.conversions.to_llvm", dialect)
    return patterns_in(module) if module else ()


@memoized
def _folds_of(kind: type[Operation]) -> Sequence[Pattern]:
    return [each for each in canonical_patterns(kind.dialect_name()) if each.is_fold and issubclass(kind, each.roots)]


class DialectPatterns(PatternSet):
    """The lowerings of the named dialects, or of all. Each is loaded when one of its ops turns up."""

    def __init__(self, dialects: Collection[str] = registry.DIALECTS) -> None:
        super().__init__()
        self._dialects = dialects

    def _select(self, op_class: type[Operation]) -> Sequence[Pattern]:
        dialect = op_class.dialect_name()
        return (
            [each for each in patterns_of(dialect) if issubclass(op_class, each.roots)]
            if dialect in self._dialects
            else ()
        )


def lower_to_llvm(
    root: Operation,
    patterns: PatternSet | Iterable[Pattern],
    options: Options | None = None,
    *,
    legal: Collection[str] = (),
) -> None:
    """As in mlir-opt, every op may fold first, even one without a pattern, unless its dialect is `legal`.

    What a pattern builds of other dialects than those and llvm is lowered in turn.
    """
    indexed = patterns if isinstance(patterns, PatternSet) else PatternSet(patterns)
    _Driver(root, options or Options(), {"llvm", *legal}).run(indexed)


class _Driver(Listener):
    def __init__(self, root: Operation, options: Options, legal: Collection[str]) -> None:
        self._lowering = Lowering(root, options, self)
        self._journal = current_journal()
        self._every_pattern = DialectPatterns()
        self._built: list[Operation] = []
        self._stays: Memo[type[Operation], bool] = Memo(
            lambda kind: kind in (UnregisteredOp, builtin.UnrealizedConversionCast) or kind.dialect_name() in legal
        )

    def inserted(self, op: Operation) -> None:
        self._built.append(op)

    def run(self, patterns: PatternSet) -> None:
        try:
            for op in [op for op in _definitions_first(self._lowering.root) if not self._stays[type(op)]]:
                if self._lowering.is_live(op):
                    self._lower(op, patterns)
        finally:  # A bisection stops part of the way, and must see what has been replaced.
            self._lowering.finish()

    def _lower(self, op: Operation, patterns: PatternSet) -> bool:
        """Whether the op is gone."""
        if self._fold(op, patterns):
            return True
        return any(self._apply(pattern, op, Builder.before(op, self)) for pattern in patterns.matching(op))

    def _fold(self, op: Operation, patterns: PatternSet) -> bool:
        """A fold that builds what cannot be lowered would be no gain, and is dropped."""
        built: list[Operation] = []
        self._built = built
        while (values := self._fold_once(op)) is IN_PLACE:
            pass
        if values is None:
            return False
        pending = [each for each in built if not self._stays[type(each)]]
        if not all(self._can_lower(each, patterns) for each in pending):
            _erase(built)
            return False
        for each in pending:
            self._lower(each, patterns)
        self._lowering.replace(op, values)
        return True

    def _fold_once(self, op: Operation) -> Sequence[Value] | InPlace | None:
        values = fold_op(op, Builder.before(op, self))
        if values is not None:
            return IN_PLACE if values == op.results else values
        for pattern in _folds_of(type(op)):
            if not isinstance(outcome := pattern(op, Builder.before(op, self)), NoMatch):
                return outcome
        return None

    def _can_lower(self, op: Operation, patterns: PatternSet) -> bool:
        return bool(patterns.matching(op)) and all(self._lowering.can_convert(each.type) for each in op.results)

    def _apply(self, pattern: Pattern, op: Operation, b: Builder) -> bool:
        built: list[Operation] = []
        self._built = built
        try:
            for operand in op.operands:  # In this order, the casts come to stand where mlir-opt puts them.
                self._lowering.value(operand)
            outcome = pattern.function(op, b, lowering=self._lowering)
        except Invalid as fault:
            outcome = NoMatch("{}", fault)
        except (PyoptError, RewriteCrash):
            raise
        except Exception as fault:
            raise RewriteCrash(op) from fault
        if isinstance(outcome, NoMatch):
            _erase(built)
            self._journal.record(pattern.name, op, outcome, is_routine=pattern.is_routine)
            return False
        self._journal.record(pattern.name, op)
        if outcome is not IN_PLACE:
            self._lowering.replace(op, outcome)
        for new in built:
            if not self._stays[type(new)] and self._lowering.is_live(new):
                self._lower(new, self._every_pattern)
        return True


def _erase(ops: Sequence[Operation]) -> None:
    for op in reversed(ops):
        if op.block:
            op.erase()


def _definitions_first(root: Operation) -> Iterator[Operation]:
    """The ops inside `root`, each before those that it dominates."""
    pending = _children(root)
    while pending:
        op = pending.pop()
        yield op
        if op.regions and not op.has(ImpliedBody):
            pending += _children(op)


def _children(op: Operation) -> list[Operation]:
    """The last one first."""
    return [each for region in op.regions for block in _depth_first(region) for each in block][::-1]


def _depth_first(region: Region) -> Iterable[Block]:
    """Blocks that cannot be reached come last."""
    seen: dict[Block, None] = {}
    pending = region.blocks[::-1]
    while pending:
        if (block := pending.pop()) not in seen:
            seen[block] = None
            pending += reversed(block.successors)
    return seen
