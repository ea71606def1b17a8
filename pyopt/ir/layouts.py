"""How the elements of a memref lie in memory."""

from __future__ import annotations

from pyopt.ir.affine import AffineMap
from pyopt.ir.affine_expr import AffineBinary, AffineConstant, AffineDim, AffineExpr
from pyopt.ir.affine_simplify import simplify
from pyopt.ir.base import DYNAMIC, Attribute, Shape, Speller, spell_size


class StridedLayout(Attribute):
    strides: tuple[int, ...]
    offset: int = 0

    def spell(self, spell: Speller) -> str:
        offset = f", offset: {spell_size(self.offset)}" if self.offset else ""
        return f"strided<[{', '.join(map(spell_size, self.strides))}]{offset}>"


def multiply_sizes(first: int, second: int) -> int:
    """The product of two numbers, of which either may be dynamic."""
    return DYNAMIC if DYNAMIC in (first, second) and first and second else first * second


def add_sizes(first: int, second: int) -> int:
    return DYNAMIC if DYNAMIC in (first, second) else first + second


def row_major_strides(shape: Shape) -> tuple[int, ...]:
    strides = [1]
    for size in reversed(shape):
        strides.append(multiply_sizes(strides[-1], size or DYNAMIC))
    return tuple(reversed(strides[:-1]))


def strided_form(shape: Shape, layout: AffineMap | StridedLayout | None) -> StridedLayout | None:
    if layout is None:
        return StridedLayout(row_major_strides(shape))
    if isinstance(layout, StridedLayout):
        return layout
    if len(layout.results) != 1:
        return None
    strides, offset = [0] * len(shape), 0
    terms = [(simplify(layout.results[0]), 1)]
    for term, factor in terms:
        match term:
            case AffineDim(position):
                strides[position] = add_sizes(strides[position], factor)
            case _ if term.is_symbolic:
                offset = add_sizes(offset, multiply_sizes(_static_value(term), factor))
            case AffineBinary("+", left, right):
                terms += (left, factor), (right, factor)
            case AffineBinary("*", left, right) if right.is_symbolic:
                terms.append((left, multiply_sizes(factor, _static_value(right))))
            case _:
                return None
    return StridedLayout(tuple(strides), offset)


def _static_value(expr: AffineExpr) -> int:
    return expr.value if isinstance(expr, AffineConstant) else DYNAMIC
