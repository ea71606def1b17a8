"""Cancels a transpose against earlier ones, across the elementwise ops between them."""

from collections import defaultdict
from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import tensor, tosa
from pyopt.folding.elementwise import transposed
from pyopt.ir import Builder, Operation, Value
from pyopt.opdef import is_dead
from pyopt.rewrite import NoMatch, current_journal


def reduce_transposes(root: Operation) -> None:
    """Transposes of one permutation go together, since they may share what feeds them."""
    alike: defaultdict[tuple[int, ...], list[tosa.Transpose]] = defaultdict(list)
    for transpose in root.find(tosa.Transpose):
        alike[tuple(transpose.perms)].append(transpose)
    for perms, ops in alike.items():
        _Hoisting(root, perms).cancel([op for op in ops if op.block and op.is_used])
    for op in reversed(root.walk()):
        if op.dialect == "tosa" and op.block and is_dead(op):
            op.erase()


class _Hoisting:
    def __init__(self, root: Operation, perms: Sequence[int]) -> None:
        self._perms = perms
        self._ops = [op for op in root.walk() if op.dialect == "tosa" and len(op.results) == 1]

    def cancel(self, transposes: list[tosa.Transpose]) -> None:
        movable = self._movable(set(transposes))
        permuted: dict[Value, Value] = {}
        for op in self._ops:
            if op in movable:
                permuted[op.results[0]] = self._permute(op, permuted)
        for op in transposes:
            if op.input1 in permuted:
                current_journal().record("cancel", op)
                b = Builder.before(op)
                b.replace(op, [tensor.cast(b, permuted[op.input1], op.output.type)])
            else:
                current_journal().record("cancel", op, NoMatch("not all that feeds it can be transposed for free"))

    def _movable(self, transposes: set[tosa.Transpose]) -> set[Operation]:
        """The ops that can make their result transposed. An elementwise op counts only if nothing needs it as it is."""
        able: set[Operation] = set()
        for op in self._ops:
            is_inner = isinstance(op, tosa.ElementwiseOperator) and all(each.op in able for each in op.inputs)
            if op.results[0].type.is_ranked and (is_inner or self._is_source(op)):
                able.add(op)
        pending = list(able)
        while pending:
            op = pending.pop()
            if op in able and isinstance(op, tosa.ElementwiseOperator):
                is_fed = all(each.op in able for each in op.inputs)
                if not is_fed or not all(user in able or user in transposes for user in op.output.users):
                    able.remove(op)
                    pending += [*op.output.users, *(each.op for each in op.inputs if each.op)]
        needed: set[Operation | None] = {op.input1.op for op in transposes}
        for op in reversed(self._ops):
            if op in needed and op in able and isinstance(op, tosa.ElementwiseOperator):
                needed.update(each.op for each in op.inputs)
        return able & needed

    def _is_source(self, op: Operation) -> bool:
        type = op.results[0].type
        if not isinstance(type, ir.TensorType) or type.rank != len(self._perms):
            return False
        if isinstance(op, tosa.Transpose):
            return [op.perms[dim] for dim in self._perms] == sorted(self._perms)
        if isinstance(op, tosa.Reshape):  # A vector is the same along whichever axis it lies.
            return type.is_static and type.shape.count(1) >= type.rank - 1
        return isinstance(op, tosa.Const) and ir.as_dense(op.values) is not None

    def _permute(self, op: Operation, permuted: dict[Value, Value]) -> Value:
        b, (result,) = Builder.before(op), op.results
        type = tensor.reshaped(result.type, (result.shape[dim] for dim in self._perms))
        if isinstance(op, tosa.Transpose):
            return op.input1
        if isinstance(op, tosa.Reshape):
            return tosa.reshape(b, op.input1, type.shape)
        if dense := ir.as_dense(op.constant):
            return b(tosa.Const(transposed(dense, self._perms), result_type=type))
        assert isinstance(op, tosa.ElementwiseOperator)
        return b(op.copy([*map(permuted.__getitem__, op.inputs), *op.operands[len(op.inputs) :]], [type]))
