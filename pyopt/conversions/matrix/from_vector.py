"""Rewrites contractions and transposes of 2-D vectors as matrix intrinsics.

A vector is row-major and a matrix column-major, so the elements of a `vector<MxN>` are, as they lie, the NxM matrix
that is its transpose. A product therefore needs no data moved: (A B)' = B' A'.
"""

from __future__ import annotations

from pyopt.dialects import llvm, vector
from pyopt.dialects.llvm import Matrix, MatrixBuilder
from pyopt.ir import Builder, Type, Value, VectorType
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.vector.contractions import extended


@pattern
def contract_to_multiply(op: vector.Contract, b: Builder) -> Rewrite:
    """Each of the three operands may be transposed, and the factors may be narrower than the sum."""
    if not _is_matmul(op):
        return NoMatch("it is not a product of two matrices")
    if op.kind is not vector.CombiningKind.ADD:
        return NoMatch("it combines with {}, and not with add", op.kind.name.lower())
    if op.is_masked:
        return NoMatch("the intrinsics take no mask")
    if refusal := _refusal(op.lhs.type) or _refusal(op.rhs.type) or _refusal(op.acc.type):
        return refusal
    narrow, wide = op.lhs.element, op.acc.element
    if narrow is not wide and (type(narrow) is not type(wide) or narrow.width >= wide.width):
        return NoMatch("{} does not extend to {}", narrow, wide)

    matrices = MatrixBuilder(b)
    lhs_loops, rhs_loops, (outer, inner) = op.loops
    factors = [(op.lhs, lhs_loops), (op.rhs, rhs_loops)]
    (left, left_loops), (right, right_loops) = factors if inner in lhs_loops else reversed(factors)

    def oriented(factor: Value, *, is_as_needed: bool) -> Matrix:
        matrix = _as_matrix(b, extended(b, factor, wide))
        return matrix if is_as_needed else matrices.transpose(matrix)

    product = matrices.multiply(
        oriented(left, is_as_needed=left_loops[1] == inner), oriented(right, is_as_needed=right_loops[0] == outer)
    )
    return [vector.combine(b, op.kind, op.acc, vector.shape_cast(b, product.value, op.acc.type))]


@pattern
def transpose_to_intrinsic(op: vector.Transpose, b: Builder) -> Rewrite:
    if op.permutation != (1, 0):
        return NoMatch("it does not swap the dimensions of a 2-D vector")
    if refusal := _refusal(op.vector.type):
        return refusal
    transposed = MatrixBuilder(b).transpose(_as_matrix(b, op.vector))
    return [vector.shape_cast(b, transposed.value, op.result.type)]


def _is_matmul(op: vector.Contract) -> bool:
    lhs, rhs, acc = op.loops
    summed = {loop for loop, kind in enumerate(op.iterator_types) if kind is vector.IteratorType.REDUCTION}
    return len(lhs) == len(rhs) == len(acc) == 2 and summed == {*lhs} & {*rhs} and {*acc} == {*lhs} ^ {*rhs}


def _refusal(type: Type) -> NoMatch | None:
    if vector.is_scalable(type):
        return NoMatch("{} is scalable", type)
    if not llvm.FLAT_MATRIX.accepts(VectorType((1,), type.element)):
        return NoMatch("LLVM has no matrices of {}", type.element)
    return None


def _as_matrix(b: Builder, value: Value) -> Matrix:
    columns, rows = value.shape
    flat = VectorType((rows * columns,), value.element)
    cast = value.defined_by(vector.ShapeCast)
    return Matrix(
        cast.source if cast and cast.source.type is flat else vector.shape_cast(b, value, flat), rows, columns
    )
