"""What becomes arith ops: constants, and `tosa.apply_scale`."""

from pyopt import ir
from pyopt.conversions.tosa_to_linalg.values import lowering
from pyopt.dialects import arith, tosa
from pyopt.dialects.arith import IntPredicate
from pyopt.dialects.linalg import scalars
from pyopt.ir import Builder, Type, Value
from pyopt.support.diagnostics import require

_HALF_OF_TOP_WORD = 1 << 30
"""Double rounding first rounds the product to its top 33 bits, with halves away from zero."""


@lowering
def const_to_arith(op: tosa.Const, b: Builder) -> Value:
    return b(arith.Constant(op.values))


@lowering
def apply_scale_to_arith(op: tosa.ApplyScale, b: Builder, *, use_32_bit: bool = False) -> Value:
    require(all(ir.is_signless(each.element) for each in (*op.operands, *op.results)), "it needs signless integers")
    scale = _Scale(b, op)
    return scale.in_32_bits() if use_32_bit and op.value.element.width <= 32 else scale.in_64_bits()


class _Scale:
    """Of scalars, vectors or tensors."""

    def __init__(self, b: Builder, op: tosa.ApplyScale) -> None:
        self._b = b
        self._op = op
        self._rounds_twice = op.rounding_mode is tosa.RoundingMode.DOUBLE_ROUND

    def in_64_bits(self) -> Value:
        b, op = self._b, self._op
        if self._rounds_twice:
            zero = self._number(0, op.value.element)
        one = self._number(1, ir.i64)
        if self._rounds_twice:
            limit = self._number(31)
        narrow_shift = self._convert(op.shift, ir.i32, unsigned=True)
        product = b(arith.MulI(self._convert(op.value, ir.i64), self._convert(op.multiplier, ir.i64)))
        shift = self._convert(narrow_shift, ir.i64, unsigned=True)
        total = b(arith.AddI(product, b(arith.ShRUI(b(arith.ShLI(one, shift)), one))))
        if self._rounds_twice:
            nudged = b(arith.AddI(self._nudge(op.value, zero, ir.i64), total))
            total = b(arith.Select(b(arith.CmpI(IntPredicate.SGT, narrow_shift, limit)), nudged, total))
        return self._convert(b(arith.ShRSI(total, shift)), op.output.element)

    def in_32_bits(self) -> Value:
        """The product is two words. Rounding half up is a shift by one less, an increment and a shift by one."""
        b, op = self._b, self._op
        zero, one, limit = self._number(0), self._number(1), self._number(31)
        value, shift = self._convert(op.value, ir.i32), self._convert(op.shift, ir.i32, unsigned=True)
        low, high = b.insert(arith.MulSIExtended(value, self._convert(op.multiplier, ir.i32))).results
        if self._rounds_twice:
            is_long = b(arith.CmpI(IntPredicate.SGT, shift, limit))
            nudge = b(arith.Select(is_long, self._nudge(value, zero, ir.i32), zero))
            low, carry = b.insert(arith.AddUIExtended(low, nudge)).results
            high = b(
                arith.AddI(
                    b(arith.AddI(high, b(arith.ShRSI(nudge, limit)))), self._convert(carry, ir.i32, unsigned=True)
                )
            )
        last_lost = b(arith.AndI(self._shifted(low, high, b(arith.SubI(shift, one))), one))
        half = b(arith.Select(b(arith.CmpI(IntPredicate.EQ, shift, zero)), zero, last_lost))
        return self._convert(b(arith.AddI(self._shifted(low, high, shift), half)), op.output.element)

    def _shifted(self, low: Value, high: Value, shift: Value) -> Value:
        """The low word of a pair after a right shift. No single shift reaches 32, which would give poison."""
        b, one, limit = self._b, self._number(1), self._number(31)
        within = b(arith.AndI(shift, limit))
        spilled = b(arith.ShLI(b(arith.ShLI(high, one)), b(arith.SubI(limit, within))))
        short = b(arith.OrI(b(arith.ShRUI(low, within)), spilled))
        return b(arith.Select(b(arith.CmpI(IntPredicate.SGT, shift, limit)), b(arith.ShRSI(high, within)), short))

    def _nudge(self, value: Value, zero: Value, element: Type) -> Value:
        up, down = self._number(_HALF_OF_TOP_WORD, element), self._number(-_HALF_OF_TOP_WORD, element)
        return self._b(arith.Select(self._b(arith.CmpI(IntPredicate.SGE, value, zero)), up, down))

    def _number(self, number: int, element: Type = ir.i32) -> Value:
        return arith.constant(self._b, number, self._op.output.type.with_element(element))

    def _convert(self, value: Value, element: Type, *, unsigned: bool = False) -> Value:
        return scalars.resize_integer(self._b, value, value.type.with_element(element), unsigned=unsigned)
