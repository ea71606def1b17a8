"""Affine expressions. Their operators simplify as LLVM's do, which decides how a map prints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import gcd
from operator import add, floordiv, mod, mul
from typing import Any, Final, Literal

from pyopt.ir.interning import Interned
from pyopt.support.integers import INT64_MAX, INT64_MIN, ceil_div, fits_int64, signed
from pyopt.support.memo import cached_property

Operator = Literal["+", "*", "floordiv", "ceildiv", "mod"]

OPERATORS: Final[Mapping[str, Callable[[Any, Any], Any]]] = {
    "+": add,
    "*": mul,
    "floordiv": floordiv,
    "ceildiv": lambda a, b: a.ceildiv(b) if isinstance(a, AffineExpr) else ceil_div(a, b),
    "mod": mod,
}
"""Each takes expressions or plain numbers."""


class AffineExpr(Interned):
    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return _add(self, as_expr(other))

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return _multiply(self, as_expr(other))

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -other

    def __rsub__(self, other: int) -> AffineExpr:
        return -self + other

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return _divide("floordiv", self, as_expr(other))

    def ceildiv(self, other: AffineExpr | int) -> AffineExpr:
        return _divide("ceildiv", self, as_expr(other))

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _modulo(self, as_expr(other))

    def walk(self) -> Iterator[AffineExpr]:
        """Every subexpression, operands first."""
        if isinstance(self, AffineBinary):
            yield from self.left.walk()
            yield from self.right.walk()
        yield self

    @cached_property
    def dims(self) -> frozenset[int]:
        return frozenset(each.position for each in self.walk() if isinstance(each, AffineDim))

    @cached_property
    def symbols(self) -> frozenset[int]:
        return frozenset(each.position for each in self.walk() if isinstance(each, AffineSymbol))

    @cached_property
    def is_symbolic(self) -> bool:
        """Whether no dimension occurs in it."""
        if isinstance(self, AffineBinary):
            return self.left.is_symbolic and self.right.is_symbolic
        return not isinstance(self, AffineDim)

    @cached_property
    def known_divisor(self) -> int:
        """The largest number that is known to divide it."""
        match self:
            case AffineConstant(value):
                return abs(value)
            case AffineBinary("*", left, right):
                return left.known_divisor * right.known_divisor
            case AffineBinary("+" | "mod", left, right):
                return gcd(left.known_divisor, right.known_divisor)
            case AffineBinary(_, left, AffineConstant(value)) if value and left.known_divisor % value == 0:
                return abs(left.known_divisor // value)
        return 1

    def replace(self, replacements: Mapping[AffineExpr, AffineExpr]) -> AffineExpr:
        if self in replacements or not isinstance(self, AffineBinary):
            return replacements.get(self, self)
        left, right = self.left.replace(replacements), self.right.replace(replacements)
        return self if (left, right) == (self.left, self.right) else combine(self.operator, left, right)

    def substitute(self, dims: Sequence[AffineExpr], symbols: Sequence[AffineExpr] = ()) -> AffineExpr:
        """Replace the first dimensions and symbols; the rest stay."""
        replacements: dict[AffineExpr, AffineExpr] = {AffineDim(k): new for k, new in enumerate(dims)}
        return self.replace(replacements | {AffineSymbol(k): new for k, new in enumerate(symbols)})

    def evaluate(self, dims: Sequence[int], symbols: Sequence[int] = ()) -> int:
        """Raises `ZeroDivisionError` as Python does."""
        match self:
            case AffineDim(position):
                return dims[position]
            case AffineSymbol(position):
                return symbols[position]
            case AffineBinary(operator, left, right):
                return int(OPERATORS[operator](left.evaluate(dims, symbols), right.evaluate(dims, symbols)))
        assert isinstance(self, AffineConstant)
        return self.value

    def spell(self, name: Callable[[AffineExpr], str] = repr, *, tight: bool = False) -> str:
        """`name` spells dimensions and symbols. A `tight` expression can stand beside any operator."""
        match self:
            case AffineBinary():
                text = _spell_binary(self, name)
            case AffineConstant(value) if not fits_int64(value):
                return AffineConstant(signed(value, 64)).spell(tight=tight)  # As an index holds it.
            case AffineConstant(value) if value == INT64_MIN:
                text = f"{-INT64_MAX} - 1"  # Its magnitude is too large for a literal.
            case AffineConstant(value):
                return str(value)
            case _:
                return name(self)
        return f"({text})" if tight else text

    def __repr__(self) -> str:
        return self.spell()


class AffineDim(AffineExpr):
    position: int

    def __repr__(self) -> str:
        return f"d{self.position}"


class AffineSymbol(AffineExpr):
    position: int

    def __repr__(self) -> str:
        return f"s{self.position}"


class AffineConstant(AffineExpr):
    value: int


class AffineBinary(AffineExpr):
    """Build these with Python's operators or `combine`, which simplify."""

    operator: Operator
    left: AffineExpr
    right: AffineExpr


def as_expr(value: AffineExpr | int) -> AffineExpr:
    return AffineConstant(value) if isinstance(value, int) else value


@cache
def affine_dims(count: int) -> tuple[AffineExpr, ...]:
    return tuple(map(AffineDim, range(count)))


def affine_symbols(count: int) -> tuple[AffineExpr, ...]:
    return tuple(map(AffineSymbol, range(count)))


def combine(operator: str, left: AffineExpr, right: AffineExpr) -> AffineExpr:
    result: AffineExpr = OPERATORS[operator](left, right)
    return result


