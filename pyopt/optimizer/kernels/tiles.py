"""The register tile: the totals that the innermost loop of a product keeps."""

from __future__ import annotations

from typing import Final, NamedTuple

from pyopt.ir import Type
from pyopt.optimizer.kernels.loops import shares
from pyopt.optimizer.targets import Target
from pyopt.support.integers import ceil_div

_LATENCY: Final = 4
_MOST_ROWS: Final = 8
"""Each may need a register for its address."""
_MOST_VECTORS: Final = 8


class Tile(NamedTuple):
    rows: int
    vectors: int
    lanes: int

    @property
    def columns(self) -> int:
        return self.vectors * self.lanes

    def cycles(self, rows: int, columns: int) -> float:
        """For one step of the reduction over a whole matrix."""
        panels, rest = divmod(ceil_div(columns, self.lanes), self.vectors)
        widths = [(panels, self.vectors), (1 if rest else 0, rest)]
        return sum(m * n * _cycles(height, width) for m, height in shares(rows, self.rows) for n, width in widths)

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


def choose_tile(target: Target, element: Type, rows: int, columns: int) -> Tile:
    """Besides the totals, the registers hold one row of the right factor and one element of the left."""
    tiles = [
        Tile(min((target.registers - 1) // vectors - 1, _MOST_ROWS, rows), vectors, target.lanes(element))
        for vectors in range(1, min(_MOST_VECTORS, (target.registers - 1) // 2) + 1)
    ]
    return min(tiles, key=lambda tile: tile.cycles(rows, columns))


def _cycles(rows: int, vectors: int) -> float:
    """A core starts two multiplications and two loads in a cycle. Of equals, the tile that streams less is faster."""
    return max(rows * vectors / 2, (rows + vectors) / 2, _LATENCY) + 0.2 * vectors + 0.02 * rows
