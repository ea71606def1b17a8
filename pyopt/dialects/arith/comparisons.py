"""Comparisons, and the choice between two values."""

from __future__ import annotations

from typing import ClassVar

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.arith.flags import FAST_MATH_CLAUSE, FloatPredicate, IntPredicate
from pyopt.dialects.arith.floats import FloatOp
from pyopt.ir import Value
from pyopt.opdef import (
    BOOL_LIKE,
    INTEGER_LIKE,
    Elementwise,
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


class CmpF(FloatOp, name="arith.cmpf"):
    """Floating-point comparison."""

    predicate: FloatPredicate = prop(NumberedEnum(FloatPredicate))
    lhs: Value = operand(FloatOp.T)
    rhs: Value = operand(FloatOp.T)
    result: Value = output(booleans_like("lhs"))

    syntax = f"$predicate `,` $lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($lhs)"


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
