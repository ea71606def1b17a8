"""The way to and from isl, which loads when a set is first needed.

In a set's text, dimension k of an affine expression is `ik`, and symbol k is `pk`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pyopt.ir import AffineBinary, AffineConstant, AffineDim, AffineExpr, AffineSymbol
from pyopt.support.diagnostics import PyoptError
from pyopt.support.limits import MAX_SET_OPERATIONS

if TYPE_CHECKING:
    from islpy import Aff, Map, Set


class Undecided(Exception):
    """A question was past a limit. The message says which."""


@cache
def _isl() -> Any:
    try:
        return import_module("islpy")
    except ImportError:
        raise PyoptError(
            "this pass analyzes dependences with the package islpy, which is not installed; "
            "run 'pip install islpy' (on Windows, under WSL)"
        ) from None


@cache
def _context() -> Any:
    return _isl().Context()


@contextmanager
def budget() -> Iterator[None]:
    """Raises `Undecided` once the questions inside have taken too long."""
    context = _context()
    context.reset_operations()
    context.set_max_operations(MAX_SET_OPERATIONS)
    try:
        yield
    except _isl().Error as error:
        raise Undecided("its dependences are too intricate to work out") from error
    finally:
        context.set_max_operations(0)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Map:
    parsed: Map = _isl().Map(text, _context())
    return parsed


def relation(source: str, target: str, conditions: Iterable[str] = (), symbols: Iterable[int] = ()) -> Map:
    parameters = ", ".join(f"p{k}" for k in sorted(symbols))
    return _parsed(f"[{parameters}] -> {{ [{source}] -> [{target}] : {' and '.join(conditions) or 'true'} }}")


def points(count: int, conditions: Iterable[str] = ()) -> Set:
    return relation(names(count), "", conditions).domain()


def names(count: int, letter: str = "i") -> str:
    return ", ".join(f"{letter}{k}" for k in range(count))


def prefix(count: int, kept: int) -> Map:
    """Takes a point to its first coordinates."""
    return relation(names(count), names(kept, "j"), [f"j{k} = i{k}" for k in range(kept)])


def coordinate(count: int, position: int) -> Map:
    return relation(names(count), "j0", [f"j0 = i{position}"])


def later(count: int) -> Map:
    """Takes a point to those that come after it in a nest."""
    return relation(names(count), names(count, "j"), [any_of(ways_to_be_later(count))])


def ways_to_be_later(count: int) -> list[str]:
    return [" and ".join([*(f"i{j} = j{j}" for j in range(k)), f"i{k} < j{k}"]) for k in range(count)]


def rank_of(elements: Map) -> int:
    return elements.dim(_isl().dim_type.out)


def any_of(conditions: Iterable[str]) -> str:
    return f"({' or '.join(f'({each})' for each in conditions) or 'false'})"


def is_affine(expr: AffineBinary) -> bool:
    """Whether isl knows the operator with these operands. They are not looked into."""
    if expr.operator == "+":
        return True
    return isinstance(expr.right, AffineConstant) and (expr.operator == "*" or expr.right.value > 0)


def spell(expr: AffineExpr) -> str:
    match expr:
        case AffineDim(position):
            return f"i{position}"
        case AffineSymbol(position):
            return f"p{position}"
        case AffineBinary("+", left, right):
            return f"({spell(left)} + {spell(right)})"
        case AffineBinary("*", left, AffineConstant(factor)):
            return f"({factor} * {spell(left)})"
        case AffineBinary("mod", left, right):
            return f"({spell(left)} mod {right})"
        case AffineBinary(operator, left, right):
            return f"({operator.removesuffix('div')}({spell(left)} / {right}))"
    return f"({expr})"


def compared(count: int, comparison: str, expr: AffineExpr) -> Map:
    """Takes a point to the numbers that compare so with the expression."""
    return relation(names(count), "j0", [f"j0 {comparison} {spell(expr)}"], expr.symbols)


def bound(numbers: Map, *, is_lower: bool) -> AffineExpr | None:
    """One expression that the numbers of each point reach, at some points at least, and never pass."""
    count = numbers.dim(_isl().dim_type.in_)
    if numbers.is_empty() or not numbers.wrap().is_bounded():
        return None
    extreme = numbers.dim_min(0) if is_lower else numbers.dim_max(0)
    for _, piece in extreme.coalesce().get_pieces():
        expr = _expression(piece)
        if numbers.is_subset(compared(count, ">=" if is_lower else "<=", expr)):
            return expr
    return None


def largest(numbers: Set) -> int | None:
    """Whatever the symbols are."""
    value = numbers.dim_max_val(0)
    return int(value.to_python()) if value.is_int() else None


def example(choices: Set) -> tuple[int, ...]:
    kind, point = _isl().dim_type.set, choices.sample_point()
    return tuple(point.get_coordinate_val(kind, k).to_python() for k in range(choices.dim(kind)))


def _expression(function: Aff) -> AffineExpr:
    """Rounded down."""
    kinds, denominator = _isl().dim_type, function.get_denominator_val()
    total: AffineExpr = AffineConstant((function.get_constant_val() * denominator).to_python())
    for kind in kinds.in_, kinds.param, kinds.div:
        for k in range(function.dim(kind)):
            if not (factor := (function.get_coefficient_val(kind, k) * denominator).to_python()):
                continue
            if kind == kinds.div:
                total += _expression(function.get_div(k)) * factor
            elif kind == kinds.param:
                total += AffineSymbol(int(str(function.get_dim_name(kind, k))[1:])) * factor
            else:
                total += AffineDim(k) * factor
    return total // int(denominator.to_python())
