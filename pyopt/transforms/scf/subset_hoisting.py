"""Hoisting the reads and writes of one fixed window of a tensor out of a loop."""

from __future__ import annotations

from pyopt.dialects import scf, tensor
from pyopt.interfaces.loops import Slot, slots_of
from pyopt.ir import Builder, Listener
from pyopt.shapes.mixed import dynamic_part
from pyopt.transforms.scf.carried import add_slot


def hoist_subsets(loop: scf.For, listener: Listener | None = None) -> None:
    """Where the loop only reads and writes back one fixed window of a tensor, make it carry that window alone.

    The loop must be known to run, or else the window may be out of bounds.
    """
    for slot in slots_of(loop):
        insert = slot.yielded.defined_by(tensor.InsertSlice)
        others = [user for user in slot.argument.users if user is not insert]
        extract = others[0] if len(others) == 1 else None
        if insert and isinstance(extract, tensor.ExtractSlice) and _is_round_trip(slot, extract, insert):
            _carry_window(Builder.before(loop, listener), slot, extract, insert)


def _is_round_trip(slot: Slot, extract: tensor.ExtractSlice, insert: tensor.InsertSlice) -> bool:
    is_fixed = not any(slot.loop.encloses(value) for part in extract.window for value in dynamic_part(part))
    is_same = extract.window == insert.window and extract.result.type is insert.source.type
    is_private = insert.result.has_one_use and len(slot.argument.positions_in(insert)) == 1
    return is_fixed and is_same and is_private and insert.dest is slot.argument


def _carry_window(b: Builder, whole: Slot, extract: tensor.ExtractSlice, insert: tensor.InsertSlice) -> None:
    assert isinstance(whole.loop, scf.For)
    extract.source = whole.initial
    readers = list(b.insert(extract).result.users)
    part = add_slot(b, whole.loop, extract.result)
    b.replace_uses(extract.result, part.argument, readers)
    part.set_yielded(b, insert.source)
    whole.set_yielded(b, whole.argument)
    b.replace_uses(whole.result, insert.result)
    insert.source, insert.dest = part.result, whole.result
    b.move_after(whole.loop)
    b.insert(insert)
