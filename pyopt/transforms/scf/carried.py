"""Changing which values a loop carries."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from pyopt.dialects import affine, scf, tensor
from pyopt.interfaces.loops import CountedLoop, Slot
from pyopt.ir import Builder, Operation, Type, Value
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


def unchanging_arguments(initial: Mapping[Value, Value], following: Mapping[Value, Value]) -> set[Value]:
    """The arguments of a loop that keep their initial value, even if they pass it among themselves.

    `following` says what each is given for the next iteration.
    """
    takers: dict[Value, list[Value]] = {}
    changing = []
    for argument, value in following.items():
        takers.setdefault(value, []).append(argument)
        if initial.get(value, value) is not initial[argument]:
            changing.append(argument)
    for argument in changing:
        changing += takers.pop(argument, ())
    return initial.keys() - changing


def sharpen(b: Builder, carried: Value, type: Type, users: Collection[Operation]) -> None:
    """Give a tensor a type that says more. These users go on seeing the old one, through a cast."""
    vague = carried.type
    b.set_type(carried, type)
    b.replace_uses(carried, b(tensor.Cast(carried, result_type=vague)), users)
