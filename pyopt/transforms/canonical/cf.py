"""Branches whose outcome is known, and blocks that only pass control on."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from pyopt.dialects import arith, cf, ub
from pyopt.ir import Block, Builder, Value, constant_int, i1
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern

_Edge = tuple[Block, Sequence[Value]]


def _jump(b: Builder, edge: _Edge) -> Rewrite:
    b.insert(cf.Branch(*edge))
    return []


def _edges(op: cf.Branch | cf.CondBranch | cf.Switch) -> list[_Edge]:
    if isinstance(op, cf.Switch):  # It would share out its operands again for each edge.
        return list(zip(op.successors, map(tuple, op.forwarded_to_each), strict=True))
    return [(block, tuple(op.forwarded(k))) for k, block in enumerate(op.successors)]


@pattern
def drop_true_assertion(op: cf.Assert, b: Builder) -> Rewrite:
    return [] if constant_int(op.arg) else NoMatch("its condition is not known to hold")


@pattern
def take_known_edge(op: cf.CondBranch, b: Builder) -> Rewrite:
    if (truth := constant_int(op.condition)) is None:
        return NoMatch("its condition is not a constant")
    return _jump(b, _edges(op)[0 if truth else 1])


@pattern
def take_known_case(op: cf.Switch, b: Builder) -> Rewrite:
    if (flag := constant_int(op.flag)) is None:
        return NoMatch("its flag is not a constant")
    return _jump(b, _edge_for(op, flag % (1 << op.flag.type.width)))


def _cases(op: cf.Switch) -> list[int]:
    return list(op.case_values.bits()) if op.case_values else []


def _edge_for(op: cf.Switch, bits: int) -> _Edge:
    cases = _cases(op)
    return _edges(op)[cases.index(bits) + 1 if bits in cases else 0]


@pattern
def skip_forwarding_blocks(op: cf.Branch | cf.CondBranch | cf.Switch, b: Builder) -> Rewrite:
    edges = _edges(op)
    if (shortcuts := list(map(_shortcut, edges))) == edges:
        return NoMatch("no successor only branches on")
    b.set_successors(op, [block for block, _ in shortcuts])
    for k, (_, values) in enumerate(shortcuts):
        op.set_forwarded(k, values)
    return IN_PLACE


def _shortcut(edge: _Edge) -> _Edge:
    """Where the edge ends up. One that leads into a cycle of such blocks stays as it is."""
    (block, values), seen = edge, set()
    while isinstance(jump := block.first, cf.Branch) and all(each.users.keys() <= {jump} for each in block.arguments):
        if block in seen:
            return edge
        seen.add(block)
        block, values = jump.dest, tuple(values[x.index] if x.block is block else x for x in jump.operands)
    return block, values


@pattern
def merge_equal_edges(op: cf.CondBranch | cf.Switch, b: Builder) -> Rewrite:
    edges = _edges(op)
    return _jump(b, edges[0]) if len(set(edges)) == 1 else NoMatch("its edges differ")


@pattern
def select_forwarded_values(op: cf.CondBranch, b: Builder) -> Rewrite:
    if op.true_dest is not op.false_dest or len(op.true_dest.incoming) > 2:
        return NoMatch("it is not the only way to a single block")
    pairs = zip(op.true_dest_operands, op.false_dest_operands, strict=True)
    return _jump(b, (op.true_dest, [x if x is y else b(arith.Select(op.condition, x, y)) for x, y in pairs]))


@pattern
def propagate_branch_condition(op: cf.CondBranch, b: Builder) -> Rewrite:
    """In a block to which only one edge leads, the condition is known."""
    found = [
        [each for each in block if each in op.condition.users] if _follows_only(block, op) else []
        for block in op.successors
    ]
    if not any(found):
        return NoMatch("no successor of its own uses the condition")
    condition = op.condition
    for users, truth in zip(found, (1, 0), strict=True):
        if users:
            b.replace_uses(condition, arith.constant(b, truth, i1), users)
    return IN_PLACE


def _follows_only(block: Block, op: cf.Jump) -> bool:
    return block.has_one_predecessor and block is not op.block


@pattern
def avoid_unreachable(op: cf.CondBranch, b: Builder) -> Rewrite:
    for avoided, taken in zip(op.successors, reversed(_edges(op)), strict=True):
        if isinstance(avoided.first, ub.Unreachable):
            return _jump(b, taken)
    return NoMatch("neither successor is just a ub.unreachable")


@pattern
def drop_default_cases(op: cf.Switch, b: Builder) -> Rewrite:
    default, *edges = _edges(op)
    return _keep_cases(b, op, [edge != default for edge in edges])


@pattern
def follow_earlier_switch(op: cf.Switch, b: Builder) -> Rewrite:
    """The edge by which a switch on the same flag came here says what the flag is, or what it is not."""
    earlier = b.block.predecessors[0].last if b.block.has_one_predecessor else None
    if not isinstance(earlier, cf.Switch) or earlier.flag is not op.flag or earlier is op:
        return NoMatch("does not follow a switch on the same flag")
    if k := list(earlier.successors).index(b.block):
        return _jump(b, _edge_for(op, _cases(earlier)[k - 1]))
    excluded = set(_cases(earlier))
    return _keep_cases(b, op, [case not in excluded for case in _cases(op)])


def _keep_cases(b: Builder, op: cf.Switch, kept: Sequence[bool]) -> Rewrite:
    if all(kept):
        return NoMatch("each case is needed")
    edges = list(compress(_edges(op)[1:], kept))
    op.case_values = cf.case_values(op.flag.type, list(compress(_cases(op), kept)))
    op.case_operands = [value for _, values in edges for value in values]
    op.case_operand_segments = [len(values) for _, values in edges]
    b.set_successors(op, [op.default_destination, *(block for block, _ in edges)])
    return IN_PLACE


@pattern
def absorb_only_successors(op: cf.Branch, b: Builder) -> Rewrite:
    """Join a chain of blocks to which nothing else leads. It is joined from its head, so that each op moves once."""
    head, seen = b.block, {b.block}
    if not _only_successor(head):
        return NoMatch("other branches lead to the same block")
    while head.has_one_predecessor and _only_successor(head.predecessors[0]):
        head = head.predecessors[0]
        if head in seen:
            return NoMatch("its block is never reached")
        seen.add(head)
    absorbed = []
    while target := _only_successor(head):
        jump = head.terminator
        with b.at(head):
            b.inline(target, jump.operands)
        b.erase(jump)
        absorbed.append(target)
    assert head.region
    b.erase_blocks(head.region, absorbed)
    return IN_PLACE


def _only_successor(block: Block) -> Block | None:
    """The block that this one always goes on to, if no other does."""
    jump = block.last
    if not isinstance(jump, cf.Branch) or jump.dest is block or not jump.dest.has_one_predecessor:
        return None
    return None if any(value.block is jump.dest for value in jump.operands) else jump.dest  # Then it is never reached.
