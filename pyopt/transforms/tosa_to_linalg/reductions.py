"""Reductions along an axis."""

from __future__ import annotations

from pyopt.dialects import linalg, tensor, tosa
from pyopt.dialects.linalg import scalars
from pyopt.dialects.shared.reassociation import groups_of
from pyopt.ir import Builder
from pyopt.rewrite import Rewrite, pattern


@pattern
def sum_to_reduce(op: tosa.ReduceSum, b: Builder) -> Rewrite:
    sizes, axis = tensor.sizes(b, op.input), op.axis
    kept = sizes[:axis] + sizes[axis + 1 :]
    zeros = linalg.filled(b, kept, 0, op.output.element)
    (total,) = linalg.reduce(b, [op.input], [zeros], [axis], lambda x, sum: scalars.add(b, x, sum)).results
    groups = groups_of(*(1 + (dim == min(axis, len(kept) - 1)) for dim in range(len(kept))))
    return [tensor.cast(b, tensor.expand(b, total, groups, [*kept[:axis], 1, *kept[axis:]]), op.output.type)]
