"""The intrinsics that make, split and join vectors, and that access memory under a mask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt.dialects.llvm.calls import WithValueAttributes
from pyopt.dialects.llvm.types import AGGREGATE, LANES, POINTER
from pyopt.ir import Value
from pyopt.opdef import (
    BOOL,
    FLAG,
    I32,
    I64,
    SIGNLESS,
    Access,
    Op,
    Pure,
    SameType,
    booleans_like,
    operand,
    operands,
    output,
    prop,
    same_as,
)
from pyopt.support.diagnostics import require

_MASK: Final = LANES.of(BOOL)
_WITH_SIGNATURE: Final = "operands attr-dict `:` functional-type(operands, results)"


class VScale(Op, name="llvm.intr.vscale"):
    """How many times longer a scalable vector is than its type says."""

    res: Value = output(SIGNLESS)


class StepVector(Op, name="llvm.intr.stepvector", traits=(Pure,)):
    """0, 1, 2 and so on."""

    res: Value = output(LANES.of(SIGNLESS))

    syntax = "attr-dict `:` type($res)"


class GetActiveLaneMask(Op, name="llvm.intr.get.active.lane.mask", traits=(Pure,)):
    """Lane k says whether `base + k` is below `n`, without wrapping around."""

    base: Value = operand(SIGNLESS)
    n: Value = operand(SIGNLESS)
    res: Value = output(_MASK)

    syntax = "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)"


class VectorInsert(Op, name="llvm.intr.vector.insert", traits=(Pure,)):
    """A copy of a vector with a shorter one in it, from lane `pos` on."""

    T: ClassVar[SameType] = SameType(LANES)

    dstvec: Value = operand(T)
    srcvec: Value = operand(LANES)
    pos: int = prop(I64)
    res: Value = output(T)

    syntax = "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)"


class VectorExtract(Op, name="llvm.intr.vector.extract", traits=(Pure,)):
    """The lanes from `pos` on."""

    srcvec: Value = operand(LANES)
    pos: int = prop(I64)
    res: Value = output(LANES)

    syntax = "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)"


class Interleave2(Op, name="llvm.intr.vector.interleave2", traits=(Pure,)):
    """The lanes of two vectors by turns."""

    vec1: Value = operand(LANES)
    vec2: Value = operand(same_as("vec1"))
    res: Value = output(LANES)

    def verify_signature(self) -> None:
        fits = self.res.element is self.vec1.element and self.res.shape[0] == 2 * self.vec1.shape[0]
        require(fits, "failed to verify that result has twice as many elements as 'vec1'")


class Deinterleave2(Op, name="llvm.intr.vector.deinterleave2", traits=(Pure,)):
    """A struct of the even lanes and the odd ones."""

    vec: Value = operand(LANES)
    res: Value = output(AGGREGATE)


class MaskedLoad(Op, name="llvm.intr.masked.load"):
    """Reads the lanes that the mask selects. The others come from `pass_thru`, or are poison."""

    data: Value = operand(POINTER, access=Access.READ)
    mask: Value = operand(booleans_like("res"))
    pass_thru: Value | None = operand(same_as("res"), default=None)
    alignment: int = prop(I32, kw_only=True)
    nontemporal: bool = prop(FLAG, default=False)
    res: Value = output(LANES)

    syntax = _WITH_SIGNATURE


class MaskedStore(Op, name="llvm.intr.masked.store"):
    """Writes the lanes that the mask selects."""

    value: Value = operand(LANES)
    data: Value = operand(POINTER, access=Access.WRITE)
    mask: Value = operand(booleans_like("value"))
    alignment: int = prop(I32)

    syntax = "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($data)"


class MaskedGather(Op, name="llvm.intr.masked.gather"):
    """As `masked.load`, with an address for each lane."""

    ptrs: Value = operand(LANES.of(POINTER))
    mask: Value = operand(booleans_like("ptrs"))
    pass_thru: Sequence[Value] = operands(same_as("res"))
    alignment: int = prop(I32)
    res: Value = output(LANES)

    syntax = _WITH_SIGNATURE

    def verify_signature(self) -> None:
        require(self.res.shape == self.ptrs.shape, "expected a pointer for each lane of the result")


class MaskedScatter(Op, name="llvm.intr.masked.scatter"):
    """As `masked.store`, with an address for each lane."""

    value: Value = operand(LANES)
    ptrs: Value = operand(LANES.of(POINTER))
    mask: Value = operand(booleans_like("value"))
    alignment: int = prop(I32)

    syntax = "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)"

    def verify_signature(self) -> None:
        require(self.value.shape == self.ptrs.shape, "expected a pointer for each lane of the value")


class MaskedExpandLoad(WithValueAttributes, name="llvm.intr.masked.expandload"):
    """Reads consecutive elements into the lanes that the mask selects."""

    ptr: Value = operand(POINTER, access=Access.READ)
    mask: Value = operand(booleans_like("passthru"))
    passthru: Value = operand(LANES)
    res: Value = output(same_as("passthru"))


class MaskedCompressStore(WithValueAttributes, name="llvm.intr.masked.compressstore"):
    """Writes the lanes that the mask selects to consecutive elements."""

    value: Value = operand(LANES)
    ptr: Value = operand(POINTER, access=Access.WRITE)
    mask: Value = operand(booleans_like("value"))
