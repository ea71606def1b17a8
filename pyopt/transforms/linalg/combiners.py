"""How the body of a structured op adds to a result."""

from __future__ import annotations

from math import isnan

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.dialects.arith.identities import IDENTITIES
from pyopt.ir import Attribute, Operation, Type


def combiner_of(op: linalg.Structured, position: int) -> Operation | None:
    """The associative op that joins a term to a result, if nothing else sees the running total."""
    total = op.scalar_body.arguments[op.destination_positions[position]]
    yielded = op.scalar_body.terminator.operands[position]
    combiner = yielded.op
    if combiner is None or type(combiner) not in IDENTITIES:
        return None
    return combiner if total.has_one_use and yielded.has_one_use and combiner in total.users else None


def exact_number(value: float, type: Type) -> Attribute | None:
    """None if the type has no such constant."""
    if isinstance(type, ir.FloatType):
        number = ir.FloatAttr.of(value, type)
        return number if number.value == value or (isnan(value) and isnan(number.value)) else None
    return ir.scalar_attr(value, type) if type is ir.index or ir.is_signless(type) else None
