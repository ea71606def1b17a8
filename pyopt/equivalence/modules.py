"""Compares two modules, function by function."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyopt import ir
from pyopt.equivalence.functions import compare_functions
from pyopt.equivalence.inputs import Program
from pyopt.equivalence.verdicts import BY_GRAVITY, Comparison, Terms
from pyopt.interfaces.functions import Function
from pyopt.interp import Machine, find_entry, functions_in, public_functions
from pyopt.ir import Operation
from pyopt.support.diagnostics import Diagnostic, counted


def compare_modules(
    before: Operation, after: Operation, terms: Terms, entry: str | None, given: Sequence[object] | None
) -> Comparison:
    """Of the entry if there is one or there are inputs, and otherwise of every public function."""
    old, new = functions_in(before), functions_in(after)
    if entry or given is not None:
        names = [find_entry(before, entry)]
    else:  # A private function is free to go.
        names = [name for name in public_functions(old) if name in new or ir.visibility(old[name]) == "public"]
    first, second = Machine(), Machine()
    comparisons = [
        compare_functions(name, Program(first, old[name]), Program(second, new[name]), terms, given)
        if name in new
        else missing(name, old)
        for name in names
    ]
    if not comparisons:
        summary = "the two have no function in common" if old else "there is no function with a body"
        return Comparison(verdict="unsupported", function=None, summary=summary, diagnostics=(Diagnostic(summary),))
    if len(comparisons) > 1 and all(comparisons):
        return Comparison(verdict="same", function=None, summary=f"{counted(len(comparisons), 'function')} agree")
    gravest = max(comparisons, key=lambda each: BY_GRAVITY.index(each.verdict))
    return replace(gravest, diagnostics=tuple(diagnostic for each in comparisons for diagnostic in each.diagnostics))


def missing(name: str, functions: Mapping[str, Function]) -> Comparison:
    summary = f"@{name} is gone, or has lost its body"
    error = ir.diagnose(functions[name].loc, summary)
    return Comparison(verdict="different", function=name, summary=summary, diagnostics=(error,))
