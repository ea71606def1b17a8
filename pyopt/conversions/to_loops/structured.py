"""Structured ops on buffers, spelled out as loops that load, compute and store."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from pyopt import ir
from pyopt.dialects import affine, arith, linalg, memref, scf, tensor
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineDim, AffineMap, Block, Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_greedily
from pyopt.shapes.mixed import Mixed, dynamic_part
from pyopt.support.diagnostics import require
from pyopt.transforms.canonical.catalog import canonical_patterns_of

LoopKind = Literal["scf", "affine", "parallel"]


def convert_linalg_to_loops(root: Operation, kind: LoopKind = "scf") -> None:
    cleanup = canonical_patterns_of(memref.Dim, tensor.Dim, affine.Apply, affine.For)
    rewrite_greedily(root, [structured_to_loops.with_options(kind=kind), *cleanup])


@pattern
def structured_to_loops(op: linalg.Structured, b: Builder, *, kind: LoopKind) -> Rewrite:
    if not is_on_buffers(op):
        return NoMatch("works on tensors; bufferize it first")
    build_loops(b, op, kind)
    return []


def build_loops(b: Builder, op: linalg.Structured, kind: LoopKind = "scf") -> list[Operation]:
    """Build loops that do what the op does, and return them, outermost first. The caller erases the op."""
    require(is_on_buffers(op), "expected linalg op with buffer semantics")
    sizes = _loop_sizes(b, op)
    if kind == "affine" and not all(map(affine.is_valid_dim, dynamic_part(sizes))):
        kind = "scf"  # No affine loop can have such a bound.
    loops = _affine_nest(b, sizes) if kind == "affine" else _scf_nest(b, op, sizes, is_parallel=kind == "parallel")
    counters = [counter for loop in loops for counter in loop.regions[0].entry.arguments]
    if loops:
        body = loops[-1].regions[0].entry
        b = Builder(body, body.terminator, b.loc, b.listener)
    _compute_element(b, op, counters, is_affine=kind == "affine")
    return loops


def is_on_buffers(op: linalg.Structured) -> bool:
    return not any(isinstance(value.type, ir.AnyTensorType) for value in op.operands)


def _loop_sizes(b: Builder, op: linalg.Structured) -> list[Mixed]:
    bounds = [first for first, *_ in op.loop_bounds()]
    in_operand_order = sorted(set(bounds), key=lambda bound: (op.operands.index(bound[0]), bound[1]))
    sizes = {bound: memref.size(b, *bound) for bound in in_operand_order}
    return [sizes[bound] for bound in bounds]


def _scf_nest(b: Builder, op: linalg.Structured, sizes: Sequence[Mixed], *, is_parallel: bool) -> list[Operation]:
    """With `is_parallel`, each run of parallel loops becomes one `scf.parallel`."""
    ranges = [[arith.as_value(b, each) for each in (0, size, 1)] for size in sizes]
    joins = [is_parallel and iterator is linalg.IteratorType.PARALLEL for iterator in op.iterators]
    loops: list[Operation] = []
    for is_joined, run in groupby(zip(joins, ranges, strict=True), key=lambda pair: pair[0]):
        bounds = [each for _, each in run]
        if is_joined:
            starts, stops, steps = zip(*bounds, strict=True)
            loops.append(_with_body(b, scf.Parallel(starts, stops, steps), len(bounds), scf.Reduce.create()))
        else:
            loops += [_with_body(b, scf.For(start, stop, step), 1, scf.Yield()) for start, stop, step in bounds]
    return _nest(b, loops)


def _affine_nest(b: Builder, sizes: Sequence[Mixed]) -> list[Operation]:
    loops = []
    for size in sizes:
        known = constant_int(size)
        stop = Formula.of_mixed([AffineDim(0)], [size if known is None else known], []).composed()
        loops.append(_with_body(b, affine.For(AffineMap.of(0, [0]), [], stop.map, stop.operands, 1), 1, affine.Yield()))
    return _nest(b, loops)


def _with_body(b: Builder, loop: Operation, rank: int, terminator: Operation) -> Operation:
    with b.at(loop.regions[0].append(Block([ir.index] * rank, b.loc))):
        b.insert(terminator)
    return loop


def _nest(b: Builder, loops: list[Operation]) -> list[Operation]:
    with b.at(b.block, b.anchor):
        for loop in loops:
            b.move_before(b.insert(loop).regions[0].entry.terminator)
    return loops


def _compute_element(b: Builder, op: linalg.Structured, counters: Sequence[Value], *, is_affine: bool) -> None:
    mapping: ir.ValueMap = {}
    for argument, operand, map in zip(op.scalar_body.arguments, op.operands, op.maps, strict=True):
        if not linalg.is_indexed(operand):
            mapping[argument] = operand
        elif argument.users:
            indices = _indices(b, map, counters)
            identity = AffineMap.identity(len(indices))
            mapping[argument] = b(
                affine.Load(operand, identity, indices) if is_affine else memref.Load(operand, indices)
            )
    *payload, end = op.scalar_body
    for each in payload:
        if isinstance(each, linalg.Index):
            mapping[each.result] = counters[each.dim]
        else:
            b.clone(each, mapping)
    for yielded, position in zip(end.operands, op.destination_positions, strict=True):
        value, buffer = mapping.get(yielded, yielded), op.operands[position]
        indices = _indices(b, op.maps[position], counters)
        identity = AffineMap.identity(len(indices))
        if is_affine:
            b.insert(affine.Store(value=value, memref=buffer, map=identity, indices=indices))
        else:
            b.insert(memref.Store(value, buffer, indices))


def _indices(b: Builder, map: AffineMap, counters: Sequence[Value]) -> list[Value]:
    indices = []
    for expr in map.results:
        if isinstance(expr, AffineDim):
            indices.append(counters[expr.position])
        else:
            formula = Formula([expr], counters).canonical()
            indices.append(b(affine.Apply(formula.map, formula.operands)))
    return indices
