"""Turns the affine loops whose iterations are independent into `affine.parallel`."""

from __future__ import annotations

from functools import partial
from itertools import takewhile

from pyopt import ir
from pyopt.analysis.dependences import Memory, carried_by
from pyopt.dialects import affine
from pyopt.interfaces.loops import slots_of
from pyopt.ir import Builder, Operation
from pyopt.opdef import AffineScope
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.loops import loops_among
from pyopt.transforms.affine.reductions import is_scalar, reduction_of
from pyopt.transforms.verdicts import decide, report, shallow_ops


def parallelize_loops(memory: Memory, root: Operation, *, max_nested: int, reductions: bool) -> None:
    """All are judged first, since the analysis knows more of an `affine.for`."""
    loops = loops_among(shallow_ops(root))
    refusals = [decide(partial(objection_to_parallel, memory, loop, reductions=reductions)) for loop in loops]
    for loop, refusal in zip(loops, refusals, strict=True):
        if not refusal and ir.index in loop.result_types:
            refusal = NoMatch("an affine.parallel cannot reduce an index")
        if not refusal and _parallel_depth(loop) >= max_nested:
            refusal = NoMatch("{} parallel loops are around it already", max_nested)
        if not refusal:
            _parallelize(loop)
        report("parallelize", loop, refusal)


def objection_to_parallel(memory: Memory, loop: affine.For, *, reductions: bool) -> NoMatch | None:
    if loop.results and not reductions:
        return NoMatch("it carries values, and reductions were not asked for")
    for slot in slots_of(loop):
        reduction = reduction_of(slot)
        if not reduction or not is_scalar(slot.result):
            return NoMatch("it carries a value that is no reduction of numbers")
    dependence = carried_by(memory, loop)
    return NoMatch("{}", dependence) if dependence else None


def _parallel_depth(loop: affine.For) -> int:
    around = takewhile(lambda op: not op.has(AffineScope), loop.ancestors())
    return sum(isinstance(op, affine.Parallel) for op in around)


def _parallelize(loop: affine.For) -> None:
    b, body = Builder.before(loop), loop.body.entry
    reductions = [reduction for slot in slots_of(loop) if (reduction := reduction_of(slot))]
    carried, initial = loop.carried, loop.initial
    parallel = affine.Parallel(
        lower_bounds_map=loop.lower_bound_map,
        lower_bounds_groups=[len(loop.lower_bound_map.results)],
        upper_bounds_map=loop.upper_bound_map,
        upper_bounds_groups=[len(loop.upper_bound_map.results)],
        steps=[loop.step],
        map_operands=[*loop.lower_bound_operands, *loop.upper_bound_operands],
        reductions=[reduction.atomic_kind for reduction in reductions],
        result_types=loop.result_types,
    )
    parallel.body.adopt(loop.body)
    b.insert(parallel)
    b.set_operands(body.terminator, [reduction.term for reduction in reductions])
    b.keep_arguments(body, [argument not in carried for argument in body.arguments])
    for reduction, start, total in zip(reductions, initial, parallel.results, strict=True):
        reduction.drop_overflow_flags()
        b.set_operands(b.insert(reduction.combiner), [start, total])
    b.replace(loop, [reduction.combiner.results[0] for reduction in reductions])
