"""Which loops of a structured op can run further, and over what values, without changing its results."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import arith, linalg
from pyopt.dialects.arith.identities import IDENTITIES
from pyopt.interfaces.speculation import is_speculatable
from pyopt.ir import AffineDim, Attribute, Type, Value
from pyopt.transforms.linalg.combiners import combiner_of, exact_number


class Neutral(NamedTuple):
    loops: list[int]
    values: list[Attribute | None]
    """For each operand; None if its elements are not numbers."""


def tolerates_any_value(op: linalg.Structured) -> bool:
    """Whether the body is safe to run on elements that it was not meant for: no division, and no look-up."""
    reads_tensors = any(isinstance(value.type, ir.ShapedType) for each in op.walk()[1:] for value in each.operands)
    return op.is_on_tensors and all(map(is_speculatable, op.scalar_body)) and not reads_tensors


def zero_of(type: Type) -> Attribute | None:
    if isinstance(type, ir.ComplexType):
        part = exact_number(0, type.part)
        return part and ir.ArrayAttr((part, part))
    return exact_number(0, type)


def neutral_padding(op: linalg.Structured) -> Neutral:
    """A loop that indexes every result only makes elements that are cut off again. Any other must add nothing."""
    written = [map.projected_dims or () for map in op.maps[len(op.sources) :]]
    loops = [loop for loop in range(len(op.iterators)) if all(loop in dims for dims in written)]
    values = [zero_of(value.element) for value in op.operands]
    if not (reduction := _reduction(op)):
        return Neutral(loops, values)
    term, identity = reduction
    inputs = list(zip(op.scalar_body.arguments[: len(op.sources)], op.maps, strict=False))
    for loop in range(len(op.iterators)):
        padded = [argument for argument, map in inputs if AffineDim(loop) in map.results]
        if loop not in loops and (_vanishes(term, padded) if identity == 0 else term in padded):
            loops.append(loop)
            if identity != 0:
                values[term.index] = exact_number(identity, term.type)
    return Neutral(sorted(loops), values)


def _reduction(op: linalg.Structured) -> tuple[Value, float] | None:
    """What the body combines with its one result, and the value of that which changes nothing."""
    combiner = combiner_of(op, 0) if len(op.destinations) == 1 else None
    if combiner is None:
        return None
    total = op.scalar_body.arguments[-1]
    (term,) = (value for value in combiner.operands if value is not total)
    return term, IDENTITIES[type(combiner)](total.type.width or 1)


def _vanishes(term: Value, zeros: Container[Value]) -> bool:
    product = _before_casts(term).op
    if isinstance(product, arith.MulI | arith.AndI | arith.MulF):
        factors = [_before_casts(factor) in zeros for factor in product.operands]
        return all(factors) if isinstance(product, arith.MulF) else any(factors)  # Zero times infinity is not zero.
    return _before_casts(term) in zeros


def _before_casts(value: Value) -> Value:
    """Every cast takes zero to zero."""
    while (cast := value.defined_by(arith.Cast)) and len(cast.operands) == 1:
        (value,) = cast.operands
    return value
