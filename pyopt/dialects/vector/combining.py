"""The ways in which reductions, scans and contractions combine two elements."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Final

from pyopt import ir
from pyopt.dialects import arith
from pyopt.ir import Builder, Type, Value
from pyopt.opdef import DialectEnum, Op
from pyopt.support.diagnostics import require


class CombiningKind(Enum):
    ADD = auto()
    MUL = auto()
    MINUI = auto()
    MINSI = auto()
    MAXUI = auto()
    MAXSI = auto()
    AND = auto()
    OR = auto()
    XOR = auto()
    MINNUMF = auto()
    MAXNUMF = auto()
    MINIMUMF = auto()
    MAXIMUMF = auto()


COMBINING_KIND: Final = DialectEnum(CombiningKind, "#vector.kind")
# Older releases had one float minimum and one maximum, and both kept a NaN.
COMBINING_KIND.members.update(minf=CombiningKind.MINIMUMF, maxf=CombiningKind.MAXIMUMF)

_Combiners = Mapping[CombiningKind, Callable[[Value, Value], Op]]

_ON_INTEGERS: Final[_Combiners] = {
    CombiningKind.ADD: arith.AddI,
    CombiningKind.MUL: arith.MulI,
    CombiningKind.MINUI: arith.MinUI,
    CombiningKind.MINSI: arith.MinSI,
    CombiningKind.MAXUI: arith.MaxUI,
    CombiningKind.MAXSI: arith.MaxSI,
    CombiningKind.AND: arith.AndI,
    CombiningKind.OR: arith.OrI,
    CombiningKind.XOR: arith.XOrI,
}
_ON_FLOATS: Final[_Combiners] = {
    CombiningKind.ADD: arith.AddF,
    CombiningKind.MUL: arith.MulF,
    CombiningKind.MINNUMF: arith.MinNumF,
    CombiningKind.MAXNUMF: arith.MaxNumF,
    CombiningKind.MINIMUMF: arith.MinimumF,
    CombiningKind.MAXIMUMF: arith.MaximumF,
}


def _combiners(element: Type) -> _Combiners:
    if isinstance(element, ir.IntegerType | ir.IndexType):
        return _ON_INTEGERS
    return _ON_FLOATS if ir.is_float(element) else {}


def require_kind_fits(kind: CombiningKind, element: Type) -> None:
    require(kind in _combiners(element), "unsupported reduction type '{}' for kind '{}'", element, kind.name.lower())


def require_arith_can_combine(kind: CombiningKind, element: Type) -> None:
    require_kind_fits(kind, element)
    is_signed = isinstance(element, ir.IntegerType) and element.signedness
    require(not is_signed, "arith has no ops on {}, only on signless integers", element)


def combine(
    b: Builder, kind: CombiningKind, lhs: Value, rhs: Value, fastmath: arith.FastMath = arith.FastMath.NONE
) -> Value:
    """The arith op that a kind stands for, on two scalars or two vectors."""
    require_arith_can_combine(kind, lhs.element)
    op = _combiners(lhs.element)[kind](lhs, rhs)
    if fastmath and isinstance(op, arith.FloatBinary):
        op.fastmath = fastmath
    return b(op)


def where(b: Builder, mask: Value | None, new: Value, old: Value) -> Value:
    """The new value, but for the lanes that a mask, if there is one, switches off."""
    return b(arith.Select(mask, new, old)) if mask else new
