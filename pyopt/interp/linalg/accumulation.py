"""Reductions that need no steps, because each destination only gathers terms by an associative op."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Final, NamedTuple

import numpy as np

from pyopt.dialects import arith, linalg
from pyopt.interp.contraction import contracted
from pyopt.interp.data import Data, merged
from pyopt.interp.machine import Frame
from pyopt.interp.numbers import as_type, dtype_of
from pyopt.interp.rounding import current_jitter, current_rounding
from pyopt.ir import Operation, Shape, Value

_ROUNDING: Final = (arith.AddF, arith.MulF)
_ASSOCIATIVE: Final = (
    *_ROUNDING,
    *(arith.MaximumF, arith.MinimumF, arith.MaxNumF, arith.MinNumF),
    *(arith.AddI, arith.MulI, arith.AndI, arith.OrI, arith.XOrI),
    *(arith.MaxSI, arith.MinSI, arith.MaxUI, arith.MinUI),
)
_PRODUCTS: Final[dict[type[Operation], type[Operation]]] = {arith.AddF: arith.MulF, arith.AddI: arith.MulI}

_MOST_TERMS_IN_MEMORY: Final = 1 << 26
_MOST_NARROW_STEPS: Final = 1 << 14
_MOST_NARROW_TERMS: Final = 1 << 24


class _Total(NamedTuple):
    """`yield combiner(running, term)`"""

    running: Value
    combiner: Operation
    term: Value
    product: Operation | None
    """What makes the term, if the total is a sum of products."""


class Accumulation(NamedTuple):
    op: linalg.Structured
    axes: Sequence[int]
    totals: Sequence[_Total]

    @staticmethod
    def match(op: linalg.Structured, axes: Sequence[int]) -> Accumulation | None:
        body, totals = op.scalar_body, []
        for running, yielded in zip(body.arguments[len(op.sources) :], body.terminator.operands, strict=True):
            combiner = _sole_maker(yielded, op)
            if not (isinstance(combiner, _ASSOCIATIVE) and running.has_one_use and running in combiner.operands):
                return None
            (term,) = (operand for operand in combiner.operands if operand is not running)
            maker = _sole_maker(term, op)
            product = maker if maker and type(maker) is _PRODUCTS.get(type(combiner)) else None
            totals.append(_Total(running, combiner, term, product))
        return Accumulation(op, axes, totals)

    def suits(self, sizes: Shape) -> bool:
        """In floats of under 32 bits the order of a sum shows plainly, so they keep it while that is affordable."""
        terms, steps = prod(sizes), prod(sizes[axis] for axis in self.axes)
        is_narrow = any(isinstance(each.combiner, _ROUNDING) and each.term.type.width < 32 for each in self.totals)
        if is_narrow and not current_rounding() and terms <= _MOST_NARROW_TERMS and steps <= _MOST_NARROW_STEPS:
            return False
        return terms <= _MOST_TERMS_IN_MEMORY or all(each.product for each in self.totals)

    def run(self, frame: Frame, operands: Sequence[Data], sizes: Shape) -> list[Data]:
        """The operands are spread over the loops, and so are the results."""
        body = self.op.scalar_body
        frame.values.update(zip(body.arguments, operands, strict=True))
        postponed = {body.terminator, *(op for each in self.totals for op in (each.combiner, each.product))}
        for op in body:
            if op not in postponed:
                frame.execute(op)
        return [self._total(frame, each, sizes) for each in self.totals]

    def _total(self, frame: Frame, total: _Total, sizes: Shape) -> Data:
        def repeated(value: Value) -> Data:
            """Once for each step, even if it is the same in all."""
            shape = [size if loop in self.axes else 1 for loop, size in enumerate(sizes)]
            return frame[value].moved(lambda array: np.broadcast_to(array, np.broadcast_shapes(array.shape, shape)))

        start, jitter = frame[total.running], current_jitter() if isinstance(total.combiner, arith.AddF) else None
        if total.product:
            left, right = map(repeated, total.product.operands)
            sums = contracted(left, right, self.axes)
            values = sums.values + start.values.astype(sums.values.dtype)
            if jitter:
                values = jitter.started(values, dtype_of(total.term.type))
            return Data(as_type(values, total.term.type)).tainted(sums.origins).tainted(start.origins)
        terms = totals = repeated(total.term)
        for axis in self.axes:
            totals = _halved(frame, total.combiner, totals, axis)
        totals = _combined(frame, total.combiner, start, totals)
        if not jitter:
            return totals
        # Halving is the most accurate order, so it does not show the error of the others.
        squares = np.square(terms.values, dtype=np.float64).sum(tuple(self.axes), keepdims=True)
        sums = terms.values.sum(tuple(self.axes), np.float64, keepdims=True)
        error = jitter.summed(sums, squares, prod(sizes[axis] for axis in self.axes), terms.values.dtype) - sums
        values = jitter.started(totals.values + np.nan_to_num(error), terms.values.dtype)
        return Data(as_type(values, total.term.type), totals.origins)


def _sole_maker(value: Value, op: linalg.Structured) -> Operation | None:
    """The op of the body that makes a value for just one use, if it promises nothing about overflow."""
    is_plain = getattr(value.op, "overflow_flags", arith.Overflow.NONE) is arith.Overflow.NONE
    return value.op if value.has_one_use and value.block is op.scalar_body and is_plain else None


def _halved(frame: Frame, combiner: Operation, terms: Data, axis: int) -> Data:
    """Combine the two halves of an axis, again and again, until one element is left."""
    before = (slice(None),) * axis
    while half := terms.shape[axis] // 2:
        first, second, odd = (terms[*before, k * half : stop] for k, stop in enumerate((half, 2 * half, None)))
        terms = merged(lambda *parts: np.concatenate(parts, axis), _combined(frame, combiner, first, second), odd)
    return terms


def _combined(frame: Frame, combiner: Operation, first: Data, second: Data) -> Data:
    scratch = Frame(frame.machine)
    scratch.values.update(zip(combiner.operands, (first, second), strict=True))
    scratch.execute(combiner)
    return scratch[combiner.results[0]]
