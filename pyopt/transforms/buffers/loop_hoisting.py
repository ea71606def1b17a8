"""Allocates once, before a loop, what each iteration would allocate for itself."""

from __future__ import annotations

from pyopt.analysis.buffer_flow import BufferFlow
from pyopt.dialects import memref
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import Builder, Operation
from pyopt.rewrite import NoMatch, current_journal
from pyopt.transforms.buffers.lifetimes import kept_by, leaving, may_free, move_allocation, nesting_depths


def hoist_buffers_from_loops(root: Operation) -> None:
    allocations = root.find(memref.Allocation)
    if not any(_is_sequential_loop(op.parent) for op in allocations):
        return
    frees = {op: free for op in allocations if (free := _free_beside(op))}
    paired = set(frees.values())
    shared = BufferFlow().reaching(root, lambda op: () if op in paired else (*may_free(op), *kept_by(op)))
    carried, depths, journal = leaving(root, _is_sequential_loop), nesting_depths(root), current_journal()
    around: list[Operation] = []  # The ops around the one in hand, by the depth of their blocks.
    nest_starts: list[int] = []  # For each of them, the depth at which the loops around its body begin.
    for op in root.walk():
        depth = depths[op.block] if op not in paired else 0
        if op.regions:
            around[depth:] = [op]
            nest_starts[depth:] = [nest_starts[depth - 1] if depth and _is_sequential_loop(op) else depth + 1]
        if not isinstance(op, memref.Allocation) or not depth or nest_starts[depth - 1] == depth:
            continue
        target = max([nest_starts[depth - 1], *(depths.get(value.block, 0) for value in op.operands)])
        if target == depth:
            refusal = NoMatch("its size is computed in the loop")
        elif op.memref in carried:
            refusal = NoMatch("the buffer outlives its iteration")
        elif op.memref in shared:
            refusal = NoMatch("the buffer may be freed or kept elsewhere")
        else:
            refusal = None
            _move_around(op, frees.get(op), around[target])
        journal.record("hoist_from_loop", op, refusal)


def _is_sequential_loop(op: Operation | None) -> bool:
    return isinstance(op, Loop) and isinstance(op, RegionBranch)


def _free_beside(op: memref.Allocation) -> memref.Dealloc | None:
    return next((user for user in op.memref.users if isinstance(user, memref.Dealloc) and user.block is op.block), None)


def _move_around(op: memref.Allocation, free: Operation | None, loop: Operation) -> None:
    move_allocation(op, loop)
    if free:
        b = Builder.before(loop)
        b.move_after(loop)
        b.insert(free)
