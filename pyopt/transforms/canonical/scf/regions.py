"""`scf.execute_region` dissolves into the region around it."""

from __future__ import annotations

from pyopt.dialects import cf, func, scf
from pyopt.ir import Block, Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern


@pattern
def inline_region(op: scf.ExecuteRegion, b: Builder) -> Rewrite:
    if op.no_inline:
        return NoMatch("it is marked no_inline")
    if len(op.body.blocks) == 1:
        return b.inline_body(op.body.entry, ())
    if not isinstance(op.parent, func.Func | scf.ExecuteRegion):
        return NoMatch("the op around it cannot hold several blocks")
    head, tail, blocks = b.block, Block(op.result_types, op.loc), op.body.take().blocks
    while op.next:
        tail.insert(op.next)
    b.insert(cf.Branch(blocks[0]))
    for end in (block.terminator for block in blocks):
        if isinstance(end, scf.Yield) and end.block:
            with b.at(end.block):
                b.insert(cf.Branch(tail, end.operands))
            b.erase(end)
    assert head.region
    split = head.region.blocks.index(head) + 1
    head.region.set_blocks([*head.region.blocks[:split], *blocks, tail, *head.region.blocks[split:]])
    return tail.arguments
