"""How a block hands what it owns to the blocks that follow it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pyopt import ir
from pyopt.analysis.buffer_flow import buffers
from pyopt.dialects import arith, bufferization, cf
from pyopt.interfaces.branches import Branching
from pyopt.ir import Block, Builder, Operation, Value
from pyopt.rewrite import current_journal
from pyopt.transforms.buffers.ledger import Ledger


def hand_over(ledger: Ledger, branch: Operation, live: Mapping[Block, Sequence[Value]]) -> None:
    """Free, for each edge, what is not needed along it. Afterwards the ledger has a flag for all that lives on."""
    is_understood = isinstance(branch, (cf.CondBranch, cf.Switch)) or len(branch.successors) == 1
    if not is_understood or not isinstance(branch, Branching):
        if ledger.duties or any(live[block] or buffers(block.arguments) for block in branch.successors):
            raise branch.error("does not say when it takes which edge, so no buffer can live across it")
        return
    current_journal().record("free_at_branch", branch)
    b = Builder.before(branch)
    allocations, flags = ledger.list_duties(b)
    edges = []
    for k, is_taken in enumerate(_edge_conditions(ledger, b, branch)):
        conditions = [b(arith.AndI(flag, is_taken)) for flag in flags] if is_taken else flags
        passed = buffers(branch.forwarded(k))
        retained = [*passed, *live[branch.successors[k]]]
        updated = b.insert(bufferization.Dealloc(allocations, conditions, retained)).results
        branch.set_forwarded(k, [*branch.forwarded(k), *updated[: len(passed)]])
        edges.append((is_taken, dict(zip(retained, updated, strict=True))))
    b.modified(branch)
    merged: dict[Value, Value] = {}
    for is_taken, handed in reversed(edges):
        for buffer, otherwise in list(merged.items()):
            if is_taken and buffer in handed:
                handed[buffer] = b(arith.Select(is_taken, handed[buffer], otherwise))
        merged |= handed
    ledger.flags.update(merged)


def _edge_conditions(ledger: Ledger, b: Builder, branch: Operation) -> Iterator[Value | None]:
    """For each successor, what holds if control goes there; None for the only one."""
    if isinstance(branch, cf.CondBranch):
        yield branch.condition
        yield b(arith.XOrI(ledger.constant(b, True), branch.condition))
    elif isinstance(branch, cf.Switch) and branch.case_values:
        is_open, cases = ledger.constant(b, True), []
        for bits in branch.case_values.bits():
            case = b(arith.Constant(ir.IntegerAttr(bits, branch.flag.type)))
            cases.append(b(arith.AndI(is_open, b(arith.CmpI(arith.IntPredicate.EQ, branch.flag, case)))))
            is_open = b(arith.XOrI(is_open, cases[-1]))
        yield from (is_open, *cases)
    else:
        yield None
