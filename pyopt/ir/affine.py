"""Affine maps and integer sets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.ir.affine_expr import AffineConstant, AffineDim, AffineExpr, affine_dims, affine_symbols, as_expr
from pyopt.ir.affine_simplify import simplify
from pyopt.ir.base import Attribute, Speller
from pyopt.support.memo import cached_property, memoized


class AffineMap(Attribute):
    dim_count: int
    symbol_count: int
    results: tuple[AffineExpr, ...]

    @staticmethod
    def of(dim_count: int, results: Iterable[AffineExpr | int], symbol_count: int = 0) -> AffineMap:
        return AffineMap(dim_count, symbol_count, tuple(map(as_expr, results)))

    @staticmethod
    @memoized
    def identity(rank: int) -> AffineMap:
        return AffineMap(rank, 0, affine_dims(rank))

    @staticmethod
    def projection(dim_count: int, dims: Iterable[int]) -> AffineMap:
        """The map that picks these dimensions, in this order."""
        return AffineMap(dim_count, 0, tuple(map(AffineDim, dims)))

    @property
    def input_count(self) -> int:
        return self.dim_count + self.symbol_count

    @cached_property
    def is_identity(self) -> bool:
        return self.results == affine_dims(self.dim_count)

    @cached_property
    def projected_dims(self) -> tuple[int, ...] | None:
        """The dimension that each result is, if the map only picks and reorders dimensions."""
        dims = tuple(result.position for result in self.results if isinstance(result, AffineDim))
        return dims if len(set(dims)) == len(self.results) and not self.symbol_count else None

    @property
    def is_permutation(self) -> bool:
        return self.projected_dims is not None and len(self.results) == self.dim_count

    @property
    def constants(self) -> tuple[int, ...] | None:
        """The results, if all of them are constant."""
        values = tuple(result.value for result in self.results if isinstance(result, AffineConstant))
        return values if len(values) == len(self.results) else None

    def with_results(self, results: Iterable[AffineExpr | int]) -> AffineMap:
        return AffineMap.of(self.dim_count, results, self.symbol_count)

    def evaluate(self, dims: Sequence[int], symbols: Sequence[int] = ()) -> tuple[int, ...]:
        return tuple(result.evaluate(dims, symbols) for result in self.results)

    def compose(self, inner: AffineMap) -> AffineMap:
        """The map that applies `inner` and then this one. This map's symbols come first."""
        symbols = affine_symbols(self.symbol_count + inner.symbol_count)
        dims = [result.substitute((), symbols[self.symbol_count :]) for result in inner.results]
        return AffineMap.of(inner.dim_count, (result.substitute(dims) for result in self.results), len(symbols))

    def inverse(self) -> AffineMap | None:
        """The map that recovers each dimension from the first result that is just that dimension."""
        dims = affine_dims(self.dim_count)
        if not set(dims) <= set(self.results):
            return None
        return AffineMap.projection(len(self.results), map(self.results.index, dims))

    def simplified(self) -> AffineMap:
        return self.with_results(map(simplify, self.results))

    @property
    def alias(self) -> str:
        return "#map"

    def spell(self, spell: Speller) -> str:
        return f"affine_map<{self.spell_bare()}>"

    def spell_bare(self) -> str:
        return f"{_spell_inputs(self.dim_count, self.symbol_count)} -> ({', '.join(map(repr, self.results))})"


class IntegerSet(Attribute):
    dim_count: int
    symbol_count: int
    constraints: tuple[tuple[AffineExpr, bool], ...]
    """Each expression is zero if its flag is set, and otherwise at least zero."""

    @property
    def input_count(self) -> int:
        return self.dim_count + self.symbol_count

    @property
    def alias(self) -> str:
        return "#set"

    def spell(self, spell: Speller) -> str:
        constraints = ", ".join(f"{expr} {'==' if is_equality else '>='} 0" for expr, is_equality in self.constraints)
        return f"affine_set<{_spell_inputs(self.dim_count, self.symbol_count)} : ({constraints})>"


def _spell_inputs(dim_count: int, symbol_count: int) -> str:
    symbols = f"[{', '.join(map(repr, affine_symbols(symbol_count)))}]" if symbol_count else ""
    return f"({', '.join(map(repr, affine_dims(dim_count)))}){symbols}"
