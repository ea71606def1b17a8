"""Compares two modules, function by function."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyopt import ir
from pyopt.equivalence.functions import compare_functions
from pyopt.equivalence.programs import Program
from pyopt.equivalence.verdicts import BY_GRAVITY, Comparison, Tally, Terms
from pyopt.interfaces.functions import Function
from pyopt.interp import Machine, find_entry, functions_in, public_functions
from pyopt.ir import Operation
from pyopt.passes.winograd import ADDED_ERROR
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
        _compare(name, Program(first, old[name]), Program(second, new[name]), terms, given)
        if name in new
        else missing(name, old)
        for name in names
    ]
    if not comparisons:
        summary = "the two have no function in common" if old else "there is no function with a body"
        return Comparison(verdict="unsupported", function=None, summary=summary, diagnostics=(Diagnostic(summary),))
    if len(comparisons) > 1 and all(comparisons):
        tally = Tally.joint(each.tally for each in comparisons)
        summary = f"{counted(len(comparisons), 'function')} agree in {tally}"
        return Comparison(verdict="same", function=None, summary=summary, tally=tally)
    gravest = max(comparisons, key=lambda each: BY_GRAVITY.index(each.verdict))
    return replace(gravest, diagnostics=tuple(diagnostic for each in comparisons for diagnostic in each.diagnostics))


def _compare(name: str, before: Program, after: Program, terms: Terms, given: Sequence[object] | None) -> Comparison:
    """No pass is there to declare its error. A convolution that has gone may have gone to Winograd's algorithm."""
    old, new = (sum("conv2d" in op.name or "conv_2d" in op.name for op in each.ops) for each in (before, after))
    if new < old and not terms.is_exact:
        terms = terms._replace(added_error=ADDED_ERROR)
    return compare_functions(name, before, after, terms, given)


def missing(name: str, functions: Mapping[str, Function]) -> Comparison:
    summary = f"@{name} is gone, or has lost its body"
    error = ir.diagnose(functions[name].loc, summary)
    return Comparison(verdict="different", function=name, summary=summary, diagnostics=(error,))
