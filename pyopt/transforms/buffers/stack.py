"""Puts small buffers on the stack."""

from __future__ import annotations

from pyopt import ir
from pyopt.analysis.buffer_flow import BufferFlow
from pyopt.dialects import memref
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import Block, Builder, Operation, Type, Value
from pyopt.opdef import AllocationScope
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_once
from pyopt.transforms.buffers.lifetimes import has_cycle, kept_by, leaving, may_free


def promote_buffers_to_stack(root: Operation, max_bytes: int, max_rank: int) -> None:
    """A dynamic buffer counts as small if it has at most `max_rank` dimensions, and each is the rank of a buffer."""
    if not root.find(memref.Alloc):
        return
    pinned = leaving(root, lambda op: op.has(AllocationScope))
    pinned |= BufferFlow().reaching(root, lambda op: (*may_free(op), *kept_by(op)))
    options = {"pinned": pinned, "scoped": _scoped_blocks(root), "max_bytes": max_bytes, "max_rank": max_rank}
    rewrite_once(root, [allocate_on_stack.with_options(**options)])


@pattern
def allocate_on_stack(
    op: memref.Alloc, b: Builder, *, pinned: set[Value], scoped: set[Block], max_bytes: int, max_rank: int
) -> Rewrite:
    type = op.memref.type
    if type.is_static and not ((bits := _bits(type.element)) > 0 and bits * type.element_count <= 8 * max_bytes):
        return NoMatch("is not known to fit in {} bytes", max_bytes)
    if not type.is_static and (type.rank > max_rank or not all(size.defined_by(memref.Rank) for size in op.operands)):
        return NoMatch("its size is not known")
    if op.block not in scoped:
        return NoMatch("the stack would grow each time that it runs")
    if op.memref in pinned:
        return NoMatch("the buffer is freed, or may outlive its scope")
    alloca = memref.Alloca.create(op.operands, op.result_types, op.props, attrs=op.attrs)
    return [b(alloca)]


def _scoped_blocks(root: Operation) -> set[Block | None]:
    """Those that run at most once each time that an allocation scope around them begins."""
    scoped: set[Block | None] = set()
    for op in root.walk():
        runs_once = isinstance(op, RegionBranch) and not isinstance(op, Loop) and op.block in scoped
        for region in op.regions if runs_once or op.has(AllocationScope) else ():
            scoped.update(region.blocks[:1] if has_cycle(region) else region.blocks)
    return scoped


def _bits(element: Type) -> int:
    """0 if only the target knows."""
    if isinstance(element, ir.VectorType):
        return 0 if any(element.scalable) else element.element_count * _bits(element.element)
    return 2 * element.part.width if isinstance(element, ir.ComplexType) else element.width
