"""Replaces affine loads by values that are at hand, and drops the stores that nothing reads."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Final

from pyopt.analysis.dependences import Access, Memory
from pyopt.dialects import affine, memref
from pyopt.dialects.affine import Formula
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import Block, Builder, Operation, Value, simplify
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_ANALYZED_DEPTH
from pyopt.transforms.verdicts import decide, report

_LOADS: Final = affine.Load, affine.VectorLoad
_STORES: Final = affine.Store, affine.VectorStore
_MOST_REMEMBERED: Final = 128
"""Accesses, so that a long block takes linear time."""

_Known = dict[Hashable, Access]


def replace_scalars(memory: Memory, function: Operation) -> None:
    forwarded = _forward(memory, function, _STORES)
    for op in function.walk():
        for region in op.regions:
            for block in region.blocks:
                _drop_overwritten(memory, block)
    for buffer in forwarded:
        _drop_if_unread(buffer)
    _forward(memory, function, _LOADS)


def _key(access: Access) -> Hashable:
    """Equal for accesses that name the same elements in the same way."""
    op = access.op
    assert isinstance(op, affine.Subscripted)
    subscripts = access.iterations.terms(Formula.of(op.map, op.indices))
    return op.memref, _value(op).type, tuple(map(simplify, subscripts))


def _value(op: Operation) -> Value:
    return (*op.results, *op.operands)[0]


def _remember(known: _Known, access: Access) -> None:
    known[_key(access)] = access
    if len(known) > _MOST_REMEMBERED:
        del known[next(iter(known))]


def _forget_touched(memory: Memory, known: _Known, others: list[Access]) -> None:
    def is_touched(access: Access) -> bool:
        return any(memory.conflicts([access], others))

    def find_untouched() -> _Known:
        return {key: access for key, access in known.items() if not is_touched(access)}

    if known and others:
        untouched = decide(find_untouched)
        known.clear()
        known.update({} if isinstance(untouched, NoMatch) else untouched)


def _forward(memory: Memory, function: Operation, sources: tuple[type[Operation], ...]) -> dict[Value, None]:
    """Give each load the value of an earlier op of that kind. Returns the buffers of the loads that went."""
    buffers: dict[Value, None] = {}
    pending = [(block, _Known(), 0) for region in function.regions for block in region.blocks]
    for block, known, depth in pending:
        for op in list(block):
            accesses = memory.accesses(op) if known or not op.regions else []
            if isinstance(op, _LOADS) and (source := known.get(_key(accesses[0]))):
                buffers[op.memref] = None
                Builder.before(op).replace(op, [_value(source.op)])
                report("forward", op, None)
                continue
            _forget_touched(memory, known, [access for access in accesses if access.writes])
            if isinstance(op, sources):
                _remember(known, accesses[0])
            inherits = isinstance(op, RegionBranch | affine.Parallel) and depth < MAX_ANALYZED_DEPTH
            pending += [(inner, dict(known) if inherits else {}, depth + 1) for inner in _blocks(op)]
    return buffers


def _blocks(op: Operation) -> Iterator[Block]:
    return (block for region in op.regions for block in region.blocks)


def _drop_overwritten(memory: Memory, block: Block) -> None:
    unread: _Known = {}
    for op in list(block):
        if isinstance(op, _STORES):
            (access,) = memory.accesses(op)
            if earlier := unread.pop(_key(access), None):
                Builder.before(op).erase(earlier.op)
                report("overwritten", earlier.op, None)
            _remember(unread, access)
        elif unread:
            _forget_touched(memory, unread, [access for access in memory.accesses(op) if access.reads])


def _drop_if_unread(buffer: Value) -> None:
    allocation, users = buffer.op, list(buffer.users)
    if not isinstance(allocation, memref.Allocation):
        return
    if all(
        isinstance(user, memref.Dealloc) or (isinstance(user, _STORES) and user.value is not buffer) for user in users
    ):
        b = Builder.before(allocation)
        for op in (*users, allocation):
            b.erase(op)
        report("unread", allocation, None)
