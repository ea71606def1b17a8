"""What the transformations of `affine.for` share: finding loops, and their bounds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt import ir
from pyopt.dialects import affine, arith
from pyopt.dialects.affine import Formula
from pyopt.interfaces.functions import Function
from pyopt.ir import AffineConstant, AffineExpr, AffineMap, Block, Builder, Operation, Value
from pyopt.opdef import IsolatedFromAbove


def loops_among(ops: Iterable[Operation]) -> list[affine.For]:
    return [op for op in ops if isinstance(op, affine.For)]


def band_of(outermost: affine.For) -> list[affine.For]:
    """The perfectly nested loops, up to the first that carries values."""
    band = [outermost]
    while isinstance(inner := band[-1].body.entry.first, affine.For) and inner.next is band[-1].body.entry.last:
        if inner.results:
            break
        band.append(inner)
    return band


def is_rectangular(band: Sequence[affine.For]) -> bool:
    counters = {loop.index for loop in band}
    return all(counters.isdisjoint(loop.operands) for loop in band)


def lower_bound(loop: affine.For) -> Formula:
    return Formula.of(loop.lower_bound_map, loop.lower_bound_operands)


def upper_bound(loop: affine.For) -> Formula:
    return Formula.of(loop.upper_bound_map, loop.upper_bound_operands)


def set_bounds(b: Builder, loop: affine.For, lower: Formula, upper: Formula, step: int) -> None:
    loop.lower_bound_map, loop.lower_bound_operands = lower.map, lower.operands
    loop.upper_bound_map, loop.upper_bound_operands = upper.map, upper.operands
    loop.step = step
    b.modified(loop)


def new_loop(b: Builder, lower: Formula, upper: Formula, step: int) -> affine.For:
    loop = b.insert(affine.For(lower.map, lower.operands, upper.map, upper.operands, step))
    with b.at(loop.body.append(Block([ir.index], b.loc))):
        b.insert(affine.Yield())
    return loop


def new_condition(b: Builder, never_negative: Formula, result_types: Sequence[ir.Type] = ()) -> affine.If:
    """The caller fills its regions."""
    formula = never_negative.composed().canonical()
    constraints = tuple((expr, False) for expr in formula.exprs) or ((AffineConstant(0), True),)
    condition = ir.IntegerSet(len(formula.dims), len(formula.symbols), constraints)
    return b.insert(affine.If(condition, formula.operands, result_types=result_types))


def trip_counts(loop: affine.For) -> list[AffineExpr]:
    """The least of them is the number of iterations, unless it is negative. None are known for several lower bounds."""
    if len(loop.lower_bound_map.results) > 1:
        return []
    start, *stops = lower_bound(loop).joined(upper_bound(loop)).composed().exprs
    return [ir.simplify((stop - start).ceildiv(loop.step)) for stop in stops]


def trip_count(loop: affine.For) -> int | None:
    """Also where the bounds vary, and their difference does not."""
    if loop.trip_count is not None:
        return loop.trip_count
    counts = trip_counts(loop)
    numbers = [count.value for count in counts if isinstance(count, AffineConstant)]
    return max(min(numbers), 0) if numbers and len(numbers) == len(counts) else None


def is_multiple(loop: affine.For, factor: int) -> bool:
    """Whether the factor is known to divide the number of iterations."""
    counts = trip_counts(loop)
    return factor == 1 or (bool(counts) and all(count.known_divisor % factor == 0 for count in counts))


def start_of_function(op: Operation) -> Builder:
    """Where mlir-opt puts the constant that a counter becomes."""
    function = op.enclosing(Function)
    holder = next((each for each in op.ancestors() if each.has(IsolatedFromAbove)), None)
    if function is None or function is not holder:
        return Builder.before(op)
    return Builder(function.body.entry, function.body.entry.first, op.loc)


def promote(loop: affine.For) -> bool:
    """Replace a loop that runs once by its body, and return whether it was one."""
    if trip_count(loop) != 1 or len(loop.lower_bound_map.results) > 1:
        return False
    b, start = Builder.before(loop), lower_bound(loop)
    if not loop.index.users:
        first: Value = loop.index
    elif start.map.constants:
        first = arith.constant(start_of_function(loop), start.map.constants[0])
    elif start.map is AffineMap.identity(1):
        first = start.operands[0]
    else:
        first = b(affine.Apply(start.map, start.operands))
    b.replace(loop, b.inline_body(loop.body.entry, [first, *loop.initial]))
    return True
