"""The kinds of numbers that made-up inputs hold."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.random import Generator

from pyopt import ir
from pyopt.interp.numbers import Array, as_type, dtype_of, float_info, limits, stored
from pyopt.ir import Shape, Type

Draw = Callable[[Generator, Shape, Type], Any]


def _normal(random: Generator, shape: Shape, element: Type) -> Any:
    return random.standard_normal(shape)


def _positive(random: Generator, shape: Shape, element: Type) -> Any:
    """Logarithms and roots have something to say about these."""
    return random.uniform(0.125, 4, shape)


def _among(random: Generator, edges: Array, ordinary: Any) -> Any:
    """Scalars, small tensors and large ones need different shares of edge values to meet all cases."""
    shape = np.shape(ordinary)
    return np.where(random.random(shape) < random.choice([0.1, 0.6, 1]), random.choice(edges, shape), ordinary)


def _special(random: Generator, shape: Shape, element: Type) -> Any:
    edges = np.array([0.0, -0.0, 1, -1, 0.5, -1.5, 2.5, np.inf, -np.inf, np.nan])
    return _among(random, edges, _normal(random, shape, element))


def _extreme(random: Generator, shape: Shape, element: Type) -> Any:
    info = float_info(element)
    sizes = np.array([info.max, info.smallest_normal, info.smallest_subnormal, info.eps, 2.0**31, 2.0**63], np.float64)
    scattered = np.ldexp(_normal(random, shape, element), random.integers(-12, 36, shape))
    return _among(random, np.concatenate([sizes, -sizes]), scattered)


def _only(number: float) -> Draw:
    return lambda random, shape, element: np.full(shape, number)


def _between(least: int, greatest: int) -> Draw:
    return lambda random, shape, element: random.integers(least, greatest, shape, endpoint=True)


def _small(random: Generator, shape: Shape, element: Type) -> Any:
    if element.width <= 8:
        return _any(random, shape, element)
    return random.integers(0 if ir.is_unsigned(element) else -20, 20, shape, endpoint=True)


def _any(random: Generator, shape: Shape, element: Type) -> Any:
    if element is ir.index:  # Nothing has 2**62 elements, and index arithmetic is simplified as if it never wrapped.
        return random.integers(-1000, 1000, shape)
    words = [random.integers(0, 1 << 64, shape, np.uint64) for _ in range(0, element.width, 64)]
    return words[0] if len(words) == 1 else sum(word.astype(object) << 64 * k for k, word in enumerate(words))


def _limits(random: Generator, shape: Shape, element: Type) -> Any:
    least, greatest = limits(ir.i32 if element is ir.index else element)
    edges = as_type(np.array([0, 1, -1, 2, least, least + 1, greatest - 1, greatest], object), element)
    return _among(random, edges, as_type(_any(random, shape, element), element))


def _counting(random: Generator, shape: Shape, element: Type) -> Any:
    """Each row is a permutation, which a scatter can take."""
    return random.random(shape).argsort() if shape else 0


def _mixed(random: Generator, shape: Shape, element: Type) -> Any:
    """One argument may be data, the next a divisor, and the third an index."""
    draws = _small, _any, _between(1, 7), _between(0, 1), _only(0), _counting
    return draws[random.integers(len(draws))](random, shape, element)


class Flavour(NamedTuple):
    floats: Draw
    integers: Draw

    def draw(self, random: Generator, shape: Shape, element: Type) -> Array:
        dtype = dtype_of(element)
        number = stored(ir.number_type(element))
        numbers = (self.floats if ir.is_float(number) else self.integers)(random, shape, number)
        if isinstance(element, ir.ComplexType):
            numbers = numbers + 1j * _normal(random, shape, number)
        return np.asarray(as_type(numbers, element), dtype)

    @property
    def is_ordinary(self) -> bool:
        return self.floats in (_normal, _positive)

    @property
    def is_extreme(self) -> bool:
        return self.floats is _extreme

    @property
    def tamed(self) -> Flavour:
        """With ordinary floats. Its integers stay, since no pass may round them."""
        return self if self.is_ordinary else self._replace(floats=_normal)


ORDINARY: Final = Flavour(_normal, _small)

FLAVOURS: Final = (
    ORDINARY,
    Flavour(_special, _between(1, 7)),
    Flavour(_positive, _limits),
    Flavour(_extreme, _any),
    Flavour(_normal, _between(0, 1)),
    Flavour(_only(-np.inf), _counting),
    Flavour(_special, _limits),
    Flavour(_positive, _mixed),
    Flavour(_only(np.inf), _any),
    Flavour(_extreme, _mixed),
    Flavour(_only(-0.0), _only(0)),
    Flavour(_special, _mixed),
    Flavour(_only(np.nan), _small),
)
"""A costly function gets only the first few."""
