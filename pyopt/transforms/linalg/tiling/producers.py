"""Computes a slice of an op's result from slices of its operands, which is the one step of all fusion."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import affine, arith, scf, tensor
from pyopt.interfaces.tiling import Tile, TileCode, Tiling
from pyopt.ir import Builder, Operation, Value, constant_int
from pyopt.opdef import is_effect_free
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import dynamic_part
from pyopt.shapes.windows import Window, dropped_dims
from pyopt.transforms.linalg.tiling.tiles import build_tile, writing_into


def is_fusible(op: Operation) -> bool:
    """A fused op runs later, in pieces, and some of them more than once."""
    return Tiling.of(op) is not None and is_effect_free(op) and all(value.type.is_ranked for value in op.operands)


def compute_slice(
    b: Builder, part: tensor.ExtractSlice, result: Value, destinations: Sequence[Value] | None = None
) -> TileCode | NoMatch:
    """Build, before a slice, the one value that is this slice of a result. The caller replaces the slice.

    `destinations` stand in for those of the result's op.
    """
    op = result.op
    if op is None or not is_fusible(op):
        return NoMatch("its producer cannot be tiled")
    b.move_before(part)
    if destinations is None:
        code = tile_of_result(b, result, part.window)
    else:
        with writing_into(op, destinations) as stand_in:
            code = tile_of_result(b, stand_in.results[result.index], part.window)
    if isinstance(code, NoMatch):
        return code
    return code._replace(results=[_with_type_of(b, code.results[0], part)])


def tile_of_result(b: Builder, result: Value, window: Window) -> TileCode | NoMatch:
    """Compute only a window of an op's result."""
    op, tiling = result.op, Tiling.of(result.op)
    if op is None or tiling is None:
        return NoMatch("its producer cannot be tiled")
    if any(constant_int(stride) != 1 for stride in window.strides) or 0 in map(constant_int, window.sizes):
        return NoMatch("the window has a stride, or is empty")
    tile = tiling.tile_for_result(b, result.index, window)
    if tile is None:
        return NoMatch("no tile of its producer gives just that window")
    # Any offset but 0 counts as a tile of unknown size, since it need not be a multiple of the size.
    sizes = [0 if offset == 0 else result for offset in tile.offsets]
    if objection := tiling.objection(sizes):
        return NoMatch("{}", objection)
    clamped = [size for size in dynamic_part(window.sizes) if size.defined_by(affine.Max)]
    if clamped and not tiling.allows_empty_tiles():
        return _unless_empty(b, result, tile, window, clamped)
    code = build_tile(op, b, tile)
    return code._replace(results=[code.results[result.index]])


def _unless_empty(b: Builder, result: Value, tile: Tile, window: Window, sizes: Sequence[Value]) -> TileCode:
    """For the window of a thread that may have nothing to do."""
    built: list[TileCode] = []
    type = tensor.reshaped(result.type, window.shape)

    def nothing() -> Sequence[Value]:
        return [tensor.cast(b, tensor.empty(b, window.sizes, result.element), type)]

    def compute() -> Sequence[Value]:
        assert result.op
        built.append(build_tile(result.op, b, tile))
        return [tensor.cast(b, built[0].results[result.index], type)]

    results = scf.if_(b, are_positive(b, sizes), compute, nothing)
    return built[0]._replace(results=results)


def are_positive(b: Builder, sizes: Sequence[Value]) -> Value:
    least = sizes[0]
    for size in sizes[1:]:
        least = b(arith.MinSI(least, size))
    return b(arith.CmpI(arith.IntPredicate.SGT, least, arith.constant(b, 0)))


def _with_type_of(b: Builder, value: Value, part: tensor.ExtractSlice) -> Value:
    """Less the dimensions that the slice drops, and with the sizes that it knows."""
    if dropped_dims(part.static_sizes, part.result.shape):
        full = tensor.cast(b, value, tensor.reshaped(value.type, part.static_sizes))
        return tensor.extract_slice(b, full, Window.at_origin(tensor.sizes(b, full)), part.result.type)
    return tensor.cast(b, value, part.result.type)
