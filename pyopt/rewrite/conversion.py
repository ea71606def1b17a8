"""Rewrites every op of some kind, and fails with the reason if one has to stay."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pyopt.ir import Builder, Listener, Operation
from pyopt.rewrite.folding import MAY_FOLD, fold_op
from pyopt.rewrite.once import rewrite_op
from pyopt.rewrite.patterns import Pattern, PatternSet
from pyopt.rewrite.tidying import NewOps

_LONGEST_CHAIN = 100


def convert(
    root: Operation,
    patterns: Iterable[Pattern],
    must_go: Callable[[Operation], bool] | None = None,
    *,
    fold: bool = True,
) -> None:
    """Convert the ops inside `root` from the top down, and then any that the patterns made.

    `must_go` selects the ops; by default, all for which there is a pattern. Each may fold before any is rewritten.
    """
    indexed = PatternSet(patterns)
    selects = must_go or indexed.matching

    def candidates() -> list[Operation]:
        return root.walk()[1:] if must_go else indexed.roots_among(root.walk()[1:])

    ops = candidates()
    if fold and fold_all(filter(selects, ops)):
        ops = candidates()
    pending = [(op, 0) for op in reversed(ops)]
    made = NewOps()
    while pending:
        op, generation = pending.pop()
        if not op.block or not selects(op) or (fold and generation and _fold(op, made)):
            continue
        outcome = rewrite_op(op, indexed.matching(op), made)
        if not isinstance(outcome, Pattern):
            raise op.error(f"cannot be lowered: {'; '.join(map(str, outcome)) or 'no lowering exists for it'}")
        if generation == _LONGEST_CHAIN:
            raise op.error(f"cannot be lowered: {outcome.name} keeps making ops that need lowering themselves")
        pending += [(each, generation + 1) for each in reversed(made.ops) if selects(each)]
        made.ops.clear()


def fold_all(ops: Iterable[Operation]) -> bool:
    """Whether any is gone."""
    gone = [op for op in ops if MAY_FOLD[type(op)] and _fold(op)]
    return bool(gone)


def _fold(op: Operation, listener: Listener | None = None) -> bool:
    """Whether the op is gone."""
    if not op.block:
        return True
    b = Builder.before(op, listener)
    while (values := fold_op(op, b)) == op.results:
        pass
    if values is not None:
        b.replace(op, values)
    return values is not None
