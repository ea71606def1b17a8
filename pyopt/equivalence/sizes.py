"""Numbers for what a signature leaves open: the dynamic sizes of its arguments, and those that are indices.

Which numbers go together is not worked out from the IR. One guesses, runs, and learns from the op that objects.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import Final

import numpy as np
from numpy.random import Generator

from pyopt import ir
from pyopt.equivalence.flavours import Flavour
from pyopt.interp.faults import LimitReached
from pyopt.interp.numbers import Array, shape_of
from pyopt.ir import DYNAMIC, Shape, Type

_UNRANKED: Final = (DYNAMIC, DYNAMIC)
_LARGEST_SIZE: Final = 4096
_MOST_ELEMENTS: Final = 1 << 26

_Guess = Callable[[Generator, int], Iterable[int]]


def _distinct(least: int) -> _Guess:
    return lambda random, count: least + random.permutation(count + 2)[:count]


def _any_of(*numbers: int) -> _Guess:
    return lambda random, count: random.choice(numbers, count)


_GUESSES: Final = (
    (_distinct(5), _distinct(2)),
    (_any_of(8), _any_of(8)),
    (_any_of(3), _any_of(0, 1)),
    (_distinct(16), _any_of(1, 2, 3, 4, 5, 7, 12)),
    (_any_of(1, 4), _any_of(*range(-20, 21))),
)
"""For sizes, and for indices. Distinct sizes show a dimension that is taken for another; a size of one broadcasts."""


class Sizes:
    def __init__(self, types: Sequence[Type], random: Generator, attempt: int) -> None:
        self._types = types
        sizes, indices = _GUESSES[attempt % len(_GUESSES)]
        self._sizes = [int(size) for size in sizes(random, sum(_shape(type).count(DYNAMIC) for type in types))]
        self._indices = [int(index) for index in indices(random, types.count(ir.index))]

    @property
    def is_empty(self) -> bool:
        return not (self._sizes or self._indices)

    def mend(self, remedies: Iterable[tuple[int, int]]) -> bool:
        """Take the first remedy that concerns one of these numbers, if there is one."""
        for old, new in remedies:
            if old in self._sizes + self._indices and new <= _LARGEST_SIZE:
                for numbers in self._sizes, self._indices:
                    numbers[:] = [new if number == old else number for number in numbers]
                return True
        return False

    def draw(self, flavour: Flavour, random: Generator) -> list[Array]:
        """An input for each argument."""
        sizes, indices = iter(self._sizes), iter(self._indices)
        shapes = [tuple(next(sizes) if size == DYNAMIC else size for size in _shape(type)) for type in self._types]
        if (count := sum(map(prod, shapes))) > _MOST_ELEMENTS:
            raise LimitReached(f"needs {count} made-up numbers, and the limit is {_MOST_ELEMENTS}; give it inputs")
        with np.errstate(all="ignore"):
            return [
                np.array(next(indices)) if type is ir.index else flavour.draw(random, shape, type.element)
                for type, shape in zip(self._types, shapes, strict=True)
            ]


def _shape(type: Type) -> Shape:
    return shape_of(type) if type.is_ranked else _UNRANKED
