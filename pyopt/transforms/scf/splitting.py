"""What peeling and unrolling share, for `scf.for` and `affine.for` alike."""

from __future__ import annotations

from typing import TypeVar

from pyopt.dialects import affine, arith, scf
from pyopt.interfaces.loops import CountedLoop, slots_of
from pyopt.ir import AffineMap, Builder, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_COPIED_OPS

LoopT = TypeVar("LoopT", bound=CountedLoop)


def objection_to_copies(op: Operation, copies: int) -> NoMatch | None:
    if (added := len(op.walk()) * copies) > MAX_COPIED_OPS:
        return NoMatch("it would add {:,} ops, which is more than the limit of {:,}", added, MAX_COPIED_OPS)
    return None


def continue_in_copy(b: Builder, loop: LoopT) -> LoopT:
    """Put a copy behind the loop, which starts from its results. The caller shares the iterations between them."""
    assert loop.block
    with b.at(loop.block, loop.next):
        rest = b.clone(loop)
    for result, slot in zip(loop.results, slots_of(rest), strict=True):
        b.replace_uses(result, slot.result)
        slot.set_initial(b, result)
    return rest


def inline_if_run_once(b: Builder, loop: CountedLoop) -> bool:
    """Returns whether the loop is gone."""
    if loop.trip_count != 1:
        return False
    b = Builder.before(loop, b.listener)
    b.replace(loop, b.inline_body(loop.body.entry, [first_index(b, loop), *loop.initial]))
    return True


def first_index(b: Builder, loop: CountedLoop) -> Value:
    """Nothing is built for a counter that is not used."""
    if isinstance(loop, scf.For):
        return loop.lower_bound
    assert isinstance(loop, affine.For)
    map, operands = loop.lower_bound_map, loop.lower_bound_operands
    if not loop.index.users:
        return loop.index
    if map.constants:
        return arith.constant(b, max(map.constants))
    if map is AffineMap.identity(1):
        return operands[0]
    return b((affine.Apply if len(map.results) == 1 else affine.Max)(map, operands))
