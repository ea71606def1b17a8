"""`scf.execute_region` dissolves into the region around it."""

from __future__ import annotations

from pyopt.dialects import cf, scf
from pyopt.interfaces.regions import may_hold_branches
from pyopt.ir import Builder
from pyopt.rewrite import NoMatch, Rewrite, pattern
from pyopt.transforms.generic.regions import splice_region


@pattern
def inline_region(op: scf.ExecuteRegion, b: Builder) -> Rewrite:
    if op.no_inline:
        return NoMatch("it is marked no_inline")
    if len(op.body.blocks) == 1:
        return b.inline_body(op.body.entry, ())
    if not may_hold_branches(op.parent):
        return NoMatch("the op around it cannot hold several blocks")
    b.insert(cf.Branch(op.body.entry))
    return splice_region(b, op, op.body, cf.Branch)
