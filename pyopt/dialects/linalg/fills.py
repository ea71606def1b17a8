"""Ops that fill their destination from scalars."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, tensor
from pyopt.dialects.linalg.named import Formula, Formulaic, Named
from pyopt.dialects.linalg.scalars import add, convert, multiply, subtract
from pyopt.dialects.linalg.structured import Index, is_indexed
from pyopt.ir import AffineMap, Attributes, Builder, Type, Value
from pyopt.shapes.mixed import Mixed
from pyopt.support.diagnostics import require

# A linear congruential generator, whose signed 32-bit states are shifted and scaled to lie between 0 and 1.
_MULTIPLIER: Final = 1103515245
_INCREMENT: Final = 12345
_SHIFT: Final = 2147483647
_SCALE: Final = 2.3283064e-10


class Fill(Named, name="linalg.fill"):
    """Sets every element to one value."""

    @staticmethod
    def compute(b: Builder, value: Value, old: Value) -> Value:
        return value

    @classmethod
    def operand_count(cls, props: Attributes) -> int:
        return 2

    @property
    def value(self) -> Value:
        return self.operands[0]

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        rank = self.operands[-1].rank
        return AffineMap(rank, 0, ()), AffineMap.identity(rank)

    def verify_signature(self) -> None:
        super().verify_signature()
        require(not is_indexed(self.value), "expected op with scalar input")
        given, wanted = self.value.type, self.outputs[0].element
        require(given is wanted, "expected fill value type ('{}') to match output element type ('{}')", given, wanted)


def filled(b: Builder, sizes: Sequence[Mixed], value: float, element: Type) -> Value:
    """A new tensor that holds one number everywhere."""
    empty = tensor.empty(b, sizes, element)
    return b(Fill([arith.constant(b, value, element)], [empty]))


class FillRng2D(Formulaic, name="linalg.fill_rng_2d"):
    """Fills a matrix with pseudo-random numbers, given the least, the greatest and a seed."""

    formula = Formula("m n", "", "", "", "m n")

    @staticmethod
    def compute(b: Builder, least: Value, greatest: Value, seed: Value, old: Value) -> Value:
        def number(value: int, type: Type) -> Value:
            return convert(b, arith.constant(b, value, ir.i64), type)

        shift = number(_SHIFT, ir.f64)
        column, row = [convert(b, b(Index(loop)), ir.i32) for loop in (1, 0)]
        state = seed
        for position in row, column:
            product = multiply(b, add(b, position, state), number(_MULTIPLIER, ir.i32))
            state = add(b, product, number(_INCREMENT, ir.i32))
        shifted = add(b, shift, convert(b, state, ir.f64))
        step = multiply(b, subtract(b, greatest, least), arith.constant(b, _SCALE, ir.f64))
        return convert(b, add(b, multiply(b, shifted, step), least), old.type)
