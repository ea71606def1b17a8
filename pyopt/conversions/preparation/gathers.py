"""The tensor ops that bufferization does not know, as loops over their elements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from pyopt import ir
from pyopt.dialects import arith, linalg, scf, tensor
from pyopt.ir import AffineMap, Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.expansions.terms import Term


def gathered(b: Builder, dest: Value, element_at: Callable[[Sequence[Term]], Value]) -> Sequence[Value]:
    """Overwrites each element of `dest`, given its position."""

    def payload(_: Value) -> Sequence[Value]:
        return [element_at([Term(b, b(linalg.Index(dim))) for dim in range(dest.rank)])]

    return linalg.generic(b, [], [dest], [AffineMap.identity(dest.rank)], payload).results


@pattern
def bitcast_to_generic(op: tensor.Bitcast, b: Builder) -> Rewrite:
    (source,), (result,) = op.operands, op.results
    if any(isinstance(each.element, ir.IntegerType) and not ir.is_signless(each.element) for each in (source, result)):
        return NoMatch("its integers have a sign; run --convert-to-plain-types first")
    init, each = tensor.empty_like(b, source, result.element), AffineMap.identity(source.rank)
    loops = linalg.generic(b, [source], [init], [each, each], lambda x, y: [b(arith.Bitcast(x, result_type=y.type))])
    return [tensor.cast(b, loops.results[0], result.type)]


@pattern
def gather_to_generic(op: tensor.Gather, b: Builder) -> Rewrite:
    keeps_units = op.result.rank == op.indices.rank - 1 + op.source.rank
    whole = enumerate(tensor.sizes(b, op.source))
    inner = [1 if dim in op.gather_dims else size for dim, size in whole if keeps_units or dim not in op.gather_dims]
    init = tensor.empty(b, [*tensor.sizes(b, op.indices)[:-1], *inner], op.result.element)

    def element_at(position: Sequence[Term]) -> Value:
        indices = _in_whole(b, op.source, op.indices, op.gather_dims, [each.value for each in position])
        return b(tensor.Extract(op.source, indices))

    return [tensor.cast(b, gathered(b, init, element_at)[0], op.result.type)]


@pattern
def scatter_to_loops(op: tensor.Scatter, b: Builder) -> Rewrite:
    result, loops = op.dest, []
    with ExitStack() as nest:
        for size in tensor.sizes(b, op.source):
            loops.append(nest.enter_context(scf.for_(b, stop=size, carry=[result])))
            (result,) = loops[-1].carried
        position = [loop.index for loop in loops]
        indices = _in_whole(b, op.dest, op.indices, op.scatter_dims, position)
        result = b(tensor.Insert(b(tensor.Extract(op.source, position)), result, indices))
    for loop in reversed(loops):
        loop.yield_(result)
        (result,) = loop.results
    return [result]


def _in_whole(
    b: Builder, whole: Value, coordinates: Value, dims: Sequence[int], position: Sequence[Value]
) -> list[Value]:
    """Where an element of the slices lies. The slices may lack the dimensions that the coordinates give."""
    batch, within = position[: coordinates.rank - 1], position[coordinates.rank - 1 :]
    kept = [dim for dim in range(whole.rank) if len(within) == whole.rank or dim not in dims]
    indices = dict(zip(kept, within, strict=True))
    for k, dim in enumerate(dims):
        coordinate = Term(b, b(tensor.Extract(coordinates, [*batch, arith.constant(b, k)])))
        indices[dim] = coordinate.cast(arith.IndexCast, ir.index).value
    return [indices[dim] for dim in range(whole.rank)]
