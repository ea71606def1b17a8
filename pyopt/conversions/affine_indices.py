"""Conversions between flat and multi-dimensional indices, spelled out in arith."""

from __future__ import annotations

from functools import reduce
from itertools import pairwise, takewhile

from pyopt.dialects import affine, arith
from pyopt.interfaces.loops import Loop
from pyopt.ir import Builder, Operation, Value
from pyopt.rewrite import Rewrite, build_folded, pattern

_NSW = arith.Overflow.NSW


@pattern
def split_index(op: affine.DelinearizeIndex, b: Builder) -> Rewrite:
    if len(op.results) == 1:
        return [op.linear_index]
    strides = _strides(b, op, _NSW | arith.Overflow.NUW)
    zero = arith.constant(b, 0)

    def offset_within(stride: Value) -> Value:
        remainder = b(arith.RemSI(op.linear_index, stride))
        is_negative = b(arith.CmpI(arith.IntPredicate.SLT, remainder, zero))
        return b(arith.Select(is_negative, b(arith.AddI(remainder, stride, overflow_flags=_NSW)), remainder))

    indices = [b(arith.FloorDivSI(op.linear_index, strides[0]))]
    indices += [b(arith.DivSI(offset_within(outer), inner)) for outer, inner in pairwise(strides)]
    return [*indices, offset_within(strides[-1])]


@pattern
def join_indices(op: affine.LinearizeIndex, b: Builder) -> Rewrite:
    if not op.multi_index:
        return [arith.constant(b, 0)]
    *outer, last = op.multi_index
    strides = _strides(b, op, _NSW | arith.Overflow.NUW if op.disjoint else _NSW)
    terms = [(index, _times(b, index, stride, _NSW)) for index, stride in zip(outer, strides, strict=True)]
    terms.append((last, last))
    terms.sort(key=lambda term: -_loops_to_leave(op, term[0]))  # So that the first sums can be hoisted.
    return [reduce(lambda x, y: build_folded(b, arith.AddI(x, y, overflow_flags=_NSW)), (term for _, term in terms))]


def _strides(b: Builder, op: affine.IndexConversion, flags: arith.Overflow) -> list[Value]:
    """Of every dimension but the last, outermost first."""
    strides: list[Value] = []
    known, unknown = 1, None
    for size in reversed(op.basis[1:] if op.has_outer_bound else op.basis):
        if isinstance(size, int):
            known *= size
        else:
            unknown = size if unknown is None else b(arith.MulI(unknown, size, overflow_flags=flags))
        if unknown is None:
            strides.append(arith.constant(b, known))
        else:
            strides.append(unknown if known == 1 else _times(b, unknown, arith.constant(b, known), flags))
    return strides[::-1]


def _times(b: Builder, x: Value, y: Value, flags: arith.Overflow) -> Value:
    return build_folded(b, arith.MulI(x, y, overflow_flags=flags))


def _loops_to_leave(op: Operation, value: Value) -> int:
    """How many of the loops directly around the op the value comes from outside of."""
    return len(list(takewhile(lambda loop: isinstance(loop, Loop) and not loop.encloses(value), op.ancestors())))
