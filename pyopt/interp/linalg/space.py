"""The iteration space of a structured op, and its operands as seen from there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from pyopt.interp.data import Data
from pyopt.interp.indexing import checked_indices
from pyopt.interp.lanes import grid
from pyopt.interp.maps import apply_expr, apply_map
from pyopt.interp.numbers import Array
from pyopt.interp.rules import expect_size
from pyopt.ir import AffineBinary, AffineDim, AffineMap, Shape
from pyopt.support.memo import memoized


def loop_sizes(maps: Sequence[AffineMap], shapes: Sequence[Shape]) -> Shape:
    sizes: dict[int, int] = {}
    for k, (map, shape) in enumerate(zip(maps, shapes, strict=True)):
        for dim, (expr, size) in enumerate(zip(map.results, shape, strict=True)):
            if isinstance(expr, AffineDim):
                expect_size(size, sizes.setdefault(expr.position, size), "dimension {} of operand {}", dim, k)
    return tuple(sizes[loop] for loop in range(len(sizes)))


def spread(data: Data, map: AffineMap, sizes: Shape) -> Data:
    """An axis for each loop, of size 1 where the operand does not depend on it. No loop may be empty.

    Unless the map divides, this is a view, however often the op reads each element.
    """
    if map.is_identity:
        return data
    if (linear := _linear_form(map)) is None:
        return data[checked_indices(apply_map(map, grid(sizes)), data.shape)].moved(
            lambda array: array.reshape(array.shape or (1,) * len(sizes))
        )
    starts, slopes = linear
    if map.projected_dims is None:
        reaches = slopes * (np.array(sizes, np.int64) - 1)
        extremes = np.stack([starts + np.minimum(reaches, 0).sum(1), starts + np.maximum(reaches, 0).sum(1)], 1)
        checked_indices(list(extremes), data.shape)
    shape = [size if slopes[:, loop].any() else 1 for loop, size in enumerate(sizes)]
    corner: Any = (*(slice(start, None) for start in starts), ...)
    return data.moved(lambda array: as_strided(array[corner], shape, np.array(array.strides, np.int64) @ slopes))


def gathered(data: Data, map: AffineMap, sizes: Shape) -> Data:
    """The reverse of `spread`, for a map that only picks loops."""
    kept = map.projected_dims
    assert kept is not None
    order = [*kept, *(loop for loop in range(len(sizes)) if loop not in kept)]
    corner: Any = (..., *[0] * (len(sizes) - len(kept)))
    return data.moved(lambda array: np.broadcast_to(array, sizes).transpose(order)[corner])


@memoized
def _linear_form(map: AffineMap) -> tuple[Array, Array] | None:
    """The results at the origin, and how much each loop adds to each."""
    parts = [part for expr in map.results for part in expr.walk() if isinstance(part, AffineBinary)]
    if any(part.operator not in ("+", "*") for part in parts):
        return None
    count = map.dim_count
    points = np.eye(count, count + 1, dtype=np.int64)  # A step along each loop, and then the origin.
    rows = [np.broadcast_to(apply_expr(expr, list(points), count), count + 1) for expr in map.results]
    table = np.array(rows, np.int64).reshape(-1, count + 1)
    return table[:, -1], table[:, :-1] - table[:, -1:]
