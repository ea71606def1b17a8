"""Reductions, scans and contractions."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects import vector
from pyopt.dialects.vector import CombiningKind
from pyopt.interp.arith import select
from pyopt.interp.combining import combined, neutral
from pyopt.interp.contraction import contracted
from pyopt.interp.data import Data, merged
from pyopt.interp.faults import Unsupported
from pyopt.interp.machine import Datum, Frame, Rules
from pyopt.interp.math import fused_multiply_add
from pyopt.interp.numbers import Array, as_type, signed
from pyopt.interp.rules import approximate, elementwise
from pyopt.interp.vector.masks import outer_mask
from pyopt.ir import Type, Value
from pyopt.shapes.buffers import AtomicRMWKind

_ON_INTEGERS: Final = {
    CombiningKind.ADD: AtomicRMWKind.ADDI,
    CombiningKind.MUL: AtomicRMWKind.MULI,
    CombiningKind.MINUI: AtomicRMWKind.MINU,
    CombiningKind.MINSI: AtomicRMWKind.MINS,
    CombiningKind.MAXUI: AtomicRMWKind.MAXU,
    CombiningKind.MAXSI: AtomicRMWKind.MAXS,
    CombiningKind.AND: AtomicRMWKind.ANDI,
    CombiningKind.OR: AtomicRMWKind.ORI,
    CombiningKind.XOR: AtomicRMWKind.XORI,
}
_ON_FLOATS: Final = {
    CombiningKind.ADD: AtomicRMWKind.ADDF,
    CombiningKind.MUL: AtomicRMWKind.MULF,
    CombiningKind.MINNUMF: AtomicRMWKind.MINNUMF,
    CombiningKind.MAXNUMF: AtomicRMWKind.MAXNUMF,
    CombiningKind.MINIMUMF: AtomicRMWKind.MINIMUMF,
    CombiningKind.MAXIMUMF: AtomicRMWKind.MAXIMUMF,
}


class Combiner:
    def __init__(self, frame: Frame, kind: CombiningKind, element: Type) -> None:
        kinds = _ON_FLOATS if ir.is_float(element) else _ON_INTEGERS
        if kind not in kinds:
            raise Unsupported(f"cannot combine {element} with {kind.name.lower()}")
        self._kind, self._element = kinds[kind], element
        frame.machine.run.leeway.ignores_zero_signs |= kind in (CombiningKind.MINNUMF, CombiningKind.MAXNUMF)

    def __call__(self, lhs: Data, rhs: Data) -> Data:
        return combined(self._kind, lhs, rhs, self._element)

    def reduce(self, total: Data | None, terms: Data, axes: Collection[int], mask: Array | None) -> Data:
        """Combine the terms along these axes in row-major order, but for those that are masked off."""
        kept = [axis for axis in range(len(terms.shape)) if axis not in axes]

        def rows(array: Array) -> Array:
            return array.transpose([*sorted(axes), *kept]).reshape(-1, *[array.shape[axis] for axis in kept])

        terms, is_on = terms.moved(rows), None if mask is None else rows(mask)
        if total is None and is_on is not None:
            total = neutral(self._kind, self._element)
        for k in range(terms.shape[0]):
            updated = terms[k] if total is None else self(total, terms[k])
            total = updated if total is None or is_on is None else select(Data(is_on[k]), updated, total)
        assert total
        return total


def _reduction(op: vector.Reduction, frame: Frame) -> Data:
    combiner, acc = Combiner(frame, op.kind, op.dest.type), frame[op.acc] if op.acc else None
    return combiner.reduce(acc, frame[op.vector], range(op.vector.rank), outer_mask(op, frame))


def _multi_reduction(op: vector.MultiReduction, frame: Frame) -> Data:
    axes = [axis for axis in range(op.source.rank) if axis in op.reduction_dims]
    return Combiner(frame, op.kind, op.dest.element).reduce(
        frame[op.acc], frame[op.source], axes, outer_mask(op, frame)
    )


def _scan(op: vector.Scan, frame: Frame) -> list[Datum]:
    source = frame[op.source].moved(lambda array: np.moveaxis(array, op.reduction_dim, 0))
    terms = [source[k] for k in range(source.shape[0])]
    if not op.inclusive:
        terms = [frame[op.initial_value], *terms[:-1]]
    totals = list(accumulate(terms, Combiner(frame, op.kind, op.source.element)))
    return [merged(lambda *slices: np.stack(slices, op.reduction_dim), *totals), totals[-1]]


def _factor(frame: Frame, value: Value, loops: Sequence[int], count: int, element: Type) -> Data:
    """In the type of the accumulator, with one dimension for each loop."""
    absent = [loop for loop in range(count) if loop not in loops]
    data = frame[value].moved(lambda array: np.expand_dims(array.transpose(np.argsort(loops).tolist()), absent))
    if ir.is_float(value.element) and not ir.is_float(element):
        raise Unsupported("accumulates floats in an integer")
    numbers = data.values if ir.is_float(value.element) else signed(data.values, value.element.width)
    return Data(as_type(numbers, element), data.origins)


def _contract(op: vector.Contract, frame: Frame) -> Data:
    (lhs_loops, rhs_loops, acc_loops), count, element = op.loops, len(op.iterator_types), op.result.element
    lhs, rhs = _factor(frame, op.lhs, lhs_loops, count, element), _factor(frame, op.rhs, rhs_loops, count, element)
    summed, order = tuple(loop for loop in range(count) if loop not in acc_loops), np.argsort(acc_loops)
    acc, mask = frame[op.acc].moved(lambda array: array.transpose(order.tolist())), outer_mask(op, frame)
    combiner = Combiner(frame, op.kind, element)
    if op.kind is CombiningKind.ADD and mask is None:
        total = combiner(acc, contracted(lhs, rhs, summed).moved(lambda array: array.squeeze(summed)))
    else:
        total = combiner.reduce(acc, Combiner(frame, CombiningKind.MUL, element)(lhs, rhs), summed, mask)
    return total.moved(lambda array: array.transpose(np.argsort(order).tolist()))


def _outer_product(op: vector.OuterProduct, frame: Frame) -> Data:
    lhs, element = frame[op.lhs][:, None] if op.rhs.rank else frame[op.lhs], op.result.element
    product = Combiner(frame, CombiningKind.MUL, element)(lhs, frame[op.rhs])
    if not op.acc:
        return product
    return Combiner(frame, op.kind, element).reduce(frame[op.acc], product, (), outer_mask(op, frame))


RULES: Final[Rules] = {
    vector.Reduction: approximate(_reduction),
    vector.MultiReduction: approximate(_multi_reduction),
    vector.Contract: approximate(_contract),
    vector.OuterProduct: approximate(_outer_product),
    vector.Scan: _scan,
    vector.FMA: elementwise(lambda op, a, b, c: fused_multiply_add(a, b, c, op.result.element)),
}
