"""What an op must say about itself to be tiled, or fused into the tiles of another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from pyopt.interfaces.base import Interface
from pyopt.ir import Builder, Operation
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window


class IteratorType(Enum):
    PARALLEL = "parallel"
    REDUCTION = "reduction"


class Tile(NamedTuple):
    """An offset and a size in each of an op's loops."""

    offsets: Sequence[Mixed]
    sizes: Sequence[Mixed]


class Tiling(Interface):
    """An op that does the same on slices of its operands. It is `DestinationStyle`, and its destinations come last."""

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

    def operand_windows(self, b: Builder, tile: Tile) -> Iterable[Window | None]:
        """The part of each operand that a tile touches. None stands for an input that is used whole."""
        raise NotImplementedError

    def result_windows(self, b: Builder, tile: Tile) -> Iterable[Window] | None:
        """Where each result of a tile belongs. None means in the window of its destination."""
        return None

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile | None:
        """The tile that computes all of this window of a result, and no more of it, if there is one."""
        return None

    def shift(self, b: Builder, tiled: Operation, tile: Tile) -> None:
        """Tell the op that computes a tile where that tile is, if it needs to know."""
