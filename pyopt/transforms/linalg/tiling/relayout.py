"""How `linalg.pack` and `linalg.unpack` are tiled. Each loops over its result, less the dimensions of an inner tile."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import are_equal, largest
from pyopt.dialects import affine, arith, linalg, tensor
from pyopt.interfaces.base import Model
from pyopt.interfaces.tiling import IteratorType, Tile, TileCode, Tiling
from pyopt.ir import AffineExpr, Builder, Value, constant_int
from pyopt.rewrite import build_folded
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.tiling.coverage import is_multiple

_D0, _D1 = ir.affine_dims(2)
(_S0,) = ir.affine_symbols(1)


class _RelayoutTiling(Model[linalg.Relayout], Tiling):
    def iterator_types(self) -> Sequence[IteratorType]:
        return [IteratorType.PARALLEL] * self.op.unpacked.rank

    def extents(self, b: Builder) -> list[Mixed]:
        return tensor.sizes(b, self.op.dest)[: self.op.unpacked.rank]

    def objection(self, sizes: Sequence[Mixed]) -> str | None:
        return "it has no elements" if 0 in self.op.source.shape + self.op.dest.shape else None

    def result_loops(self, position: int) -> range:
        return range(self.op.unpacked.rank)

    @property
    def _inner_tiles(self) -> dict[int, Mixed]:
        return dict(zip(self.op.inner_dims_pos, self.op.tiles, strict=True))


class PackTiling(_RelayoutTiling):
    op: linalg.Pack

    def allows_empty_tiles(self) -> bool:
        return self.op.padding_value is None

    def operand_windows(self, b: Builder, tile: Tile) -> Iterator[Window | None]:
        yield self._source_window(b, tile)
        yield from self.result_windows(b, tile)
        yield from [None] * (len(self.op.operands) - 2)

    def _source_window(self, b: Builder, tile: Tile) -> Window:
        extents, inner_tiles = tensor.sizes(b, self.op.source), self._inner_tiles
        offsets, sizes = [], []
        for dim, loop in enumerate(linalg.inverse_permutation(self.op.outer_order)):
            offset, size = tile.offsets[loop], tile.sizes[loop]
            if dim in inner_tiles:
                offset, size = (affine.apply(b, _D0 * _S0, [each], [inner_tiles[dim]]) for each in (offset, size))
            if self.op.padding_value:
                size = affine.minimum(b, [_D0, _D1], [size, affine.apply(b, _D0 - _D1, [extents[dim], offset])])
            offsets.append(offset)
            sizes.append(size)
        return Window.at(offsets, sizes)

    def result_windows(self, b: Builder, tile: Tile) -> list[Window]:
        inner = tensor.sizes(b, self.op.dest)[self.op.source.rank :]
        return [Window.at([*tile.offsets, *[0] * len(inner)], [*tile.sizes, *inner])]

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile | None:
        rank = self.op.source.rank
        for offset, size, whole in zip(window.offsets[rank:], window.sizes[rank:], self.op.tiles, strict=True):
            if constant_int(offset) != 0 or not are_equal(size, whole):
                return None
        return Tile(window.offsets[:rank], window.sizes[:rank])


class _Run(NamedTuple):
    """The inner tiles that a tile of an unpacked tensor touches, in one dimension."""

    first: Mixed
    number: Mixed
    skipped: Mixed
    """How many of their elements come before the tile."""
    length: Mixed
    """How many of their elements are unpacked."""
    is_exact: bool = True


class UnPackTiling(_RelayoutTiling):
    def result_windows(self, b: Builder, tile: Tile) -> list[Window]:
        return [Window.at(*tile)]

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile:
        return Tile(window.offsets, window.sizes)

    def build_tile(self, b: Builder, tile: Tile) -> TileCode:
        """A tile that begins or ends within an inner tile is cut out of a larger one."""
        op, inner_tiles = self.op, self._inner_tiles
        runs = [
            _run(b, offset, size, inner_tiles[dim]) if dim in inner_tiles else _Run(offset, size, 0, size)
            for dim, (offset, size) in enumerate(zip(*tile, strict=True))
        ]
        outer = [runs[dim] for dim in op.outer_order]
        offsets = [*(run.first for run in outer), *[0] * len(op.tiles)]
        source = tensor.extract_slice(b, op.source, Window.at(offsets, [*(run.number for run in outer), *op.tiles]))
        is_exact = all(run.is_exact for run in runs)
        if is_exact:
            dest = tensor.extract_slice(b, op.dest, Window.at(*tile))
        else:
            dest = tensor.empty(b, [run.length for run in runs], op.dest.element)
        tiled = b.insert(op.copy([source, dest, *op.inner_tiles], [dest.type]))
        if is_exact:
            return TileCode(tiled, tiled.results, [source, dest])
        wanted = Window.at([run.skipped for run in runs], tile.sizes)
        return TileCode(tiled, [tensor.extract_slice(b, tiled.result, wanted)], [source])


def _run(b: Builder, offset: Mixed, size: Mixed, inner: Mixed) -> _Run:
    known, bound = constant_int(inner), largest(size)
    if known and bound is not None and bound % known == 0 and is_multiple(offset, known):
        first = affine.apply(b, _D0 // known, [offset])
        return _Run(first, 1 if bound == known else affine.apply(b, _D0.ceildiv(known), [size]), 0, size)
    start, divisor = arith.as_value(b, offset), arith.as_value(b, inner)
    first, skipped = (_unfolded(b, expr, start, divisor) for expr in (_D0 // _S0, _D0 % _S0))
    end = affine.apply(b, _D0 - 1, [affine.apply(b, _D0 + _D1, [offset, size])])
    last = _unfolded(b, _D0 // _S0, arith.as_value(b, end), divisor)
    number = affine.apply(b, _D0 + 1, [affine.apply(b, _D0 - _D1, [last, first])])
    length = build_folded(b, arith.MulI(arith.as_value(b, number), arith.as_value(b, inner)))
    return _Run(first, number, skipped, length, is_exact=False)


def _unfolded(b: Builder, expr: AffineExpr, dividend: Value, divisor: Value) -> Value:
    formula = affine.Formula.of_mixed([expr], [dividend], [divisor]).composed()
    return b(affine.Apply(formula.map, formula.operands))
