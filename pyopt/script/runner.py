"""Runs the steps of a script in order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pyopt.dialects import transform
from pyopt.dialects.transform import Failures
from pyopt.ir import Block, Operation, Symbols
from pyopt.script.state import Failure, Payload, State, fatal, note
from pyopt.script.table import HANDLERS
from pyopt.support.diagnostics import PyoptError
from pyopt.support.limits import MAX_SCRIPT_DEPTH, MAX_SCRIPT_INCLUDES

Library = Mapping[str, transform.NamedSequence]
"""The sequences that a script may declare without defining them."""


def run_script(entry: transform.NamedSequence, arguments: Sequence[Payload], root: Operation, library: Library) -> None:
    try:
        _Runner(root, library).call(entry, entry, arguments, Failures.PROPAGATE)
    except Failure as failure:
        raise PyoptError(failure.at(entry)) from None


class _Runner:
    def __init__(self, root: Operation, library: Library) -> None:
        self._state = State(root)
        self._symbols = Symbols()
        self._library = library
        self._running: set[transform.NamedSequence] = set()
        self._depth = 0
        self._includes = 0

    def call(
        self, caller: Operation, callee: transform.NamedSequence, arguments: Sequence[Payload], failures: Failures
    ) -> Sequence[Payload]:
        defined = callee if callee.body.blocks else self._library.get(callee.sym_name)
        if defined is None:
            raise fatal(caller, f"unresolved external named sequence @{callee.sym_name}")
        if defined.function_type is not callee.function_type:
            message = f"external definition has a mismatching signature: {defined.function_type}"
            raise fatal(callee, message, note(defined, "the definition"))
        if defined in self._running:
            raise fatal(caller, "recursion not allowed in named sequences")
        self._running.add(defined)
        try:
            return self._run_block(defined.body.entry, arguments, failures)
        finally:
            self._running.remove(defined)

    def _run_block(self, block: Block, arguments: Sequence[Payload], failures: Failures) -> Sequence[Payload]:
        state = self._state
        *steps, end = block
        try:
            for argument, payload in zip(block.arguments, arguments, strict=True):
                state.bind(argument, payload)
            for step in steps:
                self._run_step(step, failures)
            state.require_valid(end)
            return [state.payload(value) for value in end.operands]
        finally:
            state.release([*block.arguments, *(result for step in steps for result in step.results)])

    def _run_step(self, step: Operation, failures: Failures) -> None:
        assert isinstance(step, transform.Transform)
        self._state.require_valid(step)
        try:
            for handle in step.consumed(self._symbols):
                self._state.consume(step, handle)
            results = self._apply(step)
        except Failure as failure:
            failure.at(step)
            if failures is Failures.PROPAGATE:
                raise
            results = [[] for _ in step.results]
        for result, payload in zip(step.results, results, strict=True):
            self._state.bind(result, payload)

    def _apply(self, step: transform.Transform) -> Sequence[Payload]:
        if not isinstance(step, transform.Include | transform.Nested):
            return HANDLERS[type(step)](step, self._state)
        if self._depth == MAX_SCRIPT_DEPTH:
            raise fatal(step, f"includes and nested steps go deeper than the limit of {MAX_SCRIPT_DEPTH}")
        self._depth += 1
        try:
            return self._enter(step, [self._state.payload(value) for value in step.operands])
        finally:
            self._depth -= 1

    def _enter(self, step: transform.Include | transform.Nested, arguments: Sequence[Payload]) -> Sequence[Payload]:
        if isinstance(step, transform.Include):
            self._includes += 1
            if self._includes > MAX_SCRIPT_INCLUDES:
                raise fatal(step, f"the script runs more includes than the limit of {MAX_SCRIPT_INCLUDES}")
            return self.call(step, step.callee(self._symbols), arguments, step.failure_propagation_mode)
        if isinstance(step, transform.InlineSequence):
            return self._run_block(step.body.entry, arguments, step.failure_propagation_mode)
        assert isinstance(step, transform.Foreach)
        return self._run_each(step, arguments)

    def _run_each(self, step: transform.Foreach, arguments: Sequence[Payload]) -> Sequence[Payload]:
        if len({len(payload) for payload in arguments}) > 1 and not step.with_zip_shortest:
            raise Failure(f"the targets have different numbers of payloads: {[len(each) for each in arguments]}")
        results: list[list[Any]] = [[] for _ in step.results]
        includes_before = self._includes
        for items in zip(*arguments, strict=False):
            self._includes = includes_before
            yielded = self._run_block(step.body.entry, [[item] for item in items], Failures.PROPAGATE)
            for gathered, payload in zip(results, yielded, strict=True):
                gathered += payload
        return results
