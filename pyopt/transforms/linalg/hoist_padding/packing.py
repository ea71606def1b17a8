"""Computes every tile of a pad before its loops start, and reads the tiles back."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cmp_to_key
from typing import NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import Term, is_never_negative
from pyopt.dialects import affine, arith, linalg, scf, tensor
from pyopt.ir import DYNAMIC, Builder, Operation, Value, ValueMap
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window
from pyopt.transforms.linalg.hoist_padding.analysis import Plan
from pyopt.transforms.linalg.shapes import build_term, transposed_type

_D0, _D1, _D2 = ir.affine_dims(3)
(_S0,) = ir.affine_symbols(1)


def _order(first: Operation, second: Operation) -> int:
    return -1 if first.is_before(second) else 1


class Packed(NamedTuple):
    tiles: Value
    """With no packing loops, the one tile."""
    pad: tensor.Pad
    """The copy that computes them."""
    loops: Sequence[scf.For]
    copies: ValueMap


def pack(plan: Plan, b: Builder, *, static: bool = True) -> Packed:
    """Unless `static`, the type of the packed tensor leaves the trip counts open, even where they are constant."""
    sizes = [_build_size(b, term) for term in plan.packed_sizes]
    if not static:
        sizes[: len(plan.packing_loops)] = [arith.as_value(b, size) for size in sizes[: len(plan.packing_loops)]]
    carried = [tensor.empty(b, sizes, plan.pad.result.element)] if plan.packing_loops else []
    copies: ValueMap = {}
    filler = plan.pad.uniform_value
    early = filler.op if filler and filler.constant and filler.op in plan.needed else None
    if early:
        b.clone(early, copies)
    loops: list[scf.For] = []
    with ExitStack() as nest:
        for loop in plan.loops:
            copies.update(zip(loop.carried, [copies.get(value, value) for value in loop.init_args], strict=True))
            if loop in plan.packing_loops:
                start, stop, step = (copies.get(bound, bound) for bound in loop.operands[:3])
                loops.append(nest.enter_context(scf.for_(b, start=start, stop=stop, step=step, carry=carried)))
                carried, copies[loop.index] = list(loops[-1].carried), loops[-1].index
            for op in _needed_in(loop, plan):
                if op is not early:
                    b.clone(op, copies)
        pad = copies[plan.pad.result].op
        assert isinstance(pad, tensor.Pad)
        tiles = (
            _store_tile(b, pad, carried[0], loops, plan.transpose)
            if loops
            else transposed(b, pad.result, plan.transpose)
        )
    for loop in reversed(loops):
        loop.yield_(tiles)
        (tiles,) = loop.results
    return Packed(tiles, pad, loops, copies)


def load_tile(b: Builder, plan: Plan, tiles: Value) -> Value:
    """The tile of the current iteration, as it was stored."""
    if not plan.packing_loops:
        return tiles
    window = _window(b, plan.pad, plan.packing_loops, plan.transpose)
    return tensor.extract_slice(b, tiles, window, transposed_type(plan.pad.result.type, plan.transpose))


def transposed(b: Builder, value: Value, permutation: Sequence[int]) -> Value:
    return linalg.transpose(b, value, permutation) if permutation else value


def _needed_in(loop: scf.For, plan: Plan) -> list[Operation]:
    return sorted((op for op in plan.needed if op.parent is loop), key=cmp_to_key(_order))


def _build_size(b: Builder, term: Term) -> Mixed:
    """A loop whose end lies before its start runs no times, not a negative number of times."""
    size = build_term(b, term)
    return size if is_never_negative(_S0, size) else affine.maximum(b, [_D0, 0], [size])


def _store_tile(b: Builder, pad: tensor.Pad, tiles: Value, loops: Sequence[scf.For], transpose: Sequence[int]) -> Value:
    window, tile = _window(b, pad, loops, transpose), pad.result
    if transpose:
        place = tensor.extract_slice(b, tiles, window, transposed_type(tile.type, transpose))
        tile = b(linalg.Transpose(tile, place, transpose))
    return tensor.insert_slice(b, tile, tiles, window)


def _window(b: Builder, pad: tensor.Pad, loops: Sequence[scf.For], transpose: Sequence[int]) -> Window:
    iterations = [
        affine.apply(b, (_D0 - _D1).ceildiv(_S0), [loop.index, loop.lower_bound], [loop.step]) for loop in loops
    ]
    sizes = [_padded_size(b, pad, dim) for dim in transpose or range(pad.result.rank)]
    return Window.at([*iterations, *[0] * len(sizes)], [*[1] * len(loops), *sizes])


def _padded_size(b: Builder, pad: tensor.Pad, dim: int) -> Mixed:
    """Without asking the pad's result, which is about to go."""
    if (size := pad.result.shape[dim]) != DYNAMIC:
        return size
    parts = [pad.mixed_low[dim], tensor.size(b, pad.source, dim), pad.mixed_high[dim]]
    return arith.as_value(b, affine.apply(b, _D0 + _D1 + _D2, parts))
