"""Branches whose outcome is known, and blocks that only pass control on."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import cf
from pyopt.dialects.shared.constants import constant_int
from pyopt.ir import Block, Builder, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern

_Edge = tuple[Block, Sequence[Value]]
_FEW_BLOCKS = 32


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
    op.successors = tuple(block for block, _ in shortcuts)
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
def absorb_only_successors(op: cf.Branch | cf.CondBranch | cf.Switch, b: Builder) -> Rewrite:
    """Throughout the region, join each `cf.br` with its target if nothing else leads there."""
    region = b.block.region
    assert region
    if len(region.blocks) > _FEW_BLOCKS and b.block is not region.entry:
        return NoMatch("a large region is searched once, from its entry")
    predecessors, absorbed = region.predecessors(), set()
    for block in region.blocks:
        while isinstance(jump := block.last, cf.Branch) and len(predecessors[target := jump.dest]) == 1:
            if target is block or any(value.block is target for value in jump.operands):
                break  # Such a block is never reached.
            with b.at(block):
                b.inline(target, jump.operands)
            b.erase(jump)
            absorbed.add(target)
    region.set_blocks([block for block in region.blocks if block not in absorbed])
    return IN_PLACE if absorbed else NoMatch("other branches lead to the same blocks")
