"""A pack is a pad, an expansion and a transpose. An unpack is the same backwards."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, tensor
from pyopt.ir import DYNAMIC, Builder, Operation, Value
from pyopt.rewrite import NoMatch, build_folded
from pyopt.shapes.mixed import Mixed, static_part
from pyopt.shapes.reassociation import collapse_shape, groups_of
from pyopt.shapes.windows import Window, dropped_dims
from pyopt.transforms.linalg.padding.neutral import zero_of
from pyopt.transforms.linalg.shapes import build_constant, window_in

_D0, _D1 = ir.affine_dims(2)
(_S0,) = ir.affine_symbols(1)


class LoweredPack(NamedTuple):
    pad: Operation | None
    expand: Operation | None = None
    transpose: Operation | None = None


class LoweredUnPack(NamedTuple):
    empty: Operation | None
    transpose: Operation | None
    collapse: Operation | None
    extract: Operation | None


def lower_pack(op: linalg.Pack, b: Builder, *, pads_by_insertion: bool = True) -> LoweredPack | NoMatch:
    """With `pads_by_insertion`, a pack of a single tile is a pad and a `tensor.insert_slice`."""
    padding = op.padding_value or zero_of(op.source.element)
    if padding is None:
        return NoMatch("there is no constant to pad {} with", op.source.type)
    order, groups = _strip_mined(op)
    shape = [op.dest.shape[dim] for dim in order]
    high: list[Mixed] = [0] * op.source.rank
    for dim, tile in zip(op.inner_dims_pos, op.tiles, strict=True):
        size, count = tensor.size(b, op.source, dim), tensor.size(b, op.dest, op.outer_order.index(dim))
        high[dim] = affine.apply(b, _D0 * _S0 - _D1, [count, size], [tile])
    filler = padding if isinstance(padding, Value) else build_constant(b, padding, op.source.element)
    collapsed = collapse_shape(shape, groups)
    inferred = tensor.padded_shape(op.source.shape, [0] * len(high), static_part(high))
    type = ir.TensorType(tuple(map(max, collapsed, inferred)), op.source.element)
    padded = tensor.pad(b, op.source, [0] * len(high), high, filler, type=type)
    if pads_by_insertion and _is_one_tile(op) and dropped_dims(op.dest.shape, padded.shape) is not None:
        b.replace(op, [tensor.insert_slice(b, padded, op.dest, Window.at_origin(tensor.sizes(b, op.dest)))])
        return LoweredPack(padded.op)
    source = tensor.cast(b, padded, type.with_shape(collapsed))
    expanded = tensor.expand(b, source, groups, _expanded_sizes(b, op, source, order, groups))
    transposed = b(linalg.Transpose(expanded, op.dest, linalg.inverse_permutation(order)))
    b.replace(op, [transposed])
    return LoweredPack(padded.op, expanded.op, transposed.op)


def lower_unpack(op: linalg.UnPack, b: Builder, *, unpads_by_extraction: bool = True) -> LoweredUnPack:
    """With `unpads_by_extraction`, an unpack of a single tile is only a `tensor.extract_slice`."""
    if unpads_by_extraction and _is_one_tile(op) and len(op.tiles) == op.dest.rank:
        window = Window.at_origin([*[1] * op.dest.rank, *tensor.sizes(b, op.dest)])
        part = tensor.extract_slice(b, op.source, window, op.dest.type)
        b.replace(op, [part])
        return LoweredUnPack(None, None, None, part.op)
    order, groups = _strip_mined(op)
    sizes = tensor.sizes(b, op.source)
    empty = tensor.empty(b, [sizes[dim] for dim in order], op.source.element)
    transposed = b(linalg.Transpose(op.source, empty, order))
    collapsed = tensor.collapse(b, transposed, groups)
    window = window_in(b, collapsed, Window.at_origin(tensor.sizes(b, op.dest)))
    part = tensor.extract_slice(b, collapsed, window, op.dest.type)
    b.replace(op, [b(linalg.Copy([part], [op.dest]))])
    return LoweredUnPack(empty.op, transposed.op, collapsed.op, part.op)


def _strip_mined(op: linalg.Relayout) -> tuple[list[int], list[list[int]]]:
    """The packed dimensions in the order of the unpacked tensor, and the group of them that each of its own becomes."""
    rank = op.unpacked.rank
    runs = [[op.outer_order.index(dim)] for dim in range(rank)]
    for k, dim in enumerate(op.inner_dims_pos):
        runs[dim].append(rank + k)
    return [dim for run in runs for dim in run], groups_of(*map(len, runs))


def _is_one_tile(op: linalg.Relayout) -> bool:
    """And with its dimensions in their old order."""
    is_in_order = list(op.inner_dims_pos) == list(range(len(op.tiles)))
    return is_in_order and all(count == 1 for count in op.tile_counts)


def _expanded_sizes(
    b: Builder, op: linalg.Pack, padded: Value, order: Sequence[int], groups: Sequence[Sequence[int]]
) -> list[Mixed]:
    sizes: list[Mixed] = []
    for total, group in zip(tensor.sizes(b, padded), groups, strict=True):
        count, *tile = (op.dest.shape[order[k]] for k in group)
        if count != DYNAMIC or DYNAMIC in tile:
            sizes += [tensor.size(b, op.dest, order[k]) for k in group]
        else:
            quotient = arith.DivSI(arith.as_value(b, total), arith.constant(b, prod(tile)))
            sizes += [build_folded(b, quotient), *tile]
    return sizes
