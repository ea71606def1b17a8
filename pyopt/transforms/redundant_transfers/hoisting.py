"""Keeps a vector in a register across a loop that would read it from a buffer, and write it back, on every trip."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from pyopt import ir
from pyopt.analysis.aliases import Aliases
from pyopt.analysis.bounds import is_never_negative
from pyopt.dialects import affine, scf, vector
from pyopt.interfaces.loops import CountedLoop, Slot
from pyopt.interfaces.speculation import is_speculatable, may_stop_itself
from pyopt.ir import Builder, Listener, Operation, Value, constant_int
from pyopt.opdef import Access, Elementwise, Terminator
from pyopt.rewrite import NoMatch, current_journal
from pyopt.support.memo import cached_property
from pyopt.transforms.generic.licm import hoist_invariants
from pyopt.transforms.linalg.hoist_padding.guarding import guard
from pyopt.transforms.redundant_transfers.accesses import Accesses, Transfer
from pyopt.transforms.scf.carried import add_slot
from pyopt.transforms.scf.ranges import always_runs

_Loop = scf.For | affine.For


def hoist_redundant_transfers(
    root: Operation, aliases: Aliases, listener: Listener | None = None, *, only_if_sure_to_run: bool = False
) -> None:
    """A loop that may not run is put under a test, if its transfer could then be out of bounds.

    `only_if_sure_to_run` leaves every loop alone that may not run.
    """
    hoist_invariants(root, listener)
    for loop in root.walk(post_order=True):
        if isinstance(loop, _Loop) and loop is not root:
            _Hoister(loop, aliases, listener, only_if_sure_to_run).run()


class _Hoister:
    def __init__(self, loop: _Loop, aliases: Aliases, listener: Listener | None, only_if_sure_to_run: bool) -> None:
        self._loop, self._aliases, self._listener = loop, aliases, listener
        self._is_entered = always_runs(loop) if isinstance(loop, scf.For) else bool(loop.trip_count)
        self._must_be_entered = only_if_sure_to_run

    @cached_property
    def _accesses(self) -> Accesses:
        return Accesses(self._loop, self._aliases)

    @cached_property
    def _may_end_early(self) -> bool:
        return any(map(may_stop_itself, self._loop.walk()))

    def run(self) -> None:
        transfers = [op for op in self._loop.children() if isinstance(op, Transfer) and not op.is_on_tensor]
        writes = {_place(op): op for op in transfers if isinstance(op, vector.TransferWrite)}
        for read in transfers:
            if isinstance(read, vector.TransferRead) and not any(map(self._loop.encloses, read.operands)):
                write = writes.get(_place(read))
                reason = self._reason_to_stay(read, write)
                current_journal().record("hoist_transfer", read, reason)
                if reason is None:
                    self._hoist(read, write)

    def _reason_to_stay(self, read: vector.TransferRead, write: vector.TransferWrite | None) -> NoMatch | None:
        loop = self._loop
        access = Access.WRITE | Access.FREE | (Access.READ if write else Access.NONE)
        for op in self._accesses.touching(access, read):
            if op is not read and op is not write:
                return NoMatch("{} may touch the same elements", op.name)
        if write and write.is_before(read):
            return NoMatch("it reads what the same trip has written")
        if write and not _stays_inside(read) and not _keeps_lanes_apart(read, write):
            return NoMatch("its padding matters, and would be lost after the first trip")
        if self._must_be_entered and not self._is_entered:
            return NoMatch("the loop may not run")
        if not _cannot_fault(read):
            if self._may_end_early:
                return NoMatch("it could fault, and the loop may end before it")
            if not self._is_entered and not isinstance(loop, scf.For):
                return NoMatch("it could fault, and the loop may not run")
        return None

    def _hoist(self, read: vector.TransferRead, write: vector.TransferWrite | None) -> None:
        loop = self._loop
        b = Builder.before(loop, self._listener)
        if not self._is_entered and not _cannot_fault(read):
            assert isinstance(loop, scf.For)
            guard(b, loop, [loop])
            self._is_entered = True
        b.move_before(loop)
        b.insert(read)
        if write:
            readers = list(read.vector.users)
            slot = _carry(b, loop, read.vector)
            b.replace_uses(read.vector, slot.argument, readers)
            slot.set_yielded(b, write.vector)
            b.move_after(loop)
            b.insert(write)
            b.set_operand(write, 0, slot.result)


def _place(op: Transfer) -> Hashable:
    return op.base, tuple(op.indices), op.permutation_map, op.vector_type, op.mask


def _carry(b: Builder, loop: _Loop, initial: Value) -> Slot:
    if isinstance(loop, scf.For):
        return add_slot(b, loop, initial)
    loop.inits, body = (*loop.inits, initial), loop.body.entry
    b.set_operands(body.terminator, (*loop.yielded, body.add_argument(initial.type)))
    return Slot(loop, b.add_result(loop, initial.type).index)


def _known_to_fit(op: Transfer) -> list[bool]:
    """For each dimension of the base."""
    starts = map(constant_int, op.indices)
    return [
        start is not None and not extent.is_scalable and 0 <= start <= size - extent.size
        for start, extent, size in zip(starts, op.extents, op.base.shape, strict=True)
    ]


def _cannot_fault(op: Transfer) -> bool:
    """Along a dimension that it does not promise to be in bounds, a transfer may leave its base at the far end."""
    checked = {axis for axis, is_promised in zip(op.axes, op.in_bounds, strict=True) if not is_promised}
    (start,) = ir.affine_symbols(1)
    return all(
        fits or (axis in checked and is_never_negative(start, op.indices[axis]))
        for axis, fits in enumerate(_known_to_fit(op))
    )


def _stays_inside(op: Transfer) -> bool:
    fits = _known_to_fit(op)
    rows = zip(op.axes, op.in_bounds, strict=True)
    return not op.mask and all(is_promised or axis is None or fits[axis] for axis, is_promised in rows)


def _keeps_lanes_apart(read: vector.TransferRead, write: vector.TransferWrite) -> bool:
    """Whether what a lane reads only ever affects what the same lane writes."""
    values, seen = [read.vector], {read.vector}
    for value in values:
        for user, position in value.uses():
            if user is write:
                continue
            affected = _lanewise_results(user, position)
            if affected is None or (user.has(Terminator) and user.block is read.block):
                return False
            values += [each for each in affected if each not in seen]
            seen.update(affected)
    return True


def _lanewise_results(op: Operation, position: int) -> Sequence[Value] | None:
    """The values that an operand flows into, if each of its lanes affects only the same lane of them."""
    if isinstance(op, vector.Contract | vector.OuterProduct | vector.MultiReduction):
        return op.results if op.acc is op.operands[position] and op.operands.count(op.acc) == 1 else None
    loop = op.parent if op.has(Terminator) else op
    if isinstance(loop, CountedLoop):
        slot = Slot(loop, position - (len(op.operands) - len(loop.results)))
        return slot.argument, slot.result
    return op.results if op.has(Elementwise) and is_speculatable(op) else None
