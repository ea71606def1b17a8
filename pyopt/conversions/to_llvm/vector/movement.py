"""The ops that move elements and rows. A vector of several dimensions is an array of rows."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm, vector
from pyopt.ir import Builder, Value
from pyopt.rewrite import Rewrite, pattern
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.support.diagnostics import require


def require_row(value: Value) -> None:
    require(value.rank <= 1, "it must first be unrolled into rows")


def _split(op: vector.Extract | vector.Insert, whole: Value, part: Value) -> tuple[Sequence[int], Mixed | None]:
    """The position of the row, and the lane within it if the part is a scalar."""
    position = op.position or ([] if whole.rank else [0])
    outer, lane = (position, None) if vector.is_vector(part) else (position[:-1], position[-1])
    require(len(outer) + max(part.rank, 1) == max(whole.rank, 1), "it takes a scalar for a vector of one element")
    require(not dynamic_part(outer), "LLVM cannot index the rows of a vector by a variable")
    return static_part(outer), lane


def _lane(b: Builder, lowering: Lowering, lane: Mixed) -> Value:
    return llvm.constant(b, lane) if isinstance(lane, int) else lowering.value(lane)


@pattern
def lower_extract(op: vector.Extract, b: Builder, lowering: Lowering) -> Rewrite:
    (outer, lane), part = _split(op, op.source, op.result), lowering.value(op.source)
    if outer:
        part = llvm.extract_value(b, part, *outer)
    return [part if lane is None else b(llvm.ExtractElement(part, _lane(b, lowering, lane)))]


@pattern
def lower_insert(op: vector.Insert, b: Builder, lowering: Lowering) -> Rewrite:
    outer, lane = _split(op, op.dest, op.value_to_store)
    part, whole = lowering.value(op.value_to_store), lowering.value(op.dest)
    if lane is not None:
        row = llvm.extract_value(b, whole, *outer) if outer else whole
        part = b(llvm.InsertElement(row, part, _lane(b, lowering, lane)))
    return [llvm.insert_value(b, whole, part, *outer) if outer else part]


@pattern
def lower_shuffle(op: vector.Shuffle, b: Builder, lowering: Lowering) -> Rewrite:
    first, second = lowering.values(op.operands)
    if op.v1.rank <= 1 and first.type is second.type:
        return [b(llvm.ShuffleVector(first, second, op.mask))]
    result, count = b(llvm.Poison(result_type=lowering.convert(op.vector.type))), op.v1.shape[0]
    for place, index in enumerate(op.mask):
        if index == vector.POISON_INDEX:
            continue
        source, origin = (first, index) if index < count else (second, index - count)
        if op.vector.rank > 1:
            result = llvm.insert_value(b, result, llvm.extract_value(b, source, origin), place)
        else:
            element = b(llvm.ExtractElement(source, lowering.index(b, origin)))
            result = b(llvm.InsertElement(result, element, lowering.index(b, place)))
    return [result]


@pattern
def lower_interleave(op: vector.Interleave, b: Builder, lowering: Lowering) -> Rewrite:
    require_row(op.result)
    lhs, rhs = lowering.values(op.operands)
    if vector.is_scalable(lhs.type):
        return [b(llvm.Interleave2(lhs, rhs, result_type=lowering.convert(op.result.type)))]
    return [b(llvm.ShuffleVector(lhs, rhs, vector.interleaving(lhs.shape[0])))]


@pattern
def lower_deinterleave(op: vector.Deinterleave, b: Builder, lowering: Lowering) -> Rewrite:
    require_row(op.source)
    source = lowering.value(op.source)
    if vector.is_scalable(source.type):
        pair = b(llvm.Deinterleave2(source, result_type=lowering.returned_types(op.result_types)[0]))
        return [llvm.extract_value(b, pair, half) for half in range(2)]
    unused = b(llvm.Poison(result_type=source.type))
    return [b(llvm.ShuffleVector(source, unused, range(half, source.shape[0], 2))) for half in range(2)]


@pattern
def lower_scalable_extract(op: vector.ScalableExtract, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.VectorExtract(lowering.value(op.source), op.pos, result_type=lowering.convert(op.result.type)))]


@pattern
def lower_scalable_insert(op: vector.ScalableInsert, b: Builder, lowering: Lowering) -> Rewrite:
    return [b(llvm.VectorInsert(lowering.value(op.dest), lowering.value(op.value_to_store), op.pos))]


@pattern
def lower_bitcast(op: vector.Bitcast, b: Builder, lowering: Lowering) -> Rewrite:
    require_row(op.result)
    return [b(llvm.Bitcast(lowering.value(op.source), result_type=lowering.convert(op.result.type)))]


@pattern
def lower_to_elements(op: vector.ToElements, b: Builder, lowering: Lowering) -> Rewrite:
    """The row itself stands in for the elements that nothing uses."""
    require_row(op.source)
    row = lowering.value(op.source)
    return [
        b(llvm.ExtractElement(row, llvm.constant(b, each.index, lowering.index_type))) if each.users else row
        for each in op.results
    ]
