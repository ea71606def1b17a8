"""The ops that make a vector from scalars, or from nothing."""

from __future__ import annotations

from pyopt import ir
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.conversions.to_llvm.vector.movement import require_row
from pyopt.dialects import arith, llvm, vector
from pyopt.dialects.vector import dims_of
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, build_folded, pattern
from pyopt.transforms.vector.unrolling import positions, row_type


@pattern
def lower_scalar_broadcast(op: vector.Broadcast, b: Builder, lowering: Lowering) -> Rewrite:
    if vector.is_vector(op.source):
        return NoMatch("it must first be unrolled into broadcasts of scalars")
    rank = op.vector.rank
    result = b(llvm.Poison(result_type=lowering.convert(op.vector.type)))
    blank = b(llvm.Poison(result_type=lowering.convert(row_type(op.vector, rank - 1)))) if rank > 1 else result
    row = b(llvm.InsertElement(blank, lowering.value(op.source), llvm.constant(b, 0, ir.i32)))
    if rank == 0:
        return [row]
    row = build_folded(b, llvm.ShuffleVector(row, row if rank > 1 else blank, [0] * row.shape[0]))
    if rank == 1:
        return [row]
    for position in positions(dims_of(op.vector)[:-1]):
        result = llvm.insert_value(b, result, row, *position)
    return [result]


@pattern
def lower_from_elements(op: vector.FromElements, b: Builder, lowering: Lowering) -> Rewrite:
    require_row(op.dest)
    row = b(llvm.Poison(result_type=lowering.convert(op.dest.type)))
    for lane, element in enumerate(lowering.values(op.elements)):
        row = b(llvm.InsertElement(row, element, llvm.constant(b, lane, lowering.index_type)))
    return [row]


@pattern
def lower_vscale(op: vector.VScale, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.VScale(result_type=lowering.index_type))]


@pattern
def lower_scalable_step(op: vector.Step, b: Builder, lowering: Lowering) -> Rewrite:
    if not vector.is_scalable(op.result.type):
        return NoMatch("it must first become a constant")
    return [b(llvm.StepVector(result_type=lowering.convert(op.result.type)))]


@pattern
def lower_scalable_mask(
    op: vector.CreateMask, b: Builder, lowering: Lowering, *, force_32bit_indices: bool = False
) -> Rewrite:
    require_row(op.result)
    if not vector.is_scalable(op.result.type):
        return NoMatch("it must first become a comparison with a constant")
    index_type = ir.i32 if force_32bit_indices else ir.i64
    lanes = b(llvm.StepVector(result_type=op.result.type.with_element(index_type)))
    if index_type is lowering.index_type:
        bound = lowering.value(op.sizes[0])
    else:
        bound = b(arith.IndexCast(op.sizes[0], result_type=index_type))
    return [b(arith.CmpI(arith.IntPredicate.SLT, lanes, vector.broadcast(b, bound, lanes.type)))]
