"""The unit dimensions of `linalg.generic`."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pyopt import ir
from pyopt.dialects import arith, linalg, tensor
from pyopt.ir import AffineConstant, AffineDim, AffineExpr, AffineMap, Builder, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.linalg.unit_dims.ranks import can_lose_dims, expand_dims, insert_whole, lose_dims


@pattern
def drop_unit_loops(op: linalg.Generic, b: Builder, *, by_slices: bool) -> Rewrite:
    kept = [loop for loop, size in enumerate(op.loop_sizes()) if size != 1]
    renamed = [AffineDim(kept.index(loop)) if loop in kept else AffineConstant(0) for loop in range(len(op.iterators))]
    units, maps = [], []
    for value, map in zip(op.operands, op.maps, strict=True):
        indices = [expr.substitute(renamed) for expr in map.results]
        units.append(_unit_dims(value, indices))
        maps.append(AffineMap.of(len(kept), [expr for dim, expr in enumerate(indices) if dim not in units[-1]]))
    if not op.iterators or maps == list(op.maps):
        return NoMatch("has no loop that runs once, and no dimension of size one that it only reads at zero")

    operands = [lose_dims(b, *pair, by_slices=by_slices) for pair in zip(op.operands, units, strict=True)]
    count, destinations = len(op.inputs), op.outputs
    new = linalg.Generic(operands[:count], operands[count:], maps, [op.iterators[loop] for loop in kept])
    _renumber_indices(b, op, kept)
    new.body.adopt(op.body)
    b.insert(new)
    rows = zip(new.results, destinations, units[count:], strict=False)
    return [_restore(b, result, dest, dims, by_slices=by_slices) for result, dest, dims in rows]


def _unit_dims(value: Value, indices: Sequence[AffineExpr]) -> list[int]:
    if not can_lose_dims(value):
        return []
    return [dim for dim, expr in enumerate(indices) if value.shape[dim] == 1 and expr is AffineConstant(0)]


def _renumber_indices(b: Builder, op: linalg.Generic, kept: Sequence[int]) -> None:
    for index in op.indices:
        at_index = Builder.before(index, b.listener)
        if index.dim in kept:
            index.dim = kept.index(index.dim)
            b.modified(index)
        else:
            at_index.replace(index, [arith.constant(at_index, 0)])


def _restore(b: Builder, result: Value, dest: Value, units: Collection[int], *, by_slices: bool) -> Value:
    if not units:
        return result
    return insert_whole(b, result, dest) if by_slices else expand_dims(b, result, units)


@pattern
def read_destination_as_input(op: linalg.Generic, b: Builder) -> Rewrite:
    """A reduction that has lost its loops is elementwise. With what it read as an input, it can be fused."""
    if not (op.is_on_tensors and op.is_parallel):
        return NoMatch("is not elementwise on tensors")
    read = [k for k in op.destination_positions if op.reads(k) and _is_replaceable(op.operands[k], op.maps[k])]
    if not read:
        return NoMatch("reads no destination that it overwrites in full")
    count, body = len(op.inputs), op.scalar_body
    inputs = [*op.inputs, *(op.operands[k] for k in read)]
    outputs = [_empty_beside(b, op.operands[k]) if k in read else op.operands[k] for k in op.destination_positions]
    maps = [*op.maps[:count], *(op.maps[k] for k in read), *op.maps[count:]]
    new = linalg.Generic(inputs, outputs, maps, op.iterators)
    new.attrs = op.attrs
    old = list(body.arguments)
    unread = [body.add_argument(old[k].type, old[k].loc) if k in read else old[k] for k in op.destination_positions]
    b.set_arguments(body, [*old[:count], *(old[k] for k in read), *unread])
    new.body.adopt(op.body)
    b.replace(op, b.insert(new).results)
    return IN_PLACE


def _is_replaceable(dest: Value, map: AffineMap) -> bool:
    """What the op does not overwrite would be lost."""
    return can_lose_dims(dest) and (map.is_permutation or isinstance(dest.op, tensor.Empty))


def _empty_beside(b: Builder, value: Value) -> Value:
    assert value.block and isinstance(value.type, ir.TensorType)
    with b.at(value.block, value.op.next if value.op else value.block.first):
        return tensor.cast(b, tensor.empty_like(b, value), value.type)
