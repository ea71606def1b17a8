"""What LLVM 22 writes as text, and later releases, such as the one in torch-mlir, give a code."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final

from pyopt import ir
from pyopt.bytecode.fields import Fields
from pyopt.ir import AffineExpr, AffineMap, Attribute, Type
from pyopt.support.diagnostics import require
from pyopt.support.limits import MAX_ATTRIBUTE_DEPTH

_IDENTITY, _PERMUTATION, _PROJECTION, _GENERAL = range(4)
_DIMENSION, _SYMBOL, _CONSTANT, _FIRST_OPERATOR = range(4)
_OPERATORS: Final = ("+", "*", "mod", "floordiv", "ceildiv")
_MOST_INPUTS: Final = 1 << 16  # A few bytes can call for any number.

_FIRST_SMALL_FLOAT: Final = 21
_SMALL_FLOATS: Final = (
    "tf32 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f4E2M1FN f6E2M3FN f6E3M2FN f8E8M0FNU"
)


def _input_count(count: int) -> int:
    require(count <= _MOST_INPUTS, "it may have at most {:,} inputs", _MOST_INPUTS)
    return count


def _position(f: Fields, count: int) -> int:
    position = f.number()
    require(position < count, "it has no input number {}", position)
    return position


def _expression(f: Fields, dims: int, symbols: int, depth: int = 0) -> AffineExpr:
    """An operator comes before its operands."""
    code = f.number()
    if code == _DIMENSION:
        return ir.AffineDim(_position(f, dims))
    if code == _SYMBOL:
        return ir.AffineSymbol(_position(f, symbols))
    if code == _CONSTANT:
        return ir.AffineConstant(f.signed())
    require(code - _FIRST_OPERATOR < len(_OPERATORS), "no expression has the code {}", code)
    require(depth < MAX_ATTRIBUTE_DEPTH, "it nests over {:,} deep", MAX_ATTRIBUTE_DEPTH)
    left, right = _expression(f, dims, symbols, depth + 1), _expression(f, dims, symbols, depth + 1)
    return ir.combine(_OPERATORS[code - _FIRST_OPERATOR], left, right)


def _affine_map(f: Fields) -> Attribute:
    dims, form = divmod(f.number(), 4)
    _input_count(dims)
    if form == _IDENTITY:
        return AffineMap.identity(dims)
    if form == _GENERAL:
        symbols = _input_count(f.number())
        return AffineMap.of(dims, f.listed(lambda: _expression(f, dims, symbols)), symbols)
    count = dims if form == _PERMUTATION else f.number()
    return AffineMap.of(dims, f.repeated(count, lambda: ir.AffineDim(_position(f, dims))))


def _integer_set(f: Fields) -> Attribute:
    dims, symbols = _input_count(f.number()), _input_count(f.number())
    exprs = f.listed(lambda: _expression(f, dims, symbols))
    return ir.IntegerSet(dims, symbols, tuple([(expr, bool(f.byte())) for expr in exprs]))


def _float(name: str) -> Callable[[Fields], Type]:
    return lambda f: ir.FloatType(name)


ATTRIBUTES: Final[Mapping[int, Callable[[Fields], Attribute]]] = {
    23: _affine_map,
    24: _integer_set,
    25: lambda f: ir.StridedLayout(offset=f.signed(), strides=f.shape()),
}
TYPES: Final = {code: _float(name) for code, name in enumerate(_SMALL_FLOATS.split(), _FIRST_SMALL_FLOAT)}
