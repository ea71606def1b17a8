"""Numbers for what a signature leaves open: the dynamic sizes of its arguments, and those that are indices.

Which numbers go together is not worked out from the IR. One guesses, runs, and learns from the op that objects.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Final

from numpy.random import Generator

from pyopt import ir
from pyopt.interp.numbers import shape_of
from pyopt.ir import DYNAMIC, Shape, Type

_UNRANKED: Final = (DYNAMIC, DYNAMIC)
_LARGEST_SIZE: Final = 8200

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

_BATCH_GUESSES: Final = (_any_of(2), _any_of(1), _any_of(1), _any_of(3))
_LEAST_SAMPLE: Final = 256
"""Each further sample of so many elements costs much, and shows little."""


@dataclass(frozen=True)
class Sizes:
    types: Sequence[Type]
    sizes: Sequence[int]
    indices: Sequence[int]
    pinned: int | None = None
    """The number that is being tried, and that no remedy may change."""

    @staticmethod
    def guessed(types: Sequence[Type], random: Generator, attempt: int) -> Sizes:
        sizes, indices = _GUESSES[attempt % len(_GUESSES)]
        if any(map(_is_batch, types)):
            sizes = _BATCH_GUESSES[attempt % len(_BATCH_GUESSES)]
        dynamic = sum(_shape(type).count(DYNAMIC) for type in types)
        return Sizes(types, [*map(int, sizes(random, dynamic))], [*map(int, indices(random, types.count(ir.index)))])

    @property
    def numbers(self) -> list[int]:
        """Each once. Those that have to be equal have been made so."""
        return list(dict.fromkeys([*self.sizes, *self.indices]))

    @property
    def shapes(self) -> list[Shape]:
        sizes = iter(self.sizes)
        return [tuple(next(sizes) if size == DYNAMIC else size for size in _shape(type)) for type in self.types]

    @property
    def element_count(self) -> int:
        return sum(map(prod, self.shapes))

    def trying(self, old: Collection[int], new: int) -> Sizes:
        return replace(self._with(old, new), pinned=new)

    def mended(self, remedies: Iterable[tuple[int, int]]) -> Sizes | None:
        """By the first remedy that concerns one of these numbers, if there is one."""
        for old, new in remedies:
            if old in self.numbers and old != self.pinned and new <= _LARGEST_SIZE:
                return self._with([old], new)
        return None

    def _with(self, old: Collection[int], new: int) -> Sizes:
        sizes, indices = ([new if each in old else each for each in numbers] for numbers in (self.sizes, self.indices))
        return replace(self, sizes=sizes, indices=indices)


def _is_batch(type: Type) -> bool:
    shape = _shape(type)
    return shape[:1] == (DYNAMIC,) and DYNAMIC not in shape[1:] and prod(shape[1:]) >= _LEAST_SAMPLE


def _shape(type: Type) -> Shape:
    return shape_of(type) if type.is_ranked else _UNRANKED
