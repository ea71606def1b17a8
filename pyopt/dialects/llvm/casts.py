"""Conversions between number types."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt.dialects.llvm.arithmetic import WithOverflowFlags
from pyopt.dialects.llvm.flags import OVERFLOW_CLAUSE
from pyopt.dialects.llvm.layout import bit_count
from pyopt.dialects.llvm.types import INTEGERS, NON_AGGREGATE, POINTER, REALS
from pyopt.ir import Value
from pyopt.opdef import FLAG, Elementwise, Op, Pure, operand, output, prop
from pyopt.support.diagnostics import require

_TYPES: Final = "attr-dict `:` type($arg) `to` type($res)"


class _Conversion(Op, traits=(Pure, Elementwise)):
    arg: Value = operand(INTEGERS)
    res: Value = output(INTEGERS)

    syntax = f"$arg {_TYPES}"

    widens: ClassVar[bool | None] = None
    """Whether the result must be wider or narrower, if it must be either."""

    def verify_signature(self) -> None:
        old, new = self.arg.element.width, self.res.element.width
        if self.widens is not None:
            fits, word = (new > old, "wider") if self.widens else (new < old, "narrower")
            require(fits, "the result must be {} than the operand", word)


class FromUnsigned(_Conversion):
    non_neg: bool = prop(FLAG, default=False, key="nonNeg", kw_only=True)

    syntax = f"(`nneg` $non_neg^)? $arg {_TYPES}"


class SExt(_Conversion, name="llvm.sext"):
    """Widens an integer, keeping its sign."""

    widens = True


class ZExt(FromUnsigned, name="llvm.zext"):
    """Widens an integer with zeros. `nneg` promises that its top bit is clear."""

    widens = True


class Trunc(_Conversion, WithOverflowFlags, name="llvm.trunc"):
    """The low bits of an integer."""

    syntax = f"$arg {OVERFLOW_CLAUSE} {_TYPES}"
    widens = False


class SIToFP(_Conversion, name="llvm.sitofp"):
    """The float nearest to a signed integer."""

    res: Value = output(REALS)


class UIToFP(FromUnsigned, name="llvm.uitofp"):
    """The float nearest to an unsigned integer."""

    res: Value = output(REALS)


class FPToSI(_Conversion, name="llvm.fptosi"):
    """A float as a signed integer, rounded toward zero."""

    arg: Value = operand(REALS)


class FPToUI(_Conversion, name="llvm.fptoui"):
    """A float as an unsigned integer, rounded toward zero."""

    arg: Value = operand(REALS)


class FPExt(_Conversion, name="llvm.fpext"):
    """Widens a float."""

    arg: Value = operand(REALS)
    res: Value = output(REALS)

    widens = True


class FPTrunc(_Conversion, name="llvm.fptrunc"):
    """Rounds a float to a narrower type."""

    arg: Value = operand(REALS)
    res: Value = output(REALS)

    widens = False


class Bitcast(Op, name="llvm.bitcast", traits=(Pure,)):
    """The same bits as another type. The first element of a vector has the low bits."""

    arg: Value = operand(NON_AGGREGATE)
    res: Value = output(NON_AGGREGATE)

    syntax = f"$arg {_TYPES}"

    def verify_signature(self) -> None:
        old, new = self.arg.type, self.res.type
        if POINTER.accepts(old.element) or POINTER.accepts(new.element):
            require(old.element is new.element, "can only cast pointers from and to pointers of the same address space")
        require(bit_count(old) == bit_count(new), "cannot cast {} to {}, which has another number of bits", old, new)
