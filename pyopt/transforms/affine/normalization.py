"""Makes affine loops count from zero in steps of one."""

from __future__ import annotations

from pyopt.dialects import affine
from pyopt.dialects.affine import Formula
from pyopt.ir import AffineConstant, AffineDim, AffineExpr, AffineMap, Builder, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.loops import lower_bound, promote, set_bounds, upper_bound
from pyopt.transforms.verdicts import report


def normalize_loops(root: Operation, *, promote_single: bool) -> None:
    for op in root.walk(post_order=True):
        if isinstance(op, affine.For):
            report("normalize", op, None if promote_single and promote(op) else _normalize(op))
        elif isinstance(op, affine.Parallel):
            report("normalize", op, _normalize_parallel(op))


def _normalize(loop: affine.For) -> NoMatch | None:
    start, step = lower_bound(loop), loop.step
    if start.map.constants == (0,) and step == 1:
        return NoMatch("it is normal already")
    if len(start.exprs) > 1:
        return NoMatch("it has several lower bounds")
    bounds = upper_bound(loop).joined(start)
    *stops, first = bounds.exprs
    spans = bounds._replace(exprs=[stop - first for stop in stops]).composed()
    counts = spans._replace(exprs=[span.ceildiv(step) for span in spans.exprs]).canonical()
    set_bounds(Builder.before(loop), loop, Formula([AffineConstant(0)]), counts, 1)
    body = loop.body.entry
    _restore(
        Builder(body, body.first, loop.loc), loop.index, _counter(start, start.exprs[0], loop.index, step).composed()
    )
    return None


def _counter(starts: Formula, start: AffineExpr, index: Value, step: int) -> Formula:
    return Formula([start + AffineDim(len(starts.dims)) * step], [*starts.dims, index], starts.symbols)


def _restore(b: Builder, index: Value, counter: Formula) -> None:
    users = list(index.users)
    b.replace_uses(index, b(affine.Apply(counter.map, counter.operands)), users)


def _normalize_parallel(op: affine.Parallel) -> NoMatch | None:
    count, split = len(op.steps), op.lower_bounds_map.input_count
    starts, stops = (
        Formula.of(op.lower_bounds_map, op.operands[:split]),
        Formula.of(op.upper_bounds_map, op.operands[split:]),
    )
    if len(starts.exprs) > count or len(stops.exprs) > count:
        return NoMatch("one of its loops has several bounds on one side")
    if set(op.steps) <= {1} and set(starts.exprs) <= {AffineConstant(0)}:
        return NoMatch("it is normal already")
    b = Builder(op.body.entry, op.body.entry.first, op.loc)
    for index, start, step in zip(op.induction_variables, starts.exprs, op.steps, strict=True):
        _restore(b, index, _counter(starts, start, index, step))
    both = stops.joined(starts)
    spans = [stop - start for stop, start in zip(both.exprs[:count], both.exprs[count:], strict=True)]
    both = both._replace(exprs=spans).composed()
    counts = [span.ceildiv(step) for span, step in zip(both.exprs, op.steps, strict=True)]
    op.lower_bounds_map, op.upper_bounds_map = AffineMap.of(0, [0] * count), both.map.with_results(counts)
    op.steps, op.map_operands = [1] * count, both.operands
    return None
