"""F(m, r) along one axis: its three matrices, derived exactly by Cook and Toom's construction.

The product of two polynomials is fixed by its values at alpha points, the last of them at infinity. So
`y = scale * Aᵀ [(G g) ⊙ (Bᵀ d)]`, where G and A evaluate at the points and B interpolates between them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import prod
from typing import Final, NamedTuple

from pyopt.dialects.linalg import Fmr

Matrix = Sequence[Sequence[Fraction]]

_POINTS: Final = "0 1 -1 2 -2 1/2 -1/2 3 -3 1/3 -1/3"
"""Small and paired with their reciprocals, which keeps the matrices well conditioned."""

_POINTS_NEAR_ONE: Final = "0 5/8 -5/8 3/2 -3/2"
"""Nearly reciprocal, and their products are exact in binary."""

LARGEST_ALPHA: Final = len(_POINTS.split()) + 1


class _Recipe(NamedTuple):
    """The free choices. Any row of G and column of Aᵀ may be scaled, and Bᵀ makes up for it."""

    points: str
    filter_factors: str
    output_factors: str
    scale: int


# A filter folded by pyopt must fit the other two transforms as LLVM 22 decomposes them.
_LLVM_RECIPES: Final = {
    (2, 3): _Recipe("0 -1 1", "-1 1/2 1/2 1", "1 1 1 1", 1),
    (4, 3): _Recipe("0 -1 1 -2 2", "1 -1/3 -1/3 1/12 1/12 1", "1/8 1/4 1/4 1/8 1/8 1/2", 32),
    (2, 5): _Recipe("0 -1 1 -1/2 2", "1 1/6 -1/6 -4/15 1/60 1", "1/2 1 1 2 1 1/2", 16),
}


class Matrices(NamedTuple):
    filter: Matrix
    """G, alpha by r."""
    input: Matrix
    """Bᵀ, alpha by alpha."""
    output: Matrix
    """Aᵀ, m by alpha."""
    scale: int


class Axis(NamedTuple):
    """m outputs of a filter of size r."""

    m: int
    r: int

    @property
    def alpha(self) -> int:
        return self.m + self.r - 1

    @property
    def is_transformed(self) -> bool:
        return self.alpha > 1

    @property
    def matrices(self) -> Matrices:
        return _derive(self.m, self.r, _LLVM_RECIPES.get(self), _POINTS)

    @property
    def fused_matrices(self) -> Matrices:
        """For code with fused multiply-adds, to which every factor costs the same. They lose fewer digits."""
        return _derive(self.m, self.r, None, _POINTS_NEAR_ONE if self.alpha == 6 else _POINTS)


UNTRANSFORMED: Final = Axis(1, 1)


class Variant(NamedTuple):
    rows: Axis
    columns: Axis

    @staticmethod
    def of(fmr: Fmr, sizes: Iterable[int]) -> Variant:
        """That of a transform op, from the height and width of its filter or tile."""
        return Variant(*(UNTRANSFORMED if size == 1 else Axis(fmr.m, fmr.r) for size in sizes))

    @property
    def fmr(self) -> Fmr | None:
        """What LLVM 22's ops call this variant, if they have it."""
        return next((fmr for fmr in Fmr if set(self) - {UNTRANSFORMED} == {(fmr.m, fmr.r)}), None)

    @property
    def alphas(self) -> tuple[int, int]:
        return self.rows.alpha, self.columns.alpha

    def __str__(self) -> str:
        return f"F({self.rows.m}x{self.columns.m}, {self.rows.r}x{self.columns.r})"


@cache
def _derive(m: int, r: int, recipe: _Recipe | None, default_points: str) -> Matrices:
    alpha = m + r - 1
    points = _fractions(recipe.points if recipe else default_points)[: alpha - 1]
    # Lagrange's basis: each polynomial is zero at all the points but its own, and the last one at all of them.
    others = [[other for other in points if other != point] for point in points]
    basis = [*([*_with_roots(roots), Fraction(0)] for roots in others), _with_roots(points)]
    weights = [Fraction(1) / prod(point - root for root in roots) for point, roots in zip(points, others, strict=True)]
    weights.append(Fraction(1))
    if recipe:
        g, a, scale = _fractions(recipe.filter_factors), _fractions(recipe.output_factors), recipe.scale
    else:  # The divisions go to the filter, which is often transformed only once.
        g, a, scale = weights, [Fraction(1)] * alpha, 1
    b = [weight / (each_g * each_a * scale) for weight, each_g, each_a in zip(weights, g, a, strict=True)]
    return Matrices(
        _scaled(_powers(points, r), g), _scaled(basis, b), transposed(_scaled(_powers(points, m), a)), scale
    )


def transposed(matrix: Matrix) -> Matrix:
    return list(zip(*matrix, strict=True))


def _fractions(text: str) -> list[Fraction]:
    return list(map(Fraction, text.split()))


def _with_roots(roots: Iterable[Fraction]) -> list[Fraction]:
    """The coefficients of the product of all (x - root), lowest first."""
    coefficients, zero = [Fraction(1)], Fraction(0)
    for root in roots:
        coefficients = [
            low - root * same for low, same in zip([zero, *coefficients], [*coefficients, zero], strict=True)
        ]
    return coefficients


def _powers(points: Sequence[Fraction], count: int) -> Matrix:
    """Evaluates a polynomial at each point. Its value at infinity is its leading coefficient."""
    return [*([point**k for k in range(count)] for point in points), [Fraction(k == count - 1) for k in range(count)]]


def _scaled(matrix: Matrix, factors: Sequence[Fraction]) -> Matrix:
    return [[item * factor for item in row] for row, factor in zip(matrix, factors, strict=True)]
