"""Expansions and collapses."""

from __future__ import annotations

from pyopt.dialects import tensor
from pyopt.ir import DYNAMIC, Builder, shapes_agree
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.reassociation import collapse_shape
from pyopt.shapes.refining import with_constants
from pyopt.transforms.canonical.reshapes import Reshapes

_RESHAPES = Reshapes(tensor.ExpandShape, tensor.CollapseShape, tensor.cast)


@pattern
def merge_into_expansion(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    return _RESHAPES.merge_expansion(op, b)


@pattern
def merge_into_collapse(op: tensor.CollapseShape, b: Builder) -> Rewrite:
    return _RESHAPES.merge_collapse(op, b)


@pattern
def expand_to_constant_sizes(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    """Where a cast hides that a dimension is static, the constant sizes of its group go into the type."""
    known, sizes = tensor.before_cast(op.src), op.sizes
    if known is op.src:
        return NoMatch("its operand is not a cast that forgets sizes")
    for size, group in zip(known.shape, op.reassociation, strict=True):
        part = slice(group[0], group[-1] + 1)
        sizes[part] = sizes[part] if size == DYNAMIC else with_constants(sizes[part], least=0)
    shape = tuple(map(max, static_part(sizes), op.result.shape))
    collapsed = collapse_shape(shape, op.reassociation)
    if shape == op.result.shape or not shapes_agree(collapsed, known.shape):
        return NoMatch("has no constant size that fits a static dimension")
    source = b(tensor.Cast(op.src, result_type=tensor.reshaped(op.src.type, collapsed)))
    type = tensor.reshaped(op.result.type, shape)
    expanded = b(
        tensor.ExpandShape(source, op.reassociation, dynamic_part(sizes), static_part(sizes), result_type=type)
    )
    return [tensor.cast(b, expanded, op.result.type)]


@pattern
def create_in_final_shape(op: tensor.ExpandShape | tensor.CollapseShape, b: Builder) -> Rewrite:
    creator = op.src.op
    if not isinstance(creator, tensor.Splat | tensor.FromElements):
        return NoMatch("its operand is neither a tensor.splat nor a tensor.from_elements")
    if not (op.src.type.is_static and op.result.type.is_static):
        return NoMatch("has a dynamic shape")
    return [b(creator.create(creator.operands, op.result_types))]


@pattern
def collapse_before_cast(op: tensor.CollapseShape, b: Builder) -> Rewrite:
    if (source := tensor.before_cast(op.src)) is op.src:
        return NoMatch("its operand is not a cast that forgets sizes")
    type = tensor.reshaped(op.result.type, collapse_shape(source.shape, op.reassociation))
    if type is op.result.type:
        op.src = source
        return IN_PLACE
    return [tensor.cast(b, b(tensor.CollapseShape(source, op.reassociation, result_type=type)), op.result.type)]
