"""A reduction as the kernels see it, and what becomes of its totals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import Final, NamedTuple

from pyopt.dialects import arith
from pyopt.ir import Operation, Shape, Type, Value
from pyopt.optimizer import arrays
from pyopt.optimizer.formulas import TOTAL, Access, Buffer, Formula
from pyopt.optimizer.kernels.code import Code, Point
from pyopt.optimizer.layouts import Layout, common_factors

Groups = Sequence[Sequence[int]]

_FEWEST_COLUMNS: Final = 8


class Summary(NamedTuple):
    """What to say of a kernel."""

    name: str
    multiplications: int = 0
    note: str = ""


class Output(NamedTuple):
    """Where the totals start, what is computed from them, and where that goes. All have the same dimensions."""

    init: Formula
    epilogue: Formula
    target: Access

    @property
    def layouts(self) -> list[Layout]:
        return [each.layout for each in (*self.init.accesses, *self.epilogue.accesses, self.target)]

    def mapped(self, change: Callable[[Access], Access]) -> Output:
        return Output(self.init.mapped(change), self.epilogue.mapped(change), change(self.target))

    def start(self, code: Code, point: Point, lanes: int) -> Value:
        return code.widened(code.evaluate(self.init, point, lanes), lanes)

    def finish(self, code: Code, point: Point, lanes: int, total: Value) -> None:
        code.write(self.target, point, lanes, code.evaluate(self.epilogue, point, lanes, total))


class Reduction(NamedTuple):
    op: Operation
    combiner: type[Operation]
    element: Type
    shape: Shape
    """Of the totals, in the order that they have best in memory."""
    depth: Shape
    """The sizes of the loops that reduce, from the outermost in memory."""
    term: Formula
    """Over `shape` and `depth`."""
    init: Formula
    """Over `shape`."""
    column_dims: int = 0
    """In a product of matrices, the number of dimensions at the end of `shape` that only the right factor has."""

    @staticmethod
    def arranged(
        op: Operation, combiner: type[Operation], term: Formula, init: Formula, loops: Shape, type: Type
    ) -> tuple[Reduction, Layout]:
        """With its loops in the best order. The layout is where that puts the elements of a result of this type."""
        kept = [dim for dim in range(type.rank) if loops[dim] > 1]
        guide = term.main_access
        columns: list[int] = []
        if combiner is arith.AddF and (factors := _as_matrices(term, kept, loops)):
            term, guide, columns = factors
        order = guide.layout.order if guide else range(len(loops))
        outer = [dim for dim in order if dim in kept and dim not in columns] + columns
        inner = [dim for dim in order if dim >= type.rank]
        term, init = (
            formula.mapped(regrouping([[dim] for dim in dims]))
            for formula, dims in ((term, outer + inner), (init, outer))
        )
        shape, depth = (tuple(loops[dim] for dim in dims) for dims in (outer, inner))
        layout = Layout.dense(type.shape, [dim for dim in range(type.rank) if dim not in kept] + outer)
        return Reduction(op, combiner, type.element, shape, depth, term, init, len(columns)), layout

    @property
    def factors(self) -> list[Formula] | None:
        """If it is a sum of products, the two formulas that are multiplied."""
        return self.term.operands_of(arith.MulF) if self.combiner is arith.AddF else None

    @property
    def depth_dims(self) -> range:
        return range(len(self.shape), len(self.shape) + len(self.depth))

    @property
    def multiplications(self) -> int:
        return prod(self.shape) * prod(self.depth) if self.factors else 0

    def output_for(self, formula: Formula, totals: Access, target: Access) -> Output | None:
        """A formula of the totals and its target in terms of these loops. None unless it takes each total once."""

        def pull_back(layout: Layout) -> Layout | None:
            return layout.pulled_back(totals.layout, self.shape)

        epilogue, layout = formula.substituted({totals: Formula.of(TOTAL)}).viewed(pull_back), pull_back(target.layout)
        return Output(self.init, epilogue, Access(target.buffer, layout)) if epilogue and layout else None

    def combine(self, code: Code, parts: Sequence[Formula], point: Point, lanes: int, total: Value) -> Value:
        """The total with one more term, whose `parts` are its factors or else itself."""
        values = [code.evaluate(each, point, lanes) for each in parts]
        if len(values) == 2:
            return code.fma(values[0], values[1], total)
        return code.b(self.combiner.create([total, code.widened(values[0], lanes)], [total.type]))


def regrouping(groups: Groups) -> Callable[[Access], Access]:
    return lambda access: Access(access.buffer, access.layout.grouped(groups))


def in_reading_order(access: Access) -> Access:
    """A constant, rearranged so that its last dimension is contiguous. Any other access stays."""
    buffer, layout = access
    if not buffer.data or buffer.is_table or layout.stride(-1) in (0, 1) or layout.footprint > buffer.size:
        return access
    values = arrays.decode(buffer.data, layout)
    strides = [prod(values.shape[dim + 1 :]) if size > 1 else 0 for dim, size in enumerate(values.shape)]
    return Access(Buffer.holding(arrays.encode(values, buffer.element)), Layout.strided(layout.shape, strides))


def loops_over(formulas: Sequence[Formula], dim: int, size: int) -> list[int]:
    """The sizes of nested loops over a dimension, within which the formulas read with even strides."""
    return common_factors(
        [*(each.layout.dims[dim] for formula in formulas for each in formula.accesses), *Layout.dense([size]).dims]
    )


def _as_matrices(term: Formula, kept: list[int], loops: Shape) -> tuple[Formula, Access, list[int]] | None:
    """The product with the factor to pack on the right, what the left one reads, and the dimensions of the columns."""
    if not (factors := term.operands_of(arith.MulF)):
        return None

    def own_dims(side: int) -> list[int]:
        return [dim for dim in kept if not any(each.layout.varies(dim) for each in factors[1 - side].accesses)]

    def is_constant(side: int) -> bool:
        return all(each.buffer.data for each in factors[side].accesses)

    def has_better_lanes(left: Access, columns: list[int]) -> bool:
        """As in a depthwise convolution with a multiplier, whose channels fill the vectors that its columns cannot."""
        shared = [dim for dim in kept if dim not in own_dims(0) + own_dims(1) and left.layout.stride(dim) == 1]
        return any(prod(loops[each] for each in columns) < _FEWEST_COLUMNS <= loops[dim] for dim in shared)

    for side in sorted((1, 0), key=lambda side: (not is_constant(side), kept[-1:] != own_dims(side)[-1:])):
        columns, left = own_dims(side), factors[1 - side].main_access
        # To pack at run time pays only if several rows use the result.
        if left and columns and (is_constant(side) or set(own_dims(1 - side)) - set(columns)):
            return None if has_better_lanes(left, columns) else (term if side else term.commuted(), left, columns)
    return None
