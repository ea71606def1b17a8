"""Runs a pipeline, verifying the IR after each pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pyopt.ir import Operation, Symbols, SymbolTable, diagnose
from pyopt.opdef import FunctionLike, IsolatedFromAbove
from pyopt.passmanager.passes import FunctionPass, Pass
from pyopt.passmanager.pipeline import ANY, Nest
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.verifier import Verifier


class Instrument:
    """Watches a pipeline run. It may stop the run by raising `PyoptError`."""

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None: ...

    def before_pass(self, step: Pass, op: Operation) -> None: ...

    def after_pass(self, step: Pass, op: Operation) -> None:
        """The pass has succeeded, and its output has been verified."""

    def after_failure(self, step: Pass, op: Operation, error: PyoptError) -> None: ...

    def after_pipeline(self, pipeline: Nest, root: Operation) -> None: ...


class PassManager:
    def __init__(self, instruments: Sequence[Instrument] = (), *, verifier: Verifier | None = None) -> None:
        """Without a verifier, nothing is checked between passes."""
        self._instruments = instruments
        self._verifier = verifier

    def run(self, pipeline: Nest, root: Operation) -> None:
        for instrument in self._instruments:
            instrument.before_pipeline(pipeline, root)
        self._run_steps(pipeline, root, None)
        for instrument in reversed(self._instruments):
            instrument.after_pipeline(pipeline, root)

    def _run_steps(self, nest: Nest, op: Operation, outer_symbols: Symbols | None) -> None:
        for step in nest.steps:
            if isinstance(step, Nest):
                symbols = Symbols()  # A nested pass cannot add or remove its siblings, so one reading serves all.
                for inner in _anchors(step, op):
                    self._run_steps(step, inner, symbols)
            elif op.has(FunctionLike) or not isinstance(step, FunctionPass):
                self._run_pass(step, op, None if op.has(SymbolTable) else outer_symbols)

    def _run_pass(self, step: Pass, op: Operation, symbols: Symbols | None) -> None:
        for instrument in self._instruments:
            instrument.before_pass(step, op)
        try:
            _run_guarded(step, op)
            self._verify_output(step, op, symbols)
        except PyoptError as error:
            for instrument in reversed(self._instruments):
                instrument.after_failure(step, op, error)
            raise
        for instrument in reversed(self._instruments):
            instrument.after_pass(step, op)

    def _verify_output(self, step: Pass, op: Operation, symbols: Symbols | None) -> None:
        try:
            if self._verifier:
                self._verifier.verify(op, symbols)
        except PyoptError as error:
            fault, blame = error.diagnostics[0], Diagnostic(f"--{step.name} made this invalid IR", "note")
            raise PyoptError(fault._replace(notes=(*fault.notes, blame))) from None


def _anchors(nest: Nest, op: Operation) -> Iterator[Operation]:
    pending = op.children()[::-1]
    while pending:
        child = pending.pop()
        if child.has(FunctionLike) if nest.is_implicit else nest.anchor in (child.name, ANY):
            if child.has(IsolatedFromAbove):
                yield child
            elif nest.anchor != ANY:
                raise child.error("cannot anchor a pipeline, since it is not isolated from above")
        elif nest.is_implicit and child.has(SymbolTable):
            pending += reversed(child.children())


def _run_guarded(step: Pass, op: Operation) -> None:
    try:
        step.run(op)
    except PyoptError:
        raise
    except Exception as fault:
        message = f"--{step.name} crashed on '{op.name}': {type(fault).__name__}: {fault}"
        raise PyoptError(diagnose(op.loc, message)) from fault
