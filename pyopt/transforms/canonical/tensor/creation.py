"""Giving new tensors the most static type that is known."""

from __future__ import annotations

from pyopt.dialects import tensor
from pyopt.ir import DYNAMIC, Builder
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.refining import knows_as_much, sizes_from_constants, with_static_sizes


@pattern
def move_constant_sizes_into_type(op: tensor.Empty | tensor.Generate, b: Builder) -> Rewrite:
    type = op.result.type
    if not (sizes := sizes_from_constants(type, op.operands)):
        return NoMatch("none of its dynamic sizes is a constant")
    sharper = tensor.reshaped(type, static_part(sizes))
    made = b(op.create(dynamic_part(sizes), [sharper], regions=[region.take() for region in op.regions]))
    return [tensor.cast(b, made, type)]


@pattern
def make_empty_with_cast_type(op: tensor.Cast, b: Builder) -> Rewrite:
    empty = op.source.defined_by(tensor.Empty)
    if not empty or not knows_as_much(op.dest.type, op.source.type):
        return NoMatch("does not add sizes to a tensor.empty")
    return [b(tensor.Empty(dynamic_part(with_static_sizes(empty.sizes, op.dest.shape)), result_type=op.dest.type))]


@pattern
def cast_single_input(op: tensor.Concat, b: Builder) -> Rewrite:
    if len(op.inputs) > 1:
        return NoMatch("has several inputs")
    return [b(tensor.Cast(op.inputs[0], result_type=op.result.type))]


@pattern
def share_sizes_among_inputs(op: tensor.Concat, b: Builder) -> Rewrite:
    """Off the joined dimension, a size that one input has holds for all."""
    shape, k = op.inferred_shape, op.dim
    types = [tensor.reshaped(each.type, (*shape[:k], each.shape[k], *shape[k + 1 :])) for each in op.inputs]
    if types == [each.type for each in op.inputs]:
        return NoMatch("its inputs know the same sizes")
    op.inputs = [tensor.cast(b, each, type) for each, type in zip(op.inputs, types, strict=True)]
    return IN_PLACE


@pattern
def infer_concatenated_type(op: tensor.Concat, b: Builder) -> Rewrite:
    type, shape = op.result.type, op.inferred_shape
    if all(size in (DYNAMIC, known) for size, known in zip(shape, type.shape, strict=True)):
        return NoMatch("its type says all that its inputs do")
    return [tensor.cast(b, b(tensor.Concat(op.inputs, op.dim, result_type=tensor.reshaped(type, shape))), type)]
