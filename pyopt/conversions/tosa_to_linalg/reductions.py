"""Reductions along an axis."""

from collections.abc import Callable, Mapping
from math import nan
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.conversions.tosa_to_linalg import values
from pyopt.conversions.tosa_to_linalg.values import lowering, lowering_for, number_range
from pyopt.dialects import arith, linalg, tensor, tosa
from pyopt.dialects.arith import FloatPredicate, IntPredicate
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.opdef import Op
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.reassociation import groups_of


class _Monoid(NamedTuple):
    combine: scalars.Scalar
    neutral: Callable[[Type], float]


_MONOIDS: Final[Mapping[type[Op], _Monoid]] = {
    tosa.ReduceSum: _Monoid(scalars.add, lambda _: 0),
    tosa.ReduceProduct: _Monoid(scalars.multiply, lambda _: 1),
    tosa.ReduceMax: _Monoid(scalars.maximum, lambda type: number_range(type)[0]),
    tosa.ReduceMin: _Monoid(scalars.minimum, lambda type: number_range(type)[1]),
    tosa.ReduceAll: _Monoid(scalars.ByType("combine", booleans=arith.AndI), lambda _: 1),
    tosa.ReduceAny: _Monoid(scalars.ByType("combine", booleans=arith.OrI), lambda _: 0),
}


@lowering_for(_MONOIDS)
def reduction_to_linalg(op: tosa.Reduction, b: Builder) -> Value:
    axis, (combine, neutral) = op.axis, _MONOIDS[type(op)]
    source = (
        values.signless(b, op.input) if isinstance(op, tosa.ReduceAll | tosa.ReduceAny) else values.signed(b, op.input)
    )
    kept = _other_sizes(b, source, axis)
    element = _accumulator(op, source)
    init = linalg.filled(b, kept, neutral(element), element)
    if isinstance(op, tosa.ExtremeReduction) and op.nan_mode is tosa.NanMode.IGNORE and ir.is_float(element):
        total = _reduce_without_nan(b, source, init, kept, axis, combine)
    else:
        (total,) = linalg.reduce(
            b, [source], [init], [axis], lambda x, sum: combine(b, scalars.convert(b, x, element), sum)
        ).results
    total = values.converted(b, total, source.element)
    sizes, groups = (
        tensor.sizes(b, total),
        groups_of(*(1 + (dim == min(axis, len(kept) - 1)) for dim in range(len(kept)))),
    )
    return tensor.expand(b, total, groups, [*sizes[:axis], 1, *sizes[axis:]])


def _accumulator(op: tosa.Reduction, source: Value) -> Type:
    if isinstance(op, tosa.ExtremeReduction):
        return source.element
    if source.element is ir.bf16 and isinstance(op, tosa.ReduceSum):
        return ir.f32
    return values.accumulator(source.element, [source.shape[op.axis]])


def _reduce_without_nan(
    b: Builder, source: Value, init: Value, sizes: list[Mixed], axis: int, combine: scalars.Scalar
) -> Value:
    """The result is NaN only where there was nothing else."""

    def step(x: Value, _: Value, extreme: Value, all_nan: Value) -> list[Value]:
        combined, skips = combine(b, x, extreme), values.is_nan(b, x)
        return [b(arith.Select(skips, extreme, combined)), b(arith.AndI(all_nan, skips))]

    flags = b(linalg.Fill([arith.constant(b, 1, ir.i1)], [tensor.empty(b, sizes, ir.i1)]))
    extremes, all_nan = linalg.reduce(b, [source, source], [init, flags], [axis], step).results
    nans = linalg.filled(b, sizes, nan, source.element)
    return b(linalg.Select([all_nan, nans, extremes], [tensor.empty(b, sizes, source.element)]))


@lowering
def argmax_to_generic(op: tosa.ArgMax, b: Builder) -> Value:
    source, integer = values.signed(b, op.input), values.signless_type(op.output.type)
    kept = _other_sizes(b, source, op.axis)
    skips_nan = ir.is_float(source.element) and op.nan_mode is tosa.NanMode.IGNORE
    worst = nan if skips_nan else number_range(source.element)[0]
    inits = [linalg.filled(b, kept, 0, integer), linalg.filled(b, kept, worst, source.element)]

    def step(x: Value, best_position: Value, best: Value) -> list[Value]:
        position = scalars.convert(b, b(linalg.Index(op.axis)), integer)
        is_better = _beats(b, x, best, op.nan_mode)
        best = b(arith.Select(is_better, x, best))
        return [b(arith.Select(is_better, position, best_position)), best]

    others = AffineMap.projection(source.rank, (dim for dim in range(source.rank) if dim != op.axis))
    maps = [AffineMap.identity(source.rank), others, others]
    return linalg.generic(b, [source], inits, maps, step, reductions=[op.axis]).results[0]


def _beats(b: Builder, x: Value, best: Value, nan_mode: tosa.NanMode) -> Value:
    if not ir.is_float(x.type):
        return b(arith.CmpI(IntPredicate.SGT, x, best))
    # If NaN is ignored, any number beats it, even minus infinity. If not, the first NaN beats all and is never beaten.
    number = x if nan_mode is tosa.NanMode.IGNORE else best
    return b(arith.AndI(b(arith.CmpF(FloatPredicate.UGT, x, best)), b(arith.CmpF(FloatPredicate.ORD, number, number))))


def _other_sizes(b: Builder, value: Value, axis: int) -> list[Mixed]:
    return [tensor.size(b, value, dim) for dim in range(value.rank) if dim != axis]
