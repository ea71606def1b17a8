"""The steps that run other steps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Final, Protocol, TypeVar

from pyopt.dialects import linalg, transform
from pyopt.dialects.transform import Failures
from pyopt.ir import Block, Operation, Symbols
from pyopt.opdef import Op
from pyopt.script.matchers import only_op
from pyopt.script.state import Failure, Payload, State, fatal, note
from pyopt.support.diagnostics import Diagnostic

T = TypeVar("T")
OnFailure = Callable[[Failure], bool]
"""Hears of each step of a block that fails. It raises, or says whether the steps that follow are to run."""


class Runner(Protocol):
    state: State
    symbols: Symbols

    def run(self, block: Block, arguments: Sequence[Payload], on_failure: OnFailure) -> Sequence[Payload]: ...

    def call(
        self, step: Operation, callee: transform.NamedSequence, arguments: Sequence[Payload], on_failure: OnFailure
    ) -> Sequence[Payload]: ...

    def match(
        self, step: Operation, matcher: transform.NamedSequence, arguments: Sequence[Payload]
    ) -> Sequence[Payload] | None:
        """What the matcher yields, or None if one of its steps fails."""

    def rounds(self, items: Iterable[T]) -> Iterator[T]:
        """Of all these, only one counts toward the limit on includes."""


def propagate(failure: Failure) -> bool:
    raise failure


def _go_on(failure: Failure) -> bool:
    return True


def _stop(failure: Failure) -> bool:
    return False


_POLICIES: Final[Mapping[Failures, OnFailure]] = {Failures.PROPAGATE: propagate, Failures.SUPPRESS: _go_on}


def _arguments(step: Operation, runner: Runner) -> list[Payload]:
    return [runner.state.payload(value) for value in step.operands]


def _gather(results: Sequence[list[Any]], yielded: Sequence[Payload]) -> None:
    for gathered, payload in zip(results, yielded, strict=True):
        gathered += payload


def _include(step: transform.Include, runner: Runner) -> Sequence[Payload]:
    policy = _POLICIES[step.failure_propagation_mode]
    return runner.call(step, step.callee(runner.symbols), _arguments(step, runner), policy)


def _sequence(step: transform.InlineSequence, runner: Runner) -> Sequence[Payload]:
    body, arguments = step.body.entry, _arguments(step, runner) or [[runner.state.root]]
    if len(arguments) != len(body.arguments):
        raise fatal(step, f"operation expects {len(body.arguments) - 1} extra value bindings, but has none")
    return runner.run(body, arguments, _POLICIES[step.failure_propagation_mode])


def _foreach(step: transform.Foreach, runner: Runner) -> Sequence[Payload]:
    arguments = _arguments(step, runner)
    if len({len(payload) for payload in arguments}) > 1 and not step.with_zip_shortest:
        raise Failure(f"the targets have different numbers of payloads: {[len(each) for each in arguments]}")
    results: list[list[Any]] = [[] for _ in step.results]
    for items in runner.rounds(zip(*arguments, strict=False)):
        _gather(results, runner.run(step.body.entry, [[item] for item in items], propagate))
    return results


def _candidates(step: transform.Search, runner: Runner) -> Iterator[tuple[Operation, Operation]]:
    """Each root with each op in it, inner ops first. An action may erase ops whose turn has not come."""
    for root in runner.state.ops(step.root):
        for op in runner.rounds(root.walk(post_order=True)):
            if op.block or op is runner.state.root:
                yield root, op


def _collect_matching(step: transform.CollectMatching, runner: Runner) -> Sequence[Payload]:
    matcher = step.sequence(step.matcher, runner.symbols)
    results: list[list[Any]] = [[] for _ in step.results]
    for _, op in _candidates(step, runner):
        if (yielded := runner.match(step, matcher, [[op]])) is None:
            continue
        for k, payload in enumerate(yielded):
            if len(payload) != 1:
                raise Failure(f"result #{k}, associated with {len(payload)} payload objects, expected 1")
        _gather(results, yielded)
    return results


def _foreach_match(step: transform.ForeachMatch, runner: Runner) -> Sequence[Payload]:
    pairs, forwarded = step.pairs(runner.symbols), _arguments(step, runner)[1:]
    results: list[list[Any]] = [[] for _ in step.forwarded_outputs]
    notes: list[Diagnostic] = []
    for root, op in _candidates(step, runner):
        for matcher, action in pairs if op is not root or step.restrict_root else ():
            if (matched := runner.match(step, matcher, [[op], *forwarded])) is None:
                continue
            yielded = runner.call(step, action, matched, partial(_take_note, notes, action, op))
            if not (step.flatten_results or notes) and any(len(payload) != 1 for payload in yielded):
                reason = "has results associated with multiple payload entities, but flattening was not requested"
                raise fatal(step, f"action @{action.sym_name} {reason}")
            _gather(results, yielded)
            break
    if notes:
        raise Failure("actions failed", *notes)
    return [runner.state.ops(step.root), *results]


def _take_note(notes: list[Diagnostic], action: Operation, op: Operation, failure: Failure) -> bool:
    notes.append(note(action, f"failed action: {failure.error.message}"))
    notes.append(note(op, "when applied to this matching payload"))
    return True


def _match_structured(step: transform.MatchStructured, runner: Runner) -> Sequence[Payload]:
    op = only_op(step, step.current, runner.state)
    is_suppressing = step.failure_propagation_mode is Failures.SUPPRESS
    if isinstance(op, linalg.Structured):
        return runner.run(step.body.entry, [[op]], _stop if is_suppressing else propagate)
    if is_suppressing:
        return [[] for _ in step.results]
    raise Failure("expected a Linalg op", note(op, "target op"))


CONTROL: Final[Mapping[type[Op], Callable[[Any, Runner], Sequence[Payload]]]] = {
    transform.Include: _include,
    transform.InlineSequence: _sequence,
    transform.Foreach: _foreach,
    transform.CollectMatching: _collect_matching,
    transform.ForeachMatch: _foreach_match,
    transform.MatchStructured: _match_structured,
}
