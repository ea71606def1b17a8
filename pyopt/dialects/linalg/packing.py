"""Ops that cut a tensor into tiles, and put it together again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyopt import ir
from pyopt.dialects.linalg.layout import inverse_permutation
from pyopt.folding.elementwise import fold_splat
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import DYNAMIC, Shape, Value, constant_int, splat_of
from pyopt.opdef import (
    I64_ARRAY,
    INDEX,
    TENSOR,
    FoldResult,
    NoMemoryEffect,
    Op,
    operand,
    operands,
    output,
    prop,
    same_as,
)
from pyopt.shapes.mixed import DynamicIndexList, Mixed, mix, require_mixed
from pyopt.support.diagnostics import require
from pyopt.support.integers import ceil_div

_TILING_SYNTAX = """
    (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)
"""


class Relayout(Op, DestinationStyle, Speculatable, traits=(NoMemoryEffect,)):
    """A packed tensor has the dimensions of the unpacked one, counted in tiles and reordered, then those of a tile."""

    source: Value = operand(TENSOR)
    dest: Value = operand(TENSOR)
    inner_dims_pos: Sequence[int] = prop(I64_ARRAY)
    static_inner_tiles: Sequence[int] = prop(I64_ARRAY)
    outer_dims_perm: Sequence[int] = prop(I64_ARRAY, default=(), implied=True, kw_only=True)
    result: Value = output(same_as("dest"))

    if TYPE_CHECKING:  # Each op declares it, as its last operands.
        inner_tiles: Sequence[Value] = operands(INDEX, default=(), kw_only=True)

    directives = (DynamicIndexList,)

    absorbs_casts = False

    @property
    def unpacked(self) -> Value:
        raise NotImplementedError

    @property
    def packed(self) -> Value:
        raise NotImplementedError

    @property
    def tiles(self) -> list[Mixed]:
        """The size of a tile along each of `inner_dims_pos`."""
        return mix(self.static_inner_tiles, self.inner_tiles)

    @property
    def outer_order(self) -> Sequence[int]:
        """The dimension of the unpacked tensor that each outer dimension runs over."""
        return self.outer_dims_perm or tuple(range(self.unpacked.rank))

    @property
    def tile_counts(self) -> Shape:
        """The outer sizes of the packed tensor, in the order of the unpacked one."""
        return tuple(self.packed.shape[dim] for dim in inverse_permutation(self.outer_order))

    @property
    def tile_shape(self) -> Shape:
        return self.packed.shape[self.unpacked.rank :]

    def packed_shape(self, shape: Shape) -> Shape:
        """What this op's tiles make of a shape."""
        counts = list(shape)
        for dim, tile in zip(self.inner_dims_pos, self.static_inner_tiles, strict=True):
            counts[dim] = DYNAMIC if DYNAMIC in (shape[dim], tile) else ceil_div(shape[dim], tile)
        return (*(counts[dim] for dim in self.outer_order), *self.static_inner_tiles)

    def is_speculatable(self) -> bool:
        return self.source.type.is_static and self.dest.type.is_static

    def verify_signature(self) -> None:
        rank, dims, tiles = self.unpacked.rank, self.inner_dims_pos, self.static_inner_tiles
        require(len(set(dims) & set(range(rank))) == len(dims), "invalid inner_dims_pos vector")
        require(sorted(self.outer_order) == list(range(rank)), "outer_dims_perm must be a permutation or empty")
        require_mixed("inner_tiles", tiles, self.inner_tiles, len(dims))
        require(0 not in tiles, "invalid zero tile factor")
        require(
            self.packed.rank == rank + len(tiles),
            "packed rank != (unpacked rank + num tiling factors), got {} != {}",
            self.packed.rank,
            rank + len(tiles),
        )
        require(
            self.tile_shape == tiles,
            "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type",
        )
        wanted = ir.TensorType(self.packed_shape(self.unpacked.shape), self.packed.element)
        fits = ir.shapes_agree(wanted.shape, self.packed.shape)
        require(fits, "expected '{}' for the packed domain value, got '{}'", wanted, self.packed.type)

    def verify(self) -> None:
        require(0 not in map(constant_int, self.tiles), "invalid zero tile factor")

    def fold(self) -> FoldResult:
        return fold_splat(self.source, self.result.type) if self.source.element is self.dest.element else None


class Pack(Relayout, name="linalg.pack"):
    """Cuts some dimensions into tiles. Without a padding value, the tiles must divide them exactly."""

    padding_value: Value | None = operand(default=None, kw_only=True)
    inner_tiles: Sequence[Value] = operands(INDEX, default=(), kw_only=True)

    syntax = f"$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? {_TILING_SYNTAX}"
    result_names = ("pack",)

    @property
    def unpacked(self) -> Value:
        return self.source

    @property
    def packed(self) -> Value:
        return self.dest

    @property
    def has_partial_tiles(self) -> bool:
        """Whether the sizes that are known show that some tile needs padding."""
        for dim, tile in zip(self.inner_dims_pos, self.tiles, strict=True):
            size, divisor = self.source.shape[dim], constant_int(tile) or self.tile_counts[dim]
            if size != DYNAMIC and divisor > 0 and size % divisor:
                return True
        return False

    def verify(self) -> None:
        super().verify()
        if padding := self.padding_value:
            wanted = self.source.element
            require(padding.type is wanted, "expected padding_value has '{}' but got: '{}'", wanted, padding.type)
        else:
            require(
                not self.has_partial_tiles,
                "invalid tile factor or output size provided. "
                "Only full tiles are supported when padding_value is not set",
            )

    def fold(self) -> FoldResult:
        padding = self.padding_value
        is_uniform = padding is None or padding.constant is splat_of(self.source) is not None
        return super().fold() if is_uniform else None


class UnPack(Relayout, name="linalg.unpack"):
    """Puts tiles together again, and drops the padding that lies outside the destination."""

    inner_tiles: Sequence[Value] = operands(INDEX, default=(), kw_only=True)

    syntax = f"$source {_TILING_SYNTAX}"
    result_names = ("unpack",)

    @property
    def unpacked(self) -> Value:
        return self.dest

    @property
    def packed(self) -> Value:
        return self.source
