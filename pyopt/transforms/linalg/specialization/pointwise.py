"""Generic ops without reductions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from pyopt import ir
from pyopt.dialects import arith, linalg, math, tensor
from pyopt.ir import AffineMap, Builder, Operation, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern

_ARITHMETIC: Final[Mapping[type[Operation], type[linalg.Named]]] = {
    math.Exp: linalg.Exp,
    arith.AddF: linalg.Add,
    arith.SubF: linalg.Sub,
    arith.MulF: linalg.Mul,
    arith.DivF: linalg.Div,
}


def as_movement(op: linalg.Generic) -> linalg.Structured | None:
    """A fill, a copy, a broadcast or a transposition."""
    body, (dest,), written = op.scalar_body, op.outputs, op.maps[-1]
    if body.first is not body.last or not op.is_parallel or not written.is_permutation:
        return None
    (yielded,) = body.terminator.operands
    if not op.inputs:
        return linalg.Fill([yielded], [dest]) if yielded.constant is not None else None
    source, read, loops = op.inputs[0], op.maps[0].projected_dims, written.projected_dims or ()
    if len(op.inputs) > 1 or yielded is not body.arguments[0] or read is None:
        return None
    if read == loops:
        return linalg.Copy([source], [dest])
    if not linalg.is_indexed(source):
        return linalg.Fill([source], [dest])
    if source.shape != tuple(dest.shape[loops.index(loop)] for loop in read):
        return None  # The other two take no size that is static on one side only.
    if len(read) == len(loops):
        return linalg.Transpose(source, dest, [read.index(loop) for loop in loops])
    if written.is_identity and list(read) == sorted(read):
        return linalg.Broadcast(source, dest, [loop for loop in loops if loop not in read])
    return None


def as_arithmetic(op: linalg.Generic) -> linalg.Structured | None:
    body = op.scalar_body
    scalar, end = body.first, body.terminator
    if not (op.iterators and op.is_parallel and all(map.is_identity for map in op.maps)):
        return None
    if scalar is None or type(scalar) not in _ARITHMETIC or scalar.next is not end:
        return None
    takes_each_input = len(scalar.operands) == len(op.inputs) and set(scalar.operands) == set(body.arguments[:-1])
    if not takes_each_input or tuple(end.operands) != scalar.results or not ir.is_float(scalar.results[0].type):
        return None
    return _ARITHMETIC[type(scalar)]([op.inputs[value.index] for value in scalar.operands], op.outputs)


@pattern
def unfold_input_maps(op: linalg.Generic, b: Builder) -> Rewrite:
    """Transpose and broadcast the inputs beforehand, so that what is left may have a name."""
    body = op.scalar_body
    if not op.is_parallel or len(op.inputs) == len(op.outputs) == 1 or body.first is body.last:
        return NoMatch("is not elementwise arithmetic on several operands")
    if not all(isinstance(value.type, ir.TensorType) and value.type.is_static for value in op.operands):
        return NoMatch("has an operand that is no tensor of static shape")
    if any(map.projected_dims is None for map in op.maps):
        return NoMatch("has a map that does more than to pick and reorder loops")
    maps = op.maps[: len(op.inputs)]
    if all(map.is_identity for map in maps):
        return NoMatch("reads each input as it is")
    op.inputs = [_spread(b, value, map, op.loop_sizes()) for value, map in zip(op.inputs, maps, strict=True)]
    op.indexing_maps = [*[AffineMap.identity(len(op.iterators))] * len(maps), *op.maps[len(maps) :]]
    return IN_PLACE


def _spread(b: Builder, value: Value, map: AffineMap, sizes: ir.Shape) -> Value:
    read = list(map.projected_dims or ())
    if read != sorted(read):
        value = linalg.transpose(b, value, linalg.inverse_permutation(read))
    if added := [loop for loop in range(len(sizes)) if loop not in read]:
        value = b(linalg.Broadcast(value, tensor.empty(b, sizes, value.element), added))
    return value
