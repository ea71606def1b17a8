"""The affine dialect, spelled out in arith, scf, memref and vector."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import reduce
from typing import Final

from pyopt.conversions import affine_indices
from pyopt.dialects import affine, arith, memref, scf, vector
from pyopt.dialects.affine import Formula
from pyopt.dialects.arith.identities import IDENTITIES
from pyopt.ir import (
    AffineMap,
    Block,
    Builder,
    IntegerType,
    Operation,
    Region,
    Value,
    i1,
    is_signless,
)
from pyopt.rewrite import NoMatch, Rewrite, convert, pattern, patterns_in
from pyopt.shapes.buffers import AtomicRMWKind

_COMBINERS: Final[dict[AtomicRMWKind, type[Operation]]] = {
    AtomicRMWKind.ADDF: arith.AddF,
    AtomicRMWKind.ADDI: arith.AddI,
    AtomicRMWKind.MULF: arith.MulF,
    AtomicRMWKind.MULI: arith.MulI,
    AtomicRMWKind.ANDI: arith.AndI,
    AtomicRMWKind.ORI: arith.OrI,
    AtomicRMWKind.XORI: arith.XOrI,
    AtomicRMWKind.MAXU: arith.MaxUI,
    AtomicRMWKind.MINU: arith.MinUI,
    AtomicRMWKind.MAXS: arith.MaxSI,
    AtomicRMWKind.MINS: arith.MinSI,
    AtomicRMWKind.MAXIMUMF: arith.MaximumF,
    AtomicRMWKind.MINIMUMF: arith.MinimumF,
    AtomicRMWKind.MAXNUMF: arith.MaxNumF,
    AtomicRMWKind.MINNUMF: arith.MinNumF,
}


def lower_affine(root: Operation) -> None:
    """An op that cannot be lowered is an error. A terminator goes with the op that it ends."""
    patterns = patterns_in(sys.modules[__name__], affine_indices)
    convert(root, patterns, lambda op: op.dialect == "affine" and not isinstance(op, affine.Yield), fold=False)


def _results(b: Builder, map: AffineMap, operands: Sequence[Value]) -> list[Value]:
    return affine.expand(b, Formula.of(map, operands))


def _extreme(b: Builder, kind: type[arith.MinSI | arith.MaxSI], values: Sequence[Value]) -> Value:
    return reduce(lambda x, y: b(kind(x, y)), values)


def _with_scf_yield(b: Builder, region: Region) -> Region:
    for block in region.blocks:
        with b.at(block):
            end = block.terminator
            b.insert(scf.Yield(end.operands))
        b.erase(end)
    return region.take()


@pattern
def evaluate_map(op: affine.MapEvaluation, b: Builder) -> Rewrite:
    return [_extreme(b, arith.MaxSI if isinstance(op, affine.Max) else arith.MinSI, _results(b, op.map, op.operands))]


@pattern
def access_memory(op: affine.Subscripted, b: Builder) -> Rewrite:
    indices = _results(b, op.map, op.indices)
    match op:
        case affine.Load():
            return [b(memref.Load(op.memref, indices))]
        case affine.VectorLoad():
            return [b(vector.Load(op.memref, indices, result_type=op.result.type))]
        case affine.Store():
            b.insert(memref.Store(op.value, op.memref, indices))
        case affine.VectorStore():
            b.insert(vector.Store(op.value, op.memref, indices))
        case affine.Prefetch():
            b.insert(memref.Prefetch(op.memref, indices, op.is_write, op.locality_hint, op.is_data_cache))
    return []


@pattern
def transfer_memory(op: affine.Dma, b: Builder) -> Rewrite:
    *ends, tag = ([place.memref, *_results(b, place.map, place.indices)] for place in op.places)
    count, *stride = op.counts
    if isinstance(op, affine.DmaWait):
        b.insert(memref.DmaWait(tag[0], tag[1:], count))
    else:
        b.insert(memref.DmaStart([*ends[0], *ends[1], count, *tag, *stride]))
    return []


@pattern
def count(op: affine.For, b: Builder) -> Rewrite:
    start = _extreme(b, arith.MaxSI, _results(b, op.lower_bound_map, op.lower_bound_operands))
    stop = _extreme(b, arith.MinSI, _results(b, op.upper_bound_map, op.upper_bound_operands))
    operands = [start, stop, arith.constant(b, op.step), *op.inits]
    return b.insert(scf.For.create(operands, op.result_types, regions=[_with_scf_yield(b, op.body)])).results


@pattern
def branch(op: affine.If, b: Builder) -> Rewrite:
    zero, split, holds = arith.constant(b, 0), op.condition.dim_count, None
    for expr, is_equality in op.condition.constraints:
        (value,) = affine.expand(b, Formula([expr], op.operands[:split], op.operands[split:]))
        test = b(arith.CmpI(arith.IntPredicate.EQ if is_equality else arith.IntPredicate.SGE, value, zero))
        holds = b(arith.AndI(holds, test)) if holds else test
    regions = [_with_scf_yield(b, region) for region in op.regions]
    return b.insert(scf.If.create([holds or arith.constant(b, 1, i1)], op.result_types, regions=regions)).results


@pattern
def count_in_parallel(op: affine.Parallel, b: Builder) -> Rewrite:
    if unknown := [kind for kind in op.reductions if kind not in _COMBINERS]:
        return NoMatch("'{}' is not a reduction", unknown[0].name.lower())
    for type in op.result_types:
        if isinstance(type, IntegerType) and not is_signless(type):
            return NoMatch("arith cannot reduce '{}', which is not signless", type)
    if not op.steps:
        return b.inline_body(op.body.entry, ())
    (lower, *lower_inputs), (upper, *upper_inputs) = op.bounds
    starts, stops = [], []
    for first, last in zip(lower, upper, strict=True):
        starts.append(_extreme(b, arith.MaxSI, affine.expand(b, Formula(first, *lower_inputs))))
        stops.append(_extreme(b, arith.MinSI, affine.expand(b, Formula(last, *upper_inputs))))
    steps = [arith.constant(b, step) for step in op.steps]
    end, initial, combiners = op.body.entry.terminator, [], []
    for kind, type in zip(op.reductions, op.result_types, strict=True):
        combine = _COMBINERS[kind]
        initial.append(arith.constant(b, IDENTITIES[combine](type.width), type))
        block = Block([type, type], op.loc)
        combiners.append(Region(block))
        with b.at(block):
            b.insert(scf.ReduceReturn(b(combine(*block.arguments))))
    with b.at(op.body.entry):
        b.insert(scf.Reduce.create(end.operands, regions=combiners))
    b.erase(end)
    loop = scf.Parallel(starts, stops, steps, initial)
    loop.body.adopt(op.body)
    return b.insert(loop).results
