"""Moves expansions up and collapses down past the tensor ops that would keep them between two structured ops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from pyopt.dialects import tensor
from pyopt.ir import Builder, Value, constant_int
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.reassociation import Reassociation, collapse_shape, groups_of
from pyopt.shapes.reshaping import count_settles_sizes
from pyopt.transforms.linalg.fusion.sizes import sizes_as_typed

_T = TypeVar("_T")


@pattern
def pad_before_collapse(op: tensor.Pad, b: Builder) -> Rewrite:
    if not (collapse := op.source.defined_by(tensor.CollapseShape)) or not op.source.has_one_use:
        return NoMatch("its operand is not a tensor.collapse_shape that only it uses")
    if refusal := _obstacle(op, groups := collapse.reassociation):
        return refusal
    shape = _where_whole(groups, op.result.shape, collapse.src.shape)
    if collapse_shape(shape, groups) != op.result.shape:
        return NoMatch("its type says more than that of the tensor before the collapse")
    padded = _pad_expanded(b, op, collapse.src, groups, shape)
    return [b(tensor.CollapseShape(padded, groups, result_type=op.result.type))]


@pattern
def expand_before_pad(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    if not (pad := op.src.defined_by(tensor.Pad)) or not op.src.has_one_use:
        return NoMatch("its operand is not a tensor.pad that only it uses")
    if refusal := _obstacle(pad, groups := op.reassociation):
        return refusal
    if collapse_shape(_where_whole(groups, pad.source.shape, op.result.shape), groups) != pad.source.shape:
        return NoMatch("the type of the tensor.pad says more than that of its source")
    sizes = _where_whole(groups, tensor.sizes(b, pad.source), sizes_as_typed(b, op))
    return [_pad_expanded(b, pad, tensor.expand(b, pad.source, groups, sizes), groups, op.result.shape)]


def _obstacle(pad: tensor.Pad, groups: Reassociation) -> NoMatch | None:
    if pad.uniform_value is None:
        return NoMatch("the padding is not the same everywhere")
    for group, *amounts in zip(groups, pad.mixed_low, pad.mixed_high, strict=True):
        if len(group) > 1 and any(constant_int(amount) != 0 for amount in amounts):
            return NoMatch("a dimension that the reshape splits is padded")
    return None if groups else NoMatch("the reshape has rank 0 on one side")


def _where_whole(groups: Reassociation, collapsed: Sequence[_T], expanded: Sequence[_T]) -> list[_T]:
    """An item for each expanded dimension: that of the collapsed one, if the two are the same."""
    return [
        own if len(group) == 1 else expanded[dim] for group, own in zip(groups, collapsed, strict=True) for dim in group
    ]


def _pad_expanded(b: Builder, pad: tensor.Pad, source: Value, groups: Reassociation, shape: Sequence[int]) -> Value:
    zeros: list[Mixed] = [0] * source.rank
    low, high = (_where_whole(groups, amounts, zeros) for amounts in (pad.mixed_low, pad.mixed_high))
    value = pad.uniform_value
    assert value
    if value.op and pad.encloses(value):
        value = b.clone(value.op).results[0]
    return tensor.pad(b, source, low, high, value, nofold=pad.nofold, type=tensor.reshaped(source.type, shape))


@pattern
def expand_before_collapse(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    """The two commute if no dimension is both merged and split."""
    if not (collapse := op.src.defined_by(tensor.CollapseShape)) or not op.reassociation:
        return NoMatch("its operand is not a tensor.collapse_shape to some dimensions")
    pairs = list(zip(collapse.reassociation, op.reassociation, strict=True))
    for merged, split in pairs:
        before, after = [collapse.src.shape[dim] for dim in merged], [op.result.shape[dim] for dim in split]
        is_undone = before == after and count_settles_sizes(before)
        if not is_undone and min(len(merged), len(split)) > 1:
            return NoMatch("it splits a dimension that the collapse has merged in another way")

    old_sizes, new_sizes = tensor.sizes(b, collapse.src), sizes_as_typed(b, op)
    sizes: list[Mixed] = []
    splits: list[int] = []
    merges: list[int] = []
    for merged, split in pairs:
        if len(merged) > len(split):
            sizes += [old_sizes[dim] for dim in merged]
            splits, merges = splits + [1] * len(merged), [*merges, len(merged)]
        else:
            sizes += [new_sizes[dim] for dim in split]
            splits += [len(split)] if len(merged) == 1 else [1] * len(merged)
            merges += [1] * len(split)
    expanded = tensor.expand(b, collapse.src, groups_of(*splits), sizes) if len(splits) < len(sizes) else collapse.src
    if len(merges) == len(sizes):
        return [expanded]
    return [b(tensor.CollapseShape(expanded, groups_of(*merges), result_type=op.result.type))]
