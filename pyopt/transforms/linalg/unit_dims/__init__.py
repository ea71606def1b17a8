"""Removes the loops that run once from `linalg.generic` ops, and the dimensions of size one from their operands."""

from __future__ import annotations

from typing import Final

from pyopt.analysis.size_trail import SizeTrail
from pyopt.dialects import tensor
from pyopt.ir import Operation
from pyopt.rewrite import Pattern, patterns_in, rewrite_greedily
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.canonical.catalog import canonical_patterns_of
from pyopt.transforms.canonical.linalg import fills
from pyopt.transforms.canonical.tensor.creation import make_empty_with_cast_type, move_constant_sizes_into_type
from pyopt.transforms.linalg.unit_dims import slices
from pyopt.transforms.linalg.unit_dims.generics import drop_unit_loops, read_destination_as_input
from pyopt.transforms.linalg.unit_dims.pads import drop_unit_dims_of_pad
from pyopt.transforms.tensor.empties import rearrange_empty
from pyopt.transforms.tensor.result_sizes import resolutions

_EMPTIES: Final = (move_constant_sizes_into_type, make_empty_with_cast_type, rearrange_empty)


def unit_dim_patterns(*, by_slices: bool, trail: SizeTrail | None = None) -> list[Pattern]:
    """Ranks change through slices, or else through reshapes."""
    patterns = [each.with_options(by_slices=by_slices) for each in (drop_unit_loops, drop_unit_dims_of_pad)]
    if not by_slices:
        patterns += [*patterns_in(slices), *canonical_patterns_of(tensor.CollapseShape, tensor.ExpandShape)]
    return [*patterns, *patterns_in(fills), *_EMPTIES, *resolutions(trail)]


def fold_unit_extent_dims(root: Operation, *, by_slices: bool = False) -> None:
    patterns = unit_dim_patterns(by_slices=by_slices, trail=SizeTrail())
    rewrite_greedily(root, with_folds(root, [*patterns, read_destination_as_input]))
