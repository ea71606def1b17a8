"""Structured control flow, as blocks and branches.

Each lowering ends the block that holds its op, and returns the blocks that stand between that and the `rest`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from pyopt import ir
from pyopt.conversions.to_loops.parallel import serialize_forall, serialize_parallel
from pyopt.dialects import arith, cf, scf
from pyopt.interfaces.regions import may_hold_branches
from pyopt.ir import Block, Builder, Operation, Region, UnregisteredOp, Value, constant_int
from pyopt.rewrite import current_journal, fold_all, rewrite_once


class _Lowered(NamedTuple):
    blocks: Sequence[Block]
    results: Sequence[Value]


def convert_scf_to_cf(root: Operation) -> None:
    rewrite_once(root, [serialize_forall, serialize_parallel])
    structured = [op for op in root.walk()[1:] if type(op) in _LOWERINGS]
    outermost = [op for op in structured if op.parent is root or type(op.parent) not in _LOWERINGS]
    for op in outermost:
        holder = op.parent
        if holder and not (may_hold_branches(holder) or isinstance(holder, UnregisteredOp)):
            raise op.error(f"cannot be lowered: the '{holder.name}' around it may hold only one block")
    regions = dict.fromkeys(op.block.region for op in outermost if op.block and op.block.region)
    fold_all(structured)
    for region in regions:
        _flatten(region)


def _flatten(region: Region) -> None:
    """The blocks are listed once, at the end, and each is split from its last op to its first, so no op moves twice."""
    finished, pending = [], region.blocks[::-1]
    while pending:
        block = pending.pop()
        finished.append(block)
        for op in reversed([op for op in block if type(op) in _LOWERINGS]):
            rest = Block()
            while op.next:
                rest.insert(op.next)
            lower, b = _LOWERINGS[type(op)], Builder(block, None, op.loc)
            current_journal().record(lower.__name__.lstrip("_"), op)
            blocks, results = lower(b, op, rest)
            b.replace(op, results)
            pending += [rest, *reversed(blocks)]
    region.set_blocks(finished)


def _end_with(b: Builder, block: Block, terminator: Operation) -> Operation:
    b.erase(block.terminator)
    with b.at(block):
        return b.insert(terminator)


def _leading_to(b: Builder, region: Region, target: Block) -> list[Block]:
    """Take the region's blocks, with a branch in place of each yield."""
    blocks = region.take().blocks
    for block in blocks:
        if isinstance(end := block.terminator, scf.Yield):
            _end_with(b, block, cf.Branch(target, end.values))
    return blocks


def _annotate(back_edge: Operation, loop: Operation) -> None:
    """LLVM looks for a loop's hints on the branch that repeats it."""
    back_edge.attrs = {key: value for key, value in loop.attrs.items() if str(value).startswith("#llvm.")}


def _lower_for(b: Builder, op: scf.For, rest: Block) -> _Lowered:
    header, body = op.body.entry, Block()
    counter, *carried = header.arguments
    end = header.terminator
    for each in header:
        body.insert(each)
    b.insert(cf.Branch(header, [op.lower_bound, *op.init_args]))
    with b.at(body, end):
        following = _advance(b, op)
    _annotate(_end_with(b, body, cf.Branch(header, [following, *end.operands])), op)
    with b.at(header):
        less = arith.IntPredicate.ULT if op.unsigned_cmp else arith.IntPredicate.SLT
        b.insert(cf.CondBranch(b(arith.CmpI(less, counter, op.upper_bound)), body, [], rest, []))
    return _Lowered([*op.body.take().blocks, body], carried)


def _advance(b: Builder, op: scf.For) -> Value:
    following = b(arith.AddI(op.index, op.step))
    if not _may_wrap(op):
        return following
    is_last = b(arith.CmpI(arith.IntPredicate.ULE, b(arith.SubI(op.upper_bound, op.index)), op.step))
    return b(arith.Select(is_last, op.upper_bound, following))


def _may_wrap(op: scf.For) -> bool:
    """Whether the last step could overflow, and so land below the upper bound again."""
    stop, step, width = constant_int(op.upper_bound), constant_int(op.step), op.step.type.width
    if step == 1:
        return False
    if stop is None or step is None:
        return width < 64  # A counter of the machine's width is taken to stay far from its end, as sizes do.
    if op.unsigned_cmp:
        return stop % (1 << width) + step % (1 << width) > 1 << width
    return stop + step > 1 << (width - 1)


def _lower_if(b: Builder, op: scf.If, rest: Block) -> _Lowered:
    join = Block(op.result_types, op.loc) if op.results else rest
    then, otherwise = (_leading_to(b, region, join) for region in op.regions)
    b.insert(cf.CondBranch(op.condition, then[0], [], otherwise[0] if otherwise else join, []))
    if join is rest:
        return _Lowered([*then, *otherwise], ())
    with b.at(join):
        b.insert(cf.Branch(rest))
    return _Lowered([*then, *otherwise, join], join.arguments)


def _lower_while(b: Builder, op: scf.While, rest: Block) -> _Lowered:
    before, after = op.before.entry, op.after.entry
    condition, *results = before.terminator.operands
    b.insert(cf.Branch(before, op.inits))
    if after.first is after.last and after.terminator.operands == after.arguments:
        _annotate(_end_with(b, before, cf.CondBranch(condition, before, results, rest, [])), op)
        return _Lowered(op.before.take().blocks, results)
    _end_with(b, before, cf.CondBranch(condition, after, results, rest, []))
    blocks = [*op.before.take().blocks, *_leading_to(b, op.after, before)]
    _annotate(after.terminator, op)
    return _Lowered(blocks, results)


def _lower_execute_region(b: Builder, op: scf.ExecuteRegion, rest: Block) -> _Lowered:
    results = [rest.add_argument(type, op.loc) for type in op.result_types]
    b.insert(cf.Branch(op.body.entry))
    return _Lowered(_leading_to(b, op.body, rest), results)


def _lower_index_switch(b: Builder, op: scf.IndexSwitch, rest: Block) -> _Lowered:
    results = [rest.add_argument(type, op.loc) for type in op.result_types]
    default, *cases = (_leading_to(b, region, rest)[0] for region in op.regions)
    flag = b(arith.IndexCast(op.arg, result_type=ir.i64))
    b.insert(cf.Switch(flag, default, [], cases, [], [0] * len(cases), cf.case_values(ir.i64, op.cases)))
    return _Lowered([*cases, default], results)


_LOWERINGS: Final[Mapping[type, Callable[[Builder, Any, Block], _Lowered]]] = {
    scf.For: _lower_for,
    scf.If: _lower_if,
    scf.While: _lower_while,
    scf.ExecuteRegion: _lower_execute_region,
    scf.IndexSwitch: _lower_index_switch,
}
