"""The loops of a structured op as the dimensions of a vector, and the masks for the lanes that it has too many."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import arith, linalg, memref, tensor, vector
from pyopt.dialects.vector import Dim
from pyopt.ir import DYNAMIC, AffineDim, Builder, Type, Value
from pyopt.rewrite import build_folded
from pyopt.transforms.linalg.vectorization.boxes import covering_dims, mask_below


class Vectorization(NamedTuple):
    sizes: Sequence[Dim] = ()
    """One for each loop, no smaller than its trip count. By default the trip counts, which must then be static."""
    gathers: bool = False
    """Whether the body may hold a `tensor.extract` that has not exactly one index."""
    assumes_full_vectors: bool = False
    """A promise that each dynamic trip count equals its vector size, and so needs no mask."""
    keeps_contractions: bool = False
    """Whether a named contraction becomes `vector.contract` at once."""
    flattens_depthwise: bool = False
    """Whether a depthwise convolution works on its pixels and channels as one dimension."""


class Space:
    """Lane (i, j, ...) of a vector stands for iteration (i, j, ...) of the op."""

    def __init__(self, op: linalg.Structured, b: Builder, how: Vectorization) -> None:
        """Builds the trip counts, so check all else first."""
        self.shape = op.loop_sizes()
        self.dims = covering_dims(self.shape, how.sizes)
        self.loops = range(len(self.dims))
        self.assumes_full_vectors = how.assumes_full_vectors
        self._b = b
        self._trip_counts = [_trip_count(b, op, loop) for loop in self.loops]
        self._masks: dict[tuple[int, ...], Value] = {}

    def type(self, element: Type, loops: Iterable[int] | None = None) -> Type:
        """A vector over these loops, by default all."""
        return vector.vector_type((self.dims[loop] for loop in (self.loops if loops is None else loops)), element)

    def spread(self, value: Value, type: Type) -> Value:
        return build_folded(self._b, vector.Broadcast(value, result_type=type)) if type.rank else value

    def mask(self, loops: Iterable[int] | None = None) -> Value | None:
        """The lanes that stand for an iteration of these loops, by default all. None if every lane does."""
        loops = tuple(self.loops if loops is None else loops)
        if all(map(self._is_full, loops)):
            return None
        if loops not in self._masks:
            sizes, dims = [self._trip_counts[loop] for loop in loops], [self.dims[loop] for loop in loops]
            self._masks[loops] = mask_below(self._b, sizes, dims)
        return self._masks[loops]

    def transfer_mask(self, loops: Sequence[int]) -> Value | None:
        """A transfer that does not claim to be in bounds drops the lanes that only `vector.vscale` adds."""
        if all(self._is_full(loop) or self.shape[loop] == self.dims[loop].size for loop in loops):
            return None
        return self.mask(loops)

    def _is_full(self, loop: int) -> bool:
        size = self.shape[loop]
        return self.assumes_full_vectors if size == DYNAMIC else self.dims[loop] == Dim(size)


def _trip_count(b: Builder, op: linalg.Structured, loop: int) -> Value:
    """Of the operands that could tell, one whose map only picks loops is asked, as in mlir-opt."""
    if (size := op.loop_sizes()[loop]) != DYNAMIC:
        return arith.constant(b, size)
    indexed = [pair for pair in zip(op.operands, op.maps, strict=True) if AffineDim(loop) in pair[1].results]
    shaped, map = min(indexed, key=lambda pair: pair[1].projected_dims is None)
    kind = memref.Dim if isinstance(shaped.type, ir.MemRefType) else tensor.Dim
    return b(kind(shaped, arith.constant(b, map.results.index(AffineDim(loop)))))
