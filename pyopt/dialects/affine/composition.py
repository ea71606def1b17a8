"""Affine expressions with their inputs, which can absorb the `affine.apply` ops that feed them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from pyopt.dialects.affine.arithmetic import Apply, is_only_a_dim
from pyopt.dialects.affine.indices import DelinearizeIndex
from pyopt.dialects.affine.validity import is_valid_symbol
from pyopt.ir import (
    AffineBinary,
    AffineConstant,
    AffineDim,
    AffineExpr,
    AffineMap,
    AffineSymbol,
    Value,
    affine_dims,
    affine_symbols,
    as_expr,
    constant_int,
    simplify,
)
from pyopt.ir.affine_expr import combine
from pyopt.ir.affine_simplify import LinearForm, linear_form
from pyopt.shapes.mixed import Mixed, dynamic_part
from pyopt.support.limits import MAX_COMPOSED_SIZE
from pyopt.support.memo import memoized


class Formula(NamedTuple):
    """Affine expressions, with the value of each dimension and symbol.

    Each method takes the same steps as LLVM, since their order decides how the result prints.
    """

    exprs: Sequence[AffineExpr]
    dims: Sequence[Value] = ()
    symbols: Sequence[Value] = ()

    @staticmethod
    def of(map: AffineMap, operands: Sequence[Value]) -> Formula:
        return Formula(map.results, operands[: map.dim_count], operands[map.dim_count :])

    @staticmethod
    def of_mixed(exprs: Iterable[AffineExpr | int], dims: Sequence[Mixed], symbols: Sequence[Mixed]) -> Formula:
        def inputs(items: Sequence[Mixed], names: Sequence[AffineExpr]) -> list[AffineExpr]:
            unused = iter(names)
            return [AffineConstant(item) if isinstance(item, int) else next(unused) for item in items]

        new = inputs(dims, affine_dims(len(dims))), inputs(symbols, affine_symbols(len(symbols)))
        return Formula([as_expr(expr).substitute(*new) for expr in exprs], dynamic_part(dims), dynamic_part(symbols))

    @property
    def map(self) -> AffineMap:
        return AffineMap.of(len(self.dims), self.exprs, len(self.symbols))

    @property
    def operands(self) -> list[Value]:
        return [*self.dims, *self.symbols]

    @property
    def inputs(self) -> dict[AffineExpr, Value]:
        return dict(zip(affine_dims(len(self.dims)) + affine_symbols(len(self.symbols)), self.operands, strict=True))

    def joined(self, other: Formula) -> Formula:
        """The expressions of both. The other's inputs come after this one's."""
        dims, symbols = [*self.dims, *other.dims], [*self.symbols, *other.symbols]
        shifted = affine_dims(len(dims))[len(self.dims) :], affine_symbols(len(symbols))[len(self.symbols) :]
        return Formula([*self.exprs, *(expr.substitute(*shifted) for expr in other.exprs)], dims, symbols)

    def canonical(self) -> Formula:
        """With each value once, as a symbol if it can be one, and with none that is unused or constant."""
        promoted = [value for value in self.dims if is_valid_symbol(value)]
        formula = self._with_inputs([value for value in self.dims if value not in promoted], [*self.symbols, *promoted])
        demoted = [value for value in formula.symbols if is_only_a_dim(value)]
        symbols = [value for value in formula.symbols if value not in demoted]
        formula = formula._with_inputs([*formula.dims, *demoted], symbols)
        mentioned = {each for expr in formula.exprs for each in expr.walk()}
        used = {name: value for name, value in formula.inputs.items() if name in mentioned}
        dims = [value for name, value in used.items() if isinstance(name, AffineDim)]
        symbols = [value for name, value in used.items() if isinstance(name, AffineSymbol)]
        symbols = [value for value in symbols if constant_int(value) is None]
        return formula._with_inputs(list(dict.fromkeys(dims)), list(dict.fromkeys(symbols)))

    def _with_inputs(self, dims: Sequence[Value], symbols: Sequence[Value]) -> Formula:
        """Renumber. A value keeps its role if it is listed in it, and one that is left out is unused or constant."""

        def renamed(value: Value, was_dim: bool) -> AffineExpr:
            if value in dims and (was_dim or value not in symbols):
                return AffineDim(dims.index(value))
            return AffineSymbol(symbols.index(value)) if value in symbols else AffineConstant(constant_int(value) or 0)

        new = [renamed(value, True) for value in self.dims], [renamed(value, False) for value in self.symbols]
        return Formula([expr.substitute(*new) for expr in self.exprs], dims, symbols)

    def composed(self) -> Formula:
        """Canonical and simplified, with the expressions of all the `affine.apply` ops that lead to its inputs.

        One that would take an expression past the limit of its size, or multiply two dimensions, stays an input.
        """
        formula, absorbed = self, set[AffineExpr]()
        while found := formula._first_applied(absorbed):
            name, producer = found
            absorbed.add(name)
            joined = formula.joined(Formula.of(producer.map, producer.operands).canonical())
            *exprs, replacement = joined.exprs
            grown = [expr.replace({name: replacement}) for expr in exprs]
            if all(map(may_grow, exprs, grown)) and all(map(is_affine, grown)):
                formula = joined._replace(exprs=grown)
        formula = formula.canonical()
        formula = formula._replace(exprs=[simplify(expr) for expr in formula.exprs])
        rejoined = formula._with_flat_index()
        return rejoined.composed() if rejoined else formula

    def _with_flat_index(self) -> Formula | None:
        """A sum that puts the results of an `affine.delinearize_index` together again is that op's operand."""
        for last in self.operands:
            split = last.defined_by(DelinearizeIndex)
            if not split or last is not split.results[-1] or split.dynamic_basis:
                continue
            names = {value: name for name, value in self.inputs.items()}
            if all(result in names for result in split.results):
                strides = {names[result]: prod(split.inner_sizes[result.index :]) for result in split.results}
                flat = Formula(affine_dims(1), [split.linear_index]).canonical()
                joined = self.joined(flat)
                *exprs, whole = joined.exprs
                if (shorter := [_with_sum_replaced(expr, strides, whole) for expr in exprs]) != exprs:
                    return joined._replace(exprs=shorter)
        return None

    def _first_applied(self, absorbed: set[AffineExpr]) -> tuple[AffineExpr, Apply] | None:
        fed = ((name, value.op) for name, value in self.inputs.items() if name not in absorbed)
        return next(((name, op) for name, op in fed if isinstance(op, Apply)), None)

    def composed_apart(self) -> Formula:
        """The same, but one expression at a time, so that the inputs come in the order of their expressions."""
        whole = Formula(())
        for expr in self.exprs:
            part = self._replace(exprs=[expr])
            whole = whole.joined((part.composed() if part._first_applied(set()) else part).canonical())
        return whole.canonical()


