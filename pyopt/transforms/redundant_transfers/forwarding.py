"""Forwards what is written to a buffer to the transfer that reads it back, and erases what nothing reads."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Final

from pyopt.analysis.aliases import Aliases
from pyopt.dialects import memref, scf, vector
from pyopt.interfaces.loops import CountedLoop
from pyopt.interfaces.views import viewed
from pyopt.ir import Builder, Listener, Operation, Value
from pyopt.opdef import Access, Terminator, own_effects
from pyopt.transforms.redundant_transfers.accesses import Transfer, may_touch

_FURTHEST_LOOK: Final = 500
"""How many ops lie between a transfer and its partner at most, so that the work stays linear."""


def erase_dead_allocs_and_stores(root: Operation, listener: Listener | None = None) -> None:
    aliases = Aliases()
    for read in root.find(vector.TransferRead):
        if not read.is_on_tensor and (value := _value_in_memory(read, aliases)):
            Builder.before(read, listener).replace(read, [value])
    for write in root.find(vector.TransferWrite):
        if not write.is_on_tensor and _is_overwritten(write, aliases):
            Builder.before(write, listener).erase(write)
    for allocation in root.find(memref.Allocation):
        for op in reversed(_unread_family(allocation)):
            if op.block:
                Builder.before(op, listener).erase(op)


def _value_in_memory(read: vector.TransferRead, aliases: Aliases) -> Value | None:
    if read.has_any_mask or not read.is_in_bounds:
        return None
    for op, is_sure in islice(_neighbours(read, is_forward=False), _FURTHEST_LOOK):
        if is_sure and isinstance(op, vector.TransferWrite) and _is_same_place(op, read) and not op.mask:
            return op.vector
        if may_touch(op, Access.WRITE, read, aliases):
            break
    return None


def _is_overwritten(write: vector.TransferWrite, aliases: Aliases) -> bool:
    if write.is_masked:
        return False
    for op, is_sure in islice(_neighbours(write, is_forward=True), _FURTHEST_LOOK):
        if (
            is_sure
            and isinstance(op, vector.TransferWrite)
            and _is_same_place(op, write)
            and op.mask in (None, write.mask)
        ):
            return True
        if may_touch(op, Access.READ, write, aliases):
            break
    return False


def _is_same_place(first: Transfer, second: Transfer) -> bool:
    return first.base is second.base and first.is_at_place_of(second)


def _neighbours(start: Operation, *, is_forward: bool) -> Iterator[tuple[Operation, bool]]:
    """The ops that may run after an op, or before it, the nearest first, and whether each is sure to."""
    here: Operation | None = start
    while here:
        op = here.next if is_forward else here.previous
        while op:
            yield op, True
            yield from ((inner, False) for inner in _inside(op))
            op = op.next if is_forward else op.previous
        parent = here.parent
        if isinstance(parent, CountedLoop):  # Another trip may run any of its body.
            yield from ((inner, False) for inner in _inside(parent))
        here = parent if isinstance(parent, CountedLoop | scf.If) else None


def _inside(op: Operation) -> Iterator[Operation]:
    pending = op.children()
    for each in pending:
        yield each
        pending += each.children()


def _unread_family(allocation: Operation) -> list[Operation]:
    """The op, its views, and the ops that write or free them, each before its users. Nothing if one may be read."""
    family, handles = [allocation], [allocation.results[0]]
    for handle in handles:
        for user in handle.users:
            if len(user.results) == 1 and viewed(user.results[0]) is handle:
                handles.append(user.results[0])
            elif not _only_overwrites(user, handle):
                return []
            family.append(user)
    return family


def _only_overwrites(op: Operation, buffer: Value) -> bool:
    if op.results or op.regions or op.has(Terminator) or len(buffer.positions_in(op)) > 1:
        return False
    if isinstance(op, vector.Maskable) and op.is_masked:
        return False
    effects = own_effects(op)
    return bool(effects) and all(each.value is buffer and each.access in Access.WRITE | Access.FREE for each in effects)
