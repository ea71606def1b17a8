"""Lowers `vector.contract`: by a strategy where it is a product of matrices and vectors, and else by peeling loops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.dialects.vector import UNIT_DIM, CombiningKind, IteratorType, dims_of
from pyopt.ir import AffineMap, Builder, Type, Value
from pyopt.rewrite import NoMatch, Pattern, Rewrite, pattern
from pyopt.support.diagnostics import require
from pyopt.transforms.vector.masked import masked_pattern
from pyopt.transforms.vector.outer_products import multiply_into
from pyopt.transforms.vector.unrolling import assemble, positions, rows, zeros

ContractStrategy = Literal["dot", "llvmintr", "outerproduct", "parallelarith"]
Loops = Sequence[int]


class _Factor(NamedTuple):
    value: Value
    loops: Loops

    def along(self, b: Builder, loops: Loops) -> Value:
        """With its dimensions in the order of these loops."""
        if list(loops) == list(self.loops):
            return self.value
        return vector.transpose(b, self.value, [self.loops.index(loop) for loop in loops])


def contraction_patterns(strategy: ContractStrategy) -> list[Pattern]:
    chosen = {
        "dot": [contract_to_dots],
        "llvmintr": [],
        "outerproduct": [contract_to_outer_products],
        "parallelarith": [contract_to_elementwise],
    }
    return [*chosen[strategy], peel_contraction]


def contraction(lhs: Value, rhs: Value, acc: Value, loops: Sequence[Loops], like: vector.Contract) -> vector.Contract:
    """A contraction over those of another's loops that the operands still run along."""
    kept = sorted({loop for each in loops for loop in each})
    maps = [AffineMap.projection(len(kept), map(kept.index, each)) for each in loops]
    return vector.Contract(lhs, rhs, acc, maps, [like.iterator_types[loop] for loop in kept], like.kind)


def extended(b: Builder, factor: Value, element: Type) -> Value:
    """In the element type of the accumulator."""
    if factor.element is element:
        return factor
    narrow = factor.element
    require(type(narrow) is type(element) and narrow.width < element.width, "{} does not extend to {}", narrow, element)
    extend = arith.ExtF if ir.is_float(element) else arith.ExtSI
    wide = factor.type.with_element(element) if vector.is_vector(factor) else element
    return b(extend(factor, result_type=wide))


def _matrix_product(op: vector.Contract) -> tuple[_Factor, _Factor, int]:
    """The factor that has the rows of the result, the other one, and the loop that sums."""
    lhs, rhs, acc = op.loops
    summed = [loop for loop, kind in enumerate(op.iterator_types) if kind is IteratorType.REDUCTION]
    is_product = len(summed) == 1 and {*lhs} & {*rhs} == {*summed} and {*acc} == {*lhs} ^ {*rhs}
    is_product &= len(acc) == 1 or (len(lhs) == len(rhs) == 2 and summed == [2] and 0 in lhs)
    require(is_product, "it is not the product of a matrix with a matrix or a vector")
    first, second = _Factor(op.lhs, lhs), _Factor(op.rhs, rhs)
    return (first, second, summed[0]) if acc[0] in lhs else (second, first, summed[0])


def _require_plain_sum(op: vector.Contract) -> None:
    require(op.lhs.element is op.acc.element, "its factors and its accumulator differ in element type")
    require(op.kind is CombiningKind.ADD, "it combines with {}, and not with add", op.kind.name.lower())


@masked_pattern
def contract_to_outer_products(op: vector.Contract, b: Builder, mask: Value | None) -> Rewrite:
    first, second, summed = _matrix_product(op)
    acc_loops, result = op.loops[2], op.acc
    lhs, rhs = first.along(b, [summed, acc_loops[0]]), second.along(b, [summed, *acc_loops[1:]])
    mask = mask and _Factor(mask, range(mask.rank)).along(b, [summed, *acc_loops])
    for index in rows(lhs):
        column, row = (vector.extract(b, each, [index]) for each in (lhs, rhs))
        column, row = (extended(b, each, result.element) for each in (column, row))
        is_on = mask and vector.extract(b, mask, [index])
        (result,) = vector.under_mask(b, vector.OuterProduct(column, row, result, op.kind), is_on)
    return [result]


@pattern
def contract_to_dots(op: vector.Contract, b: Builder) -> Rewrite:
    _require_plain_sum(op)
    first, second, summed = _matrix_product(op)
    if op.is_masked or summed == 0:
        return NoMatch("it is masked, or its first loop sums")
    acc_loops = op.loops[2]
    lhs, rhs = first.along(b, [acc_loops[0], summed]), second.along(b, [*acc_loops[1:], summed])
    taken: dict[tuple[Value, Loops], Value] = {}

    def line(factor: Value, at: Loops) -> Value:
        if (factor, at) not in taken:
            taken[factor, at] = vector.extract(b, factor, at)
        return taken[factor, at]

    def dot(at: Loops) -> Value:
        products = vector.combine(b, CombiningKind.MUL, line(lhs, at[:1]), line(rhs, at[1:]))
        return b(vector.Reduction(CombiningKind.ADD, products))

    return [vector.combine(b, op.kind, assemble(b, zeros(b, op.acc.type), dot, op.acc.rank), op.acc)]


