"""What the rules of TOSA's operators have in common.

Where the specification has a `REQUIRE` on values, an element that breaks it is poison. The sign of a zero is
specified only for a few unary operators.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pyopt import ir
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.faults import expect
from pyopt.interp.machine import Datum, Frame, Rule
from pyopt.interp.numbers import Array, limits
from pyopt.interp.rules import Flawed, either_zero, expect_size, finished, fitted
from pyopt.ir import Operation, Shape, Type


def broadcasting(function: Callable[..., Any], inputs: int | None = None, *, signs_zeros: bool = False) -> Rule:
    """`function(op, *arrays)` works on each element. Operands after the first `inputs` are its parameters."""

    def rule(op: Operation, frame: Frame) -> Data:
        operands = [frame[operand] for operand in op.operands]
        count = inputs or len(operands)
        expect_broadcastable([operand.shape for operand in operands[:count]])
        operands[count:] = [each[0] if each.shape == (1,) else each for each in operands[count:]]
        values = function(op, *[operand.values for operand in operands])
        result = op.results[0]
        return fitted(finished(op, frame, values, result.element, joint_origins(operands)), result.type)

    return rule if signs_zeros else either_zero(rule)


def operator(function: Callable[..., Any]) -> Rule:
    """`function(op, *arrays)` gives an array, a `Flawed`, or a tuple of arrays. Any element may depend on any other."""

    def rule(op: Operation, frame: Frame) -> list[Datum]:
        operands = [frame[operand] for operand in op.operands]
        origin = np.array(max(operand.origin for operand in operands), np.uint32)
        computed = function(op, *[operand.values for operand in operands])
        return [
            fitted(finished(op, frame, values, result.element, origin), result.type)
            for values, result in zip(computed if type(computed) is tuple else (computed,), op.results, strict=True)
        ]

    return either_zero(rule)


def assuming_finite(rule: Rule) -> Rule:
    """For an operator that may be computed with extra products by zero, which an infinity would turn into NaN."""

    def marked(op: Operation, frame: Frame) -> Any:
        frame.machine.run.leeway.assumes_finite = True
        return rule(op, frame)

    return marked


def expect_broadcastable(shapes: Sequence[Shape]) -> None:
    ranks = {len(shape) for shape in shapes}
    expect(len(ranks) == 1, "needs inputs of one rank, but has the ranks {}", sorted(ranks))
    for dim, sizes in enumerate(zip(*shapes, strict=True)):
        stretched = [size for size in sizes if size != 1]
        for size in stretched:
            expect_size(size, stretched[0], "dimension {}", dim)


def precise(values: Array) -> Array:
    """The same numbers, with room to compute in."""
    if values.dtype.hasobject:
        return values
    return values.astype(np.int64 if values.dtype.kind in "biu" else np.float64, copy=False)


def centred(values: Array, zero_point: Array) -> Array:
    """Only integers have a zero point."""
    return precise(values) - precise(zero_point) if values.dtype.kind in "iu" else values


def without_overflow(values: Array, element: Type) -> Any:
    """i32 and i48 arithmetic must stay in range. The specification has no other, so that wraps around."""
    if element not in (ir.i32, ir.i48):
        return values
    least, greatest = limits(element)
    return Flawed(values, (values < least) | (values > greatest), f"overflows {element}")


def clipped(integers: Array, element: Type) -> Array:
    least, greatest = limits(element)
    return np.asarray(np.clip(integers, least, greatest))
