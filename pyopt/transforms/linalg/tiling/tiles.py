"""Builds one tile of any op that implements `Tiling`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pyopt import ir
from pyopt.dialects import memref, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.tiling import Tile, TileCode, Tiling
from pyopt.ir import Builder, Operation, Value, clone_region
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.shapes import window_in


def destinations_of(op: Operation, b: Builder) -> Sequence[Value]:
    """The tensor that each result is written into."""
    if not op.results:
        return ()
    return op.destinations if isinstance(op, DestinationStyle) else Tiling.required_of(op).new_destinations(b)


@contextmanager
def writing_into(op: Operation, destinations: Sequence[Value]) -> Iterator[Operation]:
    """A stand-in for the op, in no block, that has these destinations."""
    operands = list(op.operands)
    if isinstance(op, DestinationStyle) and op.results:
        positions = op.destination_positions
        operands[positions.start : positions.stop] = destinations
    stand_in = op.copy(operands, ir.types_of(op.results), map(clone_region, op.regions))
    try:
        yield stand_in
    finally:
        stand_in.erase()


def build_tile(op: Operation, b: Builder, tile: Tile) -> TileCode:
    tiling = Tiling.required_of(op)
    if code := tiling.build_tile(b, tile):
        return code
    assert isinstance(op, DestinationStyle)
    # Where `operand_windows` is a generator, each window is built just before its slice.
    pairs = zip(op.operands, tiling.operand_windows(b, tile), strict=True)
    parts = [slice_of(b, value, window) for value, window in pairs]
    result_types = [parts[k].type for k in op.destination_positions] if op.results else []
    tiled = b.insert(op.copy(parts, result_types, map(clone_region, op.regions)))
    tiling.shift(b, tiled, tile)
    return TileCode(tiled, tiled.results, [part for part in parts if part not in op.operands])


def place_tile(op: Operation, b: Builder, tile: Tile, destinations: Sequence[Value]) -> tuple[TileCode, list[Window]]:
    """Compute a tile from these destinations, and say where in them each of its results belongs."""
    with writing_into(op, destinations) as stand_in:
        code = build_tile(stand_in, b, tile)
    return code, result_windows(op, b, tile)


def result_windows(op: Operation, b: Builder, tile: Tile) -> list[Window]:
    if not op.results:
        return []
    tiling = Tiling.required_of(op)
    if (windows := tiling.result_windows(b, tile)) is not None:
        return list(windows)
    assert isinstance(op, DestinationStyle)
    of_operands = list(tiling.operand_windows(b, tile))
    return [of_operands[k] or Window.at_origin(tensor.sizes(b, op.operands[k])) for k in op.destination_positions]


def insert_results(
    b: Builder, results: Sequence[Value], destinations: Sequence[Value], windows: Sequence[Window]
) -> list[Value]:
    rows = zip(results, destinations, windows, strict=True)
    return [tensor.insert_slice(b, part, whole, window_in(b, whole, window)) for part, whole, window in rows]


def slice_of(b: Builder, value: Value, window: Window | None) -> Value:
    if window is None:
        return value
    window = window_in(b, value, window)
    if isinstance(value.type, ir.MemRefType):
        return memref.subview(b, value, window)
    assert isinstance(value.type, ir.TensorType)
    return tensor.extract_slice(b, value, window, value.type.with_shape(window.shape))
