"""Lowers `vector.outerproduct` to one multiplication, or fused multiply-add, for each row."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import vector
from pyopt.dialects.vector import CombiningKind
from pyopt.ir import Builder, Value
from pyopt.rewrite import Rewrite
from pyopt.transforms.vector.masked import masked_pattern
from pyopt.transforms.vector.unrolling import assemble, zeros


def multiply_into(
    b: Builder, kind: CombiningKind, lhs: Value, rhs: Value, acc: Value | None, mask: Value | None = None
) -> Value:
    if acc is None:
        return vector.combine(b, CombiningKind.MUL, lhs, rhs)
    if kind is CombiningKind.ADD and ir.is_float(acc.element) and vector.is_vector(acc):
        return vector.where(b, mask, b(vector.FMA(lhs, rhs, acc)), acc)
    return vector.where(b, mask, vector.combine(b, kind, vector.combine(b, CombiningKind.MUL, lhs, rhs), acc), acc)


@masked_pattern
def lower_outer_product(op: vector.OuterProduct, b: Builder, mask: Value | None) -> Rewrite:
    if not vector.is_vector(op.rhs):
        return [multiply_into(b, op.kind, op.lhs, vector.broadcast(b, op.rhs, op.lhs.type), op.acc, mask)]

    def row(at: Sequence[int]) -> Value:
        factor = vector.broadcast(b, vector.extract(b, op.lhs, at), op.rhs.type)
        acc, is_on = (each and vector.extract(b, each, at) for each in (op.acc, mask))
        return multiply_into(b, op.kind, factor, op.rhs, acc, is_on)

    return [assemble(b, zeros(b, op.result.type), row)]
