"""A tile that each iteration pads, updates, cuts back to size and hands to the next.

The loops can carry such a tile in its padded form. Its padding then holds whatever the last update left there,
so that is right only if nothing reads the padding.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt.analysis.bounds import Extent, Quantity, are_equal
from pyopt.dialects import bufferization, linalg, scf, tensor
from pyopt.interfaces.loops import Slot, slots_of
from pyopt.ir import Operation, Value
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.linalg.padding.neutral import tolerates_any_value

_NOT_WRITTEN_BACK = "the loop changes the tensor that it pads in another way than by writing the tile back"


class Cycle(NamedTuple):
    links: Sequence[Slot | tensor.ExtractSlice]
    """The way from the outermost loop's argument to the source of the pad."""

    @property
    def values(self) -> list[Value]:
        return [link.argument if isinstance(link, Slot) else link.result for link in self.links]

    @property
    def slots(self) -> list[Slot]:
        return [link for link in self.links if isinstance(link, Slot)]

    def unpadding(self) -> tensor.ExtractSlice:
        """Follow the way back from what the outermost loop yields, to the op that cuts the updated tile to size."""
        written = self.slots[0].result
        for link in self.links:
            if isinstance(link, Slot):
                require(written is link.result, _NOT_WRITTEN_BACK)
                written = _before_copies(link.yielded)
                continue
            insert = written.defined_by(tensor.InsertSlice)
            if not insert or _before_copies(insert.dest) is not link.source:
                raise Invalid(_NOT_WRITTEN_BACK)
            require(_are_same(insert.window, link.window) and insert.source.type is link.result.type, _NOT_WRITTEN_BACK)
            written = _before_copies(insert.source)
        if not (unpadding := written.defined_by(tensor.ExtractSlice)):
            raise Invalid("the loop does not cut its new tile out of a padded one")
        return unpadding


def find_cycle(pad: tensor.Pad, loops: Sequence[scf.For]) -> Cycle | None:
    """None unless the pad's source is, or is sliced from, a tensor that these loops change."""
    bodies = {loop.body.entry for loop in loops}
    links: list[Slot | tensor.ExtractSlice] = []
    value = pad.source
    while value.block in bodies:
        if not (link := value.defined_by(tensor.ExtractSlice) if value.op else Slot.of(value)):
            break
        links.append(link)
        value = link.initial if isinstance(link, Slot) else link.source
    cycle = Cycle(links[::-1])
    return None if all(slot.is_unchanged() for slot in cycle.slots) else cycle


def verify_cycle(cycle: Cycle, pad: tensor.Pad, loops: Sequence[scf.For]) -> None:
    require(len(cycle.slots) == len(loops), "an outer loop starts the tile afresh, and an inner one changes it")
    unpadding = cycle.unpadding()
    first_tile = pad.source
    while not first_tile.op and (slot := Slot.of(first_tile)) in cycle.slots and slot:
        first_tile = slot.initial
    # If the first tile's size is the one that is cut out, then by induction so is every other's.
    fits = _cuts_padding_off(unpadding, pad, pad.source) or _cuts_padding_off(unpadding, pad, first_tile)
    require(fits, "the loop does not write back exactly the part of the tile that was not padding")
    padded = _values_with_padding(pad, unpadding.window, loops)
    is_alike = unpadding.source.type is pad.result.type and (unpadding.source in padded or pad.result.type.is_static)
    require(is_alike, "the loop cuts its new tile out of a tensor of another shape")


def _values_with_padding(pad: tensor.Pad, content: Window, loops: Sequence[scf.For]) -> set[Value]:
    """All that is computed from the pad element by element. Raises `Invalid` if its padding can reach any further."""
    pending, found = [pad.result], {pad.result}
    for value in pending:
        for user in value.users:
            results = _keeps_padding_apart(user, value, content, loops)
            if results is None and any(amount != 0 for amount in (*pad.mixed_low, *pad.mixed_high)):
                raise Invalid(f"{user.name} reads the padding, which the loop would no longer reset")
            pending += [result for result in results or () if result not in found]
            found.update(results or ())
    return found


def _keeps_padding_apart(
    user: Operation, value: Value, content: Window, loops: Sequence[scf.For]
) -> Sequence[Value] | None:
    """The values into whose padding, and nowhere else, the user takes that of `value`. None if it mixes the two."""
    match user:
        case tensor.Dim():
            return ()
        case tensor.ExtractSlice():
            return () if _are_same(user.window, content) else None
        case linalg.Structured() if tolerates_any_value(user):
            maps = {map for operand, map in zip(user.operands, user.maps, strict=True) if operand is value}
            maps.update(user.maps[len(user.sources) :])
            return user.results if len(maps) == 1 and maps.pop().projected_dims is not None else None
    loop = user.parent if isinstance(user, scf.Yield) else user
    if not isinstance(loop, scf.For) or loop in loops:
        return None
    slots = [slot for slot in slots_of(loop) if value in (slot.initial, slot.yielded)]
    return [each for slot in slots for each in (slot.argument, slot.result)]


def _cuts_padding_off(op: tensor.ExtractSlice, pad: tensor.Pad, tile: Value) -> bool:
    if op.result.type is not tile.type or op.source.rank != tile.rank:
        return False
    sizes = [Extent(tile, dim) for dim in range(tile.rank)]
    return _are_same(op.window, [pad.mixed_low, sizes, [1] * tile.rank])


def _are_same(first: Sequence[Sequence[Quantity]], second: Sequence[Sequence[Quantity]]) -> bool:
    return all(all(map(are_equal, *lists)) for lists in zip(first, second, strict=True))


def _before_copies(value: Value) -> Value:
    """The earliest value that is plainly equal to this one."""
    while True:
        match value.op:
            case bufferization.MaterializeInDestination() | linalg.Copy() as op if op.operands[0].type is value.type:
                value = op.operands[0]
            case scf.For() as loop if (slot := Slot(loop, value.index)).is_unchanged():
                value = slot.initial
            case _:
                return value
