"""Operators that work on each element."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.interp.arith import select, toward_zero
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.math import erf
from pyopt.interp.numbers import Array, as_type, each, limits, signed, stored, unsigned
from pyopt.interp.rules import Flawed, approximate, expect_size, fitted
from pyopt.interp.tosa.operators import broadcasting, clipped, expect_broadcastable, precise, without_overflow

_LARGEST_PRODUCT_SHIFT: Final = 63


def extremum(op: Any, *, is_greatest: bool) -> np.ufunc:
    """The function that treats NaN as the op's `nan_mode` says."""
    if op.nan_mode is tosa.NanMode.IGNORE:
        return np.fmax if is_greatest else np.fmin
    return np.maximum if is_greatest else np.minimum


def _plain(function: Callable[..., Any]) -> Rule:
    return broadcasting(lambda op, *inputs: function(*inputs))


def _arithmetic(function: Callable[..., Any]) -> Rule:
    return broadcasting(lambda op, *inputs: without_overflow(function(*map(precise, inputs)), op.output.element))


def _transcendental(function: Callable[..., Any]) -> Rule:
    return approximate(broadcasting(lambda op, *inputs: function(*[each.astype(np.float64) for each in inputs])))


def _absolute(op: tosa.Abs, values: Array) -> Any:
    return without_overflow(np.abs(precise(values)), op.output.element)


def _multiply(op: tosa.Mul, a: Array, b: Array, shift: Array) -> Any:
    product = precise(a) * precise(b)
    if ir.is_float(op.output.element) or not shift:
        return product
    if not 0 < shift <= _LARGEST_PRODUCT_SHIFT:
        return Flawed(product, True, f"has the shift {shift}")
    return without_overflow((product >> int(shift) - 1) + 1 >> 1, op.output.element)


def _divide(op: tosa.IntDiv, a: Array, b: Array) -> Flawed:
    overflows = (a == limits(op.output.element)[0]) & (b == -1)
    quotient = toward_zero(precise(a), np.where((b == 0) | overflows, 1, precise(b)))
    return Flawed(
        Flawed(quotient, overflows, "divides the least integer by -1", is_fatal=True),
        b == 0,
        "divides by zero",
        is_fatal=True,
    )


def _shifting(function: Callable[[Any, Array, Array, int], Any]) -> Rule:
    def compute(op: tosa.Binary, values: Array, count: Array) -> Flawed:
        width = stored(op.output.element).width
        is_outside = (count < 0) | (count >= width)
        shifted = function(op, values, np.where(is_outside, 0, count), width)
        return Flawed(shifted, is_outside, f"shifts by an amount that is not between 0 and {width - 1}")

    return broadcasting(compute)


def _shift_arithmetically(op: tosa.ArithmeticRightShift, values: Array, count: Array, width: int) -> Any:
    values, count = signed(values, width), signed(count, width)
    last_bit_out = np.where(count > 0, values >> np.maximum(count - 1, 0) & 1, 0)
    return (values >> count) + last_bit_out * op.round


def _negate(op: tosa.Negate, values: Array, input_zp: Array, output_zp: Array) -> Any:
    element = stored(op.output.element)
    if ir.is_float(element):
        return -values
    negated = precise(input_zp) - precise(values) + precise(output_zp)
    if element.width < 32 or ir.is_unsigned(element):
        return clipped(negated, element)
    return Flawed(negated, values == limits(element)[0], f"overflows {element}")


def _clamp(op: tosa.Clamp, values: Array) -> Any:
    least, greatest = (as_type(array_of(bound), op.input.element) for bound in (op.min_val, op.max_val))
    return extremum(op, is_greatest=False)(extremum(op, is_greatest=True)(values, least), greatest)


def _count_leading_zeros(op: tosa.Clz, values: Array) -> Array:
    width = stored(op.output.element).width
    return each(lambda bits: width - bits.bit_length(), unsigned(values, width), dtype=np.int64)


def _look_up(op: tosa.Table, frame: Frame) -> Data:
    """A 16-bit input chooses two neighbours with its top nine bits, and interpolates with the other seven."""
    source, table, element = frame[op.input1], precise(frame.array(op.table)), op.input1.element
    position, is_narrow = precise(source.values) - limits(element)[0], stored(element).width <= 8
    expect_size(len(table), 256 if is_narrow else 513, "its table")
    if is_narrow:
        values = table[position]
    else:
        base, following = table[position >> 7], table[(position >> 7) + 1]
        values = (base << 7) + (following - base) * (position & 0x7F)
    return fitted(Data(as_type(values, op.output.element), source.origins), op.output.type)


def _select(op: tosa.Select, frame: Frame) -> Data:
    operands = [frame[operand] for operand in op.operands]
    expect_broadcastable([operand.shape for operand in operands])
    return fitted(select(*operands), op.output.type)


RULES: Final[Rules] = {
    tosa.Add: _arithmetic(np.add),
    tosa.Sub: _arithmetic(np.subtract),
    tosa.Abs: broadcasting(_absolute, signs_zeros=True),
    tosa.Mul: broadcasting(_multiply, inputs=2),
    tosa.IntDiv: broadcasting(_divide),
    tosa.Negate: broadcasting(_negate, inputs=1, signs_zeros=True),
    tosa.Maximum: broadcasting(lambda op, a, b: extremum(op, is_greatest=True)(a, b)),
    tosa.Minimum: broadcasting(lambda op, a, b: extremum(op, is_greatest=False)(a, b)),
    tosa.Clamp: broadcasting(_clamp),
    tosa.Ceil: broadcasting(lambda op, values: np.ceil(values), signs_zeros=True),
    tosa.Floor: broadcasting(lambda op, values: np.floor(values), signs_zeros=True),
    tosa.BitwiseAnd: _plain(np.bitwise_and),
    tosa.BitwiseOr: _plain(np.bitwise_or),
    tosa.BitwiseXor: _plain(np.bitwise_xor),
    tosa.BitwiseNot: _plain(np.invert),
    tosa.LogicalAnd: _plain(np.logical_and),
    tosa.LogicalOr: _plain(np.logical_or),
    tosa.LogicalXor: _plain(np.logical_xor),
    tosa.LogicalNot: _plain(np.logical_not),
    tosa.Equal: _plain(np.equal),
    tosa.Greater: _plain(np.greater),
    tosa.GreaterEqual: _plain(np.greater_equal),
    tosa.ArithmeticRightShift: _shifting(_shift_arithmetically),
    tosa.LogicalLeftShift: _shifting(lambda op, bits, count, width: unsigned(bits, width) << unsigned(count, width)),
    tosa.LogicalRightShift: _shifting(lambda op, bits, count, width: unsigned(bits, width) >> unsigned(count, width)),
    tosa.Clz: broadcasting(_count_leading_zeros),
    tosa.Table: _look_up,
    tosa.Select: _select,
    tosa.Cos: _transcendental(np.cos),
    tosa.Erf: _transcendental(erf),
    tosa.Exp: _transcendental(np.exp),
    tosa.Log: _transcendental(np.log),
    tosa.Pow: _transcendental(np.float_power),
    tosa.Reciprocal: _transcendental(np.reciprocal),
    tosa.Rsqrt: _transcendental(lambda values: 1 / np.sqrt(values)),
    tosa.Sigmoid: _transcendental(lambda values: 1 / (1 + np.exp(-values))),
    tosa.Sin: _transcendental(np.sin),
    tosa.Tanh: _transcendental(np.tanh),
}
