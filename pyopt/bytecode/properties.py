"""An op's properties, whose encoding follows from its fields: attributes by name, native ones, then segment sizes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, combinations_with_replacement
from typing import Any, Final, NamedTuple

from pyopt import ir
from pyopt.bytecode.cursor import Cursor, Damage
from pyopt.bytecode.emitter import Emitter
from pyopt.bytecode.encoding import Version
from pyopt.bytecode.fields import Lookup
from pyopt.ir import Attribute, Attributes
from pyopt.opdef import ATTRIBUTE, I32_ARRAY, SEGMENT_SIZES, AttributeKind, Encoding, Kind, Schema, segment_sizes
from pyopt.support.memo import memoized

_NATIVE: Final = ("byte", "number")
_MOST_DROPPABLE: Final = 10  # Each doubles the ways to read them.
_MOST_ADDED: Final = 2
_NOTHING: Final = AttributeKind("absent", Attribute, lambda _: False)
"""A property that pyopt does not know can be passed over only where it is absent."""


class Slot(NamedTuple):
    key: str
    encoding: Encoding
    kind: Kind[Any] = ATTRIBUTE
    default: Attribute | None = None


class Layout(NamedTuple):
    slots: Sequence[Slot]
    segment_count: int = 0
    """How many sizes are packed behind the slots."""


@memoized
def layout_of(schema: Schema, version: int) -> Layout:
    slots = [Slot(key, field.encoding, field.kind, field.default_attribute) for key, field in schema.props.items()]
    is_packed = version >= Version.PACKED_SEGMENT_SIZES
    if schema.has_segments and not is_packed:
        slots.append(Slot(SEGMENT_SIZES, "required", I32_ARRAY))
    attributes = sorted((slot for slot in slots if slot.encoding not in _NATIVE), key=lambda slot: slot.key)
    native = [slot for slot in slots if slot.encoding in _NATIVE]
    return Layout([*attributes, *native], len(schema.operands) if schema.has_segments and is_packed else 0)


def write_properties(out: Emitter, layout: Layout, props: Attributes, number: Callable[[Attribute], int]) -> None:
    for key, encoding, kind, default in layout.slots:
        value = props.get(key)
        if encoding == "optional":
            out.flagged(number(value) if value else 0, value is not None)
        elif encoding == "byte":
            out.byte(value is not None and kind.decode(value))
        elif encoding == "number":
            value = value or default
            assert isinstance(value, ir.IntegerAttr)
            out.number(value.bits)
        else:
            value = value or default
            assert value
            out.number(number(value))
    if layout.segment_count:
        sizes = props[SEGMENT_SIZES]
        assert isinstance(sizes, ir.DenseArrayAttr)
        out.flagged(len(sizes.values), False)
        for size in sizes.values:
            out.number(size)


def read_properties(cursor: Cursor, layout: Layout, lookup: Lookup) -> dict[str, Attribute] | None:
    """None if the bytes do not fit the layout, as when another release has written them."""
    start = cursor.position
    try:
        read = {slot.key: _read_slot(cursor, slot, lookup) for slot in layout.slots}
        props = {key: value for key, value in read.items() if value}
        if layout.segment_count:
            props[SEGMENT_SIZES] = _read_segment_sizes(cursor, layout.segment_count)
    except Damage as damage:
        if not start <= damage.offset <= cursor.end:  # It lies in an attribute.
            raise
        return None
    fits = all(slot.kind.accepts(props[slot.key]) for slot in layout.slots if slot.key in props)
    return props if fits and not cursor.left else None


def _read_slot(cursor: Cursor, slot: Slot, lookup: Lookup) -> Attribute | None:
    if slot.encoding == "required":
        return lookup.attribute(cursor)
    if slot.encoding == "optional":
        index, is_present = cursor.flagged()
        if index and not is_present:
            raise cursor.damage("an absent property has a number")
        return lookup.attribute(cursor, index) if is_present else None
    if slot.encoding == "byte":
        return slot.kind.encode(bool(cursor.byte()))
    assert isinstance(slot.default, ir.IntegerAttr)
    return ir.IntegerAttr(cursor.number(), slot.default.type)


def _read_segment_sizes(cursor: Cursor, count: int) -> Attribute:
    """All of them, or those that are not 0, each with its position in the low bits."""
    given, is_sparse = cursor.flagged()
    if given > count:
        raise cursor.damage("an op has too many groups of operands")
    sizes = [0] * count
    position_bits = min(cursor.number(), 8) if is_sparse and given else 0
    for k in range(given):
        size, position = divmod(cursor.number(), 1 << position_bits) if is_sparse else (cursor.number(), k)
        if position >= count or size >> 31:
            raise cursor.damage("a group of operands is out of range")
        sizes[position] = size
    return segment_sizes(*sizes)


def read_from_other_release(cursor: Cursor, layout: Layout, lookup: Lookup) -> dict[str, Attribute] | None:
    """An earlier release lacks some optional properties, and a later one has more. All ways to read them must agree."""
    if sum(slot.encoding != "required" for slot in layout.slots) > _MOST_DROPPABLE:
        return None
    readings: list[dict[str, Attribute]] = []
    for slots in chain(_with_fewer(layout.slots), _with_more(layout.slots)):
        props = read_properties(cursor.copy(), layout._replace(slots=slots), lookup)
        if props is not None and props not in readings:
            readings.append(props)
    return readings[0] if len(readings) == 1 else None


def _with_fewer(slots: Sequence[Slot]) -> Iterator[Sequence[Slot]]:
    droppable = [slot for slot in slots if slot.encoding != "required"]
    for count in range(1, len(droppable) + 1):
        for dropped in combinations(droppable, count):
            yield [slot for slot in slots if slot not in dropped]


def _with_more(slots: Sequence[Slot]) -> Iterator[Sequence[Slot]]:
    for count in range(1, _MOST_ADDED + 1):
        for places in combinations_with_replacement(range(len(slots) + 1), count):
            longer = list(slots)
            for place in reversed(places):
                longer.insert(place, Slot(f"added {len(longer)}", "optional", _NOTHING))
            yield longer
