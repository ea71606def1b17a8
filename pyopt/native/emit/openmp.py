"""OpenMP's regions as plain blocks, for teams of one thread. The result needs no runtime library."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import llvm, omp
from pyopt.dialects.arith import IntPredicate
from pyopt.ir import Block, Builder, Operation, Region, Value


def on_one_thread(module: Operation) -> Operation:
    """The module itself if it has no parallel region, and otherwise a copy."""
    if not any(isinstance(op, omp.Parallel | omp.Wsloop) for op in module.walk()):
        return module
    module, symbols = ir.clone(module), ir.Symbols()
    for op in module.walk():
        if isinstance(op, omp.Parallel):
            b = Builder.before(op)
            top = b(llvm.StackSave(result_type=llvm.ptr))
            _inline(op, op.body, [])
            Builder.before(op).insert(llvm.StackRestore(top))
        elif isinstance(op, omp.Wsloop):
            _reduce_in_place(op, symbols)
            _run_in_order(op, op.loop)
        else:
            continue
        Builder.before(op).erase(op)
    return module


def _reduce_in_place(op: omp.Wsloop, symbols: ir.Symbols) -> None:
    """The one thread's copy of a reduced variable takes the place of the shared one until the loop ends."""
    for name, shared, private in zip(op.reduction_syms or (), op.reduction_vars, op.body.entry.arguments, strict=True):
        reduction = symbols.lookup(op, name)
        assert isinstance(reduction, omp.DeclareReduction) and op.next
        before = llvm.load(Builder.before(op), shared, reduction.type)
        (start,) = _inline(op, ir.clone_region(reduction.initializer), [before], [reduction.type])
        Builder.before(op).insert(llvm.Store(start, shared))
        Builder.before(op).replace_uses(private, shared)
        following = op.next
        partial = llvm.load(Builder.before(following), shared, reduction.type)
        (total,) = _inline(following, ir.clone_region(reduction.combiner), [before, partial], [reduction.type])
        Builder.before(following).insert(llvm.Store(total, shared))


def _run_in_order(anchor: Operation, nest: omp.LoopNest) -> None:
    indices = []
    for start, stop, step in nest.ranges:
        b = Builder.before(anchor)
        entry, header, body = b.block, Block([start.type], nest.loc), Block((), nest.loc)
        rest = b.split_block(b.insert(llvm.Br(header, [start])))
        b.insert_blocks([header, body], after=entry)
        index = header.arguments[0]
        indices.append(index)
        with b.at(header):
            b.insert(llvm.CondBr(_goes_on(b, nest, index, stop, step), body, [], rest, []))
        with b.at(body):
            following = b(llvm.Add(index, step))
            anchor = b.insert(llvm.Br(header, [following]))
    _inline(anchor, nest.body, indices)


def _goes_on(b: Builder, nest: omp.LoopNest, index: Value, stop: Value, step: Value) -> Value:
    predicate = IntPredicate.SLE if nest.loop_inclusive else IntPredicate.SLT
    is_rising = b(llvm.ICmp(IntPredicate.SGT, step, llvm.constant(b, 0, step.type)))
    return b(llvm.Select(is_rising, b(llvm.ICmp(predicate, index, stop)), b(llvm.ICmp(predicate, stop, index))))


def _inline(
    anchor: Operation, region: Region, arguments: Sequence[Value], types: Sequence[ir.Type] = ()
) -> Sequence[Value]:
    """Run the region just before the anchor. What it yields has these types."""
    b = Builder.before(anchor)
    entry = b.block
    rest = b.split_block(b.insert(llvm.Br(region.entry, arguments)), types)
    blocks = b.inline_region(region, after=entry)
    for end in [block.terminator for block in blocks]:
        if isinstance(end, omp.Yield | omp.EndOfRegion):
            b = Builder.before(end)
            b.insert(llvm.Br(rest, list(end.operands)))
            b.erase(end)
    return rest.arguments
