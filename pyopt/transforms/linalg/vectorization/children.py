"""Vectorizes all that it can inside an op, and simplifies the vector ops as they appear."""

from __future__ import annotations

from pyopt.dialects import memref, vector
from pyopt.ir import AffineMap, Builder
from pyopt.rewrite import Pattern, Rewrite, pattern, patterns_in
from pyopt.support.diagnostics import require
from pyopt.transforms.canonical.vector import transfers as canonical_transfers
from pyopt.transforms.linalg.vectorization import Vectorizable, Vectorization, vectorize
from pyopt.transforms.linalg.vectorization.boxes import covering_dims, origin, poison, require_lanes_of
from pyopt.transforms.tensor.subsets import INTO_TRANSFERS
from pyopt.transforms.vector.contracting import CONTRACTING
from pyopt.transforms.vector.rows import step_to_constant
from pyopt.transforms.vector.sinking import SINKING
from pyopt.transforms.vector.transfers import PERMUTATIONS


@pattern
def vectorize_op(op: Vectorizable, b: Builder, *, how: Vectorization) -> Rewrite:
    return vectorize(op, b, how)


@pattern
def vectorize_copy(op: memref.Copy, b: Builder) -> Rewrite:
    require_lanes_of(op.source.element)
    require(op.target.type.is_static, "its target has a dynamic shape")
    type = vector.vector_type(covering_dims(op.source.shape, ()), op.source.element)
    indices, map, in_bounds = origin(b, op.source), AffineMap.identity(type.rank), [False] * type.rank
    value = b(vector.TransferRead(op.source, indices, map, poison(b, type.element), in_bounds, result_type=type))
    if not type.rank:
        value = vector.broadcast(b, vector.extract(b, value, []), type)
    return b.insert(vector.TransferWrite(value, op.target, indices, map, in_bounds)).results


def vectorization_patterns(how: Vectorization, *, transposes: bool = True, contracts: bool = True) -> list[Pattern]:
    cleanups = cleanup_patterns(transposes=transposes, contracts=contracts)
    return [*cleanups, step_to_constant, vectorize_copy, vectorize_op.with_options(how=how)]


def cleanup_patterns(*, transposes: bool = True, contracts: bool = True) -> list[Pattern]:
    """`transposes` takes the permutations out of transfers; `contracts` makes `vector.contract` of sums of products."""
    return [
        *(PERMUTATIONS if transposes else ()),
        *(CONTRACTING if contracts else ()),
        *SINKING,
        *patterns_in(canonical_transfers),
        *INTO_TRANSFERS,
    ]
