"""Reductions of one element, and sums that a contraction can take over."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.dialects.vector import UNIT_DIM, CombiningKind, dims_of
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.vector.masked import masked_pattern


@masked_pattern
def reduce_one_element(op: vector.Reduction, b: Builder, mask: Value | None) -> Rewrite:
    if dims_of(op.vector) not in ((), (UNIT_DIM,)) or (mask and not op.acc):
        return NoMatch("it may combine more elements than one, or none")
    origin = [0] * op.vector.rank
    is_on = mask and vector.extract(b, mask, origin)
    element = vector.extract(b, op.vector, origin)
    if not op.acc:
        return [element]
    return [vector.where(b, is_on, vector.combine(b, op.kind, element, op.acc, op.fastmath), op.acc)]


@masked_pattern
def reduce_unit_dims(op: vector.MultiReduction, b: Builder, mask: Value | None) -> Rewrite:
    dims = dims_of(op.source)
    if any(dims[dim] != UNIT_DIM for dim in op.reduction_dims):
        return NoMatch("it combines more elements than one")

    def squeezed(value: Value) -> Value:
        if vector.is_vector(op.dest):
            return vector.shape_cast(b, value, vector.vector_type(dims_of(op.dest), value.element))
        return vector.extract(b, value, [0] * len(dims))

    is_on = mask and squeezed(mask)
    return [vector.where(b, is_on, vector.combine(b, op.kind, op.acc, squeezed(op.source)), op.acc)]


@pattern
def add_into_contraction(op: arith.AddI | arith.AddF, b: Builder) -> Rewrite:
    """A contraction leaves the order of its sum open."""
    for total, addend in op.operands, op.operands[::-1]:
        contraction = total.defined_by(vector.Contract)
        start = ir.splat_of(contraction.acc) if contraction and contraction.kind is CombiningKind.ADD else None
        if contraction and start and not start.bits:
            copy = b.clone(contraction)
            copy.acc = addend
            return copy.results
    return NoMatch("neither operand is a contraction that adds to zero")
