"""Getting hold of the sizes that a reshape needs in its new place."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith, tensor
from pyopt.ir import DYNAMIC, Builder, Operation, Value
from pyopt.opdef import is_effect_free
from pyopt.shapes.mixed import Mixed


def sized_like(b: Builder, declared: int, size: Mixed) -> Mixed:
    """A size as a number if a type declares one, and otherwise as a value."""
    return arith.as_value(b, size) if declared == DYNAMIC else declared


def sizes_as_typed(b: Builder, op: tensor.ExpandShape) -> list[Mixed]:
    """The op's own list may be more or less static than its type."""
    return [sized_like(b, declared, size) for declared, size in zip(op.result.shape, op.sizes, strict=True)]


def compute_before(b: Builder, values: Sequence[Value], anchor: Operation) -> bool:
    """Move the ops that compute the values above the anchor. Where one cannot go, move none and return False.

    The anchor must always lead to them, since they may fault.
    """
    late: dict[Operation, None] = {}
    pending = [(value, False) for value in reversed(values)]
    while pending:
        value, has_operands = pending.pop()
        op = value.op
        if op in late or _is_known_before(value, anchor):
            continue
        if not op or op is anchor or op.regions or not is_effect_free(op):
            return False
        if has_operands:
            late[op] = None
        else:
            pending += [(value, True), *((operand, False) for operand in reversed(op.operands))]
    mover = Builder.before(anchor, b.listener)
    for op in late:
        mover.insert(op)
    return True


def _is_known_before(value: Value, anchor: Operation) -> bool:
    for op in anchor, *anchor.ancestors():
        if op.block is value.block:
            return value.op is None or value.op.is_before(op)
    return False
