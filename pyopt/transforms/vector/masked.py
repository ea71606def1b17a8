"""Patterns on ops that `vector.mask` may hold, and the removal of that mask from the ops that have one of their own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Final

from pyopt.dialects import arith, vector
from pyopt.ir import Builder, Operation
from pyopt.rewrite import IN_PLACE, NoMatch, Pattern, Rewrite, pattern


def masked_pattern(function: Callable[..., Rewrite]) -> Pattern:
    """Make a pattern of `function(op, builder, mask)`. If there is a mask, the result replaces the `vector.mask`."""

    @wraps(function)
    def rewrite(op: Operation, b: Builder, **options: Any) -> Rewrite:
        masking = op.parent
        if not isinstance(masking, vector.Mask):
            return function(op, b, None, **options)
        if masking.passthru:
            return NoMatch("its vector.mask has a passthru")
        b.move_before(masking)
        outcome = function(op, b, masking.mask, **options)
        if not isinstance(outcome, Sequence):
            return outcome
        b.replace(masking, outcome)
        return IN_PLACE

    return Pattern(function.__name__, pattern(function).roots, rewrite)


@pattern
def mask_into_transfer(op: vector.Mask, b: Builder) -> Rewrite:
    transfer = op.masked
    if not isinstance(transfer, vector.TransferRead | vector.TransferWrite):
        return NoMatch("it does not hold a transfer")
    if op.passthru and transfer.axes != sorted(axis for axis in transfer.axes if axis is not None):
        return NoMatch("the lanes of its passthru are not those of its mask")
    mask = b(arith.AndI(op.mask, transfer.mask)) if transfer.mask else op.mask
    copy = b.clone(transfer)
    copy.mask = mask
    return [vector.where(b, op.mask, copy.results[0], op.passthru)] if op.passthru else copy.results


@pattern
def mask_into_gather(op: vector.Mask, b: Builder) -> Rewrite:
    if not isinstance(gather := op.masked, vector.Gather):
        return NoMatch("it does not hold a vector.gather")
    if vector.uniform_truth(gather.mask):
        return [b(vector.Gather(gather.base, gather.offsets, gather.indices, op.mask, op.passthru or gather.pass_thru))]
    mask = b(arith.AndI(op.mask, gather.mask))
    lanes = b(vector.Gather(gather.base, gather.offsets, gather.indices, mask, gather.pass_thru))
    return [vector.where(b, op.mask, lanes, op.passthru) if op.passthru else lanes]


MASKED_ACCESSES: Final = (mask_into_transfer, mask_into_gather)
