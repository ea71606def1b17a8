"""Drops the operands and results of a `linalg.generic` that nothing needs."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import linalg, tensor
from pyopt.ir import DYNAMIC, Builder, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.linalg.fusion.ports import Bounds, Port, assemble, ports_of, yield_only


@pattern
def write_into_empty(op: linalg.Generic, b: Builder) -> Rewrite:
    """A destination that is only overwritten need not be computed first."""
    _, outputs = ports_of(op)
    fresh = [_empty_like(b, port.value) if only_gives_shape(op, port) else port.value for port in outputs]
    if fresh == list(op.outputs):
        return NoMatch("each destination is empty already, or what it holds matters")
    op.outputs = fresh
    return IN_PLACE


def only_gives_shape(op: linalg.Generic, port: Port) -> bool:
    type, written = port.value.type, port.map.projected_dims
    if port.is_read or port.value.defined_by(tensor.Empty) or not isinstance(type, ir.TensorType) or type.encoding:
        return False
    if written is None or len(set(written)) < len(written):  # It writes a part, such as a diagonal.
        return False
    # If a loop that does not index it may never run, neither does the write.
    repeats = [size for loop, size in enumerate(op.loop_sizes()) if loop not in written]
    return not {0, DYNAMIC} & set(repeats)


def _empty_like(b: Builder, value: Value) -> Value:
    return tensor.cast(b, tensor.empty_like(b, value), value.type)


@pattern
def drop_unused_operands(op: linalg.Generic, b: Builder) -> Rewrite:
    """Also drops each input that repeats another, and each result that does."""
    inputs, outputs = ports_of(op)
    bounds = Bounds(inputs + outputs)
    distinct: dict[tuple[Value, ir.AffineMap], Port] = {}
    for port in inputs:
        if not port.is_read and bounds.release(port):
            continue
        if (first := distinct.setdefault((port.value, port.map), port)) is not port:
            bounds.release(port)
            b.replace_uses(port.element, first.element)

    _, outputs = ports_of(op)  # What the body yields may have been such an input.
    kept, stand_ins = _distinct_results(op, outputs, bounds) if op.results else (outputs, {})
    if len(distinct) + len(kept) == len(op.operands):
        return NoMatch("needs all its operands and results")
    yield_only(op, kept)
    pruned = assemble(b, op.scalar_body, list(distinct.values()), kept, op.iterators)
    pruned.attrs, pruned.doc, pruned.library_call = op.attrs, op.doc, op.library_call
    for result, position in stand_ins.items():
        b.replace_uses(result, pruned.results[position])
    b.erase(op)
    return IN_PLACE


def _distinct_results(op: linalg.Generic, outputs: list[Port], bounds: Bounds) -> tuple[list[Port], dict[Value, int]]:
    """The destinations to keep, and which of them stands for each result that may have users."""
    kept: list[Port] = []
    stand_ins: dict[Value, int] = {}
    positions: dict[tuple[object, ...], int] = {}
    for result, port in zip(op.results, outputs, strict=True):
        is_ignored = not port.is_read or (port.yielded is port.element and port.element.has_one_use)
        if not result.users and is_ignored and bounds.release(port):
            continue
        key = port.value, port.map, port.yielded
        if key in positions and not port.is_read:
            bounds.release(port)
        else:
            positions[key] = len(kept)
            kept.append(port)
        stand_ins[result] = positions[key]
    return kept, stand_ins


@pattern
def drop_unused_accumulation(op: linalg.Generic, b: Builder) -> Rewrite:
    """An op that only updates an unused result would keep that result alive, and the result the op."""
    _, outputs = ports_of(op)
    for result, port in zip(op.results, outputs, strict=False):
        update = port.yielded.op if port.yielded and port.yielded.has_one_use else None
        if result.users or not update or len(update.results) != 1 or not port.element.has_one_use:
            continue
        if update in port.element.users and is_effect_free(update):
            b.replace(update, [port.element])
            return IN_PLACE
    return NoMatch("accumulates no result that is unused")
