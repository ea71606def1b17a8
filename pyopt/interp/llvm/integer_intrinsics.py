"""The intrinsics on integers, computed on Python's own, which do not overflow."""

from __future__ import annotations

from collections.abc import Callable
from operator import add, mul, sub
from typing import Any, Final

import numpy as np

from pyopt.dialects import llvm
from pyopt.interp.arith import Reading, integers
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.llvm.values import Held
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import Array, as_type, each, signed, unsigned
from pyopt.interp.rules import Flawed, elementwise


def _on_lanes(read: Reading, function: Callable[..., int]) -> Callable[..., Array]:
    """The function takes the width, and a number for each operand."""

    def compute(op: Any, *operands: Array) -> Array:
        width = op.a.element.width
        return each(lambda *numbers: function(width, *numbers), *[read(operand, width) for operand in operands])

    return compute


def _on_bits(function: Callable[..., int]) -> Rule:
    return elementwise(_on_lanes(unsigned, function))


def _counting_zeros(count: Callable[[int, int], int]) -> Rule:
    counts = _on_lanes(unsigned, lambda width, bits: count(width, bits) if bits else width)
    return elementwise(lambda op, a: Flawed(counts(op, a), (a == 0) & bool(op.is_zero_poison), "counts the bits of 0"))


def _magnitude(op: llvm.Abs, values: Array) -> Flawed:
    width = op.a.element.width
    numbers = signed(values, width)
    return Flawed(
        np.abs(numbers), (numbers == -(1 << width - 1)) & bool(op.is_int_min_poison), "negates the least integer"
    )


def _clamped(read: Reading, number: int, width: int) -> int:
    least = -(1 << width - 1) if read is signed else 0
    return min(max(number, least), least + (1 << width) - 1)


def _saturating(read: Reading, function: Callable[[int, int], int]) -> Rule:
    return elementwise(_on_lanes(read, lambda width, a, b: _clamped(read, function(a, b), width)))


def _saturating_shift(read: Reading) -> Rule:
    shifted = _on_lanes(read, lambda width, a, b: _clamped(read, a << b if 0 <= b < width else 0, width))

    def compute(op: Any, a: Array, b: Array) -> Flawed:
        width = op.a.element.width
        return Flawed(shifted(op, a, b), unsigned(b, width) >= width, "shifts by the width of its type or more")

    return elementwise(compute)


def _with_overflow(read: Reading, function: Callable[[int, int], int]) -> Rule:
    def rule(op: llvm.WithOverflow, frame: Frame) -> Held:
        operands, element = [frame[op.a], frame[op.b]], op.a.element
        exact = each(function, *[read(operand.values, element.width) for operand in operands])
        wrapped = as_type(exact, element)
        overflows = np.asarray(read(wrapped, element.width).astype(object) != exact, bool)
        return tuple(Data(values).tainted(joint_origins(operands)) for values in (wrapped, overflows))

    return rule


def _order(width: int, a: int, b: int) -> int:
    return -1 if a < b else 1 if a > b else 0


RULES: Final[Rules] = {
    llvm.Abs: elementwise(_magnitude),
    llvm.CountLeadingZeros: _counting_zeros(lambda width, bits: width - bits.bit_length()),
    llvm.CountTrailingZeros: _counting_zeros(lambda width, bits: (bits & -bits).bit_length() - 1),
    llvm.CtPop: _on_bits(lambda width, bits: bits.bit_count()),
    llvm.BitReverse: _on_bits(lambda width, bits: int(f"{bits:0{width}b}"[::-1], 2)),
    llvm.ByteSwap: _on_bits(lambda width, bits: int.from_bytes(bits.to_bytes(width // 8), "little")),
    llvm.FShl: _on_bits(lambda width, high, low, count: (high << width | low) << count % width >> width),
    llvm.FShr: _on_bits(lambda width, high, low, count: (high << width | low) >> count % width),
    llvm.SMax: integers(signed, np.maximum),
    llvm.SMin: integers(signed, np.minimum),
    llvm.UMax: integers(unsigned, np.maximum),
    llvm.UMin: integers(unsigned, np.minimum),
    llvm.SCmp: elementwise(_on_lanes(signed, _order)),
    llvm.UCmp: elementwise(_on_lanes(unsigned, _order)),
    llvm.SAddSat: _saturating(signed, add),
    llvm.UAddSat: _saturating(unsigned, add),
    llvm.SSubSat: _saturating(signed, sub),
    llvm.USubSat: _saturating(unsigned, sub),
    llvm.SShlSat: _saturating_shift(signed),
    llvm.UShlSat: _saturating_shift(unsigned),
    llvm.SAddWithOverflow: _with_overflow(signed, add),
    llvm.UAddWithOverflow: _with_overflow(unsigned, add),
    llvm.SSubWithOverflow: _with_overflow(signed, sub),
    llvm.USubWithOverflow: _with_overflow(unsigned, sub),
    llvm.SMulWithOverflow: _with_overflow(signed, mul),
    llvm.UMulWithOverflow: _with_overflow(unsigned, mul),
}
