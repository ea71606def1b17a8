"""Lowers `vector.transpose` to moves of single elements and rows, or to shuffles."""

from __future__ import annotations

from typing import Literal

from pyopt.dialects import vector
from pyopt.dialects.vector import UNIT_DIM, Dim, dims_of
from pyopt.ir import Builder, Value, VectorType
from pyopt.rewrite import NoMatch, Pattern, Rewrite, build_folded, pattern
from pyopt.transforms.vector.unrolling import assemble, poison, positions

TransposeStrategy = Literal["eltwise", "llvmintr", "shuffle1d", "shuffle16x16"]


def transpose_patterns(strategy: TransposeStrategy = "eltwise") -> list[Pattern]:
    if strategy in ("eltwise", "llvmintr"):
        return [transpose_to_shape_cast, transpose_by_elements]
    return [
        transpose_to_shape_cast,
        transpose_by_shuffles.with_options(in_stages=strategy == "shuffle16x16"),
        transpose_by_elements,
    ]


@pattern
def transpose_to_shape_cast(op: vector.Transpose, b: Builder) -> Rewrite:
    if tuple(op.permutation) != (1, 0) or UNIT_DIM not in dims_of(op.vector):
        return NoMatch("it is not of a single row or column")
    return [vector.shape_cast(b, op.vector, op.result.type)]


@pattern
def transpose_by_elements(op: vector.Transpose, b: Builder) -> Rewrite:
    """Trailing dimensions that stay in place move whole."""
    if vector.is_scalable(op.vector.type):
        return NoMatch("the vector is scalable")
    depth = max((k + 1 for k, dim in enumerate(op.permutation) if dim != k), default=0)
    moved, result = op.permutation[:depth], poison(b, op.result.type)
    for position in positions(dims_of(op.vector)[:depth]):
        part = build_folded(b, vector.Extract.at(op.vector, position))
        result = build_folded(b, vector.Insert(part, result, [], [position[dim] for dim in moved]))
    return [result]


@pattern
def transpose_by_shuffles(op: vector.Transpose, b: Builder, *, in_stages: bool) -> Rewrite:
    long = [dim for dim in op.permutation if op.vector.shape[dim] > 1]
    if len(long) != 2 or op.keeps_order or vector.is_scalable(op.vector.type):
        return NoMatch("it does not swap the only two dimensions of a fixed vector that are longer than one")
    columns, count = (op.vector.shape[dim] for dim in long)
    order = [row * columns + column for column, row in positions([Dim(columns), Dim(count)])]
    flat = vector.shape_cast(b, op.vector, VectorType((count * columns,), op.vector.element))
    if in_stages and count == columns == 16:
        result = _transpose_16x16(b, vector.shape_cast(b, flat, VectorType((16, 16), flat.element)))
    else:
        result = b(vector.Shuffle(flat, flat, order))
    return [vector.shape_cast(b, result, op.result.type)]


def _transpose_16x16(b: Builder, matrix: Value) -> Value:
    """Four rounds of shuffles, each of which is one AVX-512 instruction."""

    def within_lanes(*indices: int) -> list[int]:
        return [lane + index for lane in range(0, 16, 4) for index in indices]

    def of_lanes(*lanes: int) -> list[int]:
        return [4 * lane + index for lane in lanes for index in range(4)]

    old = [vector.extract(b, matrix, [row]) for row in range(16)]
    singles = within_lanes(0, 16, 1, 17), within_lanes(2, 18, 3, 19)
    old = [b(vector.Shuffle(old[row], old[row + 1], mask)) for row in range(0, 16, 2) for mask in singles]
    pairs = within_lanes(0, 1, 16, 17), within_lanes(2, 3, 18, 19)
    old = [b(vector.Shuffle(old[row], old[row + 2], mask)) for row in range(16) if row % 4 < 2 for mask in pairs]
    for distance in 4, 8:
        old = [
            b(vector.Shuffle(old[row], old[row + distance], mask))
            for first in range(0, 16, 2 * distance)
            for mask in (of_lanes(0, 2, 4, 6), of_lanes(1, 3, 5, 7))
            for row in range(first, first + distance)
        ]
    return assemble(b, poison(b, matrix.type), lambda at: old[at[0]])
