"""Lowers the ops for which there is a pattern, in one walk, and leaves the rest."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from pyopt import registry
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.types import Options
from pyopt.dialects import builtin
from pyopt.ir import Block, Builder, Listener, Operation, Region, UnregisteredOp
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, PatternSet, current_journal, fold_op, patterns_in
from pyopt.rewrite.guard import RewriteCrash
from pyopt.support.diagnostics import Invalid, PyoptError
from pyopt.support.memo import Memo


@cache
def patterns_of(dialect: str) -> Sequence[Pattern]:
    module = registry.module_for("pyopt.conversions.to_llvm", dialect)
    return patterns_in(module) if module else ()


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
    _Driver(options or Options(), {"llvm", *legal}).run(root, indexed)


class _Driver(Listener):
    def __init__(self, options: Options, legal: Collection[str]) -> None:
        self._lowering = Lowering(options, self)
        self._journal = current_journal()
        self._every_pattern = DialectPatterns()
        self._built: list[Operation] = []
        self._stays: Memo[type[Operation], bool] = Memo(
            lambda kind: kind in (UnregisteredOp, builtin.UnrealizedConversionCast) or kind.dialect_name() in legal
        )

    def inserted(self, op: Operation) -> None:
        self._built.append(op)

    def run(self, root: Operation, patterns: PatternSet) -> None:
        for op in [op for op in _definitions_first(root) if not self._stays[type(op)]]:
            if op.block:
                self._lower(op, patterns)
        self._lowering.finish()

    def _lower(self, op: Operation, patterns: PatternSet) -> bool:
        """Whether the op is gone."""
        b = Builder.before(op, self)
        if self._fold(op, b, patterns):
            return True
        return any(self._apply(pattern, op, b) for pattern in patterns.matching(op))

    def _fold(self, op: Operation, b: Builder, patterns: PatternSet) -> bool:
        self._built = constants = []
        while (values := fold_op(op, b)) == op.results:
            pass
        if values is None:
            return False
        # A constant that cannot be lowered would be no gain over the op.
        pending = [each for each in constants if not self._stays[type(each)]]
        if not all(patterns.matching(each) and self._lowering.can_convert(each.results[0].type) for each in pending):
            _erase(constants)
            return False
        for constant in pending:
            self._lower(constant, patterns)
        self._lowering.replace(op, values)
        return True

    def _apply(self, pattern: Pattern, op: Operation, b: Builder) -> bool:
        self._built = built = []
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
            self._journal.record(pattern.name, op, outcome)
            return False
        self._journal.record(pattern.name, op)
        if outcome is not IN_PLACE:
            self._lowering.replace(op, outcome)
        for new in built:
            if not self._stays[type(new)] and new.block:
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
        yield (op := pending.pop())
        if op.regions:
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
