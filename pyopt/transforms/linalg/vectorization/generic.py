"""Vectorizes any structured op whose maps only pick loops: each op of the body runs once, on all iterations."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, tensor, vector
from pyopt.dialects.linalg import IteratorType
from pyopt.interfaces.speculation import is_speculatable
from pyopt.ir import DYNAMIC, AffineBinary, AffineConstant, AffineDim, AffineMap, Builder, Operation, Value
from pyopt.opdef import Elementwise
from pyopt.support.diagnostics import Invalid, require
from pyopt.transforms.linalg.vectorization.boxes import origin, poison, require_lanes_of
from pyopt.transforms.linalg.vectorization.extracts import Extracts
from pyopt.transforms.linalg.vectorization.reductions import Reduction, find_reduction
from pyopt.transforms.linalg.vectorization.space import Space, Vectorization

_ZERO = AffineConstant(0)


def vectorize_generic(op: linalg.Structured, b: Builder, how: Vectorization) -> Sequence[Value]:
    for map in op.maps:
        picked = map.with_results(expr for expr in map.results if expr is not _ZERO)
        require(picked.projected_dims is not None, "the map {} does more than pick loops", map.spell_bare())
    for value in op.operands:
        require_lanes_of(linalg.scalar_type(value))
    for inner in op.scalar_body:
        _require_vector_form(inner, how)
    reductions = _find_reductions(op)
    space = Space(op, b, how)
    for inner in op.find(affine.Apply):
        within = Builder.before(inner, b.listener)
        within.replace(inner, affine.expand(within, affine.Formula.of(inner.map, inner.operands)))
    return _Vectorizer(op, b, space, reductions).build()


def _require_vector_form(inner: Operation, how: Vectorization) -> None:
    match inner:
        case tensor.Extract():
            require(how.gathers or len(inner.indices) == 1, "its tensor.extract needs vectorize_nd_extract")
            require_lanes_of(inner.results[0].type)
            return
        case affine.Apply():
            for part in inner.map.results[0].walk():
                if isinstance(part, AffineBinary) and part.operator not in ("+", "*"):
                    is_positive = not isinstance(part.right, AffineConstant) or part.right.value > 0
                    require(is_positive, "its affine.apply divides by {}", part.right)
        case linalg.Yield() | linalg.Index() | arith.Constant():
            pass
        case _:
            require(inner.has(Elementwise) and not inner.regions, "{} has no vector form", inner.name)
    for value in *inner.operands, *inner.results:
        require_lanes_of(value.type)


def _find_reductions(op: linalg.Structured) -> dict[Operation, Reduction]:
    """By their combiners. A destination that has an element for every iteration needs none."""
    parallel = {loop for loop, kind in enumerate(op.iterators) if kind is IteratorType.PARALLEL}
    found = {}
    for k, map in enumerate(op.maps[len(op.sources) :]):
        if map.is_permutation:
            continue
        is_reduced = not op.is_parallel and linalg.used_loops(map) == parallel
        require(is_reduced, "destination #{} does not run along exactly the parallel loops", k)
        if not (reduction := find_reduction(op, k)):
            raise Invalid(f"destination #{k} is not reduced by one op that may be reordered")
        found[reduction.combiner] = reduction
    return found


class _Vectorizer:
    def __init__(self, op: linalg.Structured, b: Builder, space: Space, reductions: dict[Operation, Reduction]) -> None:
        self._op, self._b, self._space = op, b, space
        self._reductions = reductions
        self._values: dict[Value, Value] = {}
        """A value that is the same in all iterations may stay a scalar, and one may lack leading loops."""

    def build(self) -> Sequence[Value]:
        op, zero = self._op, arith.constant(self._b, 0)
        for k, (argument, operand) in enumerate(zip(op.scalar_body.arguments, op.operands, strict=True)):
            self._values[argument] = self._read(k, zero) if linalg.is_indexed(operand) else operand
        extracts = Extracts(op, self._b, self._space)
        *body, end = op.scalar_body
        for inner in body:
            if isinstance(inner, tensor.Extract):
                results: Sequence[Value] = [extracts.vectorize(inner, [self._value(each) for each in inner.indices])]
            else:
                results = self._compute(inner)
            self._values.update(zip(inner.results, results, strict=True))
        written = [self._write(k, self._value(value)) for k, value in enumerate(end.operands, len(op.sources))]
        return [result for results in written for result in results]

    def _value(self, scalar: Value) -> Value:
        return self._values.get(scalar, scalar)

    def _read(self, position: int, zero: Value) -> Value:
        """A source is repeated along the loops that do not index it. A destination is not."""
        b, base = self._b, self._op.operands[position]
        loops = self._space.loops if position < len(self._op.sources) else self._loops_of(position)
        padding = poison(b, base.element)
        map, in_bounds, mask = self._placement(position, loops)
        type = self._space.type(base.element, loops)
        read = vector.TransferRead(base, [zero] * base.rank, map, padding, in_bounds, result_type=type)
        (value,) = vector.under_mask(b, read, mask)
        return value if loops else vector.extract(b, value, [])

    def _write(self, position: int, value: Value) -> Sequence[Value]:
        b, base, loops = self._b, self._op.operands[position], self._loops_of(position)
        indices, type = origin(b, base), self._space.type(base.element, loops)
        value = self._space.spread(value, type) if loops else vector.broadcast(b, value, type)
        map, in_bounds, mask = self._placement(position, loops)
        return vector.under_mask(b, vector.TransferWrite(value, base, indices, map, in_bounds), mask)

    def _loops_of(self, position: int) -> list[int]:
        return sorted(linalg.used_loops(self._op.maps[position]))

    def _placement(self, position: int, loops: Sequence[int]) -> tuple[AffineMap, list[bool], Value | None]:
        """The map, the `in_bounds` and the mask of a transfer between an operand and a vector over these loops."""
        base, exprs = self._op.operands[position], self._op.maps[position].results
        axes = {expr.position: axis for axis, expr in enumerate(exprs) if isinstance(expr, AffineDim)}
        map = AffineMap.of(base.rank, [AffineDim(axes[loop]) if loop in axes else 0 for loop in loops])
        mask = self._space.transfer_mask(list(axes))
        promised = [loop for loop in axes if self._space.assumes_full_vectors and base.shape[axes[loop]] == DYNAMIC]
        return map, [mask is not None or loop in promised for loop in loops], mask

    def _compute(self, inner: Operation) -> Sequence[Value]:
        if isinstance(inner, arith.Constant):
            return self._b.clone(inner).results
        if isinstance(inner, linalg.Index):
            return [self._positions(inner.dim)]
        if reduction := self._reductions.get(inner):
            return self._reduce(reduction)
        return self._elementwise(inner)

    def _positions(self, loop: int) -> Value:
        b, space = self._b, self._space
        steps = b(vector.Step(result_type=space.type(ir.index, [loop])))
        order = list(space.loops)
        if loop == order[-1]:
            return steps
        order[loop], order[-1] = order[-1], loop
        return vector.transpose(b, vector.broadcast(b, steps, space.type(ir.index, order)), order)

    def _reduce(self, reduction: Reduction) -> Sequence[Value]:
        space, term = self._space, reduction.term
        terms = space.spread(self._value(term), space.type(term.type))
        loops = [loop for loop, kind in enumerate(self._op.iterators) if kind is IteratorType.REDUCTION]
        reduce = vector.MultiReduction(reduction.kind, terms, self._value(reduction.total), loops)
        return vector.under_mask(self._b, reduce, space.mask())

    def _elementwise(self, inner: Operation) -> Sequence[Value]:
        b, space = self._b, self._space
        operands, types = [self._value(value) for value in inner.operands], ir.types_of(inner.results)
        mask = None if is_speculatable(inner) else space.mask()
        rank = len(space.dims) if mask else max(len(vector.dims_of(value)) for value in operands)
        if not rank:
            return b.insert(inner.copy(operands, types)).results
        loops = space.loops[-rank:]
        operands = [space.spread(value, space.type(value.element, loops)) for value in operands]
        if mask:  # A spare lane holds poison, and to divide by that is undefined.
            operands = [vector.where(b, mask, value, arith.constant(b, 1, value.type)) for value in operands]
        return b.insert(inner.copy(operands, [space.type(type, loops) for type in types])).results
