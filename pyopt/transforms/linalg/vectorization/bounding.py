"""Chooses vector sizes for an op that is given none: the largest that its loops can be."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.analysis.bounds import Extent, largest
from pyopt.dialects import linalg
from pyopt.dialects.vector import Dim
from pyopt.ir import Operation
from pyopt.rewrite import NoMatch
from pyopt.transforms.linalg.padding.operands import loop_bound


def bounding_sizes(op: Operation) -> Sequence[Dim] | NoMatch:
    if isinstance(op, linalg.Structured):
        bounds = [loop_bound(op, loop) for loop in range(len(op.iterators))]
    else:
        whole = op.packed if isinstance(op, linalg.Relayout) else op.results[0]
        bounds = [largest(Extent(whole, dim)) for dim in range(whole.rank)]
    if None in bounds:
        return NoMatch("its dimension {} has no constant bound; tile it first, or give sizes", bounds.index(None))
    return [Dim(max(bound, 1)) for bound in bounds if bound is not None]
