"""The index dialect. An index may have 32 bits or 64, so an op folds only to what is right for both."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from math import inf
from typing import ClassVar, Final

from pyopt import ir, opdef
from pyopt.dialects.arith import IntPredicate
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Attribute, IntegerAttr, Type, Value, constant_int
from pyopt.opdef import (
    BOOL,
    BOOLEAN,
    INDEX,
    INTEGER,
    Commutative,
    ConstantLike,
    DialectEnum,
    FoldResult,
    IntegerKind,
    NoMemoryEffect,
    Op,
    Pure,
    Reader,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require
from pyopt.support.integers import ceil_div


class _Predicates(DialectEnum[IntPredicate]):
    """In full, it is `#index<cmp_predicate slt>`."""

    def parse_body(self, reader: Reader) -> Attribute:
        return self.encode(self.parse_member(reader))

    def spell_in_full(self, member: Enum) -> str:
        return f"#index<cmp_predicate {self.keyword(member)}>"


PREDICATE: Final = _Predicates(IntPredicate, "#index.cmp_predicate", bare=True)
_WIDTHS: Final = (ir.index, ir.i32)


class Constant(Op, name="index.constant", traits=(ConstantLike,)):
    """An index."""

    value: int = prop(IntegerKind(ir.index))
    result: Value = output(INDEX)

    syntax = "attr-dict $value"

    @property
    def constant(self) -> Attribute:
        return self.props["value"]

    def suggest_result_names(self) -> Sequence[str]:
        return (f"idx{self.value}",)


class BoolConstant(Op, name="index.bool.constant", traits=(ConstantLike,)):
    """The known result of a comparison."""

    value: bool = prop(BOOLEAN)
    result: Value = output(BOOL)

    syntax = "attr-dict $value"

    @property
    def constant(self) -> Attribute:
        return self.props["value"]

    def suggest_result_names(self) -> Sequence[str]:
        return ("true" if self.value else "false",)


def materialize_constant(attribute: Attribute, type: Type) -> Op | None:
    if not isinstance(attribute, IntegerAttr) or attribute.type is not type:
        return None
    if type is ir.i1:
        return BoolConstant(bool(attribute.value))
    return Constant(attribute.value) if type is ir.index else None


class SizeOf(Op, name="index.sizeof", traits=(Pure,)):
    """The number of bits in an index."""

    result: Value = output(INDEX)

    syntax = "attr-dict"


class IndexBinary(Op, traits=(NoMemoryEffect,)):
    lhs: Value = operand(INDEX)
    rhs: Value = operand(INDEX)
    result: Value = output(INDEX)

    syntax = "$lhs `,` $rhs attr-dict"

    identity: ClassVar[int | None] = None
    """The right operand with which the result is the left one."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        """The result for two numbers, before it wraps. None if it is undefined."""
        raise NotImplementedError

    def fold(self) -> FoldResult:
        x, y = constant_int(self.lhs), constant_int(self.rhs)
        if x is None or y is None:
            return self.lhs if y is not None and y == self.identity else None
        wide, narrow = (self.compute(IntegerAttr(x, type), IntegerAttr(y, type)) for type in _WIDTHS)
        if wide is None or narrow is None or IntegerAttr(wide, ir.i32) is not IntegerAttr(narrow, ir.i32):
            return None
        return IntegerAttr(wide, ir.index)


class Add(IndexBinary, name="index.add", traits=(Pure, Commutative)):
    """Addition."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits + y.bits


class Sub(IndexBinary, name="index.sub", traits=(Pure,)):
    """Subtraction."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits - y.bits


class Mul(IndexBinary, name="index.mul", traits=(Pure, Commutative)):
    """Multiplication."""

    identity = 1

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits * y.bits

    def fold(self) -> FoldResult:
        return super().fold() or (self.rhs if constant_int(self.rhs) == 0 else None)


class _Division(IndexBinary, Speculatable):
    is_signed: ClassVar[bool] = False

    def is_speculatable(self) -> bool:
        divisor = constant_int(self.rhs)
        unsafe = (0, -1) if self.is_signed else (0,)
        return divisor is not None and IntegerAttr(divisor, ir.i32).signed not in unsafe

    def divide(self, x: int, y: int) -> int:
        raise NotImplementedError

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        if not y.bits or (self.is_signed and y.signed == -1 and x.signed == -(1 << x.type.width - 1)):
            return None
        return self.divide(x.signed, y.signed) if self.is_signed else self.divide(x.bits, y.bits)


class DivS(_Division, name="index.divs"):
    """Signed division, toward zero."""

    is_signed = True

    def divide(self, x: int, y: int) -> int:
        return x // y if (x < 0) == (y < 0) else ceil_div(x, y)


class DivU(_Division, name="index.divu"):
    """Unsigned division."""

    def divide(self, x: int, y: int) -> int:
        return x // y


class CeilDivS(_Division, name="index.ceildivs"):
    """Signed division, rounded up."""

    is_signed = True

    def divide(self, x: int, y: int) -> int:
        return ceil_div(x, y)


class CeilDivU(_Division, name="index.ceildivu"):
    """Unsigned division, rounded up."""

    def divide(self, x: int, y: int) -> int:
        return ceil_div(x, y)


class FloorDivS(_Division, name="index.floordivs"):
    """Signed division, rounded down."""

    is_signed = True

    def divide(self, x: int, y: int) -> int:
        return x // y


class RemS(_Division, name="index.rems"):
    """Signed remainder, with the sign of the dividend."""

    is_signed = True

    def divide(self, x: int, y: int) -> int:
        return x % abs(y) if x >= 0 else -(-x % abs(y))


class RemU(_Division, name="index.remu"):
    """Unsigned remainder."""

    def divide(self, x: int, y: int) -> int:
        return x % y


class MaxS(IndexBinary, name="index.maxs", traits=(Pure, Commutative)):
    """The greater, read as signed."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return max(x.signed, y.signed)


