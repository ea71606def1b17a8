"""Reassociations, such as `[[0, 1], [2]]`: which dimensions of an expanded shape make up each collapsed one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import prod
from typing import Final

from pyopt.ir import DYNAMIC, Shape
from pyopt.opdef import I64_LIST, ArrayKind
from pyopt.support.diagnostics import require

Reassociation = Sequence[Sequence[int]]

REASSOCIATION: Final = ArrayKind(I64_LIST)


def groups_of(*lengths: int) -> list[list[int]]:
    """The reassociation whose groups have these lengths."""
    return [list(range(end - length, end)) for length, end in zip(lengths, accumulate(lengths), strict=True)]


def product_of_sizes(sizes: Iterable[int]) -> int:
    sizes = list(sizes)
    return DYNAMIC if DYNAMIC in sizes else prod(sizes)


def collapse_shape(expanded: Sequence[int], groups: Reassociation) -> Shape:
    return tuple(product_of_sizes(expanded[dim] for dim in group) for group in groups)


def verify_reassociation(expanded: Shape, collapsed: Shape, groups: Reassociation) -> None:
    require(
        len(groups) == len(collapsed),
        "expected collapsed rank ({}) to equal the number of reassociation maps ({})",
        len(collapsed),
        len(groups),
    )
    if not groups:
        require(all(size in (1, DYNAMIC) for size in expanded), "only a shape of ones corresponds to rank 0")
        return
    require(all(groups), "reassociation indices must not be empty")
    is_in_order = [dim for group in groups for dim in group] == list(range(len(expanded)))
    require(is_in_order, "the reassociation must list all {} expanded dimensions in order", len(expanded))
    for k, (wanted, actual) in enumerate(zip(collapse_shape(expanded, groups), collapsed, strict=True)):
        spelled = "dynamic" if wanted == DYNAMIC else wanted
        require(wanted == actual, "expected dimension {} of the collapsed type to be {}", k, spelled)
