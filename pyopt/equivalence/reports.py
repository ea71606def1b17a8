"""Puts each verdict into words."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.equivalence.blame import first_to_differ
from pyopt.equivalence.coverage import Coverage
from pyopt.equivalence.evidence import Evidence
from pyopt.equivalence.hearing import Mismatch
from pyopt.equivalence.trials import Pair
from pyopt.equivalence.verdicts import Comparison, Tally, Verdict
from pyopt.interfaces.functions import Function
from pyopt.interp import Fault, Undefined, spell_array
from pyopt.support.diagnostics import Diagnostic

_MOST_NUMBERS_IN_A_NOTE: Final = 16


def agreement(name: str, evidence: Evidence, coverage: Coverage) -> Comparison:
    tally = Tally(evidence.passed, coverage.covered, len(coverage.decisions), evidence.largest_error)
    return Comparison(verdict="same", function=name, summary=f"@{name} agrees in {tally}", tally=tally)


def inconclusive(pair: Pair, reason: str) -> Comparison:
    summary = f"@{pair.name} agrees, but {reason}"
    warning = ir.diagnose(pair.before.function.loc, summary, "warning")
    return Comparison(verdict="inconclusive", function=pair.name, summary=summary, diagnostics=(warning,))


def cannot_tell(name: str, fault: Fault) -> Comparison:
    cause = fault.diagnostics[0]
    verdict: Verdict = "undefined" if isinstance(fault, Undefined) else "unsupported"
    warning = cause._replace(severity="warning", message=f"cannot compare @{name}: {cause.message}")
    return Comparison(verdict=verdict, function=name, summary=f"@{name}: {cause.message}", diagnostics=(warning,))


def unrelated(name: str, before: Function, after: Function) -> Comparison:
    summary = f"@{name} had the type {before.function_type} and now has {after.function_type}"
    error = ir.diagnose(after.loc, summary)
    return Comparison(verdict="different", function=name, summary=summary, diagnostics=(error,))


def mismatch(pair: Pair, found: Mismatch) -> Comparison:
    difference, inputs = found.difference, found.trial.inputs
    notes = list(difference.notes)
    if (
        found.expected
        and difference.label
        and not notes
        and pair.terms.explains
        and pair.after.function is pair.after.definition
    ):
        if culprit := first_to_differ(*pair.traces(found.trial, found.expected), difference.label):
            message = f"this '{culprit.name}' op is the first whose value differs"
        else:
            culprit = pair.after.function.body.blocks[-1].terminator
            message = f"no op before this '{culprit.name}' has a new value, so one is missing, or the wrong one is used"
        notes.append(ir.diagnose(culprit.loc, message, "note"))
    if inputs and sum(array.size for array in inputs) <= _MOST_NUMBERS_IN_A_NOTE:
        literals = map(spell_array, inputs, pair.before.function.function_type.inputs)
        notes.append(Diagnostic(f"the inputs are {', '.join(literals)}", "note"))
    error = ir.diagnose(pair.after.function.loc, difference.message)._replace(notes=tuple(notes))
    return Comparison(
        verdict="different", function=pair.name, summary=difference.message, diagnostics=(error,), inputs=tuple(inputs)
    )
