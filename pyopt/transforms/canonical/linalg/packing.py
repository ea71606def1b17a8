"""`linalg.pack` and `linalg.unpack` that undo each other, or whose types could say more."""

from __future__ import annotations

from pyopt.analysis.bounds import Extent, are_equal
from pyopt.dialects import linalg, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.speculation import always_leads_to
from pyopt.ir import DYNAMIC, Builder, Value, types_of
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.refining import with_constants, with_static_sizes
from pyopt.shapes.windows import Window
from pyopt.verifier import admits


@pattern
def cancel_inverse(op: linalg.Relayout, b: Builder) -> Rewrite:
    inner = op.source.defined_by(linalg.Relayout)
    if not inner or type(inner) is type(op) or inner.source.type is not op.result.type:
        return NoMatch("its operand is not the opposite op on the same type")
    if any(isinstance(each, linalg.Pack) and each.padding_value for each in (op, inner)):
        return NoMatch("there is padding between them")
    if isinstance(op, linalg.UnPack):  # It drops whatever its destination has no room for.
        for dim in op.inner_dims_pos:
            if op.dest.shape[dim] == DYNAMIC and not are_equal(Extent(op.dest, dim), Extent(inner.source, dim)):
                return NoMatch("its destination may be shorter than what was packed, in dimension {}", dim)
    layouts = [(list(each.inner_dims_pos), list(each.outer_order), with_constants(each.tiles)) for each in (op, inner)]
    return [inner.source] if layouts[0] == layouts[1] else NoMatch("their tiles differ")


@pattern
def drop_needless_padding(op: linalg.Pack, b: Builder) -> Rewrite:
    if not op.padding_value or DYNAMIC in (*op.source.shape, *op.static_inner_tiles, *op.result.shape):
        return NoMatch("has no padding that is sure to be unused")
    if op.has_partial_tiles:
        return NoMatch("a tile is partial")
    op.padding_value = None
    return IN_PLACE


@pattern
def unpack_over_result(op: linalg.UnPack, b: Builder) -> Rewrite:
    """It overwrites all of its destination, so what was computed there does not matter."""
    if not isinstance(producer := op.dest.op, DestinationStyle):
        return NoMatch("its destination is not the result of a destination-style op")
    op.dest = producer.destinations[op.dest.index]
    return IN_PLACE


@pattern
def unpack_into_slice(op: tensor.ExtractSlice, b: Builder) -> Rewrite:
    """An unpack drops the padding of its last tiles, so it may as well drop more of them."""
    unpack, window = op.source.defined_by(linalg.UnPack), op.window
    if not unpack or not op.source.has_one_use or not always_leads_to(unpack, op):
        return NoMatch("it is not the only user of a linalg.unpack just before it")
    if op.result.rank != op.source.rank or window != Window.at_origin(window.sizes):
        return NoMatch("it has offsets or strides, or drops dimensions")
    counts = unpack.packed_shape(op.result.shape)
    for outer, dim in enumerate(unpack.outer_order):
        if counts[outer] != DYNAMIC and counts[outer] == unpack.source.shape[outer]:
            continue
        if dim in unpack.inner_dims_pos or not are_equal(window.sizes[dim], Extent(unpack.dest, dim)):
            return NoMatch("it may cut off more than a part of the last tile, in dimension {}", dim)
    if not op.sizes:
        b.move_before(unpack)
    dest = tensor.extract_slice(b, unpack.dest, window, op.result.type)
    return [b(unpack.copy([unpack.source, dest, *unpack.operands[2:]], [dest.type]))]


@pattern
def spread_untiled_sizes(op: linalg.Relayout, b: Builder) -> Rewrite:
    unpacked, packed = list(op.unpacked.shape), list(op.packed.shape)
    for outer, dim in enumerate(op.outer_order):
        if dim not in op.inner_dims_pos:
            if len({unpacked[dim], packed[outer]} - {DYNAMIC}) > 1:
                return NoMatch("its operands disagree on the size of dimension {}", dim)
            unpacked[dim] = packed[outer] = max(unpacked[dim], packed[outer])  # DYNAMIC is the least number.
    shapes = (unpacked, packed) if isinstance(op, linalg.Pack) else (packed, unpacked)
    pairs = zip((op.source, op.dest), shapes, strict=True)
    return _on_tensors(b, op, *(tensor.cast(b, each, tensor.reshaped(each.type, shape)) for each, shape in pairs))


@pattern
def relayout_before_casts(op: linalg.Relayout, b: Builder) -> Rewrite:
    return _on_tensors(b, op, tensor.before_cast(op.source), tensor.before_cast(op.dest))


def _on_tensors(b: Builder, op: linalg.Relayout, source: Value, dest: Value) -> Rewrite:
    if (source, dest) == (op.source, op.dest):
        return NoMatch("its types say all that is known")
    packed = dest if isinstance(op, linalg.Pack) else source
    tiles = with_static_sizes(op.tiles, packed.shape[op.unpacked.rank :])
    sharper = op.copy([source, dest, *op.operands[2:]], [dest.type])
    assert isinstance(sharper, linalg.Pack | linalg.UnPack)
    sharper.static_inner_tiles, sharper.inner_tiles = static_part(tiles), dynamic_part(tiles)
    result = b(sharper)
    if not admits(sharper, types_of(sharper.operands), sharper.result_types):
        return NoMatch("its operands disagree on a size")
    return [tensor.cast(b, result, op.result.type)]
