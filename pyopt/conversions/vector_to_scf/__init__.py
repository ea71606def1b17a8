"""Lowers transfers to loops around transfers of lower rank, or around scalar accesses, and prints to scalar ones."""

from __future__ import annotations

from pyopt.conversions.vector_to_scf.elements import transfer_by_elements
from pyopt.conversions.vector_to_scf.printing import print_by_elements
from pyopt.conversions.vector_to_scf.rows import transfer_in_loops, transfer_unrolled
from pyopt.conversions.vector_to_scf.scalable import write_transposed_rows
from pyopt.ir import Operation
from pyopt.rewrite import Pattern, rewrite_greedily
from pyopt.transforms.canonical import with_folds
from pyopt.transforms.vector.transfers import PERMUTATIONS


def to_scf_patterns(
    *, full_unroll: bool = False, target_rank: int = 1, lower_tensors: bool = False, lower_scalable: bool = False
) -> list[Pattern]:
    by_rows = transfer_unrolled if full_unroll else transfer_in_loops
    patterns = [by_rows.with_options(target_rank=target_rank, lower_tensors=lower_tensors), print_by_elements]
    if lower_scalable:
        patterns.append(write_transposed_rows.with_options(lower_tensors=lower_tensors))
    if target_rank == 1:
        patterns.append(transfer_by_elements)
    return patterns


def convert_vector_to_scf(root: Operation, patterns: list[Pattern]) -> None:
    """Permutations go first, so that the innermost transfers run along rows."""
    rewrite_greedily(root, with_folds(root, PERMUTATIONS))
    rewrite_greedily(root, with_folds(root, patterns))
