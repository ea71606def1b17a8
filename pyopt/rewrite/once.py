"""Applies patterns to given ops, with no second look at what they make."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.ir import Builder, Listener, Operation
from pyopt.rewrite.guard import Guard, RewriteCrash, surroundings
from pyopt.rewrite.journal import current_journal
from pyopt.rewrite.patterns import IN_PLACE, NoMatch, Pattern, PatternSet
from pyopt.support.diagnostics import Invalid, PyoptError


def rewrite_op(op: Operation, patterns: Iterable[Pattern], listener: Listener | None = None) -> Pattern | list[NoMatch]:
    """Apply the first pattern that accepts the op, and return it. If none does, return their reasons."""
    journal, refusals, guard = current_journal(), [], Guard(op, listener)
    block = op.block
    assert block
    b = Builder(block, op, op.loc, guard)
    for pattern in patterns:
        b.block, b.anchor, b.loc = block, op, op.loc  # The last pattern may have moved it.
        before = surroundings(op) if pattern.is_foreign else None
        try:
            outcome = pattern.function(op, b)
        except Invalid as fault:  # Such as asking for the shape of an unranked tensor.
            outcome = NoMatch("{}", fault)
        except (PyoptError, RewriteCrash, BrokenPipeError):
            raise
        except Exception as fault:
            raise RewriteCrash(op) from fault
        if isinstance(outcome, NoMatch):
            if not guard.roll_back() or (before and before != surroundings(op)):
                raise op.error(f"was given to {pattern.name}, which changed the IR and then refused: {outcome}")
            if journal.is_explaining:
                journal.record(pattern.name, op, outcome, is_routine=pattern.is_routine)
            refusals.append(outcome)
            continue
        if outcome is not IN_PLACE and not isinstance(outcome, Sequence):
            raise op.error(
                f"was given to {pattern.name}, which must return a list of values or a NoMatch, not {outcome!r}"
            )
        if outcome is not IN_PLACE:
            b.replace(op, outcome)
        elif op.block:
            b.modified(op)
        journal.rewrote(pattern.name, op)
        return pattern
    return refusals


def rewrite_once(root: Operation, patterns: Iterable[Pattern]) -> None:
    """Try the patterns on each op that is now inside `root`, from the top down."""
    indexed = PatternSet(patterns)
    for op in indexed.roots_among(root.walk()[1:]):
        if op.block:
            rewrite_op(op, indexed.matching(op))
