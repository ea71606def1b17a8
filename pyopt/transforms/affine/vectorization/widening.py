"""Rewrites a nest to work on vectors, as a plan says."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import affine, arith, ub, vector
from pyopt.interfaces.loops import Slot, slots_of
from pyopt.ir import AffineDim, AffineMap, Builder, DenseElements, Operation, Type, Value, VectorType
from pyopt.transforms.affine.loops import is_multiple, upper_bound
from pyopt.transforms.affine.reductions import Reduction, reduction_of
from pyopt.transforms.affine.vectorization.planning import Plan


def widen(plan: Plan) -> None:
    _Widener(plan).run()


class _Widener:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._vectors: dict[Value, Value] = {}
        self._replaced: list[Operation] = []

    def run(self) -> None:
        plan = self._plan
        reductions = [(slot, reduction_of(slot), slot.initial) for loop in plan.axes for slot in slots_of(loop)]
        for op in plan.root.walk():
            self._widen(op)
        for op in reversed(self._replaced):
            if not op.is_used:
                Builder.before(op).erase(op)
        for slot, reduction, initial in reductions:
            assert reduction
            self._finish_reduction(slot, reduction, initial)
        for loop, axis in plan.axes.items():
            loop.step *= plan.shape[axis]

    def _type(self, element: Type) -> VectorType:
        return VectorType(self._plan.shape, element)

    def _widen(self, op: Operation) -> None:
        b = Builder.before(op)
        match op:
            case affine.For():
                self._widen_slots(b, op)
            case affine.Load():
                self._vectors[op.result] = self._read(b, op)
                self._replaced.append(op)
            case affine.Store():
                self._write(b, op)
                self._replaced.append(op)
            case arith.Constant():
                self._vectors[op.result] = self._splat(op, op.result)
                self._replaced.append(op)
            case affine.Apply():
                pass
            case _:
                b.set_operands(op, [self._vector_of(operand, op) for operand in op.operands])
                for result in op.results:
                    self._retype(b, result)

    def _retype(self, b: Builder, value: Value) -> None:
        b.set_type(value, self._type(value.type))
        self._vectors[value] = value

    def _widen_slots(self, b: Builder, loop: affine.For) -> None:
        for slot in slots_of(loop):
            if loop in self._plan.axes and (reduction := reduction_of(slot)):
                start = b(arith.Constant(DenseElements.splat(self._type(slot.initial.type), reduction.identity)))
            else:
                start = self._vector_of(slot.initial, loop)
            slot.set_initial(b, start)
            self._retype(b, slot.argument)
            self._retype(b, slot.result)

    def _vector_of(self, value: Value, user: Operation) -> Value:
        """One that is the same in all lanes is made next to its definition."""
        if isinstance(value.op, arith.Constant):
            made = self._vectors.get(value)
            if made is None or not (made.owner and made.owner.parent and made.owner.parent.encloses(user)):
                self._vectors[value] = self._splat(user, value)
        elif value not in self._vectors:
            assert value.block
            b = Builder(value.block, value.op.next if value.op else value.block.first, user.loc)
            self._vectors[value] = b(vector.Broadcast(value, result_types=[self._type(value.type)]))
        return self._vectors[value]

    def _splat(self, user: Operation, constant: Value) -> Value:
        """At the start of the nearest loop that works on vectors."""
        loop = next(each for each in user.ancestors() if each in self._plan.axes)
        number, body = ir.splat_of(constant), loop.regions[0].entry
        assert number is not None
        return Builder(body, body.first, constant.loc)(
            arith.Constant(DenseElements.splat(self._type(constant.type), number))
        )

    def _read(self, b: Builder, op: affine.Load) -> Value:
        indices, padding = _subscripts(b, op), b(ub.Poison(result_types=[op.result.type]))
        in_bounds, type = [False] * len(self._plan.shape), self._type(op.result.type)
        return b(
            vector.TransferRead(op.memref, indices, self._permutation(op), padding, in_bounds, result_types=[type])
        )

    def _write(self, b: Builder, op: affine.Store) -> None:
        value, indices = self._vector_of(op.value, op), _subscripts(b, op)
        dims, masked = self._plan.transfers[op]
        order = sorted(range(len(dims)), key=lambda axis: dims[axis] or 0)  # A mask is laid out as the buffer is.
        mask = self._mask(b, masked, order) if masked else None
        in_bounds = [False] * len(dims)
        b.insert(
            vector.TransferWrite(
                value, op.memref, indices, self._permutation(op), in_bounds, mask=mask, result_types=()
            )
        )

    def _permutation(self, op: affine.Subscripted) -> AffineMap:
        return AffineMap.of(
            op.memref.rank, [0 if dim is None else AffineDim(dim) for dim in self._plan.transfers[op].dims]
        )

    def _mask(self, b: Builder, loops: Sequence[affine.For], order: Sequence[int]) -> Value:
        shape, left = self._plan.shape, {self._plan.axes[loop]: _iterations_left(b, loop) for loop in loops}
        sizes = [left.get(axis) or arith.constant(b, shape[axis]) for axis in order]
        return b(vector.CreateMask(sizes, result_types=[VectorType(tuple(shape[axis] for axis in order), ir.i1)]))

    def _finish_reduction(self, slot: Slot, reduction: Reduction, initial: Value) -> None:
        """Spare lanes add the identity, and after the loop the lanes are combined with what it started from."""
        loop, combiner = slot.loop, reduction.combiner
        assert isinstance(loop, affine.For)
        reduction.drop_overflow_flags()
        if not is_multiple(loop, self._plan.shape[0]):
            b = Builder.before(combiner)
            position = 1 - combiner.operands.index(slot.argument)
            mask = self._mask(b, [loop], [0])
            b.set_operand(combiner, position, b(arith.Select(mask, combiner.operands[position], slot.initial)))
        b, users = Builder.before(loop), list(slot.result.users)
        b.move_after(loop)
        total = b(vector.Reduction(reduction.vector_kind, slot.result))
        if initial.constant is not ir.scalar_attr(reduction.identity, initial.type):
            total = vector.combine(b, reduction.vector_kind, total, initial)
        b.replace_uses(slot.result, total, users)


def _subscripts(b: Builder, op: affine.Subscripted) -> Sequence[Value]:
    if op.map is AffineMap.identity(op.memref.rank):
        return op.indices
    return [b(affine.Apply(op.map.with_results([expr]), op.indices)) for expr in op.map.results]


def _iterations_left(b: Builder, loop: affine.For) -> Value:
    stop = upper_bound(loop)
    exprs = [(expr - AffineDim(len(stop.dims))).ceildiv(loop.step) for expr in stop.exprs]
    left = stop._replace(exprs=exprs, dims=[*stop.dims, loop.index]).composed()
    return b((affine.Apply if len(exprs) == 1 else affine.Min)(left.map, left.operands))
