"""Changing which values a loop carries."""

from __future__ import annotations

from collections.abc import Collection

from pyopt.dialects import affine, scf
from pyopt.interfaces.loops import CountedLoop, Slot
from pyopt.ir import Builder, Value
from pyopt.transforms.generic.regions import keep_operands


def add_slot(b: Builder, loop: CountedLoop, initial: Value) -> Slot:
    """Make the loop carry one more value. Until it is given another to yield, it passes the value on."""
    body = loop.body.entry
    if isinstance(loop, affine.For):
        loop.inits = (*loop.inits, initial)  # It keeps count of its groups of operands.
        b.modified(loop)
    else:
        b.set_operands(loop, (*loop.operands, initial))
    b.set_operands(body.terminator, (*loop.yielded, body.add_argument(initial.type, initial.loc)))
    return Slot(loop, b.add_result(loop, initial.type).index)


def drop_slots(b: Builder, loop: scf.For, positions: Collection[int]) -> None:
    """Their arguments and results must have no uses that stay."""
    kept, body = [k not in positions for k in range(len(loop.results))], loop.body.entry
    keep_operands(b, body.terminator, kept)
    keep_operands(b, loop, kept)
    b.keep_arguments(body, [True, *kept])
    b.keep_results(loop, kept)
