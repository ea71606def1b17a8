"""The values that a loop carries only to add terms to them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith
from pyopt.dialects.arith.identities import IDENTITIES
from pyopt.dialects.vector import CombiningKind
from pyopt.interfaces.loops import Slot
from pyopt.ir import Operation, Value
from pyopt.shapes.buffers import AtomicRMWKind

_KINDS: Final[Mapping[type[Operation], tuple[AtomicRMWKind, CombiningKind]]] = {
    arith.AddF: (AtomicRMWKind.ADDF, CombiningKind.ADD),
    arith.AddI: (AtomicRMWKind.ADDI, CombiningKind.ADD),
    arith.MulF: (AtomicRMWKind.MULF, CombiningKind.MUL),
    arith.MulI: (AtomicRMWKind.MULI, CombiningKind.MUL),
    arith.AndI: (AtomicRMWKind.ANDI, CombiningKind.AND),
    arith.OrI: (AtomicRMWKind.ORI, CombiningKind.OR),
    arith.XOrI: (AtomicRMWKind.XORI, CombiningKind.XOR),
    arith.MaximumF: (AtomicRMWKind.MAXIMUMF, CombiningKind.MAXIMUMF),
    arith.MinimumF: (AtomicRMWKind.MINIMUMF, CombiningKind.MINIMUMF),
    arith.MaxNumF: (AtomicRMWKind.MAXNUMF, CombiningKind.MAXNUMF),
    arith.MinNumF: (AtomicRMWKind.MINNUMF, CombiningKind.MINNUMF),
    arith.MaxSI: (AtomicRMWKind.MAXS, CombiningKind.MAXSI),
    arith.MinSI: (AtomicRMWKind.MINS, CombiningKind.MINSI),
    arith.MaxUI: (AtomicRMWKind.MAXU, CombiningKind.MAXUI),
    arith.MinUI: (AtomicRMWKind.MINU, CombiningKind.MINUI),
}


class Reduction(NamedTuple):
    combiner: Operation
    term: Value
    atomic_kind: AtomicRMWKind
    vector_kind: CombiningKind

    @property
    def identity(self) -> float:
        return IDENTITIES[type(self.combiner)](self.term.element.width)

    def drop_overflow_flags(self) -> None:
        """Terms in another order may overflow where these did not."""
        if isinstance(self.combiner, arith.AddI | arith.MulI):
            self.combiner.overflow_flags = arith.Overflow.NONE


def reduction_of(slot: Slot) -> Reduction | None:
    """If nothing but the next iteration sees the running total."""
    total, combiner = slot.argument, slot.yielded.op
    if combiner is None or type(combiner) not in _KINDS or not (total.has_one_use and slot.yielded.has_one_use):
        return None
    if combiner not in total.users or combiner.block is not slot.loop.body.entry:
        return None
    (term,) = [operand for operand in combiner.operands if operand is not total]
    return Reduction(combiner, term, *_KINDS[type(combiner)])


def is_scalar(value: Value) -> bool:
    return value.type is ir.index or isinstance(value.type, ir.IntegerType | ir.FloatType)
