"""Whether an op may touch the elements that a transfer on a buffer does."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from pyopt.analysis.aliases import Aliases, AliasIndex
from pyopt.analysis.bounds import is_never_negative
from pyopt.dialects import vector
from pyopt.ir import Operation, affine_symbols
from pyopt.opdef import Access, NoMemoryEffect, own_effects

Transfer = vector.TransferRead | vector.TransferWrite

_FIRST, _SECOND = affine_symbols(2)


def may_touch(op: Operation, access: Access, transfer: Transfer, aliases: Aliases) -> bool:
    """In one of these ways, and leaving aside the ops inside it."""
    if op.has(NoMemoryEffect):
        return False
    if (
        isinstance(op, Transfer)
        and op.base is transfer.base
        and (_ends_before(op, transfer) or _ends_before(transfer, op))
    ):
        return False
    return any(
        effect.access & access and (effect.value is None or aliases.may_alias(effect.value, transfer.base))
        for effect in own_effects(op)
    )


class Accesses:
    """The ops inside one that touch memory, of which those that concern a buffer are found without the rest."""

    def __init__(self, root: Operation, aliases: Aliases) -> None:
        self._aliases = aliases
        effects = [(op, each.value) for op in root.walk() if not op.has(NoMemoryEffect) for each in own_effects(op)]
        self._anywhere = [op for op, buffer in effects if buffer is None]
        self._placed = [op for op, buffer in effects if buffer]
        self._index = AliasIndex(aliases, (buffer for _, buffer in effects if buffer))

    def touching(self, access: Access, transfer: Transfer) -> Iterator[Operation]:
        near = (self._placed[k] for k in self._index.aliases_of(transfer.base))
        return (op for op in chain(self._anywhere, near) if may_touch(op, access, transfer, self._aliases))


def _ends_before(first: Transfer, second: Transfer) -> bool:
    """Along some dimension."""
    return any(
        not extent.is_scalable and is_never_negative(_SECOND - _FIRST - extent.size, start, other)
        for extent, start, other in zip(first.extents, first.indices, second.indices, strict=True)
    )
