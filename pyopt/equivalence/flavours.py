"""The kinds of numbers that made-up inputs hold."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.random import Generator

from pyopt import ir
from pyopt.equivalence.survey import LARGEST_COUNT, Domain
from pyopt.interp.numbers import Array, as_type, dtype_of, float_info, limits
from pyopt.ir import Shape, Type

Draw = Callable[[Generator, Shape, Domain], Any]

_MOST_SHUFFLED: Final = 1 << 20


def _scaled(scale: float) -> Draw:
    return lambda random, shape, domain: scale * random.standard_normal(shape)


_normal: Final = _scaled(1)


def _positive(random: Generator, shape: Shape, domain: Domain) -> Any:
    """Logarithms and roots have something to say about these."""
    return random.uniform(0.125, 4, shape)


def _scattered(random: Generator, shape: Shape, domain: Domain) -> Any:
    reach = max(int(float_info(domain.element).maxexp) // 4, 1)
    return np.ldexp(_normal(random, shape, domain), random.integers(-reach // 2, reach, shape))


def _patches(random: Generator, shape: Shape, least: float, greatest: float) -> Any:
    """Noise averages out in a deep network. Large even areas, as in a picture, do not."""
    levels = random.uniform(least, greatest, [min(size, 3) for size in shape])
    return levels[np.ix_(*[np.arange(size) * min(size, 3) // size for size in shape])]


def _float_patches(random: Generator, shape: Shape, domain: Domain) -> Any:
    return _patches(random, shape, -16, 16) + _normal(random, shape, domain)


def _integer_patches(random: Generator, shape: Shape, domain: Domain) -> Any:
    least, greatest = limits(domain.element)
    return np.asarray(_patches(random, shape, max(least, -1000), min(greatest + 1, 1000)) // 1).astype(np.int64)


def _among(random: Generator, edges: Array, ordinary: Any) -> Any:
    """Scalars, small tensors and large ones need different shares of edge values to meet all cases."""
    shape = np.shape(ordinary)
    return np.where(random.random(shape) < random.choice([0.1, 0.6, 1]), random.choice(edges, shape), ordinary)


def _notable(random: Generator, shape: Shape, domain: Domain) -> Any:
    numbers = domain.notable
    if ir.is_float(domain.element):  # A single huge one would drown all others in a sum.
        numbers = numbers[np.abs(numbers.astype(np.float64)) < np.sqrt(float(float_info(domain.element).max))]
    return random.permutation(np.resize(numbers, max(prod(shape), len(numbers))))[: prod(shape)].reshape(shape)


def _special(random: Generator, shape: Shape, domain: Domain) -> Any:
    edges = np.array([0.0, -0.0, 1, -1, 0.5, -1.5, 2.5, np.inf, -np.inf, np.nan])
    return _among(random, edges, _normal(random, shape, domain))


def _extreme(random: Generator, shape: Shape, domain: Domain) -> Any:
    info = float_info(domain.element)
    sizes = np.array([info.max, info.smallest_normal, info.smallest_subnormal, info.eps, 2.0**31, 2.0**63], np.float64)
    return _among(random, np.concatenate([sizes, -sizes]), _scattered(random, shape, domain))


def _only(number: float) -> Draw:
    return lambda random, shape, domain: np.full(shape, number)


def _between(least: int, greatest: int) -> Draw:
    return lambda random, shape, domain: random.integers(least, greatest, shape, endpoint=True)


def _small(random: Generator, shape: Shape, domain: Domain) -> Any:
    if domain.element.width <= 8:
        return _any(random, shape, domain)
    return random.integers(0 if ir.is_unsigned(domain.element) else -20, 20, shape, endpoint=True)


def _plain(random: Generator, shape: Shape, domain: Domain) -> Any:
    return (_between(0, 1) if domain.may_be_mask else _small)(random, shape, domain)


def _any(random: Generator, shape: Shape, domain: Domain) -> Any:
    if domain.element is ir.index:
        return random.integers(-1000, 1000, shape)
    words = [random.integers(0, 1 << 64, shape, np.uint64) for _ in range(0, domain.element.width, 64)]
    return words[0] if len(words) == 1 else sum(word.astype(object) << 64 * k for k, word in enumerate(words))


def _limits(random: Generator, shape: Shape, domain: Domain) -> Any:
    least, greatest = limits(ir.i32 if domain.element is ir.index else domain.element)
    edges = as_type(np.array([0, 1, -1, 2, least, least + 1, greatest - 1, greatest], object), domain.element)
    return _among(random, edges, as_type(_any(random, shape, domain), domain.element))


def _counting(random: Generator, shape: Shape, domain: Domain) -> Any:
    """Each row is a permutation, which a scatter can take."""
    return random.random(shape).argsort() if shape else 0


def _in_table(random: Generator, shape: Shape, domain: Domain) -> Any:
    """If there is room, a row holds no index twice, and holds the first and the last."""
    assert domain.table
    if not shape or not 2 < shape[-1] <= domain.table <= _MOST_SHUFFLED // max(prod(shape[:-1]), 1):
        return random.integers(0, domain.table, shape)
    keys = random.random((*shape[:-1], domain.table))
    keys[..., [0, -1]] = -1
    return random.permuted(keys.argsort()[..., : shape[-1]], axis=-1)


class Flavour(NamedTuple):
    floats: Draw
    integers: Draw
    keeps_to_tables: bool = True
    """Whether an index stays within what it indexes, whatever other integers do."""

    def draw(self, random: Generator, shape: Shape, element: Type, domain: Domain) -> Array:
        if ir.is_float(domain.element):
            numbers = self.floats(random, shape, domain)
        else:
            numbers = (_in_table if domain.table and self.keeps_to_tables else self.integers)(random, shape, domain)
        if domain.is_count:
            numbers = np.clip(as_type(numbers, domain.element).astype(object), -LARGEST_COUNT, LARGEST_COUNT)
        if isinstance(element, ir.ComplexType):
            numbers = numbers + 1j * _normal(random, shape, domain)
        return np.asarray(as_type(numbers, element), dtype_of(element))


ORDINARY: Final = Flavour(_normal, _plain)

FINITE: Final = (
    ORDINARY,
    Flavour(_scaled(100), _small),
    Flavour(_scaled(0.001), _between(1, 7)),
    Flavour(_float_patches, _integer_patches),
    Flavour(_notable, _notable, keeps_to_tables=False),
    Flavour(_positive, _limits),
    Flavour(_scaled(10), _between(0, 1), keeps_to_tables=False),
    Flavour(_scattered, _any, keeps_to_tables=False),
    Flavour(_only(0), _only(0), keeps_to_tables=False),
    Flavour(_between(-2, 2), _counting, keeps_to_tables=False),
    Flavour(_scaled(0.1), _between(-2, 2)),
)
"""A costly function gets only the first few."""

FOR_ONE_RUN: Final = (Flavour(_normal, _small), *FINITE[1:])
"""The first guesses at no mask, so that one seed gives two versions of a function the same inputs."""

EXACT: Final = (
    *FINITE[:2],
    Flavour(_special, _between(1, 7)),
    Flavour(_extreme, _any),
    *FINITE[2:],
    Flavour(_only(-0.0), _limits),
    Flavour(_special, _limits),
    Flavour(_only(-np.inf), _small),
    Flavour(_only(np.inf), _any),
    Flavour(_only(np.nan), _small),
)
"""For a change that promises every bit, on any input."""
