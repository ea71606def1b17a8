"""A `tensor.extract` in a body becomes the read of one element, the read of a row, or a gather."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor, vector
from pyopt.dialects.vector import UNIT_DIM
from pyopt.ir import AffineDim, AffineMap, Builder, Operation, Value
from pyopt.transforms.linalg.vectorization.boxes import poison
from pyopt.transforms.linalg.vectorization.space import Space


class _Motion(Enum):
    """How a value changes from each lane to the next."""

    FIXED = auto()
    CONSECUTIVE = auto()
    SCATTERED = auto()


class Extracts:
    def __init__(self, op: linalg.Structured, b: Builder, space: Space) -> None:
        self._b, self._space = b, space
        self._motions: dict[Value, _Motion] = dict.fromkeys(op.scalar_body.arguments, _Motion.SCATTERED)
        for inner in op.scalar_body:
            self._motions.update(dict.fromkeys(inner.results, self._motion_after(inner)))

    def vectorize(self, op: tensor.Extract, indices: Sequence[Value]) -> Value:
        """`indices` are those of the op, vectorized."""
        b, space = self._b, self._space
        type = space.type(op.tensor.element)
        everywhere, zeros = arith.constant(b, 1, space.type(ir.i1)), arith.constant(b, 0, type)
        start = [arith.constant(b, 0)] * op.tensor.rank
        motion = self._motion_of_access(op)
        if motion is _Motion.SCATTERED:
            gather = vector.Gather(op.tensor, start, self._distances(op.tensor, indices), everywhere, zeros)
            return vector.under_mask(b, gather, space.mask())[0]
        first = [self._first_lane(index) for index in indices]
        padding, rank = poison(b, op.tensor.element), op.tensor.rank
        if motion is _Motion.FIXED:
            map = AffineMap.of(rank, [0] * type.rank)
            mask: Value | None = b(vector.ConstantMask([1], result_type=vector.mask_over([UNIT_DIM])))
        else:
            count = min(rank, type.rank)
            map = AffineMap.of(rank, [*[0] * (type.rank - count), *(AffineDim(k) for k in range(rank - count, rank))])
            mask = space.mask(space.loops[-count:])
        read = vector.TransferRead(op.tensor, first, map, padding, [True] * type.rank, result_type=type)
        (value,) = vector.under_mask(b, read, mask)
        return value if type.rank else vector.extract(b, value, [])

    def _motion(self, value: Value) -> _Motion:
        return self._motions.get(value, _Motion.FIXED)

    def _motion_after(self, inner: Operation) -> _Motion:
        if isinstance(inner, linalg.Index):
            if self._space.shape[inner.dim] == 1 and self._space.dims[inner.dim] == UNIT_DIM:
                return _Motion.FIXED
            return _Motion.CONSECUTIVE if inner.dim == self._space.loops[-1] else _Motion.SCATTERED
        moving = [motion for motion in map(self._motion, inner.operands) if motion is not _Motion.FIXED]
        if not moving:
            return _Motion.FIXED
        return moving[0] if isinstance(inner, arith.AddI) and len(moving) == 1 else _Motion.SCATTERED

    def _motion_of_access(self, op: tensor.Extract) -> _Motion:
        dims = self._space.dims
        if not op.indices or not dims:
            return _Motion.FIXED
        *leading, last = op.indices
        is_one_row = all(
            size == 1 or self._motion(index) is _Motion.FIXED
            for size, index in zip(op.tensor.shape, leading, strict=False)
        )
        if not is_one_row or sum(dim != UNIT_DIM for dim in dims) != 1:
            return _Motion.SCATTERED
        if self._motion(last) is _Motion.CONSECUTIVE and dims[-1] == UNIT_DIM:
            return _Motion.SCATTERED
        return self._motion(last)

    def _first_lane(self, index: Value) -> Value:
        if not vector.is_vector(index):
            return index
        *leading, last = vector.dims_of(index)
        if all(dim == UNIT_DIM for dim in leading):
            index = vector.shape_cast(self._b, index, vector.vector_type([last], ir.index))
        return vector.extract(self._b, index, [0] * index.rank)

    def _distances(self, source: Value, indices: Sequence[Value]) -> Value:
        """From the first element, in row-major order."""
        b, space, type = self._b, self._space, self._space.type(ir.index)
        distances = space.spread(indices[0], type)
        for dim, index in enumerate(indices[1:], start=1):
            size = space.spread(b(tensor.Dim(source, arith.constant(b, dim))), type)
            rows = b(arith.MulI(distances, size))
            distances = b(arith.AddI(space.spread(index, type), rows))
        return distances
