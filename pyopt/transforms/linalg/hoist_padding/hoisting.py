"""Puts the packed tiles in the place of a pad."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt import ir
from pyopt.dialects import affine, linalg, scf, tensor
from pyopt.interfaces.loops import Slot, slots_of
from pyopt.ir import Builder, Listener, Operation, Value
from pyopt.opdef import is_dead, is_removable
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.hoist_padding.analysis import Plan
from pyopt.transforms.linalg.hoist_padding.cycles import Cycle
from pyopt.transforms.linalg.hoist_padding.guarding import guard
from pyopt.transforms.linalg.hoist_padding.packing import Packed, load_tile, pack, transposed
from pyopt.transforms.scf.carried import add_slot, drop_slots

_D0, _D1 = ir.affine_dims(2)
(_S0,) = ir.affine_symbols(1)


def hoist(plan: Plan, listener: Listener | None = None, *, like_upstream: bool = False) -> tensor.Pad:
    """Returns the pad in its new place. `like_upstream` spells some constants as the values that mlir-opt has there."""
    pad, b = plan.pad, Builder.before(plan.pad, listener)
    guard(b, plan.loops[0], plan.tested_loops)
    b.move_before(plan.loops[0])
    packed = pack(plan, b, static=not like_upstream)
    leftovers = [value.op for op in pad.walk() for value in op.operands if value.op]
    if plan.cycle:
        leftovers += _carry_padded(b, plan, plan.cycle, packed, like_upstream=like_upstream)
    else:
        b.move_before(pad)
        b.replace(pad, [transposed(b, load_tile(b, plan, packed.tiles), linalg.inverse_permutation(plan.transpose))])
    _erase_unused(b, leftovers)
    return packed.pad


def _carry_padded(b: Builder, plan: Plan, cycle: Cycle, packed: Packed, *, like_upstream: bool) -> list[Operation]:
    """The loops carry the padded tile beside the tensor that it came from, which goes unless something else reads it.

    Returns the ops that may have lost their use.
    """
    unpadding, undo = cycle.unpadding(), linalg.inverse_permutation(plan.transpose)
    slots, tile = [], packed.tiles
    for loop in plan.loops:
        slots.append(add_slot(b, loop, tile))
        tile = slots[-1].argument
    b.move_before(plan.pad)
    b.replace(plan.pad, [transposed(b, tile, undo)])

    b.move_before(plan.loops[-1].body.entry.terminator)
    tile = transposed(b, unpadding.source, plan.transpose)
    for slot in reversed(slots):
        slot.set_yielded(b, tile)
        tile = slot.result

    b.move_after(plan.loops[0])
    source = packed.pad.source
    offsets = _as_positions_in_tile(b, packed.pad, plan.loops[0]) if like_upstream else packed.pad.mixed_low
    value = tensor.extract_slice(b, transposed(b, tile, undo), Window.at(offsets, tensor.sizes(b, source)), source.type)
    for link in reversed(cycle.links):
        if isinstance(link, tensor.ExtractSlice) and (part := packed.copies[link.result].defined_by(type(link))):
            value = tensor.insert_slice(b, value, part.source, part.window)
    b.replace_uses(cycle.slots[0].result, value)
    return _drop_if_unread(b, cycle.slots, plan.loops, slots)


def _as_positions_in_tile(b: Builder, pad: tensor.Pad, loop: scf.For) -> list[Mixed]:
    """The pad's low amounts. For a tile that starts at the outer loop's counter, 0 is `(counter - start) mod step`.

    mlir-opt reads the padded tile at the counter itself, which is out of bounds, and its tests expect a value there.
    """
    part, outer, offsets = pad.source.defined_by(tensor.ExtractSlice), loop.parent, pad.mixed_low
    if part and part.source.rank == pad.source.rank and isinstance(outer, scf.For):
        for dim, offset in enumerate(part.window.offsets):
            if offset is outer.index and offsets[dim] == 0:
                offsets[dim] = affine.apply(b, (_D0 - _D1) % _S0, [outer.index, outer.lower_bound], [outer.step])
    return offsets


def _drop_if_unread(b: Builder, old: Sequence[Slot], loops: Sequence[scf.For], new: Sequence[Slot]) -> list[Operation]:
    """Remove the slots and all that is computed from them, unless any of that has a use. Returns what fed them."""
    doomed_slots: set[Slot] = set()
    doomed_ops: set[Operation] = set()
    values: list[Value] = []

    def doom(slots: Iterable[Slot]) -> None:
        for slot in set(slots) - doomed_slots:
            doomed_slots.add(slot)
            values.extend((slot.argument, slot.result))

    doom(old)
    for value in values:
        for user in value.users:
            if isinstance(loop := user.parent if isinstance(user, scf.Yield) else user, scf.For) and loop in loops:
                if value in loop.operands[:3]:
                    return []
                doom(slot for slot in slots_of(loop) if value in (slot.initial, slot.yielded))
            elif user.parent not in loops or not is_removable(user):
                return []
            elif user not in doomed_ops:
                doomed_ops.add(user)
                values += user.results
    if not doomed_slots.isdisjoint(new):
        return []
    feeders = [value for slot in doomed_slots for value in (slot.initial, slot.yielded)]
    feeders += [value for op in doomed_ops for value in op.operands]
    for loop in loops:
        drop_slots(b, loop, {slot.position for slot in doomed_slots if slot.loop is loop})
    for op in doomed_ops:
        b.erase(op)
    return [value.op for value in feeders if value.op]


def _erase_unused(b: Builder, ops: list[Operation]) -> None:
    while ops:
        if (op := ops.pop()).block and is_dead(op):
            ops += [value.op for value in op.operands if value.op]
            b.erase(op)