class MaxU(IndexBinary, name="index.maxu", traits=(Pure, Commutative)):
    """The greater, read as unsigned."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return max(x.bits, y.bits)


class MinS(IndexBinary, name="index.mins", traits=(Pure, Commutative)):
    """The lesser, read as signed."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return min(x.signed, y.signed)


class MinU(IndexBinary, name="index.minu", traits=(Pure, Commutative)):
    """The lesser, read as unsigned."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return min(x.bits, y.bits)


class Shl(IndexBinary, name="index.shl", traits=(Pure,)):
    """A shift to the left."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits << y.bits if y.bits < x.type.width else None


class ShrS(IndexBinary, name="index.shrs", traits=(Pure,)):
    """A shift to the right that keeps the sign."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.signed >> y.bits if y.bits < x.type.width else None


class ShrU(IndexBinary, name="index.shru", traits=(Pure,)):
    """A shift to the right that brings in zeros."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits >> y.bits if y.bits < x.type.width else None


class And(IndexBinary, name="index.and", traits=(Pure, Commutative)):
    """Bitwise and."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits & y.bits


class Or(IndexBinary, name="index.or", traits=(Pure, Commutative)):
    """Bitwise or."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits | y.bits


class XOr(IndexBinary, name="index.xor", traits=(Pure, Commutative)):
    """Bitwise exclusive or."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits ^ y.bits


class Cmp(Op, name="index.cmp", traits=(Pure,)):
    """Compares two indices."""

    predicate: IntPredicate = prop(PREDICATE, key="pred")
    lhs: Value = operand(INDEX)
    rhs: Value = operand(INDEX)
    result: Value = output(BOOL)

    syntax = "$predicate `(` $lhs `,` $rhs `)` attr-dict"

    def fold(self) -> FoldResult:
        orders = {0} if self.lhs is self.rhs else {order for type in _WIDTHS for order in self._possible_orders(type)}
        verdicts = {order in self.predicate.orders for order in orders}
        return IntegerAttr(verdicts.pop(), ir.i1) if len(verdicts) == 1 else None

    def _possible_orders(self, type: Type) -> range:
        """The signs that `lhs - rhs` may have, if an index is as wide as this type."""
        bound = constant_int(self.rhs)
        if bound is None:
            return range(-1, 2)
        bound = self._read(bound, type)
        least, greatest = ((end > bound) - (end < bound) for end in self._range_of_lhs(type))
        return range(least, greatest + 1)

    def _range_of_lhs(self, type: Type) -> tuple[float, float]:
        if (number := constant_int(self.lhs)) is not None:
            return self._read(number, type), self._read(number, type)
        op = self.lhs.op
        least, greatest = (MinS, MaxS) if self.predicate.is_signed else (MinU, MaxU)
        if isinstance(op, IndexBinary) and (limit := constant_int(op.rhs)) is not None:
            if isinstance(op, least):
                return -inf, self._read(limit, type)
            if isinstance(op, greatest):
                return self._read(limit, type), inf
        return -inf, inf

    def _read(self, number: int, type: Type) -> int:
        wrapped = IntegerAttr(number, type)
        return wrapped.signed if self.predicate.is_signed else wrapped.bits


class IndexCast(Op, traits=(Pure,)):
    input: Value = operand(INTEGER | INDEX)
    output: Value = opdef.output(INTEGER | INDEX)

    syntax = "$input attr-dict `:` type($input) `to` type($output)"

    is_signed: ClassVar[bool]

    def verify_signature(self) -> None:
        old, new = self.input.type, self.output.type
        require(
            (old is ir.index) != (new is ir.index),
            "operand type '{}' and result type '{}' are cast incompatible",
            old,
            new,
        )

    def fold(self) -> FoldResult:
        number = self.input.constant
        if not isinstance(number, IntegerAttr):
            return None
        readings = [IntegerAttr(number.bits, type) for type in _WIDTHS] if number.type is ir.index else [number]
        results = {IntegerAttr(each.signed if self.is_signed else each.bits, self.output.type) for each in readings}
        return results.pop() if len(results) == 1 else None


class CastS(IndexCast, name="index.casts"):
    """From an integer to an index or back. Widening keeps the sign."""

    is_signed = True


class CastU(IndexCast, name="index.castu"):
    """From an integer to an index or back. Widening brings in zeros."""

    is_signed = False
