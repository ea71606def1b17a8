"""Packing and unpacking, as a change of a vector's shape and a transpose."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import linalg, vector
from pyopt.dialects.vector import Dim
from pyopt.ir import Builder, Value, constant_int
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.linalg.vectorization.boxes import covering_dims, read_box, require_lanes_of, write_box


def vectorize_pack(op: linalg.Pack, b: Builder, sizes: Sequence[Dim]) -> Sequence[Value]:
    """The sizes are those of the packed tensor."""
    require(op.padding_value is None or op.padding_value.constant, "its padding is not a constant")
    packed = _packed_dims(op, sizes)
    order = _unpacking_order(op)
    whole = read_box(b, op.source, _unpacked_dims(op, packed), op.padding_value, is_masked=bool(sizes))
    split = vector.shape_cast(b, whole, vector.vector_type([packed[dim] for dim in order], whole.element))
    return write_box(b, vector.transpose(b, split, linalg.inverse_permutation(order)), op.dest)


def vectorize_unpack(op: linalg.UnPack, b: Builder, sizes: Sequence[Dim]) -> Sequence[Value]:
    """The sizes are those of the packed tensor."""
    packed = _packed_dims(op, sizes)
    type = vector.vector_type(_unpacked_dims(op, packed), op.source.element)
    split = vector.transpose(b, read_box(b, op.source, packed), _unpacking_order(op))
    return write_box(b, vector.shape_cast(b, split, type), op.dest, is_masked=bool(sizes))


def _packed_dims(op: linalg.Relayout, sizes: Sequence[Dim]) -> list[Dim]:
    """A vector holds whole tiles and no more, whatever size is asked for: spare lanes would shift the next tile."""
    require_lanes_of(op.source.element)
    require(op.source.element is op.dest.element, "it changes the element type")
    require(sizes or op.unpacked.type.is_static, "its shape is dynamic, and no vector sizes are given")
    counts = covering_dims(op.packed.shape, sizes)[: op.unpacked.rank]
    tiles = [_tile_dim(tile) for tile in op.tiles]
    for dim, tile in zip(op.inner_dims_pos, tiles, strict=True):
        count = counts[op.outer_order.index(dim)]
        require(not (count.is_scalable and tile.is_scalable), "both the tiles and their count are scalable")
    return [*counts, *tiles]


def _tile_dim(tile: Mixed) -> Dim:
    size = constant_int(tile)
    factor = None if isinstance(tile, int) else vector.vscale_multiple(tile)
    if size is not None and size > 0:
        return Dim(size)
    if factor is not None and factor > 0:
        return Dim(factor, is_scalable=True)
    raise Invalid("a tile size is neither a constant nor a multiple of vector.vscale")


def _unpacked_dims(op: linalg.Relayout, packed: Sequence[Dim]) -> list[Dim]:
    dims = [packed[op.outer_order.index(dim)] for dim in range(op.unpacked.rank)]
    for dim, tile in zip(op.inner_dims_pos, packed[op.unpacked.rank :], strict=True):
        dims[dim] = Dim(dims[dim].size * tile.size, dims[dim].is_scalable or tile.is_scalable)
    return dims


def _unpacking_order(op: linalg.Relayout) -> list[int]:
    """The dimensions of the packed tensor in the order of the unpacked one, each tile right after its count."""
    order = []
    for dim in range(op.unpacked.rank):
        order.append(op.outer_order.index(dim))
        if dim in op.inner_dims_pos:
            order.append(op.unpacked.rank + op.inner_dims_pos.index(dim))
    return order
