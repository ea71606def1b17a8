"""What an op must say about itself to be tiled, or fused into the tiles of another."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from pyopt.interfaces.base import Interface
from pyopt.ir import Builder, Operation, Value
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window


class IteratorType(Enum):
    PARALLEL = "parallel"
    REDUCTION = "reduction"


class Tile(NamedTuple):
    """An offset and a size in each of an op's loops."""

    offsets: Sequence[Mixed]
    sizes: Sequence[Mixed]


class TileCode(NamedTuple):
    """The ops that compute one tile."""

    op: Operation
    """The one that does the work."""
    results: Sequence[Value]
    slices: Sequence[Value]
    """The parts of the operands that it takes, whose producers may be fused in turn."""


class Tiling(Interface):
    """An op whose results can be computed a part at a time, mostly by the same op on slices of its operands."""

    models = "pyopt.transforms.linalg.tiling.models"

    def iterator_types(self) -> Sequence[IteratorType]:
        """The kind of each of the op's loops."""
        raise NotImplementedError

    def extents(self, b: Builder) -> Sequence[Mixed]:
        """The trip count of each of the op's loops."""
        raise NotImplementedError

    def objection(self, sizes: Sequence[Mixed]) -> str | None:
        """Why these tile sizes would change the results. A size of 0, or none, leaves a loop whole."""
        return None

    def whole_loops(self) -> Collection[int]:
        """The loops that every tile spans, whatever size it is given."""
        return ()

    def allows_empty_tiles(self) -> bool:
        """Whether a tile of size 0, even one past the end of its loop, touches nothing."""
        return False

    def operand_windows(self, b: Builder, tile: Tile) -> Iterable[Window | None]:
        """The part of each operand that a tile touches. None stands for an input that is used whole."""
        raise NotImplementedError

    def result_windows(self, b: Builder, tile: Tile) -> Iterable[Window] | None:
        """Where each result of a tile belongs. None means in the window of its destination."""
        return None

    def result_loops(self, position: int) -> Collection[int] | None:
        """The loops whose tiles share out all of a result. Any other loop returns to the same elements.

        None if the tiles may overlap, or leave a part of the destination as it was.
        """
        return None

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile | None:
        """The tile that computes all of this window of a result, and no more of it, if there is one."""
        return None

    def shift(self, b: Builder, tiled: Operation, tile: Tile) -> None:
        """Tell the op that computes a tile where that tile is, if it needs to know."""

    def build_tile(self, b: Builder, tile: Tile) -> TileCode | None:
        """For an op whose tile is more than itself on `operand_windows`. It must give `result_windows` too."""
        return None

    def new_destinations(self, b: Builder) -> Sequence[Value]:
        """For an op that is not `DestinationStyle`: an empty tensor for each result."""
        raise NotImplementedError
