"""Cutting a tensor into tiles, and putting it together again."""

from __future__ import annotations

from typing import Final, NamedTuple

import numpy as np

from pyopt.dialects import linalg
from pyopt.interp.data import Data
from pyopt.interp.faults import Misfit, expect
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.rules import expect_same_shapes
from pyopt.interp.tensor import padded, reshaped
from pyopt.ir import Shape


class _Tiling(NamedTuple):
    tiles: list[int]
    """For each dimension of the unpacked tensor; 1 where it is not cut."""

    counts: list[int]
    order: list[int]
    """From the axes (count, tile, count, tile, ...) to those of the packed tensor, and then the tiles of 1."""

    @staticmethod
    def of(op: linalg.Relayout, frame: Frame) -> _Tiling:
        shape, cut = frame.shape(op.unpacked), dict(zip(op.inner_dims_pos, frame.integers(op.tiles), strict=True))
        expect(min(cut.values(), default=1) > 0, "needs positive tile sizes, but has {}", list(cut.values()))
        tiles = [cut.get(dim, 1) for dim in range(len(shape))]
        counts = [-(-size // tile) for size, tile in zip(shape, tiles, strict=True)]
        expect_same_shapes(frame.shape(op.packed), (*(counts[dim] for dim in op.outer_order), *cut.values()))
        inner = [*cut, *(dim for dim in range(len(shape)) if dim not in cut)]
        return _Tiling(tiles, counts, [*(2 * dim for dim in op.outer_order), *(2 * dim + 1 for dim in inner)])

    @property
    def split_shape(self) -> Shape:
        return tuple(size for pair in zip(self.counts, self.tiles, strict=True) for size in pair)

    @property
    def padded_shape(self) -> Shape:
        return tuple(count * tile for count, tile in zip(self.counts, self.tiles, strict=True))


def _pack(op: linalg.Pack, frame: Frame) -> Data:
    source, tiling = frame[op.source], _Tiling.of(op, frame)
    if source.shape != tiling.padded_shape:
        pairs = list(zip(source.shape, tiling.padded_shape, strict=True))
        if op.padding_value is None:
            raise Misfit("has partial tiles and no padding value", pairs)
        source = padded(source, [0] * len(pairs), [whole - size for size, whole in pairs], frame[op.padding_value])
    tiles = reshaped(source, tiling.split_shape).moved(lambda array: array.transpose(tiling.order))
    return reshaped(tiles, frame.shape(op.dest))


def _unpack(op: linalg.UnPack, frame: Frame) -> Data:
    tiling = _Tiling.of(op, frame)
    tiles = reshaped(frame[op.source], [tiling.split_shape[axis] for axis in tiling.order])
    whole = reshaped(tiles.moved(lambda array: array.transpose(np.argsort(tiling.order))), tiling.padded_shape)
    return whole[*map(slice, frame.shape(op.dest)), ...]


RULES: Final[Rules] = {linalg.Pack: _pack, linalg.UnPack: _unpack}
