"""What the ops that take offsets, sizes and strides have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from pyopt.ir import DYNAMIC, Shape, Value
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, require_mixed, static_part
from pyopt.support.diagnostics import require

WINDOW_SYNTAX: Final = """
    `` custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
"""


class Window(NamedTuple):
    """A box within a tensor or a buffer."""

    offsets: Sequence[Mixed]
    sizes: Sequence[Mixed]
    strides: Sequence[Mixed]

    @staticmethod
    def at(offsets: Sequence[Mixed], sizes: Sequence[Mixed]) -> Window:
        return Window(offsets, sizes, [1] * len(sizes))

    @staticmethod
    def at_origin(sizes: Sequence[Mixed]) -> Window:
        return Window.at([0] * len(sizes), sizes)

    @property
    def shape(self) -> Shape:
        return static_part(self.sizes)

    def fields(self) -> dict[str, Any]:
        """As keywords for the constructor of a `Windowed` op."""
        lists = self._asdict().items()
        return {name: dynamic_part(items) for name, items in lists} | {
            f"static_{name}": static_part(items) for name, items in lists
        }


class Windowed:
    """An op with these six fields."""

    offsets: Sequence[Value]
    sizes: Sequence[Value]
    strides: Sequence[Value]
    static_offsets: Sequence[int]
    static_sizes: Sequence[int]
    static_strides: Sequence[int]

    @property
    def window(self) -> Window:
        return Window(
            mix(self.static_offsets, self.offsets),
            mix(self.static_sizes, self.sizes),
            mix(self.static_strides, self.strides),
        )

    def verify_window(self, rank: int, offset_count: int | None = None) -> None:
        require_mixed("offset", self.static_offsets, self.offsets, rank if offset_count is None else offset_count)
        require_mixed("size", self.static_sizes, self.sizes, rank)
        require_mixed("stride", self.static_strides, self.strides, rank)
        for what, numbers in ("offsets", self.static_offsets), ("sizes", self.static_sizes):
            for number in numbers:
                require(number >= 0 or number == DYNAMIC, "expected {} to be non-negative, but got {}", what, number)

    def verify_in_bounds(self, shape: Shape) -> None:
        rows = zip(shape, self.static_offsets, self.static_sizes, self.static_strides, strict=True)
        for k, (extent, offset, size, stride) in enumerate(rows):
            if DYNAMIC in (extent, offset):
                continue
            require(offset < extent, "offset {} is out-of-bounds: {} >= {}", k, offset, extent)
            if DYNAMIC not in (size, stride):
                last = offset + (size - 1) * stride
                require(last < extent, "slice along dimension {} runs out-of-bounds: {} >= {}", k, last, extent)


def dropped_dims(full: Sequence[int], reduced: Sequence[int]) -> list[int] | None:
    """The unit dimensions whose removal turns one shape into the other, if there are such."""
    dropped, kept = [], 0
    for k, size in enumerate(full):
        if kept < len(reduced) and size == reduced[kept]:
            kept += 1
        elif size == 1:
            dropped.append(k)
        else:
            return None
    return dropped if kept == len(reduced) else None
