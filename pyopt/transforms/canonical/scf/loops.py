"""`scf.for`: loops that run at most once, and values that need not be carried."""

from __future__ import annotations

from pyopt.dialects import scf, tensor
from pyopt.interfaces.loops import Slot, slots_of
from pyopt.ir import Builder, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.generic.regions import is_empty
from pyopt.transforms.scf.carried import drop_slots, sharpen, unchanging_arguments


@pattern
def drop_needless_carried(op: scf.For, b: Builder) -> Rewrite:
    """A value need not be carried if it never changes, if nothing reads it, or if it always equals another."""
    dropped, seen = set(), dict[tuple[Value, Value], Slot]()
    initial, following = (dict(zip(op.carried, values, strict=True)) for values in (op.initial, op.yielded))
    unchanging = unchanging_arguments(initial, following)
    for slot in slots_of(op):
        if slot.argument in unchanging or not (slot.argument.users or slot.result.users):
            inside, outside = slot.initial, slot.initial
        elif (twin := seen.setdefault((slot.initial, slot.yielded), slot)) is not slot:
            inside, outside = twin.argument, twin.result
        else:
            continue
        b.replace_uses(slot.argument, inside)
        b.replace_uses(slot.result, outside)
        dropped.add(slot.position)
    if not dropped:
        return NoMatch("it needs all that it carries")
    drop_slots(b, op, dropped)
    return IN_PLACE


@pattern
def inline_trivial_loop(op: scf.For, b: Builder) -> Rewrite:
    trips = op.trip_count
    if trips == 0:
        return op.init_args
    if trips == 1:
        return b.inline_body(op.body.entry, [op.lower_bound, *op.init_args])
    if trips and is_empty(op.body) and not any(value.block is op.body.entry for value in op.yielded):
        return op.yielded
    return NoMatch("it may run more than once")


@pattern
def carry_before_cast(op: scf.For, b: Builder) -> Rewrite:
    """Carry a tensor with the sizes that a cast before the loop forgets."""
    for slot in slots_of(op):
        source = tensor.before_cast(slot.initial)
        if source is slot.initial or not slot.result.has_one_use or not _keeps_sizes(slot):
            continue
        body = op.body.entry
        slot.set_initial(b, source)
        for value, block, anchor in (slot.argument, body, body.first), (slot.result, b.block, op.next):
            with b.at(block, anchor):
                sharpen(b, value, source.type, list(value.users))
        with b.at(body, body.last):
            slot.set_yielded(b, b(tensor.Cast(slot.yielded, result_type=source.type)))
        return IN_PLACE
    return NoMatch("it starts from no cast that forgets sizes")


def _keeps_sizes(slot: Slot) -> bool:
    # mlir-opt does not ask, and so promises sizes that a loop which grows its tensor does not keep.
    return slot.keeps_shape() or tensor.before_cast(slot.yielded).type is tensor.before_cast(slot.initial).type