def _fold(operator: Operator, left: AffineConstant, right: AffineConstant) -> AffineExpr:
    value = OPERATORS[operator](left.value, right.value)
    return AffineConstant(value) if fits_int64(value) else AffineBinary(operator, left, right)


def _commutative(operator: Operator, left: AffineExpr, right: AffineExpr) -> AffineExpr:
    same_kind = isinstance(left, AffineDim | AffineSymbol) and isinstance(right, type(left))
    if same_kind and min(left.dims | left.symbols) > min(right.dims | right.symbols):
        left, right = right, left
    return AffineBinary(operator, left, right)


def _with_coefficient(expr: AffineExpr) -> tuple[AffineExpr, int]:
    match expr:
        case AffineBinary("*", factor, AffineConstant(coefficient)):
            return factor, coefficient
    return expr, 1


def _add(left: AffineExpr, right: AffineExpr) -> AffineExpr:
    if isinstance(left, AffineConstant) and isinstance(right, AffineConstant):
        return _fold("+", left, right)
    if isinstance(left, AffineConstant) or (left.is_symbolic and not right.is_symbolic):
        return right + left
    match left, right:
        case _, AffineConstant(0):
            return left
        case AffineBinary("+", rest, AffineConstant(first)), AffineConstant(second):
            return rest + (first + second) if fits_int64(first + second) else AffineBinary("+", left, right)
    (term, count), (other_term, other_count) = _with_coefficient(left), _with_coefficient(right)
    if term is other_term and fits_int64(count + other_count):
        return term * (count + other_count)
    match left, other_term:
        case AffineBinary("+", rest, AffineConstant(constant)), _:
            return rest + right + constant
        case _, AffineBinary("*", AffineBinary("floordiv", dividend, divisor), factor):
            if dividend is left and factor is divisor and other_count == -1:
                return left % divisor
        case _, AffineBinary("floordiv", dividend, AffineConstant(value)):
            if dividend is left and value == -other_count > 0:
                return left % value
    match left, right:
        case AffineBinary("+", rest, last), AffineBinary("*", AffineBinary("floordiv"), _):
            if (tail := last + right) is not AffineBinary("+", last, right):  # The two may make up a remainder.
                return rest + tail
    return _commutative("+", left, right)


def _multiply(left: AffineExpr, right: AffineExpr) -> AffineExpr:
    if isinstance(left, AffineConstant) and isinstance(right, AffineConstant):
        return _fold("*", left, right)
    if not left.is_symbolic and not right.is_symbolic:
        return _commutative("*", left, right)
    if isinstance(left, AffineConstant) or not right.is_symbolic:
        return right * left
    match left, right:
        case _, AffineConstant(1):
            return left
        case _, AffineConstant(0):
            return right
        case AffineBinary("*", rest, AffineConstant(first)), AffineConstant(second):
            return rest * (first * second) if fits_int64(first * second) else AffineBinary("*", left, right)
        case AffineBinary("*", rest, AffineConstant(constant)), _:
            return rest * right * constant
    return _commutative("*", left, right)


def _divide(operator: Operator, left: AffineExpr, right: AffineExpr) -> AffineExpr:
    if isinstance(right, AffineConstant) and (divisor := right.value):
        match left:
            case AffineConstant():
                return _fold(operator, left, right)
            case _ if divisor == 1:
                return left
            case AffineBinary("*", rest, AffineConstant(factor)) if factor % divisor == 0:
                return rest * (factor // divisor)
            case AffineBinary("+", first, second) if operator == "floordiv":
                if first.known_divisor % divisor == 0 or second.known_divisor % divisor == 0:
                    return first // divisor + second // divisor
    return AffineBinary(operator, left, right)


def _modulo(left: AffineExpr, right: AffineExpr) -> AffineExpr:
    if isinstance(right, AffineConstant) and (modulus := right.value) > 0:
        match left:
            case AffineConstant():
                return _fold("mod", left, right)
            case _ if left.known_divisor % modulus == 0:
                return AffineConstant(0)
            case AffineBinary("+", first, second) if first.known_divisor % modulus == 0:
                return second % modulus
            case AffineBinary("+", first, second) if second.known_divisor % modulus == 0:
                return first % modulus
            case AffineBinary("mod", inner, AffineConstant(outer)) if outer > 0 and outer % modulus == 0:
                return inner % modulus
    return AffineBinary("mod", left, right)


def _spell_binary(expr: AffineBinary, name: Callable[[AffineExpr], str]) -> str:
    if expr.operator != "+":
        left = expr.left.spell(name, tight=True)
        if expr.operator == "*" and expr.right is AffineConstant(-1):
            return f"-{left}"
        return f"{left} {expr.operator} {expr.right.spell(name, tight=True)}"
    left = expr.left.spell(name)
    match expr.right:
        case AffineBinary("*", term, AffineConstant(-1)):
            is_sum = isinstance(term, AffineBinary) and term.operator == "+"
            return f"{left} - {term.spell(name, tight=is_sum or isinstance(term, AffineConstant))}"
        case AffineBinary("*", term, AffineConstant(factor)) if INT64_MIN < factor < 0:
            return f"{left} - {term.spell(name, tight=True)} * {-factor}"
        case AffineConstant(value) if INT64_MIN <= value < 0:
            return f"{left} - {expr.right.spell()[1:]}"
    return f"{left} + {expr.right.spell(name)}"
