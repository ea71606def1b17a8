"""Merges the perfectly nested loops of a function, affine or scf."""

from __future__ import annotations

from pyopt.dialects import affine, scf
from pyopt.ir import Builder, Operation
from pyopt.transforms.scf.coalescing import coalesce_nest
from pyopt.transforms.verdicts import report, shallow_ops


def coalesce_loops(root: Operation) -> None:
    for op in shallow_ops(root):
        if isinstance(op, affine.For | scf.For) and op.block:
            report("coalesce", op, coalesce_nest(Builder.before(op), op))
