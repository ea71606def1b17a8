"""Moves broadcasts and transposes below elementwise ops, and extractions above them, so that they do less work."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects import arith, vector
from pyopt.ir import Builder, Operation, Type, Value
from pyopt.opdef import Elementwise, Op
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.diagnostics import require


def _require_elementwise(op: Operation | None) -> Op:
    is_elementwise = isinstance(op, Op) and op.has(Elementwise) and len(op.results) == 1
    require(
        is_elementwise and op and op.operands and vector.is_vector(op.results[0]), "it is not elementwise on vectors"
    )
    assert isinstance(op, Op)
    return op


def _shaped_like(model: Value, element: Type) -> Type:
    return model.type.with_element(element) if vector.is_vector(model) else element


@pattern
def sink_transposes(op: Op, b: Builder) -> Rewrite:
    _require_elementwise(op)
    transposes = [each.op for each in op.operands if isinstance(each.op, vector.Transpose)]
    others = [each for each in op.operands if not each.defined_by(vector.Transpose)]
    if len({tuple(each.permutation) for each in transposes}) != 1:
        return NoMatch("its operands are not transposed in one way")
    if not all(each.constant and vector.is_vector(each) for each in others):
        return NoMatch("an operand is neither transposed nor a constant vector")
    order = transposes[0].permutation
    inverse = [order.index(dim) for dim in range(len(order))]
    sources = [vector.transpose(b, each, inverse) if each in others else _source(each) for each in op.operands]
    result = b(op.copy(sources, [_shaped_like(sources[0], op.result_type.element)]))
    return [vector.transpose(b, result, order)]


def _source(value: Value) -> Value:
    assert value.op
    return value.op.operands[0]


@pattern
def sink_broadcasts(op: Op, b: Builder) -> Rewrite:
    _require_elementwise(op)
    varying = [each for each in op.operands if not ir.splat_of(each)]
    if isinstance(op, vector.FMA) or not varying or not all(each.defined_by(vector.Broadcast) for each in varying):
        return NoMatch("its operands are not all broadcasts and splats")
    model = _source(varying[0])
    if any(_shaped_like(_source(each), ir.i1) is not _shaped_like(model, ir.i1) for each in varying):
        return NoMatch("its operands are broadcast from different shapes")

    def narrowed(operand: Value) -> Value:
        if operand in varying:
            return _source(operand)
        number = vector.uniform_constant(operand, _shaped_like(model, operand.element))
        assert number
        return b(arith.Constant(number))

    result = b(op.copy([narrowed(each) for each in op.operands], [_shaped_like(model, op.result_type.element)]))
    return [vector.broadcast(b, result, op.result_type)]


@pattern
def extract_before_elementwise(op: vector.Extract, b: Builder) -> Rewrite:
    inner = _require_elementwise(op.source.op)
    if isinstance(inner, vector.FMA) or not op.source.has_one_use or op.dynamic_position:
        return NoMatch("the vector is an fma or has other uses, or the position is dynamic")
    if len({each.type for each in inner.operands}) > 1:
        return NoMatch("the operands differ in type")
    b.move_before(inner)
    parts = [b(op.copy([each], [_shaped_like(op.result, each.element)])) for each in inner.operands]
    return [b(inner.copy(parts, [op.result.type]))]


SINKING: Final = (sink_transposes, sink_broadcasts, extract_before_elementwise)
