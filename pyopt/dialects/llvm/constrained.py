"""Conversions that say how they round, and whether they may signal."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.llvm.flags import EXCEPTION_BEHAVIOR, ROUNDING_MODE, ExceptionBehavior, RoundingMode
from pyopt.dialects.llvm.types import INTEGERS, REALS
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Value
from pyopt.opdef import Effect, Elementwise, Op, operand, output, prop


class _Constrained(Op, Speculatable, traits=(Elementwise,)):
    arg: Value = operand(REALS)
    exceptions: ExceptionBehavior = prop(EXCEPTION_BEHAVIOR, key="fpExceptionBehavior")
    res: Value = output(REALS)

    def is_speculatable(self) -> bool:
        return self.exceptions is ExceptionBehavior.IGNORE

    def effects(self) -> Sequence[Effect] | None:
        return None if self.exceptions is ExceptionBehavior.STRICT else ()


class _Rounding(_Constrained):
    roundingmode: RoundingMode = prop(ROUNDING_MODE)

    syntax = "$arg $roundingmode $exceptions attr-dict `:` type($arg) `to` type($res)"

    def effects(self) -> Sequence[Effect] | None:
        return None if self.roundingmode is RoundingMode.DYNAMIC else super().effects()


class ConstrainedFPExt(_Constrained, name="llvm.intr.experimental.constrained.fpext"):
    """Widens a float."""

    syntax = "$arg $exceptions attr-dict `:` type($arg) `to` type($res)"


class ConstrainedFPTrunc(_Rounding, name="llvm.intr.experimental.constrained.fptrunc"):
    """Rounds a float to a narrower type."""


class ConstrainedSIToFP(_Rounding, name="llvm.intr.experimental.constrained.sitofp"):
    """Rounds a signed integer to a float."""

    arg: Value = operand(INTEGERS)


class ConstrainedUIToFP(_Rounding, name="llvm.intr.experimental.constrained.uitofp"):
    """Rounds an unsigned integer to a float."""

    arg: Value = operand(INTEGERS)
