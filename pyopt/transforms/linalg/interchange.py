"""Reordering the loops of a `linalg.generic`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import affine, linalg
from pyopt.ir import AffineMap, Builder


def interchange(op: linalg.Generic, b: Builder, order: Sequence[int]) -> None:
    """In place. Loop k becomes what loop `order[k]` was."""
    old_loops = AffineMap.projection(len(order), linalg.inverse_permutation(order))
    op.indexing_maps = [map.compose(old_loops) for map in op.maps]
    op.iterator_types = [op.iterators[loop] for loop in order]
    for index in op.indices:
        with b.at(op.scalar_body, index):
            loops = [b(linalg.Index(loop)) for loop in range(len(order))]
            b.replace(index, [b(affine.Apply(old_loops.with_results([old_loops.results[index.dim]]), loops))])
    b.modified(op)
