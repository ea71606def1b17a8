"""Branches whose outcome is known, and blocks that only pass control on."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import cf
from pyopt.ir import Block, Builder, Value, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern

_Edge = tuple[Block, Sequence[Value]]


def _jump(b: Builder, edge: _Edge) -> Rewrite:
    b.insert(cf.Branch(*edge))
    return []


def _edges(op: cf.Branch | cf.CondBranch | cf.Switch) -> list[_Edge]:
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
    cases, bits = op.case_values.bits() if op.case_values else [], flag % (1 << op.flag.type.width)
    return _jump(b, _edges(op)[cases.index(bits) + 1 if bits in cases else 0])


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
    return _jump(b, edges[0]) if len(set(edges := _edges(op))) == 1 else NoMatch("its edges differ")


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
