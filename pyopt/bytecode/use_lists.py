"""The order of each value's uses, in which rewrites visit them. A file gives it where it is not that of the ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyopt.bytecode.cursor import Cursor, Damage
from pyopt.bytecode.emitter import Emitter
from pyopt.ir import Operation, Use, Value


class UseOrder(NamedTuple):
    places: Mapping[int, int]
    """For the k-th use from the end of the file, its place in a list that starts with the newest. By default, k."""

    offset: int


def read_use_orders(cursor: Cursor, value_count: int) -> dict[int, UseOrder]:
    """By the position of the value among an op's results or a block's arguments."""
    orders = {}
    for _ in range(cursor.count() if value_count > 1 else 1):
        position = cursor.entry(range(value_count), "value", None if value_count > 1 else 0)
        count, is_paired = cursor.flagged()
        numbers = [cursor.number() for _ in range(cursor.checked_count(count))]
        places = zip(numbers[::2], numbers[1::2], strict=False) if is_paired else enumerate(numbers)
        orders[position] = UseOrder(dict(places), cursor.position)
    return orders


def restore_use_orders(root: Operation, orders: Mapping[Value, UseOrder]) -> None:
    ranks = op_ranks(root) if orders else {}
    for value, (given, offset) in orders.items():
        uses = _last_first(value, ranks)
        places = [given.get(k, k) for k in range(len(uses))]
        if sorted(places) != list(range(len(uses))):
            raise Damage(offset, "the order of a value's uses is no permutation of them")
        oldest_first = sorted(zip(places, uses, strict=True), key=lambda pair: pair[0], reverse=True)
        value.users = {use.owner: value.users[use.owner] for _, use in oldest_first}


def op_ranks(root: Operation) -> dict[Operation, int]:
    return {op: k for k, op in enumerate(root.walk())}


def unusual_orders(values: Sequence[Value], ranks: Mapping[Operation, int]) -> dict[int, list[int]]:
    """The places of the uses of each value whose uses are not in the order of the ops."""
    orders = {}
    for position, value in enumerate(values):
        if len(value.users) > 1:
            places = {use: k for k, use in enumerate(reversed(value.uses()))}
            order = [places[use] for use in _last_first(value, ranks)]
            if order != sorted(order):
                orders[position] = order
    return orders


def write_use_orders(out: Emitter, value_count: int, orders: Mapping[int, Sequence[int]]) -> None:
    if value_count > 1:
        out.number(len(orders))
    for position, places in orders.items():
        if value_count > 1:
            out.number(position)
        out.flagged(len(places), False)
        for place in places:
            out.number(place)


def _last_first(value: Value, ranks: Mapping[Operation, int]) -> list[Use]:
    return sorted(value.uses(), key=lambda use: (ranks[use.owner], use.position), reverse=True)
