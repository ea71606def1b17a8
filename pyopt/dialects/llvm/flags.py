"""The enums of the llvm dialect. Where arith has one of the same meaning, only the spelling is new."""

from __future__ import annotations

from enum import Enum, Flag
from typing import Any, Final, TypeVar

from pyopt import ir
from pyopt.dialects.arith import FastMath, FloatPredicate, IntPredicate, Overflow
from pyopt.ir import Attribute, Speller
from pyopt.opdef import DialectEnum, IntegerKind, Keywords, NumberedEnum, Reader

_E = TypeVar("_E", bound=Enum)
_F = TypeVar("_F", bound=Flag)


class NoWrap(Flag):
    NONE = 0
    INBOUNDS_FLAG = 1
    NUSW = 2
    NUW = 4
    INBOUNDS = 3


class Ordering(Enum):
    NOT_ATOMIC, UNORDERED, MONOTONIC = range(3)
    ACQUIRE, RELEASE, ACQ_REL, SEQ_CST = range(4, 8)

    @property
    def is_monotonic(self) -> bool:
        return self not in (Ordering.NOT_ATOMIC, Ordering.UNORDERED)


class AtomicOperation(Enum):
    XCHG, ADD, SUB, AND, NAND, OR, XOR, MAX, MIN, UMAX, UMIN, FADD, FSUB, FMAX, FMIN = range(15)
    UINC_WRAP, UDEC_WRAP, USUB_COND, USUB_SAT, FMAXIMUM, FMINIMUM = range(15, 21)

    @property
    def is_float(self) -> bool:
        return self.name.startswith("F")


class RoundingMode(Enum):
    TOWARDZERO, TONEAREST, UPWARD, DOWNWARD, TONEARESTAWAY = range(5)
    DYNAMIC = 7


class ExceptionBehavior(Enum):
    IGNORE, MAYTRAP, STRICT = range(3)


class AsmDialect(Enum):
    ATT, INTEL = range(2)


class ComdatKind(Enum):
    ANY, EXACTMATCH, LARGEST, NODEDUPLICATE, SAMESIZE = range(5)


class Linkage(Enum):
    EXTERNAL, AVAILABLE_EXTERNALLY, LINKONCE, LINKONCE_ODR, WEAK, WEAK_ODR = range(6)
    APPENDING, INTERNAL, PRIVATE, EXTERN_WEAK, COMMON = range(6, 11)


class CallingConvention(Enum):
    CCC, FASTCC, COLDCC, TAILCC, PRESERVE_MOSTCC, PRESERVE_ALLCC, X86_64_SYSVCC, WIN64CC = range(8)
    X86_VECTORCALLCC, AARCH64_VECTORCALLCC, PTX_KERNELCC, SPIR_FUNCCC, SPIR_KERNELCC, AMDGPU_KERNELCC = range(8, 14)
    CC_10, CC_11, ANYREGCC, SWIFTCC, SWIFTTAILCC, CXX_FAST_TLSCC, CFGUARD_CHECKCC, PTX_DEVICECC = range(14, 22)
    X86_STDCALLCC, X86_FASTCALLCC, X86_THISCALLCC, X86_REGCALLCC, X86_INTRCC, AMDGPU_GFXCC = range(22, 28)
    ARM_APCSCC, ARM_AAPCSCC, ARM_AAPCS_VFPCC, AARCH64_SVE_VECTORCALLCC = range(28, 32)


class TailCall(Enum):
    NONE, TAIL, MUSTTAIL, NOTAIL = range(4)


class Visibility(Enum):
    DEFAULT, HIDDEN, PROTECTED = range(3)


class UnnamedAddress(Enum):
    NONE, LOCAL_UNNAMED_ADDR, UNNAMED_ADDR = range(3)


class _FastMathKind(DialectEnum[FastMath]):
    def keyword(self, member: Any) -> str:
        return ", ".join(sorted(super().keyword(member).split(", "), key="reassoc".__eq__))


class _NumberedFlags(Keywords[_F]):
    """Stored as an i32."""

    def __init__(self, flags: type[_F], separator: str) -> None:
        super().__init__(flags, separator)
        self._flags = flags

    def accepts(self, attribute: Attribute) -> bool:
        return IntegerKind(ir.i32, at_least=0, at_most=(1 << len(self._flags)) - 1).accepts(attribute)

    def decode(self, attribute: ir.IntegerAttr) -> _F:
        return self._flags(attribute.value)

    def encode(self, value: _F) -> Attribute:
        return ir.IntegerAttr(value.value, ir.i32)


class _OverflowKind(_NumberedFlags[Overflow]):
    """`#llvm.overflow<nsw>` is the older form of the number."""

    mnemonic = "#llvm.overflow"

    def parse_body(self, reader: Reader) -> Attribute:
        reader.expect("<")
        attribute = self.parse(reader)
        reader.expect(">")
        return attribute


class _NoWrapKind(_NumberedFlags[NoWrap]):
    def parse_member(self, reader: Reader) -> NoWrap:
        flags = self._parse_keyword(reader)
        while reader.accept("|"):
            flags |= self._parse_keyword(reader)
        return flags

    def keyword(self, member: Any) -> str:
        return super().keyword(member).replace("inbounds_flag|nusw", "inbounds")


class _Predicates(NumberedEnum[_E]):
    """Spelled as strings, with an underscore before `true` and `false`."""

    def __init__(self, enum: type[_E]) -> None:
        super().__init__(enum)
        self.members = {
            f"_{word}" if word in ("true", "false") else word: member for word, member in self.members.items()
        }

    def spell(self, attribute: Attribute, spell: Speller) -> str:
        return next(f'"{word}"' for word, member in self.members.items() if member is self.decode(attribute))


class _AtomicOperations(NumberedEnum[AtomicOperation]):
    """The words that C++ reserves start with an underscore."""

    def __init__(self) -> None:
        super().__init__(AtomicOperation)
        self.members = {self.keyword(member): member for member in AtomicOperation}

    def keyword(self, member: Any) -> str:
        word = super().keyword(member)
        return f"_{word}" if word in ("and", "or", "xor") else word


FAST_MATH: Final = _FastMathKind(FastMath, "#llvm.fastmath")
OVERFLOW: Final = _OverflowKind(Overflow, ", ")
NO_WRAP: Final = _NoWrapKind(NoWrap, "|")
INT_PREDICATE: Final = _Predicates(IntPredicate)
FLOAT_PREDICATE: Final = _Predicates(FloatPredicate)
ORDERING: Final = NumberedEnum(Ordering)
ATOMIC_OPERATION: Final = _AtomicOperations()
ROUNDING_MODE: Final = NumberedEnum(RoundingMode)
EXCEPTION_BEHAVIOR: Final = NumberedEnum(ExceptionBehavior)
ASM_DIALECT: Final = NumberedEnum(AsmDialect)
COMDAT_KIND: Final = NumberedEnum(ComdatKind)
VISIBILITY: Final = NumberedEnum(Visibility)
UNNAMED_ADDRESS: Final = NumberedEnum(UnnamedAddress)
LINKAGE: Final = DialectEnum(Linkage, "#llvm.linkage", bare=True)
CALLING_CONVENTION: Final = DialectEnum(CallingConvention, "#llvm.cconv", bare=True)
TAIL_CALL: Final = DialectEnum(TailCall, "#llvm.tailcallkind", bare=True)

OVERFLOW_CLAUSE: Final = "(`overflow` `<` $overflow_flags^ `>`)?"
