"""Runs a scalar body at many points at once. Each scalar is then an array that broadcasts over the points."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import TYPE_CHECKING, Final, NamedTuple

import numpy as np

from pyopt import ir, registry
from pyopt.interp.data import Data
from pyopt.interp.numbers import Array, dtype_of
from pyopt.ir import Block, Operation, Region, Shape, Type
from pyopt.opdef import ConstantLike, Elementwise, Terminator
from pyopt.support.memo import memoized

if TYPE_CHECKING:
    from pyopt.interp.machine import Frame

LANES_PER_STEP: Final = 256
"""So many iterations of a loop that run as one array count as a step."""


class Lanes(NamedTuple):
    """The iterations of the loops around an op that are running at once."""

    shape: Shape = ()
    loops: tuple[tuple[Operation, Array], ...] = ()
    """Outermost first, each with the number of its iteration on every lane."""

    @property
    def size(self) -> int:
        return prod(self.shape)


def runs_on_lanes(block: Block) -> bool:
    return all(map(takes_lanes, block))


def takes_lanes(op: Operation) -> bool:
    if op.has(Terminator) or op.has(ConstantLike):
        return True
    is_scalar = not any(isinstance(result.type, ir.ShapedType) for result in op.results)
    return is_scalar and (op.has(Elementwise) or _has_rule_for_lanes(type(op)))


@memoized
def _has_rule_for_lanes(kind: type[Operation]) -> bool:
    """A dialect's `ON_LANES` lists the ops, besides elementwise ones, whose rules take arrays in place of scalars."""
    return issubclass(kind, getattr(registry.module_for("pyopt.interp", kind.dialect_name()), "ON_LANES", ()))


def grid(sizes: Sequence[int]) -> Sequence[Array]:
    """For each dimension, its index at every point."""
    return np.indices(sizes, np.int64, sparse=True)


def tabulate(frame: Frame, region: Region, shape: Shape, element: Type, where: Array | None = None) -> Data:
    """What a region yields for the indices of each element, or only of those chosen."""
    table = Data(np.zeros(shape, dtype_of(element)))
    points = np.argwhere(np.ones(shape, bool) if where is None else where)
    for indices in [points.T] if len(points) and shape and runs_on_lanes(region.entry) else points:
        (table[tuple(indices)],) = frame.run_to_data(region, map(Data, indices))
    return table