@pattern
def contract_to_elementwise(op: vector.Contract, b: Builder) -> Rewrite:
    _require_plain_sum(op)
    dims, (lhs_loops, rhs_loops, acc_loops) = op.loop_dims, op.loops
    if op.is_masked or any(dim != UNIT_DIM for loop, dim in enumerate(dims) if loop not in acc_loops):
        return NoMatch("it is masked, or sums more products than one")

    def widened(factor: Value, loops: Loops) -> _Factor:
        loops = [*(loop for loop in acc_loops if loop not in loops), *loops]
        type = vector.vector_type([dims[loop] for loop in loops], factor.element)
        return _Factor(factor if type is factor.type else vector.broadcast(b, factor, type), loops)

    factors = [widened(op.lhs, lhs_loops), widened(op.rhs, rhs_loops)]
    ordered = [each.along(b, [*(loop for loop in each.loops if loop not in acc_loops), *acc_loops]) for each in factors]
    lhs, rhs = (vector.extract(b, each, [0] * (each.rank - len(acc_loops))) for each in ordered)
    return [multiply_into(b, op.kind, lhs, rhs, op.acc)]


@masked_pattern
def peel_contraction(op: vector.Contract, b: Builder, mask: Value | None) -> Rewrite:
    """Unroll one loop: a batch, a loop of only one factor, or else the first that sums."""
    _require_plain_sum(op)
    lhs, rhs, acc = op.loops
    if len(op.iterator_types) == 1:
        products = vector.combine(b, CombiningKind.MUL, op.lhs, op.rhs)
        return vector.under_mask(b, vector.Reduction(op.kind, products, op.acc), mask)
    batches = [loop for loop in sorted({*lhs} & {*rhs}) if op.iterator_types[loop] is IteratorType.PARALLEL]
    peeled = [*batches, *(loop for loop in (*lhs, *rhs) if (loop in lhs) != (loop in rhs)), 0][0]
    inner_loops = [[loop for loop in each if loop != peeled] for each in op.loops]
    result = zeros(b, op.acc.type) if peeled in acc else op.acc

    def at(value: Value, loops: Loops, index: int) -> Value:
        return _take(b, value, loops.index(peeled), index) if peeled in loops else value

    for (index,) in positions([op.loop_dims[peeled]]):
        factors = at(op.lhs, lhs, index), at(op.rhs, rhs, index)
        start = at(op.acc, acc, index) if peeled in acc else result
        is_on = mask and at(mask, range(mask.rank), index)
        (part,) = vector.under_mask(b, contraction(*factors, start, inner_loops, op), is_on)
        result = _put(b, part, result, acc.index(peeled), index) if peeled in acc else part
    return [result]


def _take(b: Builder, whole: Value, dim: int, index: int) -> Value:
    """The slice at an index of any dimension."""
    if dim == 0:
        return vector.extract(b, whole, [index])
    dims = dims_of(whole)
    start = zeros(b, vector.vector_type(dims[:dim] + dims[dim + 1 :], whole.element))
    return assemble(b, start, lambda at: _take(b, vector.extract(b, whole, at), dim - 1, index))


def _put(b: Builder, part: Value, whole: Value, dim: int, index: int) -> Value:
    if dim == 0:
        return vector.insert(b, part, whole, [index])
    for row in rows(whole):
        old, new = vector.extract(b, whole, [row]), vector.extract(b, part, [row])
        whole = vector.insert(b, _put(b, new, old, dim - 1, index), whole, [row])
    return whole


@masked_pattern
def contract_to_reduction(op: vector.Contract, b: Builder, mask: Value | None) -> Rewrite:
    """Serves any contraction, with one lane for each product."""
    dims, (lhs_loops, rhs_loops, acc_loops) = op.loop_dims, op.loops
    order = [*(loop for loop in range(len(dims)) if loop not in acc_loops), *acc_loops]

    def spread(factor: Value, own: Loops) -> Value:
        loops = [*(loop for loop in order if loop not in own), *own]
        factor = extended(b, factor, op.acc.element)
        type = vector.vector_type([dims[loop] for loop in loops], factor.element)
        return _Factor(vector.broadcast(b, factor, type), loops).along(b, order)

    products = vector.combine(b, CombiningKind.MUL, spread(op.lhs, lhs_loops), spread(op.rhs, rhs_loops))
    mask = mask and _Factor(mask, range(mask.rank)).along(b, order)
    summed = range(len(order) - len(acc_loops))
    return vector.under_mask(b, vector.MultiReduction(op.kind, products, op.acc, summed), mask)
