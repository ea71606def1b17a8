"""The intrinsics that combine some of the lanes of a vector."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects.llvm.types import LANES, REAL
from pyopt.ir import Value
from pyopt.opdef import SIGNLESS, Op, Pure, booleans_like, element_of, exactly, operand, output


class PredicatedReduction(Op, traits=(Pure,)):
    """Combines a start value with the lanes that the mask selects among the first `evl`."""

    start_value: Value = operand(element_of("input"))
    input: Value = operand(LANES.of(SIGNLESS))
    mask: Value = operand(booleans_like("input"))
    evl: Value = operand(exactly(ir.i32))
    res: Value = output(element_of("input"))


class _OnFloats(PredicatedReduction):
    input: Value = operand(LANES.of(REAL))


class VPReduceAdd(PredicatedReduction, name="llvm.intr.vp.reduce.add"):
    """The sum of a start value and the selected lanes."""


class VPReduceMul(PredicatedReduction, name="llvm.intr.vp.reduce.mul"):
    """The product of a start value and the selected lanes."""


class VPReduceAnd(PredicatedReduction, name="llvm.intr.vp.reduce.and"):
    """The bitwise and of a start value and the selected lanes."""


class VPReduceOr(PredicatedReduction, name="llvm.intr.vp.reduce.or"):
    """The bitwise or of a start value and the selected lanes."""


class VPReduceXOr(PredicatedReduction, name="llvm.intr.vp.reduce.xor"):
    """The bitwise exclusive or of a start value and the selected lanes."""


class VPReduceSMax(PredicatedReduction, name="llvm.intr.vp.reduce.smax"):
    """The signed maximum of a start value and the selected lanes."""


class VPReduceSMin(PredicatedReduction, name="llvm.intr.vp.reduce.smin"):
    """The signed minimum of a start value and the selected lanes."""


class VPReduceUMax(PredicatedReduction, name="llvm.intr.vp.reduce.umax"):
    """The unsigned maximum of a start value and the selected lanes."""


class VPReduceUMin(PredicatedReduction, name="llvm.intr.vp.reduce.umin"):
    """The unsigned minimum of a start value and the selected lanes."""


class VPReduceFAdd(_OnFloats, name="llvm.intr.vp.reduce.fadd"):
    """The sum of a start value and the selected lanes."""


class VPReduceFMul(_OnFloats, name="llvm.intr.vp.reduce.fmul"):
    """The product of a start value and the selected lanes."""


class VPReduceFMax(_OnFloats, name="llvm.intr.vp.reduce.fmax"):
    """The maximum, as by `maxnum`, of a start value and the selected lanes."""


class VPReduceFMin(_OnFloats, name="llvm.intr.vp.reduce.fmin"):
    """The minimum, as by `minnum`, of a start value and the selected lanes."""
