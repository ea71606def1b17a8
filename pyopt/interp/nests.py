"""What can be told of a nest of loops before it runs: whether its iterations may run as arrays, and its least cost."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.interfaces.loops import CountedLoop, Loop, Slot, slots_of
from pyopt.interp.lanes import LANES_PER_STEP, takes_lanes
from pyopt.ir import Operation, Value

_STORES: Final = ("memref.store", "affine.store", "tensor.insert")
"""Their operands are the element, what it goes into, and the indices."""
_TENSOR_READS: Final = ("tensor.extract", "tensor.dim")
_CONTROL: Final = ("scf.for", "scf.parallel", "scf.forall", "scf.if", "affine.for", "affine.parallel", "affine.if")


class Nest(NamedTuple):
    """A loop of scalar ops, none of whose stores is sure to hit the same element in each iteration."""

    targets: list[Value]
    """The memrefs that it writes. Tensors that it carries are written in place too."""

    @staticmethod
    def match(loop: Operation) -> Nest | None:
        ops = loop.walk()
        if not all(map(_is_scalar_work, ops)) or not all(map(_is_tensor, loop.results)):
            return None
        in_place = _in_place_ops(loop)
        if in_place is None or any(op not in in_place and any(map(_is_tensor, op.results)) for op in _writers(ops)):
            return None
        assert isinstance(loop, Loop)
        varying = _dependents(loop.induction_variables)
        stores = [op for op in ops if op.name in _STORES]
        if any(varying.isdisjoint(store.operands[2:]) for store in stores):
            return None
        return Nest([store.operands[1] for store in stores if not store.results])


class Cost(NamedTuple):
    steps: int
    ops: int


def least_cost(ops: Iterable[Operation]) -> Cost:
    """What these ops take at the least, as far as constant bounds tell."""
    costs = list(map(_least_cost, ops))
    return Cost(sum(each.steps for each in costs), sum(each.ops for each in costs))


def _least_cost(op: Operation) -> Cost:
    iterations = _iterations(op)
    if iterations < LANES_PER_STEP or all(map(_is_scalar_work, op.walk())):
        return Cost(iterations // LANES_PER_STEP, 1)
    assert isinstance(op, Loop)
    count, body = op.trip_count or 0, least_cost(op.children())
    return Cost(count * (1 + body.steps), count * body.ops)


def _iterations(op: Operation) -> int:
    if not (isinstance(op, Loop) and op.trip_count):
        return 0
    return op.trip_count * max(sum(map(_iterations, op.children())), 1)


def _is_scalar_work(op: Operation) -> bool:
    if op.name in _STORES:
        return _is_number(op.operands[0])
    if op.name in _CONTROL:
        return all(_is_number(each) or (_is_tensor(each) and isinstance(op, CountedLoop)) for each in op.results)
    return takes_lanes(op)


def _is_number(value: Value) -> bool:
    return not isinstance(value.type, ir.ShapedType | ir.FunctionType)


def _is_tensor(value: Value) -> bool:
    return isinstance(value.type, ir.AnyTensorType)


def _writers(ops: Iterable[Operation]) -> list[Operation]:
    return [op for op in ops if op.name in _STORES or op.name in _CONTROL]


def _in_place_ops(loop: Operation) -> set[Operation] | None:
    """The ops that the carried tensors pass through. None if a tensor is still needed after it has been written."""
    found = {loop}
    slots = slots_of(loop) if isinstance(loop, CountedLoop) else []
    for slot in slots:
        value: Value | None = slot.argument
        while value and (consumer := _consumer(value)) and consumer is not slot.loop.body.entry.terminator:
            found.add(consumer)
            value = _successor(value, consumer)
            if value and (inner := Slot.of(value)):
                slots.append(inner)
        if value is not slot.yielded or _consumer(slot.yielded) is not slot.loop.body.entry.terminator:
            return None
    carried = sum(_is_tensor(result) for op in found if isinstance(op, CountedLoop) for result in op.results)
    return found if carried == len(slots) else None


def _consumer(tensor: Value) -> Operation | None:
    """The one op that does more than read the tensor, if all the others come before it."""
    consumers = [use.owner for use in tensor.uses() if use.owner.name not in _TENSOR_READS]
    if len(consumers) != 1 or consumers[0].block is not tensor.block:
        return None
    (consumer,) = consumers
    for user in tensor.users:
        reader = next(op for op in (user, *user.ancestors()) if op.block is tensor.block)
        if user is not consumer and not reader.is_before(consumer):
            return None
    return consumer


def _successor(tensor: Value, consumer: Operation) -> Value | None:
    if isinstance(consumer, CountedLoop):
        return consumer.results[consumer.initial.index(tensor)]
    return consumer.results[0] if consumer.name in _STORES else None


def _dependents(sources: Iterable[Value]) -> set[Value]:
    """The numbers that are computed from these."""
    pending = list(sources)
    found = set(pending)
    for value in pending:
        for user in value.users:
            inner = [argument for region in user.regions for block in region.blocks for argument in block.arguments]
            outer = user.parent.results if user.parent and user.next is None else ()
            new = [each for each in (*user.results, *inner, *outer) if each not in found and _is_number(each)]
            found.update(new)
            pending += new
    return found
