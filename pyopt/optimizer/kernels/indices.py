"""Indices as linear functions of loop counters, so that what is constant between two addresses shows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from pyopt.ir import Value


@dataclass(frozen=True)
class Index:
    terms: Mapping[Value, int] = field(default_factory=dict)
    """The coefficient of each value. The values are never negative."""
    constant: int = 0

    def __add__(self, other: Index | int) -> Index:
        if isinstance(other, int):
            return Index(self.terms, self.constant + other)
        sums = {value: self.terms.get(value, 0) + other.terms.get(value, 0) for value in (*self.terms, *other.terms)}
        return Index({value: each for value, each in sums.items() if each}, self.constant + other.constant)

    def __mul__(self, factor: int) -> Index:
        terms = {value: each * factor for value, each in self.terms.items()}
        return Index(terms, self.constant * factor) if factor else ZERO

    def __sub__(self, other: Index) -> Index:
        return self + other * -1


ZERO: Final = Index()
