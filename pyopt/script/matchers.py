"""The steps that test an op or a parameter, and fail unless the test holds."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from pyopt import ir
from pyopt.dialects import linalg, transform
from pyopt.dialects.transform import Comparison
from pyopt.ir import Operation, Value
from pyopt.opdef import Op
from pyopt.script.handles import chosen_positions
from pyopt.script.state import Failure, Handler, Payload, State, fatal, note

_COMPARISONS: Final[Mapping[Comparison, tuple[Callable[[int, int], bool], str]]] = {
    Comparison.EQ: (operator.eq, "equal to"),
    Comparison.NE: (operator.ne, "not equal to"),
    Comparison.LT: (operator.lt, "less than"),
    Comparison.LE: (operator.le, "less than or equal to"),
    Comparison.GT: (operator.gt, "greater than"),
    Comparison.GE: (operator.ge, "greater than or equal to"),
}


def only_op(step: Operation, handle: Value, state: State) -> Operation:
    if len(ops := state.ops(handle)) != 1:
        raise fatal(step, f"requires the operand handle to point to a single payload op, but it holds {len(ops)}")
    return ops[0]


def _match_name(step: transform.MatchOperationName, state: State) -> Sequence[Payload]:
    if only_op(step, step.operand_handle, state).name not in step.op_names:
        raise Failure("wrong operation name")
    return []


def _match_empty(step: transform.MatchOperationEmpty, state: State) -> Sequence[Payload]:
    if state.ops(step.operand_handle):
        raise Failure("operation is not empty")
    return []


def _compare(step: transform.MatchParamCmpI, state: State) -> Sequence[Payload]:
    params, references = state.params(step.param), state.params(step.reference)
    if len(params) != len(references):
        raise Failure(f"parameters have different payload lengths ({len(params)} vs {len(references)})")
    holds, words = _COMPARISONS[step.predicate]
    for k, (param, reference) in enumerate(zip(params, references, strict=True)):
        if not (isinstance(param, ir.IntegerAttr) and isinstance(reference, ir.IntegerAttr)):
            raise fatal(step, "non-integer parameter value not expected")
        if param.type is not reference.type:
            raise fatal(step, f"mismatching integer attribute types in parameter #{k}")
        if not holds(param.signed, reference.signed):
            where = note(step.param, f"value # {k} associated with the parameter defined here")
            raise Failure(f"expected parameter to be {words} {reference.signed}, got {param.signed}", where)
    return []


def _measuring(measure: Callable[[Any, linalg.Structured], Sequence[int]]) -> Handler:
    """Make a handler of a function that gives numbers about a structured op."""

    def handler(step: transform.StructuredPredicate, state: State) -> Sequence[Payload]:
        op = only_op(step, step.operand_handle, state)
        assert isinstance(op, linalg.Structured)
        numbers = measure(step, op)
        return [[ir.IntegerAttr(number, ir.i64) for number in numbers] for _ in step.results]

    return handler


@_measuring
def _match_dim(step: transform.MatchStructuredDim, op: linalg.Structured) -> Sequence[int]:
    loops = chosen_positions(step, step.raw_dim_list, len(op.iterators))
    for kind in linalg.IteratorType:
        if getattr(step, kind.value) and any(op.iterators[loop] is not kind for loop in loops):
            raise Failure(f"expected dimension(s) {loops} to be {kind.value}")
    return [op.loop_sizes()[loop] for loop in loops]


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.MatchOperationName: _match_name,
    transform.MatchOperationEmpty: _match_empty,
    transform.MatchParamCmpI: _compare,
    transform.MatchStructuredDim: _match_dim,
    transform.MatchStructuredRank: _measuring(lambda step, op: [len(op.iterators)]),
    transform.MatchStructuredNumInputs: _measuring(lambda step, op: [len(op.sources)]),
    transform.MatchStructuredNumInits: _measuring(lambda step, op: [len(op.destinations)]),
}
