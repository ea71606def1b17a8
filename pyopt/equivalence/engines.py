"""Chooses what runs each side of a comparison: the interpreter wherever it can, since it sees undefined behaviour."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from pyopt.equivalence.programs import Program
from pyopt.equivalence.verdicts import Comparison, Terms
from pyopt.interp.runs import OutOfSteps
from pyopt.support.diagnostics import Diagnostic
from pyopt.support.limits import DEFAULT_MAX_STEPS, MAX_INTERPRETED_OPS

Compare = Callable[[Program, Program, Terms], Comparison]

_CAVEAT: Final = "run natively, where undefined behaviour is not seen"


def on_fitting_engines(compare: Compare, before: Program, after: Program, terms: Terms) -> Comparison:
    """Whoever sets a limit on steps gets the interpreter alone."""
    if terms.is_native:
        return _natively(compare, before, after, terms, is_first_slow=True)
    if terms.max_steps != DEFAULT_MAX_STEPS:
        return compare(before, after, terms)
    try:
        return compare(before, after, terms._replace(max_ops=MAX_INTERPRETED_OPS))
    except OutOfSteps as fault:
        is_first_slow = fault.op in before.ops
    if not _may_run_natively(before, after):
        return compare(before, after, terms)
    return _natively(compare, before, after, terms, is_first_slow=is_first_slow)


def _may_run_natively(*programs: Program) -> bool:
    from pyopt.equivalence.natively import may_run_natively

    return all(map(may_run_natively, programs))


def _natively(compare: Compare, before: Program, after: Program, terms: Terms, *, is_first_slow: bool) -> Comparison:
    from pyopt.equivalence.natively import Compared, prints_memrefs

    if is_first_slow or prints_memrefs(before):
        before = Compared(before, terms.timeout)
    comparison = compare(before, Compared(after, terms.timeout), terms._replace(explains=False))
    note = Diagnostic(f"@{comparison.function} was {_CAVEAT}", "note")
    diagnostics = tuple(each._replace(notes=(*each.notes, note)) for each in comparison.diagnostics)
    tally = comparison.tally._replace(is_native=True)
    summary = f"@{comparison.function} agrees in {tally}" if comparison else f"{comparison.summary} (run natively)"
    return replace(comparison, summary=summary, diagnostics=diagnostics, tally=tally)
