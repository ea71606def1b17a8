"""The linalg ops that are not one nest of loops over their operands, as `linalg.generic` ops."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from math import inf
from operator import and_

from pyopt import ir
from pyopt.conversions.complex_to_standard.bitcasts import expand_bitcast
from pyopt.conversions.preparation import gathers
from pyopt.conversions.preparation.gathers import gathered
from pyopt.dialects import arith, linalg, math, memref, scf, tensor
from pyopt.ir import AffineMap, Builder, Operation, Value
from pyopt.rewrite import Rewrite, convert, pattern, patterns_in
from pyopt.transforms.expansions.small_floats import resized
from pyopt.transforms.expansions.terms import Term


def decompose_aggregates(root: Operation) -> None:
    convert(root, [softmax_to_generics, pack_to_generic, unpack_to_generic, expand_bitcast, *patterns_in(gathers)])


@pattern
def softmax_to_generics(op: linalg.Softmax, b: Builder) -> Rewrite:
    """The largest element is taken off first, so that no exponential overflows. Short floats are summed in f32."""
    rank, element, on_tensors = op.input.rank, op.output.element, bool(op.results)
    wide = ir.f32 if element.width < ir.f32.width else element
    kept = [dim for dim in range(rank) if dim != op.dimension]
    each, row = AffineMap.identity(rank), AffineMap.projection(rank, kept)
    sizes = [(tensor if on_tensors else memref).size(b, op.output, dim) for dim in kept]

    def compute(inputs: Sequence[Value], init: Value, formula: Callable[..., Term], reductions: Sequence[int]) -> Value:
        def payload(*scalars: Value) -> Sequence[Value]:
            return [formula(*(resized(Term(b, scalar), wide) for scalar in scalars)).value]

        maps = [each if value.rank == rank else row for value in (*inputs, init)]
        loops = linalg.generic(b, inputs, [init], maps, payload, reductions=reductions)
        return loops.results[0] if on_tensors else init

    def filled(number: float) -> Value:
        if on_tensors:
            return linalg.filled(b, sizes, number, wide)
        buffer = memref.alloc(b, sizes, wide)
        linalg.generic(b, [], [buffer], [AffineMap.identity(rank - 1)], lambda _: [arith.constant(b, number, wide)])
        return buffer

    def power(x: Term, largest: Term) -> Term:
        return (x - largest).apply(math.Exp)

    along = [op.dimension]
    peaks = compute([op.input], filled(-inf), lambda x, most: x.apply(arith.MaximumF, most), along)
    sums = compute([op.input, peaks], filled(0), lambda x, peak, total: total + power(x, peak), along)
    shares = compute(
        [op.input, peaks, sums], op.output, lambda x, peak, total, _: resized(power(x, peak) / total, element), ()
    )
    if on_tensors:
        return [shares]
    for buffer in peaks, sums:
        b.insert(memref.Dealloc(buffer))
    return []


@pattern
def pack_to_generic(op: linalg.Pack, b: Builder) -> Rewrite:
    rank, tiles = op.source.rank, _tiles(b, op)
    sizes = {dim: Term(b, b(tensor.Dim(op.source, arith.constant(b, dim)))) for dim in tiles if op.padding_value}

    def element_at(position: Sequence[Term]) -> Value:
        indices = dict(zip(op.outer_order, position[:rank], strict=True))
        for (dim, tile), within in zip(tiles.items(), position[rank:], strict=True):
            indices[dim] = indices[dim] * tile + within

        def read() -> Sequence[Value]:
            return [b(tensor.Extract(op.source, [indices[dim].value for dim in range(rank)]))]

        if not (sizes and (padding := op.padding_value)):
            return read()[0]
        is_inside = reduce(and_, [indices[dim].compare("ult", size) for dim, size in sizes.items()])
        return scf.if_(b, is_inside.value, read, lambda: [padding])[0]

    return gathered(b, op.dest, element_at)


@pattern
def unpack_to_generic(op: linalg.UnPack, b: Builder) -> Rewrite:
    tiles = _tiles(b, op)

    def element_at(position: Sequence[Term]) -> Value:
        outer = [position[k].apply(arith.DivUI, tiles[k]) if k in tiles else position[k] for k in op.outer_order]
        inner = [position[dim].apply(arith.RemUI, tile) for dim, tile in tiles.items()]
        return b(tensor.Extract(op.source, [each.value for each in outer + inner]))

    return gathered(b, op.dest, element_at)


def _tiles(b: Builder, op: linalg.Relayout) -> dict[int, Term]:
    return {dim: Term(b, arith.as_value(b, tile)) for dim, tile in zip(op.inner_dims_pos, op.tiles, strict=True)}
