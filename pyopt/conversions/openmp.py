"""Parallel loops as OpenMP's teams and shared loops."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf, nan
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.dialects import arith, llvm, memref, omp, scf
from pyopt.dialects.llvm import AtomicOperation as Atomic
from pyopt.ir import Block, Builder, Operation, Symbols, Type
from pyopt.rewrite import NoMatch, Rewrite, pattern, rewrite_once
from pyopt.transforms.canonical.folding import fold_other_dialects


class _Reduction(NamedTuple):
    neutral: float
    """For integers, an infinity stands for the extreme of the signed ones."""
    atomic: Atomic | None = None


_REDUCTIONS: Final[Mapping[type[Operation], _Reduction]] = {
    arith.AddF: _Reduction(0, Atomic.FADD),
    arith.AddI: _Reduction(0, Atomic.ADD),
    arith.AndI: _Reduction(-1, Atomic.AND),
    arith.OrI: _Reduction(0, Atomic.OR),
    arith.XOrI: _Reduction(0, Atomic.XOR),
    arith.MulF: _Reduction(1),
    arith.MulI: _Reduction(1),
    arith.MaximumF: _Reduction(-inf),
    arith.MinimumF: _Reduction(inf),
    arith.MaxNumF: _Reduction(nan),
    arith.MinNumF: _Reduction(nan),
    arith.MaxSI: _Reduction(-inf, Atomic.MAX),
    arith.MinSI: _Reduction(inf, Atomic.MIN),
    arith.MaxUI: _Reduction(0, Atomic.UMAX),
    arith.MinUI: _Reduction(-1, Atomic.UMIN),
}


def convert_scf_to_openmp(root: Operation, thread_count: int = 0) -> None:
    """A loop stays if no neutral element is known for one of its reductions."""
    fold_other_dialects(root, "llvm", "memref", "omp")
    rewrite_once(root, [parallel_to_openmp.with_options(symbols=Symbols(), thread_count=thread_count)])


@pattern
def parallel_to_openmp(op: scf.Parallel, b: Builder, *, symbols: Symbols, thread_count: int) -> Rewrite:
    end = op.body.entry.terminator
    combiners = [region.entry for region in end.regions]
    reductions = [found for each in combiners if (found := _recognized(each))]
    if len(reductions) < len(combiners):
        return NoMatch("one of its reductions is not a sum, a product, an extreme or a bitwise op on llvm's types")
    names = [_declare(op, symbols, *pair) for pair in zip(combiners, reductions, strict=True)]

    one, shared = llvm.constant(b, 1), []
    for initial in op.init_vals:
        shared.append(b(llvm.Alloca(one, initial.type, result_type=llvm.ptr)))
        b.insert(llvm.Store(initial, shared[-1]))
    team = b.insert(omp.Parallel(num_threads=llvm.constant(b, thread_count, ir.i32) if thread_count else None))
    with b.at(team.body.append(Block())):
        by_value = [False] * len(names)
        sharing = b.insert(
            omp.Wsloop(reduction_vars=shared, reduction_byref=by_value or None, reduction_syms=names or None)
        )
        b.insert(omp.EndOfRegion())
    privates = sharing.body.append(Block([llvm.ptr] * len(shared), op.loc))
    with b.at(privates):
        nest = b.insert(omp.LoopNest([*op.lower_bound, *op.upper_bound, *op.step], len(op.step)))
    with b.at(nest.body.append(Block([ir.index] * len(op.step), op.loc))):
        scope = b.insert(memref.AllocaScope(result_types=()))
        b.insert(omp.Yield())
    with b.at(scope.body_region.append(Block())):
        b.inline(op.body.entry, nest.body.entry.arguments)
        for combiner, value, private in zip(combiners, end.operands, privates.arguments, strict=True):
            (total,) = b.clone_body(combiner, [llvm.load(b, private, value.type), value])
            b.insert(llvm.Store(total, private))
        b.erase(end)
        b.insert(memref.AllocaScopeReturn())
    return [llvm.load(b, address, result.type) for address, result in zip(shared, op.results, strict=True)]


def _recognized(combiner: Block) -> _Reduction | None:
    *ops, end = combiner
    type, arguments = end.operands[0].type, set(combiner.arguments)
    if not llvm.VALUE.accepts(type) or not ops or end.operands[0].op is not ops[-1]:
        return None
    match ops:
        case [only] if set(only.operands) == arguments:
            return _REDUCTIONS.get(only.__class__)
        case [arith.CmpI() | arith.CmpF() as test, arith.Select() as choice] if choice.condition is test.result:
            if set(test.operands) == arguments == set(choice.operands[1:]):
                return _extreme(test, takes_lhs=choice.true_value is test.lhs)
    return None


def _extreme(test: arith.CmpI | arith.CmpF, *, takes_lhs: bool) -> _Reduction | None:
    orders = test.predicate.orders - {0}
    if len(orders) != 1:
        return None
    is_maximum = (1 in orders) == takes_lhs
    if isinstance(test, arith.CmpF):
        return _REDUCTIONS[arith.MaximumF if is_maximum else arith.MinimumF]
    if test.predicate.is_signed:
        return _REDUCTIONS[arith.MaxSI if is_maximum else arith.MinSI]
    return _REDUCTIONS[arith.MaxUI if is_maximum else arith.MinUI]


def _declare(loop: Operation, symbols: Symbols, combiner: Block, reduction: _Reduction) -> str:
    type, table = combiner.arguments[0].type, symbols.table_around(loop)
    assert table
    function = next(each for each in (loop, *loop.ancestors()) if each.parent is table)
    declaration = symbols.insert(table, omp.DeclareReduction("__scf_reduction", type), before=function)
    b = Builder(declaration.initializer.append(Block([type], loop.loc)), loc=loop.loc)
    b.insert(omp.Yield([llvm.constant(b, _within(reduction.neutral, type.element), type)]))
    with b.at(declaration.combiner.append(Block([type, type], loop.loc))):
        b.insert(omp.Yield(b.clone_body(combiner, b.block.arguments)))
    if reduction.atomic and not isinstance(type, ir.VectorType):
        with b.at(declaration.atomic.append(Block([llvm.ptr, llvm.ptr], loop.loc))):
            total, part = b.block.arguments
            b.insert(llvm.AtomicRMW(reduction.atomic, total, llvm.load(b, part, type), llvm.Ordering.MONOTONIC))
            b.insert(omp.Yield())
    return declaration.sym_name


def _within(number: float, type: Type) -> float:
    if ir.is_float(type) or abs(number) != inf:
        return number
    limit = 1 << type.width - 1
    return limit - 1 if number > 0 else -limit
