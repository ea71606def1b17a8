"""Fusion without a script: which producers are worth it, and what to clear away afterwards."""

from __future__ import annotations

from collections.abc import Collection
from functools import cmp_to_key

from pyopt.dialects import affine, arith, linalg, tensor
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.tiling import IteratorType, Tiling
from pyopt.ir import Builder, Operation, Value, affine_dims
from pyopt.opdef import is_dead
from pyopt.shapes.mixed import dynamic_part
from pyopt.transforms.linalg.tiling.fusion import fuse_producers
from pyopt.transforms.linalg.tiling.nest import Tiled


def replace_and_fuse(op: Operation, tiled: Tiled, b: Builder) -> None:
    """Put the loops in the op's place, with each producer in them that then does no work twice, or only cheap work."""
    nest, taken = tiled.loops[0], {op}
    indices = [index for loop in tiled.loops for index in loop.induction_variables]

    def is_wanted(producer: Operation, part: tensor.ExtractSlice) -> bool:
        users = [user for result in producer.results for user in result.users if not isinstance(user, tensor.Dim)]
        is_private = all(user in taken or user is nest or nest.encloses(user) for user in users)
        if producer.block is not nest.block or not (is_private or isinstance(producer, linalg.Fill)):
            return False
        is_destination = part.source.op is None
        if _has_reduction(producer) and not is_destination and not _moves_with(part, indices):
            return False
        taken.add(producer)
        return True

    producers = fuse_producers(op, tiled, b, is_wanted=is_wanted)
    b.replace(op, tiled.results)
    last_first = cmp_to_key(lambda first, second: 1 if first.is_before(second) else -1)
    for producer in sorted(producers, key=last_first):
        _erase_if_unneeded(producer, b)


def _has_reduction(op: Operation) -> bool:
    return isinstance(op, linalg.Softmax) or IteratorType.REDUCTION in Tiling.required_of(op).iterator_types()


def _moves_with(part: tensor.ExtractSlice, indices: Collection[Value]) -> bool:
    offsets = dynamic_part(part.window.offsets)
    return set(indices) <= set(affine.Formula(affine_dims(len(offsets)), offsets).composed().operands)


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
