"""The intrinsics that combine the lanes of a vector."""

from __future__ import annotations

from pyopt.dialects.llvm.arithmetic import WithFastMath
from pyopt.dialects.llvm.float_intrinsics import LIKE_A_CALL
from pyopt.dialects.llvm.types import LANES, REAL
from pyopt.ir import Value
from pyopt.opdef import SIGNLESS, Op, Pure, element_of, operand, output


class IntReduction(Op, traits=(Pure,)):
    input: Value = operand(LANES.of(SIGNLESS))
    res: Value = output(element_of("input"))


class ReduceAdd(IntReduction, name="llvm.intr.vector.reduce.add"):
    """The sum of the lanes."""


class ReduceMul(IntReduction, name="llvm.intr.vector.reduce.mul"):
    """The product of the lanes."""


class ReduceAnd(IntReduction, name="llvm.intr.vector.reduce.and"):
    """The bitwise and of the lanes."""


class ReduceOr(IntReduction, name="llvm.intr.vector.reduce.or"):
    """The bitwise or of the lanes."""


class ReduceXOr(IntReduction, name="llvm.intr.vector.reduce.xor"):
    """The bitwise exclusive or of the lanes."""


class ReduceSMax(IntReduction, name="llvm.intr.vector.reduce.smax"):
    """The greatest signed lane."""


class ReduceSMin(IntReduction, name="llvm.intr.vector.reduce.smin"):
    """The least signed lane."""


class ReduceUMax(IntReduction, name="llvm.intr.vector.reduce.umax"):
    """The greatest unsigned lane."""


class ReduceUMin(IntReduction, name="llvm.intr.vector.reduce.umin"):
    """The least unsigned lane."""


class FloatReduction(WithFastMath, traits=(Pure,)):
    input: Value = operand(LANES.of(REAL))
    res: Value = output(element_of("input"))

    syntax = LIKE_A_CALL


class ReduceFMax(FloatReduction, name="llvm.intr.vector.reduce.fmax"):
    """The greatest lane, as by `maxnum`."""


class ReduceFMin(FloatReduction, name="llvm.intr.vector.reduce.fmin"):
    """The least lane, as by `minnum`."""


class ReduceFMaximum(FloatReduction, name="llvm.intr.vector.reduce.fmaximum"):
    """The greatest lane, as by `maximum`."""


class ReduceFMinimum(FloatReduction, name="llvm.intr.vector.reduce.fminimum"):
    """The least lane, as by `minimum`."""


class OrderedReduction(WithFastMath, traits=(Pure,)):
    """From the first lane to the last, unless `reassoc` allows any order."""

    start_value: Value = operand(element_of("input"))
    input: Value = operand(LANES.of(REAL))
    res: Value = output(element_of("input"))


class ReduceFAdd(OrderedReduction, name="llvm.intr.vector.reduce.fadd"):
    """The sum of a start value and the lanes."""


class ReduceFMul(OrderedReduction, name="llvm.intr.vector.reduce.fmul"):
    """The product of a start value and the lanes."""
