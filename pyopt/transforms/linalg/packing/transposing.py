"""Reorders the dimensions of a packed operand, in its pack and in the op that uses it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pyopt.dialects import linalg, tensor
from pyopt.ir import Builder, Value
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.transforms.linalg.packing.operands import packed_destination

T = TypeVar("T")
R = TypeVar("R", bound=linalg.Relayout)


class Transposed(NamedTuple):
    op: linalg.Generic
    pack: linalg.Pack
    unpack: linalg.UnPack | None


def transpose_packing(
    b: Builder,
    pack: linalg.Pack,
    op: linalg.Structured,
    unpack: linalg.UnPack | None,
    outer: Sequence[int],
    inner: Sequence[int],
) -> Transposed:
    """The op is the one user of the pack, and the unpack takes the result that goes with it.

    An empty permutation changes nothing.
    """
    rank, position = pack.source.rank, op.operands.index(pack.result)
    order = [*(outer or range(rank)), *(rank + dim for dim in inner or range(len(pack.tiles)))]
    b.move_before(pack)
    tiles = dict(_permuted(list(zip(pack.inner_dims_pos, pack.tiles, strict=True)), inner))
    dest = packed_destination(b, pack.source, tiles, _permuted(pack.outer_order, outer))
    dest = tensor.cast(b, dest, tensor.reshaped(dest.type, _permuted(pack.dest.shape, order)))
    new_pack = b.insert(_reordered(pack, pack.source, dest, outer, inner))

    b.move_before(op)
    operands, maps, inputs = list(op.operands), list(op.maps), len(op.sources)
    operands[position] = new_pack.result
    maps[position] = maps[position].with_results(_permuted(maps[position].results, order))
    generic = linalg.Generic(operands[:inputs], operands[inputs:], maps, op.iterators)
    generic.body.adopt(op.regions[0])
    results = list(b.insert(generic).results)

    new_unpack = None
    if unpack:
        b.move_before(unpack)
        new_unpack = b.insert(_reordered(unpack, results[position - inputs], unpack.dest, outer, inner))
        b.replace(unpack, new_unpack.results)
    if position >= inputs and (old := op.results[position - inputs]).users:
        b.move_before(op)
        results[old.index] = linalg.transpose(b, results[old.index], linalg.inverse_permutation(order))
    b.replace(op, results)
    b.erase(pack)
    return Transposed(generic, new_pack, new_unpack)


def _permuted(items: Sequence[T], permutation: Sequence[int]) -> Sequence[T]:
    return [items[k] for k in permutation] if permutation else items


def _reordered(op: R, source: Value, dest: Value, outer: Sequence[int], inner: Sequence[int]) -> R:
    new = op.copy([source, dest, *op.operands[2:]], [dest.type])
    tiles = _permuted(op.tiles, inner)
    new.inner_dims_pos = _permuted(op.inner_dims_pos, inner)
    new.outer_dims_perm = _permuted(op.outer_order, outer)
    new.static_inner_tiles, new.inner_tiles = static_part(tiles), dynamic_part(tiles)
    return new
