"""Builds the loops around the tiles of any op that has a `Tiler`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import affine, arith, memref, scf, tensor
from pyopt.dialects.shared.constants import constant_int
from pyopt.dialects.shared.destinations import DestinationStyle
from pyopt.dialects.shared.mixed import Mixed
from pyopt.dialects.shared.slices import Window
from pyopt.ir import Builder, Operation, Value, clone_region
from pyopt.rewrite import NoMatch
from pyopt.transforms.tensor_utilities import is_permutation
from pyopt.transforms.tiling.interface import Tiler
from pyopt.transforms.tiling.table import find_tiler


class Tiled(NamedTuple):
    op: Operation
    """The op that computes one tile."""
    loops: Sequence[scf.For]
    """Outermost first."""
    results: Sequence[Value]
    """What replaces the results of the original op."""


def tile(op: Operation, b: Builder, sizes: Sequence[Mixed], interchange: Sequence[int] = ()) -> Tiled | NoMatch:
    """Build a loop for each size that is not 0. `interchange` orders the op's loops, outermost first.

    Both lists may be shorter than the op has loops. The op itself stays, for the caller to replace.
    """
    if (tiler := find_tiler(op)) is None:
        return NoMatch("it cannot be tiled")
    if any(isinstance(size, int) and size < 0 for size in sizes):
        return NoMatch("a tile size is negative")
    if not all(value.type.is_ranked for value in op.operands):
        return NoMatch("an operand is unranked")
    if refusal := tiler.check(op, sizes):
        return refusal
    extents = tiler.extents(op, b)
    order = [*interchange, *range(len(interchange), len(extents))]
    if len(sizes) > len(extents):
        return NoMatch("too many tiles provided, expected at most {} found {}", len(extents), len(sizes))
    if len(order) != len(extents) or not is_permutation(order):
        return NoMatch("{} is not a permutation of its {} loops", list(interchange), len(extents))
    steps = {loop: sizes[loop] for loop in order if loop < len(sizes) and sizes[loop] != 0}
    if not steps:
        return Tiled(whole := b.clone(op), (), whole.results)
    return _build_nest(op, b, tiler, extents, steps)


def _build_nest(op: Operation, b: Builder, tiler: Tiler, extents: Sequence[Mixed], steps: dict[int, Mixed]) -> Tiled:
    assert isinstance(op, DestinationStyle)
    columns = [0] * len(steps), [extents[loop] for loop in steps], list(steps.values())
    bounds = zip(*([arith.as_value(b, bound) for bound in column] for column in columns), strict=True)
    carried = op.destinations if op.results else ()
    offsets: list[Mixed] = [0] * len(extents)
    sizes = list(extents)
    loops = []
    with ExitStack() as nest:
        for loop, (start, stop, step) in zip(steps, bounds, strict=True):
            loops.append(inner := nest.enter_context(scf.for_(b, start=start, stop=stop, step=step, carry=carried)))
            carried, offsets[loop] = inner.carried, inner.index
        for loop, step in steps.items():
            sizes[loop] = _tile_size(b, extents[loop], offsets[loop], step)
        tile, results = _build_tile(op, b, tiler, carried, offsets, sizes)
    for inner in reversed(loops) if results else ():
        inner.yield_(*results)
        results = inner.results
    return Tiled(tile, loops, results)


def _tile_size(b: Builder, extent: Mixed, offset: Mixed, step: Mixed) -> Mixed:
    """The step, or what is left of the extent."""
    total, stride = constant_int(extent), constant_int(step)
    if stride == 1 or (stride and total is not None and total % stride == 0):
        return step
    (position,), (end, full) = ir.affine_dims(1), ir.affine_symbols(2)
    return affine.minimum(b, [end - position, full], [offset], [arith.as_value(b, extent), step])


def _build_tile(
    op: Operation, b: Builder, tiler: Tiler, carried: Sequence[Value], offsets: Sequence[Mixed], sizes: Sequence[Mixed]
) -> tuple[Operation, Sequence[Value]]:
    """The op on one tile, and the carried tensors with its results in them."""
    first = len(op.operands) - len(carried)
    whole = op.copy([*op.operands[:first], *carried], ir.types_of(op.results))
    windows, parts = [], []
    for value, window in zip(whole.operands, tiler.operand_windows(whole, b, offsets, sizes), strict=True):
        windows.append(window)  # A generator builds each window just before its slice.
        parts.append(_slice(b, value, window))
    tile = b.insert(op.copy(parts, ir.types_of(parts[first:]), map(clone_region, op.regions)))
    tiler.shift(tile, b, offsets)
    places = tiler.result_windows(whole, b, offsets, sizes) if tiler.result_windows and carried else windows[first:]
    whole.erase()
    return tile, [
        tensor.insert_slice(b, part, destination, window) if window else part
        for part, destination, window in zip(tile.results, carried, places, strict=True)
    ]


def _slice(b: Builder, value: Value, window: Window | None) -> Value:
    if window is None:
        return value
    if isinstance(value.type, ir.MemRefType):
        return memref.subview(b, value, window)
    assert isinstance(value.type, ir.TensorType)
    return tensor.extract_slice(b, value, window, ir.TensorType(window.shape, value.element, value.type.encoding))
