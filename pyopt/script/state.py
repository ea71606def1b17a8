"""What each handle of a running script stands for, and what a handler is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pyopt import ir
from pyopt.dialects import tensor, transform
from pyopt.ir import Attribute, Builder, Listener, Operation, Value, diagnose
from pyopt.support.diagnostics import Diagnostic, PyoptError

Step = TypeVar("Step", bound=transform.Targeted)

Payload = Sequence[Operation] | Sequence[Value] | Sequence[Attribute]
Handler = Callable[[Any, "State"], Sequence[Payload]]
"""Applies one step, and returns what each of its results stands for."""


class Failure(Exception):
    """A step could not be applied, and has left the program valid. A sequence may suppress this."""

    def __init__(self, message: str, *notes: Diagnostic) -> None:
        self.error = Diagnostic(message, notes=notes)

    def at(self, step: Operation) -> Diagnostic:
        """The error, placed at this step unless an inner one has claimed it."""
        if self.error.file is None:
            self.error = diagnose(step.loc, self.error.message)._replace(notes=self.error.notes)
        return self.error


def note(subject: Operation | Value, message: str) -> Diagnostic:
    return diagnose(subject.loc, message, "note")._replace(notes=())


def failed(step: Operation, target: Operation, reason: object) -> Failure:
    return Failure(f"{step.name} failed to apply: {reason}", note(target, "when applied to this op"))


def fatal(step: Operation, message: str, *notes: Diagnostic) -> PyoptError:
    """A failure that no sequence can suppress."""
    return PyoptError(diagnose(step.loc, message)._replace(notes=notes))


class State(Listener):
    """As the listener of every rewrite, it moves handles on to the ops that replace theirs."""

    def __init__(self, root: Operation) -> None:
        self.root = root
        self._ops: dict[Value, Sequence[Operation]] = {}
        self._values: dict[Value, Sequence[Value]] = {}
        self._params: dict[Value, Sequence[Attribute]] = {}
        self._successors: dict[Operation, Operation] = {}
        self._stand_ins: dict[Value, Value] = {}
        """For each value that a handle has held, the one that has replaced it, or else itself."""
        self._new_ops: dict[Operation, None] | None = None
        self._invalid: dict[Value, Sequence[Diagnostic]] = {}

    def ops(self, handle: Value) -> list[Operation]:
        """Less those that have been erased."""
        latest = map(self._latest, self._ops[handle])
        return [op for op in latest if op.block or op is self.root]

    def values(self, handle: Value) -> list[Value]:
        """Less those that have been erased."""
        return [value for value in map(self._stand_in, self._values[handle]) if value.owner and value.owner.block]

    def params(self, parameter: Value) -> Sequence[Attribute]:
        return self._params[parameter]

    def payload(self, value: Value) -> Payload:
        if value in self._ops:
            return self.ops(value)
        return self.values(value) if value in self._values else self.params(value)

    def bind(self, value: Value, payload: Sequence[Any]) -> None:
        self._invalid.pop(value, None)
        match value.type:
            case transform.OperationType(name):
                if stray := next((op for op in payload if op.name != name), None):
                    message = f"incompatible payload operation name: expected {name}, but found {stray.name}"
                    raise fatal(value.op or stray, message, note(stray, "payload operation"))
            case transform.ParamType(integer):
                if stray := next((each for each in payload if ir.type_of(each) is not integer), None):
                    raise PyoptError(diagnose(value.loc, f"expected a parameter of type {integer}, but got {stray}"))
            case transform.TypeParamType() | transform.AffineMapParamType():
                kind = ir.Type if isinstance(value.type, transform.TypeParamType) else ir.AffineMap
                if stray := next((each for each in payload if not isinstance(each, kind)), None):
                    raise PyoptError(diagnose(value.loc, f"a parameter of type {value.type} cannot hold {stray}"))
        if transform.HANDLE.accepts(value.type):
            self._ops[value] = payload
        elif transform.VALUE_HANDLE.accepts(value.type):
            self._values[value] = payload
            self._stand_ins.update(zip(payload, payload, strict=True))
        else:
            self._params[value] = payload

    def release(self, values: Sequence[Value]) -> None:
        """Forget values that have gone out of scope."""
        for value in values:
            self._ops.pop(value, None)
            self._values.pop(value, None)

    def require_valid(self, step: Operation) -> None:
        for value in step.operands:
            if value in self._invalid:
                message = "op uses a handle invalidated by a previously executed transform op"
                raise fatal(step, message, *self._invalid[value])

    def consume(self, step: transform.Transform, handle: Value) -> None:
        """Invalidate each handle to the ops of this one, or to what they hold or define. The step may still read it."""
        if handle not in self._ops:
            return
        position, targets = step.operands.index(handle), self.ops(handle)
        doomed = set(targets)
        if len(doomed) < len(targets) and not step.allows_repeats:
            repeated = next(op for op in targets if targets.count(op) > 1)
            message = (
                f"a handle passed as operand #{position} and consumed by this operation points to a payload entity"
            )
            raise Failure(f"{message} more than once", note(repeated, "repeated target op"))
        blame = note(
            step,
            f"invalidated by this transform op that consumes its operand #{position} and invalidates all handles "
            "to payload IR entities associated with this operand and entities nested in them",
        )
        for other in [*self._ops, *self._values]:
            if other in self._invalid:
                continue
            held = self.ops(other) if other in self._ops else filter(None, [each.owner for each in self.values(other)])
            pairs = ((outer, op) for op in held for outer in (op, *op.ancestors()) if outer in doomed)
            if found := next(pairs, None):
                culprits = note(found[0], "ancestor payload op"), note(found[1], "nested payload op")
                self._invalid[other] = [note(other, "handle to invalidated ops"), blame, *culprits]
        self._invalid.setdefault(handle, [blame])

    @contextmanager
    def collecting(self) -> Iterator[Collection[Operation]]:
        """Gives the ops that are inserted meanwhile."""
        self._new_ops = {}
        try:
            yield self._new_ops
        finally:
            self._new_ops = None

    def inserted(self, op: Operation) -> None:
        if self._new_ops is not None:
            self._new_ops[op] = None

    def replacing(self, op: Operation, values: Sequence[Value]) -> None:
        makers = {(value if isinstance(op, tensor.Cast) else _before_casts(value)).op for value in values}
        if len(makers) == 1 and (maker := makers.pop()) and maker is not op and maker.name == op.name:
            self._successors[op] = maker
        for old, new in zip(op.results, values, strict=True):
            if old in self._stand_ins:
                self._stand_ins |= {old: new, new: new}

    def _stand_in(self, value: Value) -> Value:
        while self._stand_ins[value] is not value:
            value = self._stand_ins[value]
        return value

    def _latest(self, op: Operation) -> Operation:
        while op.block is None and op in self._successors:
            op = self._successors[op]
        return op


def _before_casts(value: Value) -> Value:
    while cast := value.defined_by(tensor.Cast):
        value = cast.source
    return value


def for_each(*kinds: type) -> Callable[[Callable[[Step, Any, Builder], Sequence[Operation]]], Handler]:
    """Make a handler of `function(step, target, builder)`, which returns one op for each result of the step.

    A target that fails does not keep the others from being tried.
    """

    def decorate(function: Callable[[Step, Any, Builder], Sequence[Operation]]) -> Handler:
        def handler(step: Step, state: State) -> Sequence[Payload]:
            rows, failures = [], []
            for target in state.ops(step.target):
                if not isinstance(target, kinds):
                    raise Failure("transform applied to the wrong op kind", note(target, "when applied to this op"))
                require_outside(step, target)
                try:
                    rows.append(function(step, target, builder_at(step, target, state)))
                except Failure as failure:
                    failures.append(failure)
            if failures:
                raise failures[0]
            return [[row[k] for row in rows] for k in range(len(step.results))]

        return handler

    return decorate


def each_target(step: transform.Targeted, state: State) -> Iterator[Operation]:
    """Unlike `for_each`, this serves the root too. One target may be erased while another is worked on."""
    for target in state.ops(step.target):
        require_outside(step, target)
        if target.block or target is state.root:
            yield target


def require_outside(step: Operation, target: Operation) -> None:
    if target.encloses(step):
        raise fatal(
            step, "cannot apply transform to itself (or one of its ancestors)", note(target, "target payload op")
        )


def builder_at(step: Operation, target: Operation, state: State) -> Builder:
    if target.block is None:
        message = "cannot rewrite an op that is the root, or that was erased along with an earlier target"
        raise fatal(step, message, note(target, "target payload op"))
    return Builder.before(target, state)
