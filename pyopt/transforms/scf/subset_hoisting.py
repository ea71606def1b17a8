"""Makes a loop carry the fixed part of a tensor that it would otherwise take out and put back on every trip."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import Extent, are_equal, is_never_negative
from pyopt.dialects import arith, scf, tensor, vector
from pyopt.interfaces.loops import CountedLoop, Slot
from pyopt.interfaces.speculation import may_stop_itself
from pyopt.ir import Builder, Listener, Operation, Value
from pyopt.rewrite import NoMatch, current_journal
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.refining import with_constants
from pyopt.shapes.windows import Window
from pyopt.support.limits import MAX_SUBSET_ACCESSES
from pyopt.transforms.scf.carried import add_slot
from pyopt.transforms.scf.ranges import always_runs, runs

_Read = tensor.ExtractSlice | vector.TransferRead
_Write = tensor.InsertSlice | vector.TransferWrite
_Side = Sequence[Mixed]
"""The offset, the size and the stride of a part along one dimension."""
_OFFSET, _SIZE, _STRIDE, _LIMIT = ir.affine_symbols(4)
_LAST: Final = _OFFSET + (_SIZE - 1) * _STRIDE


class _RoundTrip(NamedTuple):
    slot: Slot
    read: _Read
    write: _Write


def hoist_invariant_subsets(root: Operation) -> None:
    """Inner loops first, so that a part can leave a whole nest."""
    for loop in root.walk(post_order=True):
        if isinstance(loop, CountedLoop):
            hoist_subsets_safely(loop)


def hoist_subsets_safely(loop: CountedLoop, listener: Listener | None = None) -> None:
    """A part may be in bounds only if the loop runs. Then the loop goes under a test of that."""
    b = Builder.before(loop, listener)
    is_entered: bool | None = None  # The proof is costly, so it waits for a read that needs it.
    for trip in _all_round_trips(loop):
        could_fault, refusal = not _cannot_fault(trip.read), None
        if could_fault:
            if is_entered is None:
                is_entered = always_runs(loop)
            refusal = _objection_to_risk(trip, is_entered=is_entered)
        current_journal().record("hoist_subset", trip.read, refusal)
        if refusal:
            continue
        if could_fault and not is_entered:
            assert isinstance(loop, scf.For)
            _enter_only_if_it_runs(b, loop)
            is_entered = True
        _carry_part(b, trip)


def hoist_subsets(loop: CountedLoop, listener: Listener | None = None) -> None:
    """The loop must be known to run, and to get as far as each read."""
    for trip in _all_round_trips(loop):
        _carry_part(Builder.before(loop, listener), trip)


def _objection_to_risk(trip: _RoundTrip, *, is_entered: bool) -> NoMatch | None:
    loop = trip.slot.loop
    if not is_entered and (loop.trip_count == 0 or not isinstance(loop, scf.For)):
        return NoMatch("it could be out of bounds, and the loop may not run")
    earlier = takewhile(lambda op: op is not trip.read, loop.walk()[1:])
    if any(map(may_stop_itself, earlier)):
        return NoMatch("it could be out of bounds, and the loop may end before it")
    return None


def _all_round_trips(loop: CountedLoop) -> Iterator[_RoundTrip]:
    """Also those of the parts that the loop comes to carry meanwhile."""
    for position in count():
        if position == len(loop.results):
            return
        yield from _round_trips(Slot(loop, position))


def _round_trips(slot: Slot) -> list[_RoundTrip]:
    """Each read of a fixed part with the later write of it, if nothing else touches that part."""
    accesses = _accesses(slot) or []
    if len(accesses) > MAX_SUBSET_ACCESSES:
        return []
    sides, trips = {op: _sides(op) for op in accesses}, []
    for k, read in enumerate(accesses):
        if not (isinstance(read, _Read) and _is_fixed(read, read.operands[1:], slot)):
            continue
        rivals = [op for op in accesses if op is not read and not _are_apart(sides[read], sides[op])]
        write = rivals[0] if len(rivals) == 1 and accesses.index(rivals[0]) > k else None
        if isinstance(write, _Write) and _is_fixed(write, write.operands[2:], slot) and _undoes(write, read):
            trips.append(_RoundTrip(slot, read, write))
    return trips


def _is_fixed(op: Operation, place: Sequence[Value], slot: Slot) -> bool:
    """Whether the op runs once on each trip, and always at the same place."""
    return op.parent is slot.loop and not any(slot.loop.encloses(value) for value in place)


def _accesses(outermost: Slot) -> list[_Read | _Write] | None:
    """In order, but for those in inner loops. None unless one chain of writes leads from the argument to the yield."""
    found: list[_Read | _Write] = []
    slots = [outermost]
    for slot in slots:
        value: Value | None = slot.argument
        while value:
            found += [use.owner for use in value.uses() if isinstance(use.owner, _Read)]
            others = [use for use in value.uses() if not isinstance(use.owner, _Read)]
            if len(others) != 1 or others[0].owner.block is not slot.loop.body.entry:
                return None
            user, position = others[0]
            if isinstance(user, _Write) and position == 1:
                found.append(user)
                value = user.results[0]
            elif isinstance(user, CountedLoop):
                inner = Slot(user, position - len(user.operands) + len(user.results))
                slots.append(inner)
                value = inner.result if inner.position >= 0 else None
            elif value is slot.yielded:
                value = None
            else:
                return None
    return found if isinstance(outermost.argument.type, ir.TensorType) else None


def _sides(op: _Read | _Write) -> list[_Side]:
    """One for each dimension, or none if the op spans a multiple of `vector.vscale`."""
    if not isinstance(op, vector.Transfer):
        window = op.window
    elif any(extent.is_scalable for extent in op.extents):
        return []
    else:
        window = Window.at(op.indices, [extent.size for extent in op.extents])
    return list(zip(*map(with_constants, window), strict=True))


def _are_apart(first: Sequence[_Side], second: Sequence[_Side]) -> bool:
    pairs = zip(first, second, strict=False)
    return any(_ends_before(one, other) or _ends_before(other, one) for one, other in pairs)


def _ends_before(one: _Side, other: _Side) -> bool:
    match (*one, other[0], other[2]):
        case int(offset), int(size), int(stride), int(limit), int(other_stride):
            return min(stride, other_stride) >= 0 and offset + (size - 1) * stride < limit
    both_rise = is_never_negative(_STRIDE, *one) and is_never_negative(_STRIDE, *other)
    return both_rise and is_never_negative(_LIMIT - _LAST - 1, *one, other[0])


def _undoes(write: _Write, read: _Read) -> bool:
    """Whether the write would put what was read back where it was."""
    if write.operands[0].type is not read.results[0].type or len(_sides(read)) != read.operands[0].rank:
        return False
    if isinstance(read, vector.TransferRead) or isinstance(write, vector.TransferWrite):
        if not (isinstance(read, vector.TransferRead) and isinstance(write, vector.TransferWrite)):
            return False
        if read.mask or write.mask or read.permutation_map is not write.permutation_map or read.base.element.rank:
            return False
    sides = zip(_sides(read), _sides(write), strict=True)
    return all(all(map(are_equal, one, other)) for one, other in sides)


def _fits(op: _Read, dim: int, side: _Side) -> bool:
    starts_inside = is_never_negative(_OFFSET, *side) and is_never_negative(_STRIDE, *side)
    return starts_inside and is_never_negative(_LIMIT - _LAST - 1, *side, Extent(op.operands[0], dim))


def _cannot_fault(op: _Read) -> bool:
    """A transfer may leave its tensor along each dimension that it does not promise to stay inside."""
    checked = set()
    if isinstance(op, vector.TransferRead):
        checked = {axis for axis, is_promised in zip(op.axes, op.in_bounds, strict=True) if not is_promised}
    return all(dim in checked or _fits(op, dim, side) for dim, side in enumerate(_sides(op)))


def _enter_only_if_it_runs(b: Builder, loop: scf.For) -> None:
    b.move_before(loop)
    users = [list(result.users) for result in loop.results]
    results = scf.if_(b, runs(b, loop), lambda: loop.results, lambda: loop.initial)
    branch = loop.previous
    assert isinstance(branch, scf.If)
    b.move_before(branch.then_region.entry.terminator)
    b.insert(loop)
    for old, new, each in zip(loop.results, results, users, strict=True):
        b.replace_uses(old, new, each)


def _carry_part(b: Builder, trip: _RoundTrip) -> None:
    whole, read, write = trip
    loop, readers = whole.loop, list(read.results[0].users)
    b.move_before(loop)
    b.set_operand(read, 0, whole.initial)
    part = add_slot(b, loop, b(read))
    b.replace_uses(part.initial, _as_if_read_again(b, read, part), readers)
    part.set_yielded(b, write.operands[0])
    b.replace_uses(write.results[0], write.operands[1])
    b.replace_uses(whole.result, write.results[0])
    b.set_operands(write, [part.result, whole.result, *write.operands[2:]])
    b.move_after(loop)
    b.insert(write)


def _as_if_read_again(b: Builder, read: _Read, part: Slot) -> Value:
    """The lanes of a vector that lie outside the tensor would be padding again on every trip."""
    if not isinstance(read, vector.TransferRead):
        return part.argument
    sides, axes = list(_sides(read)), [axis for axis in read.axes if axis is not None]
    if all(
        is_promised or _fits(read, axis, sides[axis]) for axis, is_promised in zip(axes, read.in_bounds, strict=True)
    ):
        return part.argument
    rooms = [b(arith.SubI(arith.as_value(b, tensor.size(b, read.base, axis)), read.indices[axis])) for axis in axes]
    inside = b(vector.CreateMask(rooms, result_type=ir.VectorType(read.vector.shape, ir.i1)))
    padding = b(vector.Broadcast(read.padding, result_type=read.vector.type))
    body = part.loop.body.entry
    with b.at(body, body.first):
        return b(arith.Select(inside, part.argument, padding))
