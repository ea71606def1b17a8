"""Whether an op may touch the elements that a transfer on a buffer does."""

from __future__ import annotations

from pyopt.analysis.aliases import Aliases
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


def _ends_before(first: Transfer, second: Transfer) -> bool:
    """Along some dimension."""
    return any(
        not extent.is_scalable and is_never_negative(_SECOND - _FIRST - extent.size, start, other)
        for extent, start, other in zip(first.extents, first.indices, second.indices, strict=True)
    )
