"""Makes a contraction of a sum of products, and merges into it the ops that prepare its operands."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import arith, vector
from pyopt.dialects.vector import UNIT_DIM, CombiningKind, IteratorType, dims_of
from pyopt.ir import AffineMap, Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.diagnostics import require
from pyopt.transforms.vector.contractions import contraction
from pyopt.transforms.vector.masked import masked_pattern


@masked_pattern
def sum_of_products_to_contract(op: vector.MultiReduction, b: Builder, mask: Value | None) -> Rewrite:
    products, loops = op.source.op, range(op.source.rank)
    if op.kind is not CombiningKind.ADD or not isinstance(products, arith.MulI | arith.MulF) or not op.reduction_dims:
        return NoMatch("it is not a sum of products")
    kinds = [IteratorType.REDUCTION if loop in op.reduction_dims else IteratorType.PARALLEL for loop in loops]
    every = AffineMap.identity(len(loops))
    kept = AffineMap.projection(len(loops), [loop for loop in loops if loop not in op.reduction_dims])
    return vector.under_mask(b, vector.Contract(products.lhs, products.rhs, op.acc, [every, every, kept], kinds), mask)


@masked_pattern
def contract_before_broadcast(op: vector.Contract, b: Builder, mask: Value | None) -> Rewrite:
    factors, loops, dims = [op.lhs, op.rhs], op.loops, op.loop_dims
    is_summed = [kind is IteratorType.REDUCTION for kind in op.iterator_types]
    for k, factor in enumerate(factors):
        inner = factor.defined_by(vector.Broadcast)
        if not inner or not inner.source.rank:
            continue
        added = factor.rank - inner.source.rank
        repeats_terms = any(is_summed[loop] and dims[loop] != UNIT_DIM for loop in loops[k][:added])
        if added and dims_of(factor)[added:] == dims_of(inner.source) and not repeats_terms:
            factors[k], loops[k] = inner.source, loops[k][added:]
    lhs, rhs, acc = map(set, loops)
    if loops == op.loops or not acc <= lhs | rhs or not any(is_summed[loop] for loop in lhs & rhs):
        return NoMatch("no factor is a broadcast that it could do without")
    if not acc and lhs != rhs:
        return NoMatch("a scalar sum must run along both factors")
    if mask and len(lhs | rhs) < len(dims):
        require(all(dim == UNIT_DIM for loop, dim in enumerate(dims) if loop not in lhs | rhs), "its mask would change")
        mask = vector.shape_cast(b, mask, vector.mask_over(dims[loop] for loop in sorted(lhs | rhs)))
    return vector.under_mask(b, contraction(factors[0], factors[1], op.acc, loops, op), mask)


@pattern
def contract_before_transpose(op: vector.Contract, b: Builder) -> Rewrite:
    factors, loops = [op.lhs, op.rhs], op.loops
    for k, factor in enumerate(factors):
        if inner := factor.defined_by(vector.Transpose):
            factors[k] = inner.vector
            loops[k] = tuple(loops[k][inner.permutation.index(dim)] for dim in range(factor.rank))
    if factors == [op.lhs, op.rhs]:
        return NoMatch("no factor is a vector.transpose")
    return [b(contraction(factors[0], factors[1], op.acc, loops, op))]


@pattern
def contract_into_transposed(op: vector.Transpose, b: Builder) -> Rewrite:
    """The accumulator is transposed before a contraction, and back again after it."""
    inner = op.vector.defined_by(vector.Contract)
    before = inner.acc.defined_by(vector.Transpose) if inner and op.vector.has_one_use else None
    if not inner or not before or any(before.permutation[dim] != k for k, dim in enumerate(op.permutation)):
        return NoMatch("it does not undo the transpose of a contraction's accumulator")
    lhs, rhs, acc = inner.loops
    return [
        b(contraction(inner.lhs, inner.rhs, before.vector, [lhs, rhs, [acc[dim] for dim in op.permutation]], inner))
    ]


@pattern
def contract_before_extension(op: vector.Contract, b: Builder) -> Rewrite:
    lhs, rhs = op.lhs.op, op.rhs.op
    if not isinstance(lhs, arith.ExtF | arith.ExtSI) or not isinstance(rhs, arith.ExtF | arith.ExtSI):
        return NoMatch("its factors are not both extended")
    if lhs.source.element is not rhs.source.element:
        return NoMatch("its factors are extended from different types")
    return [b(contraction(lhs.source, rhs.source, op.acc, op.loops, op))]


CONTRACTING: Final = (
    sum_of_products_to_contract,
    contract_before_broadcast,
    contract_before_transpose,
    contract_into_transposed,
)
