"""Runs a pipeline, verifying the IR after each pass."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pyopt.ir import Operation, Symbols, SymbolTable, diagnose, symbol_name
from pyopt.opdef import FunctionLike, IsolatedFromAbove
from pyopt.passmanager.passes import UNCHANGED, FunctionPass, Pass
from pyopt.passmanager.pipeline import ANY, Nest
from pyopt.passmanager.stages import watching_stages
from pyopt.plugins import locate_in_python
from pyopt.rewrite.guard import RewriteCrash
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.limits import Sweeper
from pyopt.verifier import Verifier


class Instrument:
    """Watches a pipeline run. It may stop the run by raising `PyoptError`."""

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None: ...

    def before_pass(self, step: Pass, op: Operation) -> None: ...

    def after_stage(self, step: Pass, op: Operation, script_op: Operation) -> None:
        """The pass runs a script, one op of which has made its changes. They have not been verified."""

    def after_pass(self, step: Pass, op: Operation) -> None:
        """The pass has succeeded, and its output has been verified."""

    def after_failure(self, step: Pass, op: Operation, error: PyoptError) -> None: ...

    def after_pipeline(self, pipeline: Nest, root: Operation) -> None: ...


class PassManager:
    def __init__(self, instruments: Sequence[Instrument] = (), *, verifier: Verifier | None = None) -> None:
        """Without a verifier, nothing is checked between passes."""
        self._instruments = instruments
        self._verifier = verifier
        self._sweeper = Sweeper()
        self._op_names: dict[Operation, set[str]] = {}
        """Of all that is inside an op, until the next pass runs."""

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
            elif (op.has(FunctionLike) or not isinstance(step, FunctionPass)) and self._is_wanted(step, op):
                self._run_pass(step, op, None if op.has(SymbolTable) else outer_symbols)

    def _is_wanted(self, step: Pass, op: Operation) -> bool:
        if not step.only_for:
            return True
        if op not in self._op_names:
            self._op_names[op] = {each.name for each in op.walk()}
        return any(re.match(step.only_for, name) for name in self._op_names[op])

    def _run_pass(self, step: Pass, op: Operation, symbols: Symbols | None) -> None:
        self._op_names.clear()
        for instrument in self._instruments:
            instrument.before_pass(step, op)
        try:
            self._run_guarded(step, op, symbols)
        except PyoptError as error:
            for instrument in reversed(self._instruments):
                instrument.after_failure(step, op, error)
            raise
        for instrument in reversed(self._instruments):
            instrument.after_pass(step, op)
        self._sweeper.sweep_if_due()

    def _run_guarded(self, step: Pass, op: Operation, symbols: Symbols | None) -> None:
        def after_stage(script_op: Operation) -> None:
            for instrument in reversed(self._instruments):
                instrument.after_stage(step, op, script_op)

        try:
            if step.has_work(op):
                with watching_stages(after_stage):
                    outcome = step.run(op)
                if outcome is not UNCHANGED:
                    self._verify_output(step, op, symbols)
        except (PyoptError, BrokenPipeError):
            raise
        except RewriteCrash as crash:
            raise PyoptError(_crash(step, crash.op, crash.__cause__ or crash)) from crash.__cause__
        except Exception as fault:
            raise PyoptError(_crash(step, op, fault)) from fault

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


def _crash(step: Pass, op: Operation, fault: BaseException) -> Diagnostic:
    crash = diagnose(op.loc, f"--{step.name} crashed on '{op.name}': {type(fault).__name__}: {fault}")
    origin = locate_in_python(fault, "raised here; --traceback shows the calls that led to it", "note")
    return crash._replace(notes=(*crash.notes, origin))


def describe_anchor(op: Operation) -> str:
    """The op that a pass runs on, in mlir-opt's words."""
    name = symbol_name(op)
    return f"'{op.name}' operation{f': @{name}' if name else ''}"
