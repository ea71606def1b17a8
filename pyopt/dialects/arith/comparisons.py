"""Comparisons, and the choice between two values."""

from __future__ import annotations

from typing import ClassVar

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.arith.casts import Extension
from pyopt.dialects.arith.flags import FAST_MATH_CLAUSE, FloatPredicate, IntPredicate
from pyopt.dialects.arith.floats import FloatOp
from pyopt.folding import float_math
from pyopt.folding.elementwise import filled_with, fold_elementwise, fold_integers, is_integer, is_poison
from pyopt.ir import FloatAttr, IntegerAttr, Value
from pyopt.opdef import (
    BOOL_LIKE,
    INTEGER_LIKE,
    Elementwise,
    FoldResult,
    NumberedEnum,
    Op,
    Pure,
    SameType,
    booleans_like,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require


class CmpI(Op, name="arith.cmpi", traits=(Pure, Elementwise)):
    """Integer comparison."""

    T: ClassVar[SameType] = SameType(INTEGER_LIKE)

    predicate: IntPredicate = prop(NumberedEnum(IntPredicate))
    lhs: Value = operand(T)
    rhs: Value = operand(T)
    result: Value = output(booleans_like("lhs"))

    syntax = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> bool:
        difference = x.signed - y.signed if self.predicate.is_signed else x.bits - y.bits
        return (difference > 0) - (difference < 0) in self.predicate.orders

    def fold(self) -> FoldResult:
        lhs, rhs, predicate = self.lhs, self.rhs, self.predicate
        if lhs is rhs:
            return filled_with(0 in predicate.orders, self.result.type)
        if predicate is IntPredicate.NE and is_integer(rhs, 0):
            tested = lhs.op.source if isinstance(lhs.op, Extension) else lhs
            if tested.element is ir.i1:
                return tested
        if predicate is IntPredicate.EQ and lhs.element is ir.i1 and is_integer(rhs, 1):
            return lhs
        if lhs.constant and not rhs.constant:
            self.set_operands((rhs, lhs))
            self.predicate = predicate.swapped
            return self.results
        kernel = f"{self.name} {predicate.name.lower()}"
        return None if is_poison(lhs) else fold_integers(self.compute, lhs, rhs, type=self.result.type, kernel=kernel)


class CmpF(FloatOp, name="arith.cmpf"):
    """Floating-point comparison."""

    predicate: FloatPredicate = prop(NumberedEnum(FloatPredicate))
    lhs: Value = operand(FloatOp.T)
    rhs: Value = operand(FloatOp.T)
    result: Value = output(booleans_like("lhs"))

    syntax = f"$predicate `,` $lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($lhs)"

    def fold(self) -> FoldResult:
        numbers = [each.constant for each in self.operands if isinstance(each.constant, FloatAttr)]
        if any(map(float_math.is_nan, numbers)):
            return IntegerAttr(self.predicate.accepts_nan, ir.i1)
        return IntegerAttr(float_math.compare(*numbers) in self.predicate.orders, ir.i1) if len(numbers) == 2 else None


class SelectTypes(Directive):
    """The result's type, after the condition's if that is shaped."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        first = p.type()
        condition, result = (first, p.type()) if p.accept(",") else (ir.i1, first)
        draft.types |= {"condition": [condition], "result": [result]}

    def print(self, p: OpPrinter, op: Select) -> None:
        p.write(p.types([op.result] if op.condition.type is ir.i1 else [op.condition, op.result]))


class Select(Op, name="arith.select", traits=(Pure, Elementwise)):
    """One of two values, chosen as a whole or element by element."""

    T: ClassVar[SameType] = SameType()

    condition: Value = operand(BOOL_LIKE)
    true_value: Value = operand(T)
    false_value: Value = operand(T)
    result: Value = output(T)

    syntax = "$condition `,` $true_value `,` $false_value attr-dict `:` custom<SelectTypes>($result)"
    directives = (SelectTypes,)

    def verify_signature(self) -> None:
        fits = self.condition.type in (ir.i1, self.result.type.with_element(ir.i1))
        require(fits, "expected the condition to be i1 or to have the shape of the result")

    def fold(self) -> FoldResult:
        condition, if_true, if_false = self.operands
        if if_true is if_false or is_integer(condition, 1):
            return if_true
        if is_integer(condition, 0) or is_poison(if_true):
            return if_false
        if is_poison(if_false):
            return if_true
        if self.result.type is ir.i1 and is_integer(if_true, 1) and is_integer(if_false, 0):
            return condition
        if (test := condition.defined_by(CmpI)) and set(test.operands) == {if_true, if_false}:
            return {IntPredicate.EQ: if_false, IntPredicate.NE: if_true}.get(test.predicate)
        if not isinstance(condition.constant, ir.DenseElements):
            return None
        return fold_elementwise(
            lambda bit, x, y: x if bit.value else y, *self.operands, type=self.result.type, kernel=self.name
        )
