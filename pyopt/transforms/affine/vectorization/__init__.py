"""Makes parallel affine loops work on vectors."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pyopt.analysis.dependences import Memory
from pyopt.ir import Operation
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.loops import loops_among
from pyopt.transforms.affine.vectorization.planning import Planner
from pyopt.transforms.affine.vectorization.widening import widen
from pyopt.transforms.verdicts import decide, report, shallow_ops


def vectorize_loops(
    memory: Memory, root: Operation, shape: Sequence[int], buffer_dims: Sequence[int], *, reductions: bool
) -> None:
    """Inner loops go first. `buffer_dims` may say which dimension each loop must walk along, counted from the last."""
    planner = Planner(memory, tuple(shape), buffer_dims, reductions=reductions)
    for loop in loops_among(shallow_ops(root, post_order=True)) if shape else ():
        plan = decide(partial(planner.plan, loop))
        if not isinstance(plan, NoMatch):
            widen(plan)
        report("vectorize", loop, plan if isinstance(plan, NoMatch) else None)
