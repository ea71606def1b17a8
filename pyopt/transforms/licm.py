"""Loop-invariant code motion."""

from __future__ import annotations

from collections.abc import Container

from pyopt.dialects import affine, scf, tensor
from pyopt.dialects.shared.constants import constant_int
from pyopt.dialects.shared.loops import Loop
from pyopt.dialects.shared.mixed import dynamic_part
from pyopt.ir import Block, Builder, Listener, Operation
from pyopt.opdef import RecursiveEffects, Terminator, is_effect_free, is_speculatable
from pyopt.rewrite import NoMatch, current_journal
from pyopt.transforms.carried import Slot, add_slot, slots_of

_TOUCHES_MEMORY = NoMatch("it touches memory")


def hoist_all_invariants(root: Operation) -> None:
    """From the inside out. An op that touches memory pins all that is around it, with no further search."""
    pinned: set[Operation | None] = set()
    for op in root.walk(post_order=True):
        if isinstance(op, Loop):
            hoist_invariants(op, pinned=pinned)
        if op.has(RecursiveEffects) and op in pinned:
            pinned.add(op.parent)


def hoist_invariants(loop: Loop, listener: Listener | None = None, pinned: set[Operation | None] | None = None) -> int:
    """Move before the loop each op of its body that is safe to run once in its stead. Returns how many moved."""
    pinned = set() if pinned is None else pinned
    blocks = [block for region in loop.regions for block in region.blocks]
    b, journal, moved = Builder.before(loop, listener), current_journal(), 0
    is_sure_to_run = isinstance(loop, affine.For | scf.For) and bool(loop.trip_count)
    for op in loop.children():
        if op.has(Terminator):
            continue
        refusal = _TOUCHES_MEMORY if op in pinned else _reason_to_stay(op, blocks, is_sure_to_run)
        journal.record("invariant", op, refusal)
        if refusal is None:
            b.insert(op)
            moved += 1
        elif refusal is _TOUCHES_MEMORY:
            pinned.add(loop)
    return moved


def _may_read_outside(op: Operation) -> bool:
    """`tensor.extract` counts as pure, but a loop's bounds may be all that keeps it inside its tensor."""
    if not isinstance(op, tensor.Extract):
        return False
    places = zip(map(constant_int, op.indices), op.tensor.shape, strict=True)
    return any(at is None or not 0 <= at < size for at, size in places)


def _reason_to_stay(op: Operation, body: Container[Block | None], is_sure_to_run: bool) -> NoMatch | None:
    if not is_effect_free(op):
        return _TOUCHES_MEMORY
    pending = [op]
    for each in pending:  # Outermost first, so that a deep nest is seldom walked to its end.
        if any(operand.block in body for operand in each.operands):
            return NoMatch("it uses a value that is computed in the loop")
        pending += each.children()
    if not is_speculatable(op) or (not is_sure_to_run and any(map(_may_read_outside, pending))):
        return NoMatch("it could fault or never end if it ran where the loop would not have")
    return None


def hoist_subsets(loop: scf.For, listener: Listener | None = None) -> None:
    """Where the loop only reads and writes back one fixed window of a tensor, make it carry that window alone."""
    for slot in slots_of(loop):
        insert = slot.yielded.defined_by(tensor.InsertSlice)
        others = [user for user in slot.argument.users if user is not insert]
        extract = others[0] if len(others) == 1 else None
        if insert and isinstance(extract, tensor.ExtractSlice) and _is_round_trip(slot, extract, insert):
            _carry_window(Builder.before(loop, listener), slot, extract, insert)


def _is_round_trip(slot: Slot, extract: tensor.ExtractSlice, insert: tensor.InsertSlice) -> bool:
    is_fixed = not any(slot.loop.encloses(value) for part in extract.window for value in dynamic_part(part))
    is_same = extract.window == insert.window and extract.result.type is insert.source.type
    is_private = insert.result.has_one_use and slot.argument.users.get(insert) == 1
    return is_fixed and is_same and is_private and insert.dest is slot.argument


def _carry_window(b: Builder, whole: Slot, extract: tensor.ExtractSlice, insert: tensor.InsertSlice) -> None:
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
