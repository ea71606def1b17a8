"""Fusion without a script: which producers are worth it, and what to clear away afterwards."""

from __future__ import annotations

from functools import cmp_to_key, partial

from pyopt.analysis.bounds import largest
from pyopt.dialects import affine, arith, linalg, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.tiling import IteratorType, Tiling
from pyopt.ir import AffineDim, Builder, Operation, Value, constant_int
from pyopt.opdef import is_dead
from pyopt.transforms.linalg.tiling.fusion import fuse_producers
from pyopt.transforms.linalg.tiling.nest import Tiled


def replace_and_fuse(op: Operation, tiled: Tiled, b: Builder) -> None:
    """Put the loops in the op's place, with each producer in them that then does no work twice, or only cheap work."""
    nest, taken = tiled.loops[0], {op}
    indices = [index for loop in tiled.loops for index in loop.induction_variables]
    steps = [constant_int(step) or 0 for step in tiled.grid.steps.values()]

    def is_wanted(producer: Operation, part: tensor.ExtractSlice) -> bool:
        users = [user for result in producer.results for user in result.users if not isinstance(user, tensor.Dim)]
        is_private = all(user in taken or user is nest or nest.encloses(user) for user in users)
        if producer.block is not nest.block or not (is_private or isinstance(producer, linalg.Fill)):
            return False
        is_input = part.source.op is not None
        if is_input and _has_reduction(producer) and not all(map(partial(_moves_clear, part), indices, steps)):
            return False
        taken.add(producer)
        return True

    producers = fuse_producers(op, tiled, b.listener, shares=True, is_wanted=is_wanted)
    b.replace(op, tiled.results)
    for producer in sorted(producers, key=cmp_to_key(_last_first)):
        _erase_if_unneeded(producer, b)


def _last_first(first: Operation, second: Operation) -> int:
    return 1 if first.is_before(second) else -1


def _has_reduction(op: Operation) -> bool:
    return isinstance(op, linalg.Softmax) or IteratorType.REDUCTION in Tiling.required_of(op).iterator_types()


def _moves_clear(part: tensor.ExtractSlice, index: Value, step: int) -> bool:
    """Whether one step of a loop takes a window off all the elements that it had."""
    for offset, size in zip(part.window.offsets, part.window.sizes, strict=True):
        formula = affine.Formula.of_mixed([AffineDim(0)], [offset], []).composed()
        if formula.operands == [index]:
            start, following = (formula.exprs[0].evaluate([at], [at]) for at in (0, step))
            bound = largest(size)
            if bound is not None and bound <= following - start:
                return True
    return False


def _erase_if_unneeded(op: Operation, b: Builder) -> None:
    """A question about a result's size is no need: the destination or the source can answer it."""
    for result in op.results:
        for user in list(result.users):
            if isinstance(user, tensor.ExtractSlice) and not user.is_used:
                b.erase(user)
            elif isinstance(user, tensor.Dim) and isinstance(op, DestinationStyle):
                b.set_operand(user, 0, op.destinations[result.index])
            elif isinstance(user, tensor.Dim) and user.position is not None:
                b.move_before(user)
                b.replace(user, [arith.as_value(b, Tiling.required_of(op).extents(b)[user.position])])
    if is_dead(op):
        b.erase(op)
