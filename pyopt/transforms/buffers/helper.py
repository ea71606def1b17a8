"""The function that decides, as the program runs, which of several buffers to free."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects import arith, func, memref, scf
from pyopt.ir import DYNAMIC, Block, Builder, MemRefType, Origin, Value


def build_helper(loc: Origin) -> func.Func:
    """It reads the addresses to free, those to retain and the conditions, and writes the verdicts and the flags."""
    types = [MemRefType((DYNAMIC,), element) for element in (ir.index, ir.index, ir.i1, ir.i1, ir.i1)]
    helper = func.Func("dealloc_helper", ir.FunctionType(tuple(types), ()), "private")
    b = Builder(helper.body.append(Block(types, loc)), None, loc)
    addresses, retained, conditions, verdicts, flags = b.block.arguments

    def load(table: Value, k: Value) -> Value:
        return b(memref.Load(table, [k]))

    def differ(first: Value, second: Value) -> Value:
        return b(arith.CmpI(arith.IntPredicate.NE, first, second))

    def raise_flag(k: Value, condition: Value) -> tuple[Value, ...]:
        return b.insert(memref.Store(b(arith.OrI(load(flags, k), condition)), flags, [k])).results

    zero, one = arith.constant(b, 0), arith.constant(b, 1)
    true, false = arith.constant(b, 1, ir.i1), arith.constant(b, 0, ir.i1)
    count, retained_count = b(memref.Dim(addresses, zero)), b(memref.Dim(retained, zero))
    with scf.for_(b, start=zero, stop=retained_count, step=one) as clearing:
        b.insert(memref.Store(false, flags, [clearing.index]))
    with scf.for_(b, start=zero, stop=count, step=one) as outer:
        address, condition = load(addresses, outer.index), load(conditions, outer.index)
        with scf.for_(b, start=zero, stop=retained_count, step=one, carry=[true]) as unretained:
            other = load(retained, unretained.index)
            is_heir = b(arith.CmpI(arith.IntPredicate.EQ, other, address))
            scf.if_(b, is_heir, lambda: raise_flag(unretained.index, condition))
            unretained.yield_(b(arith.AndI(unretained.carried[0], differ(other, address))))
        with scf.for_(b, start=zero, stop=outer.index, step=one, carry=unretained.results) as first:
            is_other = differ(load(addresses, first.index), address)
            first.yield_(b(arith.AndI(first.carried[0], is_other)))
        b.insert(memref.Store(b(arith.AndI(first.results[0], condition)), verdicts, [outer.index]))
    b.insert(func.Return())
    return helper
