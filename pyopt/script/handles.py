"""The steps that find ops and values, and regroup handles."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Any, Final

from pyopt import ir
from pyopt.dialects import linalg, transform
from pyopt.dialects.transform import Interface
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.tiling import Tiling
from pyopt.ir import Operation, Value, types_of
from pyopt.opdef import IsolatedFromAbove, Op
from pyopt.script.state import Failure, Handler, Payload, State, fatal, note

_IMPLEMENTS: Final[Mapping[Interface | None, Callable[[Operation], bool]]] = {
    None: lambda op: True,
    Interface.LinalgOp: lambda op: isinstance(op, linalg.Structured),
    Interface.TilingInterface: lambda op: Tiling.of(op) is not None,
    Interface.LoopLikeInterface: lambda op: isinstance(op, Loop),
}


def _match(step: transform.Match, state: State) -> Sequence[Payload]:
    if len(roots := state.ops(step.target)) != 1:
        raise fatal(step, f"requires exactly one target handle, but it holds {len(roots)} ops")
    return [[op for op in roots[0].walk(post_order=True) if _is_match(step, op)]]


def _is_match(step: transform.Match, op: Operation) -> bool:
    if (step.ops is not None and op.name not in step.ops) or not _IMPLEMENTS[step.interface](op):
        return False
    if any(op.props.get(key, op.attrs.get(key)) is not value for key, value in (step.op_attrs or {}).items()):
        return False
    if step.filter_result_type and types_of(op.results) != (step.filter_result_type,):
        return False
    return step.filter_operand_types in (None, types_of(op.operands))


def _get_producer(step: transform.GetProducerOfOperand, state: State) -> Sequence[Payload]:
    producers, k = [], step.operand_number
    for op in state.ops(step.target):
        if not (producer := op.operands[k].op if 0 <= k < len(op.operands) else None):
            raise Failure(f"could not find a producer for operand number: {k} of {op.name}", note(op, "target op"))
        producers.append(producer)
    return [producers]


def _get_consumers(step: transform.GetConsumersOfResult, state: State) -> Sequence[Payload]:
    targets = state.ops(step.target)
    if len(targets) > 1:
        raise fatal(step, "handle must be mapped to exactly one payload op")
    if any(not 0 <= step.result_number < len(op.results) for op in targets):
        raise fatal(step, "result number overflow")
    return [[user for op in targets for user in reversed(op.results[step.result_number].users)]]


def chosen_positions(step: Any, numbers: Sequence[int], count: int) -> list[int]:
    """What a step's list means among so many operands, results or loops. Negative numbers count from the end."""
    for number in numbers:
        if not -count <= number < count:
            raise Failure(f"position {'overflow' if number >= 0 else 'underflow'}: {number} among {count}")
    listed = [number % count for number in numbers]
    if len(set(listed)) < len(listed):
        raise Failure(f"repeated position: {list(numbers)} among {count}")
    return [k for k in range(count) if k not in listed] if step.is_all or step.is_inverted else listed


def _select_values(step: transform.ValueSelection, state: State) -> Sequence[Payload]:
    chosen: list[Value] = []
    for op in state.ops(step.target):
        values = op.operands if isinstance(step, transform.GetOperand) else op.results
        chosen += [values[k] for k in chosen_positions(step, step.raw_position_list, len(values))]
    return [chosen]


def _get_defining_op(step: transform.GetDefiningOp, state: State) -> Sequence[Payload]:
    ops = []
    for value in state.values(step.target):
        if value.op is None:
            raise Failure("cannot get defining op of block argument", note(value, "target value"))
        ops.append(value.op)
    return [ops]


def _get_type(step: transform.GetType, state: State) -> Sequence[Payload]:
    return [[value.element if step.elemental else value.type for value in state.values(step.value)]]


def _get_parent(step: transform.GetParentOp, state: State) -> Sequence[Payload]:
    def is_wanted(op: Operation) -> bool:
        return step.op_name in (None, op.name) and (op.has(IsolatedFromAbove) or not step.isolated_from_above)

    parents = []
    for op in state.ops(step.target):
        if parent := next(islice(filter(is_wanted, op.ancestors()), step.nth_parent - 1, None), None):
            parents.append(parent)
        elif not step.allow_empty_results:
            raise Failure("could not find a parent op that matches all requirements", note(op, "target op"))
    return [list(dict.fromkeys(parents)) if step.deduplicate else parents]


def _split(step: transform.SplitHandle, state: State) -> Sequence[Payload]:
    payload, count = state.payload(step.handle), len(step.parts)
    may_be_short = not step.fail_on_payload_too_small or (not payload and step.pass_through_empty_handle)
    if (len(payload) < count and not may_be_short) or (len(payload) > count and step.overflow_result is None):
        raise Failure(f"the handle is expected to contain {count} payloads but it contains {len(payload)} payloads")
    parts: list[list[Any]] = [list(payload[k : k + 1]) for k in range(count)]
    if step.overflow_result is not None:
        parts[step.overflow_result] += payload[count:]
    return parts


def _merge(step: transform.MergeHandles, state: State) -> Sequence[Payload]:
    items: list[Any] = [item for handle in step.handles for item in state.payload(handle)]
    return [list(dict.fromkeys(items)) if step.deduplicate else items]


def _annotate(step: transform.Annotate, state: State) -> Sequence[Payload]:
    targets, values = state.ops(step.target), state.params(step.param) if step.param else [ir.UNIT]
    if len(values) not in (1, len(targets)):
        raise Failure(f"parameter and target have different payload lengths ({len(values)} vs {len(targets)})")
    for k, op in enumerate(targets):
        if isinstance(op, Op) and step.attribute_name in op.schema.props:
            raise Failure(f"'{step.attribute_name}' is a property of {op.name}", note(op, "target op"))
        op.attrs = {**op.attrs, step.attribute_name: values[k % len(values)]}
    return []


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.Match: _match,
    transform.GetProducerOfOperand: _get_producer,
    transform.GetConsumersOfResult: _get_consumers,
    transform.GetOperand: _select_values,
    transform.GetResult: _select_values,
    transform.GetDefiningOp: _get_defining_op,
    transform.GetType: _get_type,
    transform.GetParentOp: _get_parent,
    transform.Select: lambda step, state: [[op for op in state.ops(step.target) if op.name == step.op_name]],
    transform.SplitHandle: _split,
    transform.MergeHandles: _merge,
    transform.Cast: lambda step, state: [state.ops(step.input)],
    transform.ParamConstant: lambda step, state: [[step.value]],
    transform.NumAssociations: lambda step, state: [[ir.IntegerAttr(len(state.payload(step.handle)), ir.i64)]],
    transform.Annotate: _annotate,
}
