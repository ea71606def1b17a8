"""What types and constants prove of sizes and indices: the conditions that `Speculatable` ops are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.interfaces.sizes import AsksSize
from pyopt.ir import DYNAMIC, AffineBinary, AffineConstant, AffineExpr, Shape, Type, Value, constant_int
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window


def is_at_least(number: Mixed, least: int) -> bool:
    if isinstance(number, Value) and number.op and number.op.has(AsksSize):
        return least <= 0
    known = constant_int(number)
    return known is not None and known >= least


def are_sizes(numbers: Iterable[Mixed]) -> bool:
    """Whether none can be negative."""
    return all(is_at_least(number, 0) for number in numbers)


def are_in_bounds(indices: Sequence[Mixed], shape: Shape) -> bool:
    return is_in_bounds(Window.at(indices, [1] * len(indices)), shape)


def is_in_bounds(window: Window, shape: Shape) -> bool:
    for extent, *numbers in zip(shape, *window, strict=True):
        offset, size, stride = map(constant_int, numbers)
        if offset is None or size is None or stride is None or min(offset, size) < 0 or stride < 1:
            return False
        if offset + max(size - 1, 0) * stride >= extent:  # DYNAMIC is the least number.
            return False
    return True


def implies_shape(known: Shape, claimed: Shape) -> bool:
    """Whether every size that is claimed is known."""
    return len(known) == len(claimed) and all(new in (old, DYNAMIC) for old, new in zip(known, claimed, strict=True))


def claims_nothing_new(source: Type, result: Type) -> bool:
    """Whether the shape of the result's type holds for any value of the source's."""
    return not result.is_ranked or (source.is_ranked and implies_shape(source.shape, result.shape))


def have_one_shape(values: Iterable[Value]) -> bool:
    """Equal types do not show that: two sizes that are both `?` may differ."""
    distinct = set(values)
    return len(distinct) <= 1 or all(value.type.is_static for value in distinct)


def divides_safely(exprs: Iterable[AffineExpr]) -> bool:
    """Whether every divisor is a positive number."""
    parts = (part for expr in exprs for part in expr.walk() if isinstance(part, AffineBinary))
    divisors = (part.right for part in parts if part.operator not in ("+", "*"))
    return all(isinstance(divisor, AffineConstant) and divisor.value > 0 for divisor in divisors)
