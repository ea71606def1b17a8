"""What the reads and writes of a box have in common: how it lies in the base, its mask and its bounds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects.vector.masks import uniform_truth
from pyopt.dialects.vector.shapes import row_bits
from pyopt.dialects.vector.types import UNIT_DIM, Dim, Maskable, dims_of, mask_over
from pyopt.interfaces.safety import are_sizes, is_in_bounds
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import AffineMap, Type, Value
from pyopt.opdef import (
    MEMREF,
    TENSOR,
    VECTOR,
)
from pyopt.shapes.mixed import require_indices
from pyopt.shapes.windows import Window
from pyopt.support.diagnostics import require

TRANSFER_BASE: Final = (MEMREF | TENSOR).called("memref or ranked tensor")
_BROADCAST: Final = ir.AffineConstant(0)


def minor_identity(rank: int, count: int) -> AffineMap:
    """The map that picks the last `count` dimensions."""
    return AffineMap.projection(rank, range(rank - count, rank))


def default_transfer_map(base: Type, vector: Type) -> AffineMap:
    if not base.rank and vector.shape == (1,):
        return AffineMap.of(0, [0])
    count = vector.rank - base.element.rank
    require(0 <= count <= base.rank, "expected a custom permutation_map when rank(source) != rank(destination)")
    return minor_identity(base.rank, count)


def _axes(permutation: AffineMap) -> list[int | None]:
    return [each.position if isinstance(each, ir.AffineDim) else None for each in permutation.results]


def transfer_mask_type(vector: Type, permutation: AffineMap) -> Type:
    """A mask has the order of the base's dimensions, and none for those that are broadcast."""
    along = {axis: dim for axis, dim in zip(_axes(permutation), dims_of(vector), strict=False) if axis is not None}
    return mask_over([along[axis] for axis in sorted(along)] or [UNIT_DIM])


class Transfer(Speculatable):
    """Dimension k of the vector runs along the dimension of the base that result k of the map names."""

    base: Value
    indices: Sequence[Value]
    permutation_map: AffineMap
    mask: Value | None
    in_bounds: Sequence[bool]

    @property
    def vector_type(self) -> Type:
        raise NotImplementedError

    @property
    def axes(self) -> list[int | None]:
        """The dimension of the base for each of the vector, or None where the vector repeats one element."""
        return _axes(self.permutation_map)

    @property
    def is_minor_identity(self) -> bool:
        rank, count = self.base.rank, len(self.permutation_map.results)
        return count <= rank and self.permutation_map is minor_identity(rank, count)

    @property
    def is_on_tensor(self) -> bool:
        return isinstance(self.base.type, ir.TensorType)

    @property
    def mask_type(self) -> Type:
        return transfer_mask_type(self.vector_type, self.permutation_map)

    def is_speculatable(self) -> bool:
        """Every element that it does not check must be known to exist."""
        type = self.vector_type
        if (
            not (self.is_on_tensor and are_sizes(self.indices))
            or not isinstance(type, ir.VectorType)
            or type.is_scalable
        ):
            return False
        reach = dict.fromkeys(range(self.base.rank), 1)
        for axis, size, is_promised in zip(self.axes, type.shape, self.in_bounds, strict=False):
            if axis is not None and is_promised:
                reach[axis] = size
            elif axis is not None:
                del reach[axis]
        window = Window.at([self.indices[axis] for axis in reach], list(reach.values()))
        return is_in_bounds(window, tuple(self.base.shape[axis] for axis in reach))

    def _verify_transfer(self) -> None:
        base, vector, permutation = self.base.type, self.vector_type, self.permutation_map
        require_indices(base, self.indices)
        require(
            row_bits(vector) % row_bits(base.element) == 0,
            "requires the bitwidth of the minor 1-D vector to be an integral multiple of that of {}",
            base.element,
        )
        count = vector.rank - base.element.rank
        require(count >= 0, "requires source vector element and vector result ranks to match")
        require(len(permutation.results) == count, "requires a permutation_map with {} result dims", count)
        require(not permutation.symbol_count, "requires permutation_map without symbols")
        require(permutation.dim_count == base.rank, "requires a permutation_map with {} input dims", base.rank)
        picked = permutation.with_results(each for each in permutation.results if each is not _BROADCAST)
        require(picked.projected_dims is not None, "requires a permutation_map of distinct dims and zeros")
        require(len(self.in_bounds) == count, "expects the in_bounds attr of same rank as permutation_map results")
        if self.mask:
            require(not VECTOR.accepts(base.element), "does not support masks with vector element type")
            require(self.mask.type is self.mask_type, "inferred mask type ({}) does not match", self.mask_type)

    @property
    def is_in_bounds(self) -> bool:
        return all(self.in_bounds)

    @property
    def has_any_mask(self) -> bool:
        return self.mask is not None or (isinstance(self, Maskable) and self.is_masked)

    @property
    def extents(self) -> list[Dim]:
        """How many elements the transfer spans along each dimension of the base."""
        along = dict(zip(self.axes, dims_of(self.vector_type), strict=False))
        return [along.get(axis, UNIT_DIM) for axis in range(self.base.rank)]

    def is_at_place_of(self, other: Transfer) -> bool:
        """Whether the two would pair the same lanes with the same elements, in one base and without masks."""
        is_alike = self.vector_type is other.vector_type and self.permutation_map is other.permutation_map
        return is_alike and self.indices == other.indices

    def is_apart_from(self, other: Transfer) -> bool:
        """Whether constant indices show that the two would touch different elements of one base."""
        for axis, (extent, other_extent) in enumerate(zip(self.extents, other.extents, strict=True)):
            start, other_start = ir.constant_int(self.indices[axis]), ir.constant_int(other.indices[axis])
            if start is not None and other_start is not None:
                first = extent if start < other_start else other_extent
                if not first.is_scalable and abs(start - other_start) >= first.size:
                    return True
        return False

    def _simplify(self) -> bool:
        """Mark what is sure to be in bounds, or drop a mask that is all true. Returns whether that changed the op."""
        if (in_bounds := self._proven_in_bounds()) != list(self.in_bounds):
            self.in_bounds = in_bounds
            return True
        if self.mask and uniform_truth(self.mask):
            self.mask = None
            return True
        return False

    def _proven_in_bounds(self) -> list[bool]:
        """A broadcast dimension is marked once all the others are."""

        def fits(axis: int, dim: Dim) -> bool:
            start = ir.constant_int(self.indices[axis])
            return start is not None and not dim.is_scalable and 0 <= start <= self.base.shape[axis] - dim.size

        rows = zip(self.in_bounds, self.axes, dims_of(self.vector_type), strict=False)
        marks = [known or (axis is not None and fits(axis, dim)) for known, axis, dim in rows]
        if all(mark or axis is None for mark, axis in zip(marks, self.axes, strict=True)):
            return [True] * len(marks)
        return marks
