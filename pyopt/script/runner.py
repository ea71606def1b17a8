"""Runs the steps of a script in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from pyopt.dialects import transform
from pyopt.ir import Block, Operation, Symbols
from pyopt.passmanager.stages import end_stage
from pyopt.rewrite import current_journal, tabulate
from pyopt.script.control import CONTROL, OnFailure, propagate
from pyopt.script.state import Failure, Payload, State, fatal, note
from pyopt.script.table import HANDLERS
from pyopt.support.diagnostics import PyoptError
from pyopt.support.limits import MAX_SCRIPT_DEPTH, MAX_SCRIPT_INCLUDES

T = TypeVar("T")
Library = Mapping[str, transform.NamedSequence]
"""The sequences that a script may declare without defining them."""


def run_script(entry: transform.NamedSequence, arguments: Sequence[Payload], root: Operation, library: Library) -> None:
    try:
        _Runner(root, library).call(entry, entry, arguments, propagate)
    except Failure as failure:
        raise PyoptError(failure.at(entry)) from None


class _Runner:
    def __init__(self, root: Operation, library: Library) -> None:
        self.state = State(root)
        self.symbols = Symbols()
        self._library = library
        self._running: set[transform.NamedSequence] = set()
        self._is_matching = False
        self._depth = 0
        self._includes = -1  # The entry point is none.

    def call(
        self, step: Operation, callee: transform.NamedSequence, arguments: Sequence[Payload], on_failure: OnFailure
    ) -> Sequence[Payload]:
        defined = callee if callee.body.blocks else self._library.get(callee.sym_name)
        if defined is None:
            raise fatal(step, f"unresolved external named sequence @{callee.sym_name}")
        if defined.function_type is not callee.function_type:
            message = f"external definition has a mismatching signature: {defined.function_type}"
            raise fatal(callee, message, note(defined, "the definition"))
        if defined in self._running:
            raise fatal(step, "recursion not allowed in named sequences")
        self._includes += 1
        if self._includes > MAX_SCRIPT_INCLUDES:
            raise fatal(step, f"the script runs more includes than the limit of {MAX_SCRIPT_INCLUDES}")
        self._running.add(defined)
        try:
            return self.run(defined.body.entry, arguments, on_failure)
        finally:
            self._running.remove(defined)

    def match(
        self, step: Operation, matcher: transform.NamedSequence, arguments: Sequence[Payload]
    ) -> Sequence[Payload] | None:
        self._is_matching = True
        try:
            return self.call(step, matcher, arguments, propagate)
        except Failure:
            return None
        finally:
            self._is_matching = False

    def rounds(self, items: Iterable[T]) -> Iterator[T]:
        before = self._includes
        for item in items:
            self._includes = before
            yield item

    def run(self, block: Block, arguments: Sequence[Payload], on_failure: OnFailure) -> Sequence[Payload]:
        state = self.state
        *steps, end = block
        try:
            for argument, payload in zip(block.arguments, arguments, strict=True):
                state.bind(argument, payload)
            goes_on = True
            for step in steps:
                results: Sequence[Payload] = [[] for _ in step.results]
                try:
                    results = self._run_step(step) if goes_on else results
                except Failure as failure:
                    failure.at(step)
                    goes_on = on_failure(failure)
                for result, payload in zip(step.results, results, strict=True):
                    state.bind(result, payload)
            state.require_valid(end)
            return [state.payload(value) for value in end.operands]
        finally:
            state.release([*block.arguments, *(result for step in steps for result in step.results)])

    def _run_step(self, step: Operation) -> Sequence[Payload]:
        assert isinstance(step, transform.Transform)
        if self._is_matching and not step.may_match:
            raise fatal(step, f"a matcher must leave the program as it is, so it cannot run '{step.name}'")
        self.state.require_valid(step)
        for handle in step.consumed(self.symbols):
            self.state.consume(step, handle)
        if type(step) not in CONTROL:
            return self._apply(step)
        if self._depth == MAX_SCRIPT_DEPTH:
            raise fatal(step, f"includes and nested steps go deeper than the limit of {MAX_SCRIPT_DEPTH}")
        self._depth += 1
        try:
            return CONTROL[type(step)](step, self)
        finally:
            self._depth -= 1

    def _apply(self, step: transform.Transform) -> Sequence[Payload]:
        """A step that fails for one target may have changed others, so it too ends a stage."""
        try:
            results = HANDLERS[type(step)](step, self.state)
        except Failure as failure:
            self._end_stage(step, failure.error.message)
            raise
        self._end_stage(step, "applied")
        return results

    def _end_stage(self, step: transform.Transform, outcome: str) -> None:
        if step.may_match:
            return
        if current_journal().is_explaining:
            tabulate(step, "Steps", {"Step": step.name, "Outcome": outcome, "Ops after": len(self.state.root.walk())})
        end_stage(step)
