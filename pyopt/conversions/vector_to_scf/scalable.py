"""Lowers the write of a transposed vector whose leading dimension is scalable, which cannot be unrolled."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.conversions.vector_to_scf.stepping import stepped
from pyopt.dialects import arith, scf, vector
from pyopt.dialects.vector import dims_of
from pyopt.ir import Builder, Value
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.support.diagnostics import require
from pyopt.transforms.vector.transfers import write_like
from pyopt.transforms.vector.unrolling import row_type, rows


@pattern
def write_transposed_rows(op: vector.TransferWrite, b: Builder, *, lower_tensors: bool) -> Rewrite:
    """Each row is gathered from the columns, which are the rows before the transpose."""
    dims, transpose = dims_of(op.vector), op.vector.defined_by(vector.Transpose)
    if not transpose or tuple(transpose.permutation) != (1, 0) or [dim.is_scalable for dim in dims] != [True, False]:
        return NoMatch("it does not write the transpose of a fixed number of scalable rows")
    if op.is_masked or not op.permutation_map.is_identity or not op.in_bounds[0]:
        return NoMatch("it is masked or permuted, or its rows may be out of bounds")
    if op.is_on_tensor and not lower_tensors:
        return NoMatch("it is on a tensor")
    mask_sizes = _sizes(b, op.mask) if op.mask else None
    columns = [vector.extract(b, transpose.vector, [index]) for index in rows(transpose.vector)]
    start, stop = arith.constant(b, 0), _scaled(b, dims[0].size)
    if mask_sizes:
        stop = b(arith.MinSI(mask_sizes[0], stop))
    step, type = arith.constant(b, 1), row_type(op.vector)
    mask = b(vector.CreateMask(mask_sizes[1:], result_type=vector.mask_over(dims[1:]))) if mask_sizes else None
    with scf.for_(b, start=start, stop=stop, step=step, carry=[op.base] if op.is_on_tensor else []) as loop:
        indices = stepped(b, op.indices, 0, loop.index)
        row = b(vector.FromElements([vector.extract(b, each, [loop.index]) for each in columns], result_type=type))
        loop.yield_(*b.insert(write_like(op, row, [1], mask, indices, *loop.carried)).results)
    return loop.results


def _scaled(b: Builder, size: int) -> Value:
    return b(arith.MulI(b(vector.VScale()), arith.constant(b, size)))


def _sizes(b: Builder, mask: Value) -> Sequence[Value]:
    if constant := mask.defined_by(vector.ConstantMask):
        count, length = constant.mask_dim_sizes
        return [_scaled(b, count), arith.constant(b, length)]
    created = mask.defined_by(vector.CreateMask)
    require(created, "the sizes of its mask are not known")
    assert created
    return created.sizes