def _with_sum_replaced(expr: AffineExpr, terms: LinearForm, whole: AffineExpr) -> AffineExpr:
    """Wherever the expression holds a multiple of the sum of `terms`, it gets that multiple of `whole`."""
    if not isinstance(expr, AffineBinary):
        return expr
    if expr.operator == "+":
        form, _ = linear_form(expr)
        times = min((form.get(name, 0) // factor for name, factor in terms.items()), key=abs)
        if times and all(form.get(name) == times * factor for name, factor in terms.items()):
            return simplify(expr + (whole - sum(name * factor for name, factor in terms.items())) * times)
    left, right = _with_sum_replaced(expr.left, terms, whole), _with_sum_replaced(expr.right, terms, whole)
    return expr if (left, right) == (expr.left, expr.right) else combine(expr.operator, left, right)


def may_grow(old: AffineExpr, new: AffineExpr) -> bool:
    """Whether a composition is within the limit. Without one, each link of a chain could double an expression."""
    return _size(new) <= max(_size(old), MAX_COMPOSED_SIZE)


@memoized
def _size(expr: AffineExpr) -> int:
    return 1 + _size(expr.left) + _size(expr.right) if isinstance(expr, AffineBinary) else 1


@memoized
def is_affine(expr: AffineExpr) -> bool:
    """Whether it multiplies and divides only by expressions without dimensions."""
    if not isinstance(expr, AffineBinary):
        return True
    is_scaled = expr.right.is_symbolic or (expr.operator == "*" and expr.left.is_symbolic)
    return (expr.operator == "+" or is_scaled) and is_affine(expr.left) and is_affine(expr.right)
