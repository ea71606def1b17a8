"""`scf.if`: branches that are known, empty, or the same as those of a neighbour."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import arith, scf
from pyopt.folding.elementwise import is_integer
from pyopt.ir import Block, Builder, Operation, Region, Value, constant_int, i1
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.generic.regions import drop_else_if_empty, is_empty, keep_operands


def _yielded(region: Region) -> Sequence[Value]:
    return region.entry.terminator.operands if region.blocks else ()


def _negated(condition: Value) -> Value | None:
    flip = condition.defined_by(arith.XOrI)
    return flip.lhs if flip and is_integer(flip.rhs, 1) else None


def _users_within(value: Value, region: Region) -> list[Operation]:
    """The region is searched, and not the users: one condition may guard thousands of small ops."""
    inside = (each for block in region.blocks for op in block for each in op.walk())
    return [] if value.has_one_use else [op for op in inside if op in value.users]


@pattern
def invert_negated_condition(op: scf.If, b: Builder) -> Rewrite:
    if not op.else_region.blocks or not (condition := _negated(op.condition)):
        return NoMatch("has no negated condition with two branches")
    op.condition = condition
    b.set_regions(op, op.regions[::-1])
    return IN_PLACE


@pattern
def merge_with_previous_if(op: scf.If, b: Builder) -> Rewrite:
    first = op.previous
    if not isinstance(first, scf.If) or not _matching_regions(first, op):
        return NoMatch("does not follow an scf.if on the same condition")
    results, yields = list(first.results), [list(_yielded(region)) for region in first.regions]
    while isinstance(second := first.next, scf.If) and (regions := _matching_regions(first, second)):
        for target, source, yielded in zip(first.regions, regions, yields, strict=True):
            _absorb(b, target, source, yielded)
        added = [Value(result.type, first, len(results) + result.index) for result in second.results]
        results += added
        b.modified(first)
        b.replace(second, added)
    b.set_results(first, results)
    for region, yielded in zip(first.regions, yields, strict=True):
        if region.blocks:
            b.set_operands(region.entry.terminator, yielded)
    return IN_PLACE


def _matching_regions(first: scf.If, second: scf.If) -> Sequence[Region]:
    """Those of the second op, in the order of the first op's that run under the same condition."""
    if first.condition is second.condition:
        return second.regions
    are_opposite = _negated(second.condition) is first.condition or _negated(first.condition) is second.condition
    return second.regions[::-1] if are_opposite else ()


def _absorb(b: Builder, target: Region, source: Region, yielded: list[Value]) -> None:
    """`yielded` stands in for the operands of the target's terminator, which would be copied whole at each step."""
    if not source.blocks:
        return
    inside = [each for op in source.entry for each in op.walk()]
    users: dict[Value, dict[Operation, None]] = {}
    for op in inside:
        for value in op.operands:
            if value.op is target.parent:
                users.setdefault(value, {})[op] = None
    for result in sorted(users, key=lambda result: result.index):
        b.replace_uses(result, yielded[result.index], users[result])
    if not target.blocks:
        target.append(Block()).insert(scf.Yield())
    with b.at(target.entry, target.entry.terminator):
        yielded += b.inline_body(source.entry, ())
    b.erase_blocks(source, [source.entry])


@pattern
def merge_nested_ifs(op: scf.If, b: Builder) -> Rewrite:
    body = op.then_region.entry
    inner = body.first
    if not isinstance(inner, scf.If) or inner.next is not body.last:
        return NoMatch("its then branch is not a single scf.if")
    if any(each.else_region.blocks and not is_empty(each.else_region) for each in (op, inner)):
        return NoMatch("an else branch does something")
    then, otherwise = list(_yielded(op.then_region)), _yielded(op.else_region)
    if any(
        x.op is inner and _yielded(inner.else_region)[x.index] is not y for x, y in zip(then, otherwise, strict=True)
    ):
        return NoMatch("the else branches yield different values")
    both = b(arith.AndI(op.condition, inner.condition))
    for result, value, other in zip(op.results, then, otherwise, strict=True):
        if value.op is not inner:
            b.replace_uses(result, b(arith.Select(op.condition, value, other)))
    with b.at(body, inner):
        b.replace(inner, b.inline_body(inner.then_region.entry, ()))
    op.condition = both
    return IN_PLACE


@pattern
def propagate_condition(op: scf.If, b: Builder) -> Rewrite:
    """Inside each branch, the condition is known."""
    found = [] if op.condition.constant else [_users_within(op.condition, region) for region in op.regions]
    if not any(found):
        return NoMatch("no branch uses the condition")
    for users, truth in zip(found, (1, 0), strict=True):
        if users:
            b.replace_uses(op.condition, arith.constant(b, truth, i1), users)
    return IN_PLACE


@pattern
def select_outer_values(op: scf.If, b: Builder) -> Rewrite:
    pairs = list(zip(_yielded(op.then_region), _yielded(op.else_region), strict=True))
    if all(kept := [any(value.block and value.block.parent is op for value in pair) for pair in pairs]):
        return NoMatch("each result is computed in a branch")
    for result, (then, otherwise), is_kept in zip(op.results, pairs, kept, strict=True):
        if not is_kept:
            b.replace_uses(result, then if then is otherwise else b(arith.Select(op.condition, then, otherwise)))
    return _keep(b, op, kept)


@pattern
def drop_empty_else(op: scf.If, b: Builder) -> Rewrite:
    return drop_else_if_empty(b, op, op.else_region)


@pattern
def take_known_branch(op: scf.If, b: Builder) -> Rewrite:
    if (truth := constant_int(op.condition)) is None:
        return NoMatch("its condition is not a constant")
    taken = op.then_region if truth else op.else_region
    return b.inline_body(taken.entry, ()) if taken.blocks else []


@pattern
def take_known_case(op: scf.IndexSwitch, b: Builder) -> Rewrite:
    if (case := constant_int(op.arg)) is None:
        return NoMatch("its argument is not a constant")
    return b.inline_body(dict(zip(op.cases, op.case_regions, strict=True)).get(case, op.default_region).entry, ())


@pattern
def drop_unused_results(op: scf.If | scf.IndexSwitch | scf.ExecuteRegion, b: Builder) -> Rewrite:
    """A result that every way out gives one outer value, or the same as another result, becomes unused first."""
    seen: dict[tuple[Value, ...], Value] = {}
    for result, yielded in zip(op.results, zip(*(end.operands for end in _exits(op)), strict=True), strict=False):
        is_outer = len(set(yielded)) == 1 and not op.encloses(yielded[0])
        if (same := yielded[0] if is_outer else seen.setdefault(yielded, result)) is not result:
            b.replace_uses(result, same)
    if all(kept := [bool(result.users) for result in op.results]):
        return NoMatch("every result is used")
    return _keep(b, op, kept)


def _exits(op: Operation) -> list[scf.Yield]:
    return [block.last for region in op.regions for block in region.blocks if isinstance(block.last, scf.Yield)]


def _keep(b: Builder, op: Operation, kept: Sequence[bool]) -> Rewrite:
    for end in _exits(op):
        keep_operands(b, end, kept)
    b.keep_results(op, kept)
    return IN_PLACE
