"""Expansions and collapses."""

from __future__ import annotations

from functools import reduce
from math import prod

from pyopt.dialects import arith, tensor
from pyopt.dialects.shared.mixed import Mixed, dynamic_part, static_part
from pyopt.dialects.shared.reassociation import Reassociation, collapse_shape
from pyopt.dialects.shared.refining import with_constants
from pyopt.dialects.shared.reshaping import compose_groups, groups_across_collapse, regroup
from pyopt.ir import DYNAMIC, Builder, Type, Value, shapes_agree
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern


def _expand(b: Builder, source: Value, groups: Reassociation, sizes: list[Mixed], type: Type) -> Value:
    return b(tensor.ExpandShape(source, groups, dynamic_part(sizes), static_part(sizes), result_type=type))


@pattern
def merge_expansions(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    if not (inner := op.src.defined_by(tensor.ExpandShape)):
        return NoMatch("its operand is not a tensor.expand_shape")
    return [_expand(b, inner.src, compose_groups(inner.reassociation, op.reassociation), op.sizes, op.result.type)]


@pattern
def merge_collapses(op: tensor.CollapseShape, b: Builder) -> Rewrite:
    if not (inner := op.src.defined_by(tensor.CollapseShape)):
        return NoMatch("its operand is not a tensor.collapse_shape")
    groups = compose_groups(op.reassociation, inner.reassociation)
    return [b(tensor.CollapseShape(inner.src, groups, result_type=op.result.type))]


@pattern
def merge_expansion_with_collapse(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    inner, type = op.src.defined_by(tensor.CollapseShape), op.result.type
    if not inner or inner.src.rank == type.rank:
        return NoMatch("its operand is not a collapse from another rank")
    before, after = (inner.src.shape, inner.reassociation), (type.shape, op.reassociation)
    if inner.src.rank > type.rank and (groups := groups_across_collapse(*before, *after)) is not None:
        return [b(tensor.CollapseShape(inner.src, groups, result_type=type))]
    if inner.src.rank < type.rank and (groups := groups_across_collapse(*after, *before)) is not None:
        return [_expand(b, inner.src, groups, op.sizes, type)]
    return NoMatch("no single reshape is sure to do the same")


@pattern
def merge_collapse_with_expansion(op: tensor.CollapseShape, b: Builder) -> Rewrite:
    inner, type = op.src.defined_by(tensor.ExpandShape), op.result.type
    if not inner or inner.src.rank == type.rank:
        return NoMatch("its operand is not an expansion from another rank")
    if inner.src.rank > type.rank and (groups := regroup(inner.reassociation, op.reassociation)) is not None:
        return [b(tensor.CollapseShape(inner.src, groups, result_type=type))]
    if inner.src.rank < type.rank and (groups := regroup(op.reassociation, inner.reassociation)) is not None:
        sizes = [_product(b, [inner.sizes[dim] for dim in group]) for group in op.reassociation]
        return [_expand(b, inner.src, groups, sizes, type)]
    return NoMatch("its groups cut across those of the expansion")


def _product(b: Builder, sizes: list[Mixed]) -> Mixed:
    known, unknown = prod(size for size in sizes if isinstance(size, int)), dynamic_part(sizes)
    if not unknown:
        return known
    product = reduce(lambda x, y: b(arith.MulI(x, y)), unknown)
    return product if known == 1 else b(arith.MulI(product, arith.constant(b, known)))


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
    expanded = _expand(b, source, op.reassociation, sizes, tensor.reshaped(op.result.type, shape))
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
