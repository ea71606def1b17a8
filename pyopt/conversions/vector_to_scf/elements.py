"""Lowers a 1-D transfer that is no contiguous load or store to a loop over its elements."""

from __future__ import annotations

from pyopt.conversions.vector_to_scf.stepping import Transfer, guarded, stepped, whole_mask
from pyopt.dialects import arith, memref, scf, vector
from pyopt.dialects.vector import dims_of
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite
from pyopt.transforms.vector.masked import masked_pattern


@masked_pattern
def transfer_by_elements(op: Transfer, b: Builder, mask: Value | None) -> Rewrite:
    if op.is_on_tensor or op.vector.rank != 1 or op.vector.element is not op.base.element:
        return NoMatch("it does not move one row of a buffer's elements")
    if op.is_minor_identity and vector.has_dense_rows(op.base):
        return NoMatch("it can be one load or store")
    mask, (axis,) = whole_mask(b, op, mask), op.axes
    if mask and axis is None:
        mask = vector.broadcast(b, mask, vector.mask_over(dims_of(op.vector)))
    start, stop, step = arith.constant(b, 0), vector.length(b, dims_of(op.vector)[0]), arith.constant(b, 1)
    carry = [vector.broadcast(b, op.padding, op.vector.type)] if isinstance(op, vector.TransferRead) else []
    with scf.for_(b, start=start, stop=stop, step=step, carry=carry) as loop:
        indices = stepped(b, op.indices, axis, loop.index)

        def move() -> list[Value]:
            if isinstance(op, vector.TransferRead):
                return [vector.insert(b, b(memref.Load(op.base, indices)), loop.carried[0], [loop.index])]
            b.insert(memref.Store(vector.extract(b, op.vector, [loop.index]), op.base, indices))
            return []

        loop.yield_(*guarded(b, op, 0, loop.index, mask, move, lambda: loop.carried, op.base))
    return loop.results
