"""What the windows of a loop's iterations make up together."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.analysis.bounds import Extent, Quantity, are_equal
from pyopt.dialects import affine, scf, tensor
from pyopt.ir import DYNAMIC, AffineConstant, AffineDim, AffineExpr, AffineSymbol, Value, constant_int, simplify
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.windows import Window

_ZERO, _ONE = AffineConstant(0), AffineConstant(1)


def is_multiple(offset: Mixed, factor: int) -> bool:
    """Whether an offset is sure to be a multiple, given the steps of the loops that it depends on."""
    if isinstance(offset, int):
        return offset % factor == 0
    formula = affine.Formula([AffineDim(0)], [offset]).composed()
    scaled = {name: name * _known_divisor(value) for name, value in formula.inputs.items()}
    return formula.exprs[0].replace(scaled).known_divisor % factor == 0


def _known_divisor(value: Value) -> int:
    loop = None if value.op else value.owner
    if isinstance(loop, scf.For):
        start, step = loop.lower_bound, loop.step
        return (constant_int(step) or 1) if value is loop.index and constant_int(start) == 0 else 1
    if isinstance(loop, scf.Forall) and value.index < loop.rank and constant_int(loop.lower_bound[value.index]) == 0:
        return constant_int(loop.step[value.index]) or 1
    return 1


def are_same_window(first: Window, second: Window) -> bool:
    pairs = (pair for lists in zip(first, second, strict=True) for pair in zip(*lists, strict=True))
    algebra = _Algebra(None)
    return len(first.sizes) == len(second.sizes) and all(algebra.least_of(x) == algebra.least_of(y) for x, y in pairs)


def shares_out(loop: scf.Forall, window: Window, whole: Value) -> bool:
    """Whether each element of a tensor is sure to lie in the window of exactly one thread."""
    if any(constant_int(stride) != 1 for stride in window.strides):
        return False
    if any(constant_int(start) != 0 for start in loop.lower_bound):
        return False
    algebra = _Algebra(loop)
    idle = {axis for axis in range(loop.rank) if algebra.thread_count(axis) is not _ONE}
    for dim, (offset, size) in enumerate(zip(window.offsets, window.sizes, strict=True)):
        start, sizes, extent = algebra.expr(offset), algebra.least_of(size), algebra.expr(Extent(whole, dim))
        if start is _ZERO and sizes == {extent}:
            continue
        if len(start.dims) != 1 or not start.dims <= idle:
            return False
        (axis,) = start.dims
        if not _steps_through(start, sizes, extent, AffineDim(axis), algebra.thread_count(axis)):
            return False
        idle.remove(axis)
    return not idle and not algebra.varies


def _steps_through(
    start: AffineExpr, sizes: set[AffineExpr], extent: AffineExpr, thread: AffineExpr, count: AffineExpr
) -> bool:
    step = simplify(start.replace({thread: _ONE}))
    if start is not simplify(thread * step) or step not in sizes or not sizes <= {step, simplify(extent - start)}:
        return False
    surplus = simplify(count * step - extent)
    if isinstance(surplus, AffineConstant):
        return surplus.value >= 0
    return count is simplify(extent.ceildiv(step)) or step is simplify(extent.ceildiv(count))


class _Algebra:
    """Indices as expressions. The number of a thread is a dimension, and equal unknowns are one symbol."""

    def __init__(self, loop: scf.Forall | None) -> None:
        self._loop = loop
        self._unknowns: list[Quantity] = []
        self.varies = False
        """Whether an unknown may differ between threads."""

    def thread_count(self, axis: int) -> AffineExpr:
        assert self._loop
        return simplify(self.expr(self._loop.upper_bound[axis]).ceildiv(self.expr(self._loop.step[axis])))

    def expr(self, quantity: Quantity) -> AffineExpr:
        if isinstance(quantity, Value):
            return self._exprs(affine.Formula([AffineDim(0)], [quantity]))[0]
        if isinstance(quantity, Extent) and quantity.tensor.shape[quantity.dim] != DYNAMIC:
            return AffineConstant(quantity.tensor.shape[quantity.dim])
        return AffineConstant(quantity) if isinstance(quantity, int) else self._symbol(quantity)

    def least_of(self, size: Mixed) -> set[AffineExpr]:
        """The expressions of which a size is the least. It may be kept from going below zero."""
        floor = size.defined_by(affine.Max) if isinstance(size, Value) else None
        if floor and len(floor.operands) == 1 and set(floor.map.results) - _inputs(floor.map) == {_ZERO}:
            size = floor.operands[0]
        if isinstance(size, Value) and (least := size.defined_by(affine.Min)):
            return set(self._exprs(affine.Formula.of(least.map, least.operands)))
        return {self.expr(size)}

    def _exprs(self, formula: affine.Formula) -> Sequence[AffineExpr]:
        formula = formula.composed()
        inputs = {name: self._input(value) for name, value in formula.inputs.items()}
        return [simplify(expr.replace(inputs)) for expr in formula.exprs]

    def _input(self, value: Value) -> AffineExpr:
        loop = self._loop
        if (number := constant_int(value)) is not None:
            return AffineConstant(number)
        if loop is None or value not in loop.induction_variables:
            return self._symbol(value)
        is_alone = self.thread_count(value.index) is _ONE
        return _ZERO if is_alone else AffineDim(value.index) * self.expr(loop.step[value.index])

    def _symbol(self, quantity: Quantity) -> AffineExpr:
        for k, known in enumerate(self._unknowns):
            if are_equal(known, quantity):
                return AffineSymbol(k)
        if isinstance(quantity, Value) and self._loop and self._loop.encloses(quantity):
            self.varies |= not _is_size_of_outer_tensor(quantity, self._loop)
        self._unknowns.append(quantity)
        return AffineSymbol(len(self._unknowns) - 1)


def _inputs(map: ir.AffineMap) -> set[AffineExpr]:
    return {*ir.affine_dims(map.dim_count), *ir.affine_symbols(map.symbol_count)}


def _is_size_of_outer_tensor(value: Value, loop: scf.Forall) -> bool:
    dim = value.defined_by(tensor.Dim)
    return dim is not None and dim.position is not None and (dim.source in loop.shared or not loop.encloses(dim.source))
