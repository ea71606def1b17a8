"""Decides whether a nest can work on vectors, and how each of its accesses does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.analysis.bounds import Extent, is_never_negative
from pyopt.analysis.dependences import Memory
from pyopt.dialects import affine, arith
from pyopt.dialects.affine import Formula
from pyopt.interfaces.speculation import is_speculatable
from pyopt.ir import Operation, Shape, Value
from pyopt.opdef import Elementwise
from pyopt.rewrite import NoMatch
from pyopt.shapes.buffers import memref_type
from pyopt.transforms.affine.loops import is_multiple, loops_among, upper_bound
from pyopt.transforms.affine.parallelization import objection_to_parallel
from pyopt.transforms.affine.reductions import is_scalar


class Transfer(NamedTuple):
    """How a load or a store becomes one of a vector."""

    dims: Sequence[int | None]
    """The dimension of the buffer that each of the vector walks along. None where a load is repeated."""
    masked: Sequence[affine.For]
    """The loops whose last vector could reach elements that the store must leave alone."""


class Plan(NamedTuple):
    root: affine.For
    shape: Shape
    axes: dict[affine.For, int]
    """The dimension of the vectors that each chosen loop fills."""
    transfers: dict[Operation, Transfer]


class Planner:
    def __init__(self, memory: Memory, shape: Shape, buffer_dims: Sequence[int], *, reductions: bool) -> None:
        self._memory, self._shape, self._buffer_dims, self._reductions = memory, shape, buffer_dims, reductions

    def plan(self, root: affine.For) -> Plan | NoMatch:
        ops = root.walk()
        if refusal := next(filter(None, map(_objection_to_kind, ops)), None):
            return refusal
        axes = self._choose(root, 0)
        if isinstance(axes, NoMatch):
            return axes
        plan = Plan(root, self._shape, axes, {})
        moving = _moving_indices(ops, axes)
        for op in ops:
            if isinstance(op, affine.Load | affine.Store):
                if isinstance(transfer := _transfer(plan, op), NoMatch):
                    return transfer
                plan.transfers[op] = transfer
            if refusal := _objection_to_operands(plan, op, moving):
                return refusal
        return plan

    def _choose(self, loop: affine.For, axis: int) -> dict[affine.For, int] | NoMatch:
        """This loop, and for each further axis the innermost loops inside it that will do."""
        if refusal := self._objection_to_loop(loop, axis):
            return refusal
        axes = {loop: axis}
        if axis + 1 == len(self._shape):
            return axes
        for inner in loops_among(loop.walk(post_order=True)[:-1]):
            if not any(inner.encloses(chosen) for chosen in axes):
                found = self._choose(inner, axis + 1)
                axes |= {} if isinstance(found, NoMatch) else found
        return axes if len(axes) > 1 else NoMatch("it holds too few parallel loops for vectors of that rank")

    def _objection_to_loop(self, loop: affine.For, axis: int) -> NoMatch | None:
        if (loop.step * self._shape[axis]).bit_length() >= ir.index.width - 1:
            return NoMatch("the step from one vector to the next would not fit in an index")
        walked = set()
        for op in loop.find(affine.Subscripted):
            strides = _strides(op, loop)
            if len(strides) > 1 or any(stride != 1 for stride in strides.values()):
                return NoMatch("an {} in it does not step to the next element along one dimension", op.name)
            walked |= {op.memref.rank - 1 - dim for dim in strides}
        if len(walked) > 1:
            return NoMatch("its accesses walk along different dimensions")
        if self._buffer_dims and self._buffer_dims[axis] >= 0 and walked - {self._buffer_dims[axis]}:
            return NoMatch("its accesses walk along another dimension than the one asked for")
        return objection_to_parallel(self._memory, loop, reductions=self._reductions)


def _objection_to_kind(op: Operation) -> NoMatch | None:
    if isinstance(op, affine.Store) and not is_scalar(op.value):
        return NoMatch("it stores a {}", op.value.type)
    if isinstance(op, affine.Subscripted) and memref_type(op.memref).strided is None:
        return NoMatch("the layout of {} has no strides", op.memref.type)
    is_known = isinstance(op, affine.For | affine.Yield | affine.Load | affine.Store | affine.Apply | arith.Constant)
    if not (is_known or op.has(Elementwise)):
        return NoMatch("{} has no form on vectors", op.name)
    if not all(map(is_scalar, (*op.results, *(() if is_known else op.operands)))):
        return NoMatch("{} does not work on single numbers", op.name)
    return None


def _strides(op: affine.Subscripted, loop: affine.For) -> dict[int, int | None]:
    """By how much each subscript that depends on the counter grows in one iteration. None if that varies."""
    formula, strides = Formula.of(op.map, op.indices).composed(), dict[int, int | None]()
    counters = {name for name, value in formula.inputs.items() if value is loop.index}
    hidden = {name for name, value in formula.inputs.items() if value.op and loop.encloses(value)}
    for dim, expr in enumerate(formula.exprs):
        terms, _ = ir.linear_form(expr)
        moving = [atom for atom in terms if not (counters | hidden).isdisjoint(atom.walk())]
        if moving:
            strides[dim] = terms[moving[0]] * loop.step if len(moving) == 1 and moving[0] in counters else None
    return strides


def _moving_indices(ops: Sequence[Operation], axes: dict[affine.For, int]) -> set[Value]:
    """Those that differ from lane to lane, and stay scalars that name the first."""
    moving = {loop.index for loop in axes}
    for op in ops:
        if isinstance(op, affine.Apply) and not moving.isdisjoint(op.operands):
            moving.add(op.result)
    return moving


def _objection_to_operands(plan: Plan, op: Operation, moving: set[Value]) -> NoMatch | None:
    indices, data = split_operands(op)
    if not moving.isdisjoint(data):
        return NoMatch("{} computes with the counter", op.name)
    if isinstance(op, affine.For) and not moving.isdisjoint(indices):
        return NoMatch("the bounds of an inner loop differ from lane to lane")
    for index in indices:
        if index.op and plan.root.encloses(index) and not isinstance(index.op, affine.Apply | arith.Constant):
            return NoMatch("{} computes an index", index.op.name)
    has_spare_lanes = not all(is_multiple(loop, plan.shape[axis]) for loop, axis in plan.axes.items())
    if op.has(Elementwise) and has_spare_lanes and not is_speculatable(op):
        return NoMatch("{} could fault in the spare lanes of the last vector", op.name)
    return None


def split_operands(op: Operation) -> tuple[Sequence[Value], Sequence[Value]]:
    """Those that stay indices, and those that become vectors."""
    match op:
        case affine.For():
            return [*op.lower_bound_operands, *op.upper_bound_operands], op.inits
        case affine.Load():
            return op.indices, ()
        case affine.Store():
            return op.indices, [op.value]
        case affine.Apply():
            return op.operands, ()
    return (), op.operands


def _transfer(plan: Plan, op: affine.Load | affine.Store) -> Transfer | NoMatch:
    dims: list[int | None] = [None] * len(plan.shape)
    masked = []
    for loop, axis in plan.axes.items():
        for dim in _strides(op, loop) if loop.encloses(op) else ():
            if dim in dims:
                return NoMatch("two loops walk along one dimension of an {}", op.name)
            dims[axis] = dim
            if (
                isinstance(op, affine.Store)
                and not is_multiple(loop, plan.shape[axis])
                and not _ends_with(op, dim, loop)
            ):
                masked.append(loop)
    if isinstance(op, affine.Store) and None in dims:
        return NoMatch("all lanes of an affine.store would write one element")
    return Transfer(dims, masked)


def _ends_with(op: affine.Store, dim: int, loop: affine.For) -> bool:
    """Whether the buffer ends where the loop does, so that a transfer drops the spare lanes by itself."""
    subscript = Formula.of(op.map.with_results([op.map.results[dim]]), op.indices).composed()
    both = subscript.joined(upper_bound(loop))
    size, *symbols = ir.affine_symbols(1 + len(both.operands))
    place, *stops = (expr.substitute(symbols[: len(both.dims)], symbols[len(both.dims) :]) for expr in both.exprs)
    counter = symbols[both.operands.index(loop.index)]
    return all(
        is_never_negative(ir.simplify(place - counter + stop - size), Extent(op.memref, dim), *both.operands)
        for stop in stops
    )
