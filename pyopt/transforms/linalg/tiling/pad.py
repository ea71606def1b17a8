"""How `tensor.pad` is tiled: a window of a padded tensor is a window of the source, with a part of the padding."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import affine, arith, scf, tensor
from pyopt.interfaces.base import Model
from pyopt.interfaces.tiling import IteratorType, Tile, TileCode, Tiling
from pyopt.ir import Block, Builder, Region, Value, constant_int
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.shapes import padded_sizes

_D0, _D1 = ir.affine_dims(2)


class _Span(NamedTuple):
    """A tile in one dimension: padding, a part of the source, and padding again."""

    low: Mixed
    start: Mixed
    length: Mixed
    high: Mixed


class PadTiling(Model[tensor.Pad], Tiling):
    def iterator_types(self) -> Sequence[IteratorType]:
        return [IteratorType.PARALLEL] * self.op.source.rank

    def extents(self, b: Builder) -> list[Mixed]:
        return padded_sizes(b, self.op)

    def objection(self, sizes: Sequence[Mixed]) -> str | None:
        if any((constant_int(amount) or 0) < 0 for amount in (*self.op.mixed_low, *self.op.mixed_high)):
            return "its padding is negative"
        return "its source has no elements" if 0 in self.op.source.shape else None

    def allows_empty_tiles(self) -> bool:
        return True

    def new_destinations(self, b: Builder) -> list[Value]:
        empty = tensor.Empty(dynamic_part(padded_sizes(b, self.op)), result_type=self.op.result.type)
        return [b(empty)]

    def result_windows(self, b: Builder, tile: Tile) -> list[Window]:
        return [Window.at(*tile)]

    def result_loops(self, position: int) -> range:
        return range(self.op.source.rank)

    def tile_for_result(self, b: Builder, position: int, window: Window) -> Tile:
        return Tile(window.offsets, window.sizes)

    def build_tile(self, b: Builder, tile: Tile) -> TileCode:
        """A tile that misses the source takes no slice of it, which would be out of bounds."""
        spans = []
        misses: Value | None = None
        for dim, (offset, size) in enumerate(zip(*tile, strict=True)):
            low, high = self.op.mixed_low[dim], self.op.mixed_high[dim]
            extent = tensor.size(b, self.op.source, dim)
            if constant_int(low) == constant_int(high) == 0:
                spans.append(_Span(low, offset, size, high))
                continue
            low, start, length = _overlap(b, low, extent, offset, size)
            if length == 0:
                return self._only_padding(b, tile)
            is_empty = b(arith.CmpI(arith.IntPredicate.EQ, arith.as_value(b, length), arith.constant(b, 0)))
            misses = b(arith.OrI(is_empty, misses)) if misses else is_empty
            high = 0 if constant_int(high) == 0 else _less(b, _less(b, size, length), low)
            spans.append(_Span(low, start, length, high))
        if misses is None:
            return self._padded_slice(b, tile, spans)
        built = []

        def otherwise() -> Sequence[Value]:
            built.append(self._padded_slice(b, tile, spans))
            return built[0].results

        results = scf.if_(b, misses, lambda: self._only_padding(b, tile).results, otherwise)
        return built[0]._replace(results=results)

    def _only_padding(self, b: Builder, tile: Tile) -> TileCode:
        op = b.insert(tensor.Generate(dynamic_part(tile.sizes), result_type=self._type_of(tile)))
        self._build_region(b, op.body, tile)
        return TileCode(op, op.results, ())

    def _padded_slice(self, b: Builder, tile: Tile, spans: Sequence[_Span]) -> TileCode:
        window = Window.at([span.start for span in spans], [span.length for span in spans])
        part = tensor.extract_slice(b, self.op.source, window)
        low, high = [span.low for span in spans], [span.high for span in spans]
        static = static_part(low), static_part(high)
        type = ir.TensorType(tensor.padded_shape(part.shape, *static), part.element)
        op = tensor.Pad(part, dynamic_part(low), dynamic_part(high), *static, self.op.nofold, result_type=type)
        op.attrs = self.op.attrs
        self._build_region(b, b.insert(op).body, tile)
        return TileCode(op, [tensor.cast(b, op.result, self._type_of(tile))], [part])

    def _type_of(self, tile: Tile) -> ir.Type:
        return ir.TensorType(static_part(tile.sizes), self.op.result.element)

    def _build_region(self, b: Builder, region: Region, tile: Tile) -> None:
        """The padding may depend on its place in the whole result."""
        old = self.op.body.entry
        with b.at(region.append(Block(old.argument_types, b.loc))):
            indices = [
                arith.as_value(b, affine.apply(b, _D0 + _D1, [index, offset])) if argument.users else index
                for argument, index, offset in zip(old.arguments, b.block.arguments, tile.offsets, strict=True)
            ]
            b.insert(tensor.Yield(*b.clone_body(old, indices)))


def _overlap(b: Builder, low: Mixed, extent: Mixed, offset: Mixed, size: Mixed) -> tuple[Mixed, Mixed, Mixed]:
    """How much padding a tile begins with, and the start and the length of its part of the source."""
    if constant_int(low) == 0:
        start = _least(b, offset, extent)
        return 0, start, _least(b, _less(b, extent, start), size)
    before = _greatest(b, 0, _less(b, low, offset))
    start = _least(b, _greatest(b, _less(b, offset, low), 0), extent)
    length = _least(b, _less(b, extent, start), _less(b, size, before))
    return before, start, _greatest(b, length, 0)


def _less(b: Builder, first: Mixed, second: Mixed) -> Mixed:
    return affine.apply(b, _D0 - _D1, [first, second])


def _least(b: Builder, first: Mixed, second: Mixed) -> Mixed:
    return affine.minimum(b, [_D0, _D1], [first, second])


def _greatest(b: Builder, first: Mixed, second: Mixed) -> Mixed:
    return affine.maximum(b, [_D0, _D1], [first, second])
