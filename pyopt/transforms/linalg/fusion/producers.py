"""Computes each element of an all-parallel `linalg.generic` where its only user reads it."""

from __future__ import annotations

from itertools import islice
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import affine, arith, linalg
from pyopt.ir import AffineMap, Builder, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.support.memo import memoized
from pyopt.transforms.linalg.fusion.ports import Port, assemble, bound_all_loops, ports_of, yield_only
from pyopt.transforms.linalg.fusion.pruning import only_gives_shape

# A fusion costs as much as its two ops are large, so adding one op at a time to a long chain would take quadratic
# time. A large producer therefore waits until its consumer has grown to a fair share of its size, or can grow no more.
_LARGE_BODY: Final = 64
_FAIR_SHARE: Final = 4

_compose: Final = memoized(AffineMap.compose)


class _Fusion(NamedTuple):
    producer: linalg.Generic
    fused: Port
    """The consumer's input that goes."""

    producer_loops: AffineMap
    """From the loops of the consumer to those of the producer."""

    inputs: list[Port]
    outputs: list[Port]


@pattern
def fuse_producer(op: linalg.Generic, b: Builder) -> Rewrite:
    refusal = NoMatch("no input is the result of a linalg.generic")
    for position, value in enumerate(op.inputs):
        if not (producer := value.defined_by(linalg.Generic)):
            continue
        if _dwarfs(producer, op) and _will_be_fused(op):
            refusal = NoMatch("it waits to be fused into its own user first")
        elif isinstance(plan := _plan(producer, op, position), NoMatch):
            refusal = plan
        else:
            _fuse(b, plan, op)
            return IN_PLACE
    return refusal


def has_one_use(op: ir.Operation) -> bool:
    used = [result for result in op.results if result.users]
    return len(used) == 1 and used[0].has_one_use


def _dwarfs(producer: linalg.Generic, consumer: linalg.Generic) -> bool:
    limit = max(_LARGE_BODY, _FAIR_SHARE * sum(1 for _ in consumer.scalar_body))
    return any(islice(producer.scalar_body, limit, None))


def _will_be_fused(op: linalg.Generic) -> bool:
    """Or may be, once its user no longer takes it as a destination too."""
    users = {user for result in op.results for user in islice(result.users, 2)}
    if len(users) != 1 or not isinstance(user := users.pop(), linalg.Generic):
        return False
    inputs, outputs = ports_of(user)
    return any(port.value.op is op and only_gives_shape(user, port) for port in outputs) or any(
        port.value.op is op and isinstance(_plan(op, user, k), _Fusion) for k, port in enumerate(inputs)
    )


def _plan(producer: linalg.Generic, consumer: linalg.Generic, position: int) -> _Fusion | NoMatch:
    if not has_one_use(producer):
        return NoMatch("its producer has other users")
    if not producer.is_parallel:
        return NoMatch("its producer is a reduction")
    (inputs, outputs), (producer_inputs, producer_outputs) = ports_of(consumer), ports_of(producer)
    fused = inputs[position]
    written = producer_outputs[fused.value.index].map
    is_one_to_one = all(port.map.is_permutation for port in producer_outputs if port.is_read)
    if not (is_one_to_one and written.is_permutation and (inverse := written.inverse())):
        return NoMatch("its producer does not write each element exactly once")
    if not is_effect_free(producer):
        return NoMatch("the body of its producer may touch memory")

    loops, others = _compose(inverse, fused.map), [*inputs[:position], *inputs[position + 1 :], *outputs]

    def moved(port: Port) -> Port:
        return port._replace(map=_compose(port.map, loops))

    new_inputs = list(map(moved, producer_inputs))
    for old, new in zip(producer_inputs, new_inputs, strict=True):
        if not all(map(affine.may_grow, old.map.results, new.map.results)):
            return NoMatch("an indexing map would grow past the limit for composed maps")
    kept = list(map(moved, _needed_destinations(producer_outputs, producer_inputs + others)))
    if not bound_all_loops(others + new_inputs + (kept if consumer.is_parallel else []), loops.dim_count):
        return NoMatch("without the producer's result, no operand would bound some loop")
    # Where the consumer comes back to an element, the producer must still see what its destination held at first.
    revisited = [port for port in kept if port.is_read and not port.map.is_permutation]
    inputs[position : position + 1] = new_inputs + [port._replace(yielded=None) for port in revisited]
    return _Fusion(producer, fused, loops, inputs, [port for port in kept if port not in revisited] + outputs)


def _needed_destinations(destinations: list[Port], others: list[Port]) -> list[Port]:
    """Those that the body reads, or that bound a loop. Like mlir-opt, this counts the loops of both ops alike."""
    needed: list[Port] = []
    loop_count = max(port.map.dim_count for port in destinations + others)
    for k, port in enumerate(destinations):
        if port.is_read or not bound_all_loops(others + needed + destinations[k + 1 :], loop_count):
            needed.append(port)
    return needed


def _fuse(b: Builder, plan: _Fusion, consumer: linalg.Generic) -> None:
    """The body of the producer, which tends to be the larger, stays where it is, and the consumer's joins it."""
    body = plan.producer.scalar_body
    yield_only(consumer, plan.outputs)
    b.replace_uses(plan.fused.element, body.terminator.operands[plan.fused.value.index])
    body.terminator.erase()
    _renumber_indices(b, plan.producer, plan.producer_loops)
    with b.at(body):
        for op in consumer.scalar_body:
            b.insert(op)
    fused = assemble(b, body, plan.inputs, plan.outputs, consumer.iterators)
    b.replace(consumer, fused.results[len(fused.results) - len(consumer.results) :])
    b.erase(plan.producer)


def _renumber_indices(b: Builder, producer: linalg.Generic, loops: AffineMap) -> None:
    if not (old := producer.indices):
        return
    with b.at(producer.scalar_body, producer.scalar_body.first):
        indices: list[Value] = [b(linalg.Index(loop)) for loop in range(loops.dim_count)]
        new = [arith.as_value(b, affine.apply(b, loops.results[op.dim], indices)) for op in old]
    for op, value in zip(old, new, strict=True):
        Builder.before(op, b.listener).replace(op, [value])
