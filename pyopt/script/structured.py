"""The steps that pad, hoist and reorder structured ops."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.asm import OpParser
from pyopt.dialects import bufferization, linalg, scf, tensor, transform
from pyopt.folding.poison import PoisonAttr
from pyopt.ir import Attribute, Builder, Operation, Type, Value, constant_int
from pyopt.opdef import Op
from pyopt.rewrite import NoMatch
from pyopt.script.sizes import sizes_for_targets
from pyopt.script.state import Failure, Handler, Payload, State, builder_at, failed, fatal, for_each, note
from pyopt.shapes.mixed import mix
from pyopt.support.diagnostics import PyoptError
from pyopt.support.source import Source
from pyopt.transforms.linalg.generalization import generalize
from pyopt.transforms.linalg.hoist_padding import enclosing_loops, guard, hoist, pack, plan_hoisting
from pyopt.transforms.linalg.interchange import interchange
from pyopt.transforms.linalg.padding.neutral import neutral_padding, tolerates_any_value, zero_of
from pyopt.transforms.linalg.padding.operands import Padding, pad_operands
from pyopt.transforms.scf.subset_hoisting import hoist_subsets

_COPIES: Final[Mapping[str, Callable[[Value, Value], Operation]]] = {
    "linalg.copy": lambda source, dest: linalg.Copy([source], [dest]),
    "bufferization.materialize_in_destination": lambda source, dest: bufferization.MaterializeInDestination(
        source, dest, result_type=dest.type
    ),
}


def _pad(step: transform.Pad, state: State) -> Sequence[Payload]:
    ops, pads, copies = list[Operation](), list[Operation](), list[Operation]()
    multiples = dict.fromkeys(step.padding_dimensions, 1)
    for loop, size in zip(
        step.padding_dimensions, mix(step.static_pad_to_multiple_of, step.pad_to_multiple_of), strict=False
    ):
        if (multiple := constant_int(sizes_for_targets(size, 1, state)[0])) is None:
            raise Failure("expected a multiple to be a constant")
        multiples[loop] = multiple
    for target in state.ops(step.target):
        if not isinstance(target, linalg.Structured):
            raise Failure("expected LinalgOp target", note(target, "target op"))
        b = builder_at(step, target, state)
        values = _padding_values(step, target) if step.padding_values else _neutral_values(target, multiples)
        padding = Padding(multiples, values, step.nofold_flags, step.use_prescribed_tensor_shapes)
        if isinstance(padded := pad_operands(target, b, padding), NoMatch):
            raise Failure(f"failed to pad op: {padded}", note(target, "target op"))
        results = padded.results
        if copy := _COPIES.get(step.copy_back_op):
            results = [b(copy(*pair)) for pair in zip(results, target.destinations, strict=True)]
            copies += [value.op for value in results if value.op]
        b.replace(target, results)
        ops.append(padded.op)
        pads += [pad for value in padded.op.operands if (pad := value.defined_by(tensor.Pad))]
    return [ops, pads, copies]


def _neutral_values(target: linalg.Structured, multiples: Mapping[int, int]) -> list[Attribute | None]:
    """Where the script gives no values, they must leave the results as they are."""
    neutral = neutral_padding(target)
    harmless = neutral.loops if tolerates_any_value(target) else ()
    for loop, size in enumerate(target.loop_sizes()):
        may_grow = loop in multiples and (size == ir.DYNAMIC or size % max(multiples[loop], 1))
        if may_grow and loop not in harmless and target.is_on_tensors:
            message = f"failed to pad op: no padding of loop {loop} is sure to be harmless; give padding_values"
            raise Failure(message, note(target, "target op"))
    return neutral.values


def _padding_values(step: transform.Pad, target: linalg.Structured) -> list[Attribute | None]:
    pairs = zip(step.padding_values, target.operands, strict=False)
    return [_padding_value(step, target, given, value.element) for given, value in pairs]


def _padding_value(step: Operation, target: Operation, given: Attribute, type: Type) -> Attribute:
    where = note(target, "when applied to this op")
    if isinstance(given, ir.StringAttr):
        text = given.value if ":" in given.value or given.value in ("true", "false") else f"{given.value} : {type}"
        try:
            parsed = OpParser(Source(text.encode(errors="replace"), "<padding value>")).attribute()
        except PyoptError:
            parsed = ir.UNIT
        if ir.type_of(parsed) is not type:
            raise fatal(step, f"'{step.name}' op expects a padding that parses to '{type}', got {given}", where)
        given = parsed
    if not isinstance(given, PoisonAttr) and (ir.type_of(given) is not type or not zero_of(type)):
        raise fatal(step, f"'{step.name}' op expects a padding value of type '{type}', got {given}", where)
    return given


@for_each(tensor.Pad)
def _hoist_pad(step: transform.HoistPad, pad: tensor.Pad, b: Builder) -> Sequence[Operation]:
    if isinstance(plan := plan_hoisting(pad, enclosing_loops(pad, step.num_loops), step.transpose), NoMatch):
        raise failed(step, pad, plan)
    return [hoist(plan, b.listener, like_upstream=True)]


def _build_packing_loop_nest(step: transform.BuildPackingLoopNest, state: State) -> Sequence[Payload]:
    pads, loops = state.ops(step.target), state.ops(step.loop)
    if (len(pads), len(loops)) != (1, 1):
        raise fatal(step, f"requires exactly one target and one loop handle (got {len(pads)} and {len(loops)})")
    if not (isinstance(pad := pads[0], tensor.Pad) and isinstance(outer := loops[0], scf.For)):
        raise fatal(step, "requires exactly 2 non-null handles: one to a tensor.pad and one to an scf.for")
    around = list(pad.ancestors())
    nest = enclosing_loops(pad, around.index(outer) + 1) if outer in around else []
    plan = plan_hoisting(pad, nest if outer in nest else [], step.transpose)
    if isinstance(plan, NoMatch):
        raise fatal(step, f"could not build packing loop nest: {plan}")
    guard(Builder.before(outer, state), outer, plan.tested_loops)
    if plan.cycle:
        hoist_subsets(outer, state)
        plan = plan_hoisting(pad, nest, step.transpose)
        assert not isinstance(plan, NoMatch)
    packed = pack(plan, Builder.before(outer, state), static=False)
    return [packed.loops[:1] or [packed.pad]]


@for_each(linalg.Structured)
def _generalize(step: transform.Generalize, op: linalg.Structured, b: Builder) -> Sequence[Operation]:
    return [generalize(b, op)]


@for_each(linalg.Generic)
def _interchange(step: transform.Interchange, op: linalg.Generic, b: Builder) -> Sequence[Operation]:
    if order := step.iterator_interchange:
        if len(order) != len(op.iterators):
            raise Failure(
                f"iterator_interchange has length ({len(order)}) different from "
                f"the number of loops in the target operation ({len(op.iterators)})"
            )
        interchange(op, b, order)
    return [op]


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.Pad: _pad,
    transform.HoistPad: _hoist_pad,
    transform.BuildPackingLoopNest: _build_packing_loop_nest,
    transform.Generalize: _generalize,
    transform.Interchange: _interchange,
}
