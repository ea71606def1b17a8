"""What a pair of reshapes amounts to, be they of tensors or of buffers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from pyopt.ir import DYNAMIC, Shape, Value
from pyopt.shapes.reassociation import Reassociation, collapse_shape, groups_of, product_of_sizes


class Regrouping(Protocol):
    """A `collapse_shape` or an `expand_shape`."""

    src: Value
    reassociation: Reassociation
    result: Value


def fold_regrouping(op: Regrouping, opposite: Regrouping | None) -> Value | None:
    """The value that the op gives back: its source, or that of the opposite reshape which made its source."""
    if op.src.type is op.result.type:
        return op.src
    if not opposite or opposite.src.type is not op.result.type:
        return None
    groups, expands_first = (opposite.reassociation, op.reassociation), op.src.rank > op.result.rank
    return opposite.src if round_trip_is_identity(op.result.shape, *groups, expands_first=expands_first) else None


def count_settles_sizes(shape: Sequence[int]) -> bool:
    """Whether two values of this shape that have as many elements have the same sizes too."""
    return shape.count(DYNAMIC) <= (0 if 0 in shape else 1)


def round_trip_is_identity(shape: Shape, first: Reassociation, second: Reassociation, *, expands_first: bool) -> bool:
    """Whether an expansion and a collapse that lead back to the same type also lead back to the same sizes."""
    if count_settles_sizes(shape):
        return True
    if list(map(len, first)) != list(map(len, second)):
        return False
    return expands_first or all(count_settles_sizes(_part(shape, group)) for group in first)


def compose_groups(coarse: Reassociation, fine: Reassociation) -> Reassociation:
    """Two collapses in one: first by `fine`, then by `coarse`. Read backward, it is two expansions."""
    return [[dim for middle in group for dim in fine[middle]] for group in coarse]


def regroup(fine: Reassociation, coarse: Reassociation) -> Reassociation | None:
    """Of two groupings of the same dimensions: which groups of `fine` make up each of `coarse`, if any do."""
    counts = {group[-1]: k + 1 for k, group in enumerate(fine)}
    if not all(group[-1] in counts for group in coarse):
        return None
    return _groups_ending_at([counts[group[-1]] for group in coarse])


def groups_across_collapse(
    expanded: Shape, expanded_groups: Reassociation, collapsed: Shape, collapsed_groups: Reassociation
) -> Reassociation | None:
    """How one shape collapses into another, given how each collapses into the same third shape."""
    if not expanded_groups:
        return infer_groups(expanded, collapsed)
    lengths: list[int] = []
    for first, second in zip(expanded_groups, collapsed_groups, strict=True):
        long, short = _part(expanded, first), _part(collapsed, second)
        if not count_settles_sizes(long) and not count_settles_sizes(short):
            return None
        if (groups := groups_of(*[1] * len(long)) if long == short else infer_groups(long, short)) is None:
            return None
        lengths += map(len, groups)
    return groups_of(*lengths)


def infer_groups(expanded: Shape, collapsed: Shape) -> Reassociation | None:
    """The grouping that collapses one shape into the other, if the sizes leave no doubt about it.

    A dimension of size one joins the group that follows it.
    """
    if len(expanded) <= len(collapsed):
        return None
    if not collapsed:
        return [] if all(size == 1 for size in expanded) else None
    ends = _group_ends(expanded, collapsed)
    backward = _group_ends(expanded[::-1], collapsed[::-1])
    if ends is None or backward is None:
        return None
    other_ends = [len(expanded) - end for end in backward[-2::-1]]
    if any(size != 1 for pair in zip(ends, other_ends, strict=False) for size in expanded[min(pair) : max(pair)]):
        return None
    groups = _groups_ending_at(ends)
    return groups if collapse_shape(expanded, groups) == collapsed else None


def _group_ends(expanded: Shape, collapsed: Shape) -> list[int] | None:
    """Each group ends as early as it can, and the last takes the rest."""
    ends, start = [], 0
    for k, size in enumerate(collapsed[:-1]):
        if size == DYNAMIC:
            fits = [end for end in range(start + 1, len(expanded)) if DYNAMIC in expanded[start:end]]
            fits = [end for end in fits if _first_end(expanded, end, collapsed[k + 1])]
            start = fits[0] if fits else 0
        else:
            start = _first_end(expanded, start, size)
        if not 0 < start < len(expanded):
            return None
        ends.append(start)
    return [*ends, len(expanded)]


def _first_end(shape: Shape, start: int, size: int) -> int:
    """Where the shortest run of dimensions that makes up this size ends; zero if none does."""
    runs = (shape[start:end] for end in range(start + 1, len(shape) + 1))
    return next((start + len(run) for run in runs if product_of_sizes(run) == size), 0)


def _groups_ending_at(ends: Sequence[int]) -> Reassociation:
    return [list(range(start, end)) for start, end in zip([0, *ends], ends, strict=False)]


def _part(shape: Shape, group: Sequence[int]) -> Shape:
    return shape[group[0] : group[-1] + 1]
