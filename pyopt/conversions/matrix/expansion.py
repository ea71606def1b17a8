"""Expands the matrix intrinsics into the llvm dialect's shuffles, arithmetic, loads and stores."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from math import gcd
from typing import Final

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import Builder, Operation, Value, VectorType
from pyopt.rewrite import NoMatch, Rewrite, convert, pattern
from pyopt.support.diagnostics import require

_MOST_LANES: Final = 1 << 22
"""In all the shuffle masks that replace one op."""


def expand_intrinsics(root: Operation) -> None:
    earlier = set(root.find(llvm.ShuffleVector))
    convert(root, [expand_transpose, expand_multiply, expand_load, expand_store])
    for shuffle in reversed(root.find(llvm.ShuffleVector)):
        if shuffle not in earlier and not shuffle.is_used:  # Its users pick from its operand.
            shuffle.erase()


@pattern
def expand_transpose(op: llvm.MatrixTranspose, b: Builder) -> Rewrite:
    rows, columns = op.rows, op.columns
    _require_small(rows * columns)
    return [_pick(b, op.matrix, [column * rows + row for row in range(rows) for column in range(columns)])]


@pattern
def expand_multiply(op: llvm.MatrixMultiply, b: Builder) -> Rewrite:
    """A sum of outer products, which adds up each element in the order of LLVM's own lowering."""
    rows, depth, columns = op.lhs_rows, op.lhs_columns, op.rhs_columns
    _require_small(rows * depth * columns)
    multiply, add = (llvm.FMul, llvm.FAdd) if ir.is_float(op.res.element) else (llvm.Mul, llvm.Add)

    def outer_product(k: int) -> Value:
        lhs = _pick(b, op.lhs, [k * rows + row for _ in range(columns) for row in range(rows)])
        rhs = _pick(b, op.rhs, [column * depth + k for column in range(columns) for _ in range(rows)])
        return b(multiply(lhs, rhs))

    return [reduce(lambda total, term: b(add(total, term)), map(outer_product, range(depth)))]


@pattern
def expand_load(op: llvm.MatrixColumnMajorLoad, b: Builder) -> Rewrite:
    if refusal := _refusal(op):
        return refusal
    type = VectorType((op.rows,), op.res.element)
    parts = [
        b(llvm.Load(address, alignment=alignment, volatile=op.is_volatile, result_type=type))
        for address, alignment in _columns(op, b)
    ]
    while len(parts) > 1:
        pairs = zip(parts[::2], parts[1::2], strict=False)
        parts = [_joined(b, *pair) for pair in pairs] + parts[len(parts) // 2 * 2 :]
    return parts


@pattern
def expand_store(op: llvm.MatrixColumnMajorStore, b: Builder) -> Rewrite:
    if refusal := _refusal(op):
        return refusal
    for k, (address, alignment) in enumerate(_columns(op, b)):
        column = _pick(b, op.matrix, range(k * op.rows, (k + 1) * op.rows))
        b.insert(llvm.Store(column, address, alignment=alignment, volatile=op.is_volatile))
    return []


def _require_small(lanes: int) -> None:
    require(lanes <= _MOST_LANES, "it needs {:,} lanes spelled out, and the limit is {:,}", lanes, _MOST_LANES)


def _refusal(op: llvm.MatrixAccess) -> NoMatch | None:
    _require_small(op.rows * op.columns)
    element = op.flat_type.element
    if element.width != 8 * llvm.layout_of(element).size:
        return NoMatch("vectors and arrays of {} lie differently in memory", element)
    return None


def _columns(op: llvm.MatrixColumnMajorLoad | llvm.MatrixColumnMajorStore, b: Builder) -> Iterator[tuple[Value, int]]:
    """The address of each column, and how it is sure to be aligned."""
    element, address, known = op.flat_type.element, op.data, op.stride.constant
    distance = llvm.layout_of(element).size * (known.bits if isinstance(known, ir.IntegerAttr) else 1)
    yield address, op.alignment
    if op.columns > 1:
        stride = llvm.unsigned_i64(b, op.stride)  # A narrower index would be sign-extended.
        for k in range(1, op.columns):
            address = llvm.offset_pointer(b, address, element, stride)
            yield address, gcd(op.alignment, k * distance)


def _pick(b: Builder, source: Value, lanes: Sequence[int]) -> Value:
    """Picking from a shuffle makes one shuffle of the two, so transposes cancel exactly where their lanes do."""
    if (shuffle := source.defined_by(llvm.ShuffleVector)) and shuffle.v1 is shuffle.v2:
        mask = shuffle.mask
        source, lanes = shuffle.v1, [mask[lane] for lane in lanes]
    if len(lanes) == source.type.element_count and all(lane == k for k, lane in enumerate(lanes)):
        return source
    return b(llvm.ShuffleVector(source, source, lanes))


def _joined(b: Builder, first: Value, second: Value) -> Value:
    """The second is no longer than the first."""
    long, short = first.type.element_count, second.type.element_count
    if short < long:
        second = b(llvm.ShuffleVector(second, second, [*range(short), *[-1] * (long - short)]))
    return b(llvm.ShuffleVector(first, second, range(long + short)))
