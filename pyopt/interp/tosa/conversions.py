"""Casts, and fixed-point scaling."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.interp.machine import Rules
from pyopt.interp.numbers import Array, saturated, signed, stored, unsigned, widened
from pyopt.interp.rules import Flawed, elementwise, expect_size
from pyopt.interp.tosa.operators import broadcasting, clipped, precise

_LEAST_SHIFT: Final = 2
_GREATEST_SHIFT: Final = 62


def scaled(values: Array, multiplier: Array, shift: Array, *, rounds_twice: bool = False) -> Array:
    """`values * multiplier / 2**shift`, with halves rounded up. The product must fit in the arrays' dtype."""
    bias = 1 << shift >> 1
    if rounds_twice:  # As if the product had first been rounded to its top 33 bits, with halves away from zero.
        bias = bias + np.where(shift > 31, np.where(values >= 0, 1 << 30, -(1 << 30)), 0)
    return np.asarray(values * multiplier + bias >> shift)


def _cast(op: tosa.Cast, values: Array) -> Any:
    target = stored(op.output.element)
    if target is ir.i1:
        return values != 0
    if ir.is_float(op.input.element) and not ir.is_float(target):
        return Flawed(saturated(np.rint(precise(values)), target), np.isnan(values), "converts a NaN to an integer")
    return values


def _rescale(
    op: tosa.Rescale, values: Array, multiplier: Array, shift: Array, input_zp: Array, output_zp: Array
) -> Any:
    source, target = stored(op.input.element), stored(op.output.element)
    if op.input_unsigned:
        values, input_zp = unsigned(values, source.width), unsigned(input_zp, source.width)
    if op.output_unsigned:
        output_zp, target = unsigned(output_zp, target.width), ir.IntegerType(target.width, "u")
    for parameter in multiplier, shift:
        if parameter.ndim:
            expect_size(values.shape[-1], len(parameter), "its last dimension")
    is_invalid = (multiplier < 0) | (shift < _LEAST_SHIFT) | (shift > _GREATEST_SHIFT)
    centred = widened(precise(values) - precise(input_zp), source.width + op.multiplier.element.width)
    rounds_twice = op.scale32 and op.rounding_mode is tosa.RoundingMode.DOUBLE_ROUND
    total = scaled(centred, precise(multiplier), np.where(is_invalid, 0, precise(shift)), rounds_twice=rounds_twice)
    total = total + precise(output_zp)
    result = Flawed(clipped(total, target), total != clipped(total, ir.i32), "overflows i32")
    return Flawed(result, is_invalid, "has a negative multiplier or a shift that is not between 2 and 62")


def _apply_scale(op: tosa.ApplyScale, values: Array, multiplier: Array, shift: Array) -> Flawed:
    widths = [operand.element.width for operand in (op.value, op.multiplier)]
    values, multiplier = (
        widened(signed(each, bits), sum(widths)) for each, bits in zip((values, multiplier), widths, strict=True)
    )
    is_invalid = (shift < 0) | (shift > _GREATEST_SHIFT + 1)
    shift = np.where(is_invalid, 0, shift).astype(object if np.any(shift > _GREATEST_SHIFT) else np.int64)
    rounds_twice = op.rounding_mode is tosa.RoundingMode.DOUBLE_ROUND
    return Flawed(scaled(values, multiplier, shift, rounds_twice=rounds_twice), is_invalid, "shifts by 64 or more")


RULES: Final[Rules] = {
    tosa.Cast: broadcasting(_cast),
    tosa.Rescale: broadcasting(_rescale, inputs=1),
    tosa.ApplyScale: elementwise(_apply_scale),
}
