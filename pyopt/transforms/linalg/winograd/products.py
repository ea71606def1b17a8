"""The batched matrix product between the transforms, where most of the time goes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from pyopt.dialects import linalg, tensor
from pyopt.dialects.linalg import scalars
from pyopt.ir import AffineMap, Builder, Operation, Type, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.shapes.reassociation import groups_of

_POSITION, _TILE, _CHANNEL, _FILTER = range(4)
_OPERAND_LOOPS: Final = (_POSITION, _TILE, _CHANNEL), (_POSITION, _CHANNEL, _FILTER), (_POSITION, _TILE, _FILTER)


def multiply(b: Builder, patches: Value, weights: Value, element: Type, *, reorder: bool) -> Value:
    """At each of the alpha² positions of a tile, (tiles, C) times (C, F)."""
    weights, patches = tensor.collapse(b, weights, groups_of(2, 1, 1)), tensor.collapse(b, patches, groups_of(2, 3, 1))
    zeros = linalg.filled(b, [*tensor.sizes(b, patches)[:2], weights.shape[2]], 0, element)
    return (
        _filters_innermost(b, [patches, weights], zeros)
        if reorder
        else b(linalg.BatchMatmul([patches, weights], [zeros]))
    )


@pattern
def reorder_product(op: linalg.BatchMatmul, b: Builder) -> Rewrite:
    if not op.is_on_tensors or not any(map(_feeds_output_transform, op.results[0].users)):
        return NoMatch("it is not part of a Winograd convolution")
    if tuple(op.maps) != tuple(op.formula.maps()) or len({value.element for value in op.operands}) > 1:
        return NoMatch("it transposes, broadcasts or converts an operand")
    return [_filters_innermost(b, op.operands[:2], op.operands[2])]


def _feeds_output_transform(op: Operation) -> bool:
    return isinstance(op, tensor.ExpandShape) and any(
        isinstance(user, linalg.WinogradOutputTransform) for user in op.results[0].users
    )


def _filters_innermost(b: Builder, factors: Sequence[Value], total: Value) -> Value:
    """`batch_matmul` has its sum innermost, which strides through the weights and cannot be vectorised without
    reassociation. This order reads them in sequence, and adds each element's terms just as before."""
    maps = [AffineMap.projection(4, loops) for loops in _OPERAND_LOOPS]
    payload = partial(scalars.multiply_accumulate, b)
    return linalg.generic(b, factors, [total], maps, payload, reductions=[_CHANNEL]).results[0]
