"""Packs the operands of a structured op, which gets an inner loop for each loop that is packed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, scf, tensor
from pyopt.ir import DYNAMIC, AffineDim, AffineMap, Attribute, Builder, Value, constant_int
from pyopt.rewrite import NoMatch
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.transforms.linalg.padding.neutral import neutral_padding, tolerates_any_value
from pyopt.transforms.linalg.shapes import build_constant
from pyopt.transforms.linalg.tiling.structured import StructuredTiling

_D0, _D1 = ir.affine_dims(2)
_S0, _S1 = ir.affine_symbols(2)


def pack(op: linalg.Structured, b: Builder, sizes: Sequence[Mixed]) -> linalg.Generic | NoMatch:
    """Replace the op by packs, a generic and unpacks. There is a size for each loop, and 0 leaves it as it is."""
    tiles = {loop: size for loop, size in enumerate(sizes) if constant_int(size) != 0}
    if objection := _objection(op, tiles):
        return NoMatch("{}", objection)
    neutral, extents = neutral_padding(op), op.loop_sizes()
    ragged = [loop for loop, size in tiles.items() if not _divides(size, extents[loop])]
    is_harmless = tolerates_any_value(op) and set(ragged) <= set(neutral.loops)
    operands = []
    for value, map, filler in zip(op.operands, op.maps, neutral.values, strict=True):
        inner = {map.results.index(AffineDim(loop)): size for loop, size in tiles.items() if _runs_over(map, loop)}
        operands.append(_pack_operand(b, value, inner, filler) if inner else value)
    limits = {}
    if ragged and not is_harmless:
        dynamic_extents = StructuredTiling(op).extents(b)
        limits = {loop: dynamic_extents[loop] for loop in ragged}
    packed = _packed_op(op, b, operands, tiles, limits)
    rows = zip(packed.results, packed.destinations, op.destinations, strict=True)
    b.replace(op, [result if new is old else _unpack_like(b, result, new) for result, new, old in rows])
    return packed


def packed_destination(b: Builder, source: Value, inner: Mapping[int, Mixed], order: Sequence[int] = ()) -> Value:
    """An empty tensor for these tile sizes, by dimension, with its outer dimensions in this order."""
    counts = tensor.sizes(b, source)
    for dim, size in inner.items():
        counts[dim] = affine.apply(b, _S0.ceildiv(_S1), symbols=[counts[dim], size])
    outer = [counts[dim] for dim in order] if order else counts
    return tensor.empty(b, [*outer, *inner.values()], source.element)


def _objection(op: linalg.Structured, tiles: Mapping[int, Mixed]) -> str | None:
    if not op.is_on_tensors:
        return "it works on buffers"
    if any((constant_int(size) or 0) < 0 for size in tiles.values()):
        return "a packed size is negative"
    for value, map, filler in zip(op.operands, op.maps, neutral_padding(op).values, strict=True):
        for loop in tiles:
            indices = [expr for expr in map.results if loop in expr.dims]
            if indices not in ([], [AffineDim(loop)]):
                return f"loop {loop} is not just one dimension of {value.type}"
            if indices and filler is None and not _divides(tiles[loop], value.shape[map.results.index(indices[0])]):
                return f"there is no constant to pad {value.type} with"
    return None


def _runs_over(map: AffineMap, loop: int) -> bool:
    return AffineDim(loop) in map.results


def _divides(size: Mixed, extent: int) -> bool:
    known = constant_int(size)
    return known is not None and extent != DYNAMIC and extent % known == 0


def _pack_operand(b: Builder, value: Value, inner: Mapping[int, Mixed], filler: Attribute | None) -> Value:
    dest = packed_destination(b, value, inner)
    is_exact = value.type.is_static and all(_divides(size, value.shape[dim]) for dim, size in inner.items())
    padding = build_constant(b, filler, value.element) if filler and not is_exact else None
    tiles = list(inner.values())
    return b(
        linalg.Pack(
            value, dest, list(inner), static_part(tiles), padding_value=padding, inner_tiles=dynamic_part(tiles)
        )
    )


def _unpack_like(b: Builder, value: Value, packed: Value) -> Value:
    op = packed.defined_by(linalg.Pack)
    assert op
    return b(linalg.UnPack(value, op.source, op.inner_dims_pos, op.static_inner_tiles, inner_tiles=op.inner_tiles))


def _packed_op(
    op: linalg.Structured,
    b: Builder,
    operands: Sequence[Value],
    tiles: Mapping[int, Mixed],
    limits: Mapping[int, Mixed],
) -> linalg.Generic:
    """Where the padding could change a result or cause a fault, the body runs only below the `limits` of its loops."""
    count, inputs = len(op.iterators), len(op.sources)
    inner_loops = {loop: count + k for k, loop in enumerate(tiles)}

    def packed_map(map: AffineMap) -> AffineMap:
        inner = [AffineDim(new) for loop, new in inner_loops.items() if _runs_over(map, loop)]
        return AffineMap.of(count + len(tiles), [*map.results, *inner])

    def position(loop: int) -> Value:
        outer = b(linalg.Index(loop))
        if loop not in tiles:
            return outer
        inner = b(linalg.Index(inner_loops[loop]))
        return arith.as_value(b, affine.apply(b, _D0 * _S0 + _D1, [outer, inner], [tiles[loop]]))

    def payload(*scalars: Value) -> Sequence[Value]:
        mapping: ir.ValueMap = dict(zip(op.scalar_body.arguments, scalars, strict=True))
        mapping.update({index.result: position(index.dim) for index in op.indices})

        def compute() -> Sequence[Value]:
            for each in list(op.scalar_body)[:-1]:
                if not isinstance(each, linalg.Index):
                    b.clone(each, mapping)
            return [mapping.get(value, value) for value in op.scalar_body.terminator.operands]

        is_inside = None
        for loop, limit in limits.items():
            is_below = b(arith.CmpI(arith.IntPredicate.ULT, position(loop), arith.as_value(b, limit)))
            is_inside = b(arith.AndI(is_inside, is_below)) if is_inside else is_below
        return scf.if_(b, is_inside, compute, lambda: scalars[inputs:]) if is_inside else compute()

    iterators = [*op.iterators, *(op.iterators[loop] for loop in tiles)]
    packed = linalg.Generic(operands[:inputs], operands[inputs:], [packed_map(map) for map in op.maps], iterators)
    packed.build_body(b, payload)
    return b.insert(packed)
