"""Conversions between numbers and pointers."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt.dialects.llvm.arithmetic import WithOverflowFlags
from pyopt.dialects.llvm.flags import OVERFLOW_CLAUSE
from pyopt.dialects.llvm.layout import bit_count
from pyopt.dialects.llvm.metadata import DEREFERENCEABLE, DEREFERENCEABLE_CLAUSE, Metadata
from pyopt.dialects.llvm.types import INTEGERS, NON_AGGREGATE, POINTER, POINTERS, REALS
from pyopt.interfaces.views import ViewLike
from pyopt.ir import IntegerAttr, Value
from pyopt.opdef import FLAG, Elementwise, FoldResult, Op, Pure, operand, output, prop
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

    def fold(self) -> FoldResult:
        number = self.arg.constant
        return IntegerAttr(number.bits, self.res.type) if isinstance(number, IntegerAttr) else None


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


class PtrToInt(_Conversion, name="llvm.ptrtoint"):
    """The address that a pointer holds."""

    arg: Value = operand(POINTERS)


class IntToPtr(_Conversion, name="llvm.inttoptr"):
    """A pointer to an address."""

    dereferenceable: Metadata | None = prop(DEREFERENCEABLE, default=None, kw_only=True)
    res: Value = output(POINTERS)

    syntax = f"$arg {DEREFERENCEABLE_CLAUSE} {_TYPES}"


class _Reinterpretation(Op, traits=(Pure,)):
    arg: Value = operand()
    res: Value = output()

    syntax = f"$arg {_TYPES}"

    def fold(self) -> FoldResult:
        if self.arg.type is self.res.type:
            return self.arg
        if inner := self.arg.defined_by(type(self)):
            self.arg = inner.arg
            return self.results
        return None


class AddrSpaceCast(_Reinterpretation, ViewLike, name="llvm.addrspacecast"):
    """The same memory, as seen from another address space."""

    arg: Value = operand(POINTERS)
    res: Value = output(POINTERS)


class Bitcast(_Reinterpretation, name="llvm.bitcast"):
    """The same bits as another type. The first element of a vector has the low bits."""

    arg: Value = operand(NON_AGGREGATE)
    res: Value = output(NON_AGGREGATE)

    def verify_signature(self) -> None:
        old, new = self.arg.type, self.res.type
        if POINTER.accepts(old.element) or POINTER.accepts(new.element):
            require(old.element is new.element, "can only cast pointers from and to pointers of the same address space")
        require(bit_count(old) == bit_count(new), "cannot cast {} to {}, which has another number of bits", old, new)
