"""Fuses a product into the sum that takes it."""

from __future__ import annotations

from pyopt.dialects import arith, math
from pyopt.dialects.arith import FastMath
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def uplift_to_fma(op: arith.AddF, b: Builder) -> Rewrite:
    if FastMath.CONTRACT not in op.fastmath:
        return NoMatch("it lacks the fast-math flag 'contract'")
    for term, addend in (op.lhs, op.rhs), (op.rhs, op.lhs):
        product = term.defined_by(arith.MulF)
        if product and FastMath.CONTRACT in product.fastmath:
            return [b(math.Fma(product.lhs, product.rhs, addend, fastmath=op.fastmath & product.fastmath))]
    return NoMatch("neither operand is a product with the fast-math flag 'contract'")
