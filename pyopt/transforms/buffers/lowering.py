"""`bufferization.dealloc`, as comparisons of addresses and `memref.dealloc`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

from pyopt import ir
from pyopt.analysis.aliases import Aliases, AliasIndex
from pyopt.dialects import arith, bufferization, func, memref, scf
from pyopt.ir import DYNAMIC, Builder, MemRefType, Operation, Symbols, Value, constant_int
from pyopt.rewrite import Pattern, Rewrite, convert, pattern
from pyopt.transforms.buffers.helper import build_helper
from pyopt.transforms.canonical.folding import fold_other_dialects


class _Helpers:
    """One function for each symbol table that needs it."""

    def __init__(self) -> None:
        self._symbols = Symbols()
        self._names: dict[Operation, str] = {}

    def name_for(self, op: Operation) -> str:
        table = self._symbols.table_around(op)
        if table is None:
            raise op.error("needs a module around it, to hold the function that compares addresses")
        if table not in self._names:
            self._names[table] = self._symbols.insert(table, build_helper(op.loc)).sym_name
        return self._names[table]


def lower_deallocations(root: Operation) -> None:
    fold_other_dialects(root, "arith", "func", "memref", "scf")
    convert(root, [dealloc_lowering()])


def dealloc_lowering() -> Pattern:
    """For one conversion, since it remembers the helpers that it has added."""
    return lower_dealloc.with_options(helpers=_Helpers(), aliases=Aliases())


@pattern
def lower_dealloc(op: bufferization.Dealloc, b: Builder, *, helpers: _Helpers, aliases: Aliases) -> Rewrite:
    if not op.memrefs:
        return [arith.constant(b, 0, ir.i1)] * len(op.results)
    if len(op.memrefs) == 1:
        return _free_one(b, op.memrefs[0], op.conditions[0], op.retained)
    return _free_many(b, op, helpers.name_for(op), aliases)


def _address(b: Builder, buffer: Value) -> Value:
    return b(memref.ExtractAlignedPointerAsIndex(buffer))


def _free_if(b: Builder, condition: Value, buffer: Value) -> None:
    scf.if_(b, condition, lambda: b.insert(memref.Dealloc(buffer)).results)


def _free_one(b: Builder, buffer: Value, condition: Value, retained: Sequence[Value]) -> list[Value]:
    if not retained:
        _free_if(b, condition, buffer)
        return []
    address = _address(b, buffer)
    differs = [b(arith.CmpI(arith.IntPredicate.NE, address, _address(b, each))) for each in retained]
    is_unretained = reduce(lambda x, y: b(arith.AndI(x, y)), differs)
    _free_if(b, b(arith.AndI(is_unretained, condition)), buffer)
    true = arith.constant(b, 1, ir.i1)
    return [b(arith.AndI(b(arith.XOrI(each, true)), condition)) for each in differs]


def _addresses_to_free(b: Builder, op: bufferization.Dealloc, aliases: Aliases) -> Iterator[Value]:
    """The helper heeds only the first entry of an address, so one whose condition fails must not hide a later one."""
    memrefs, conditions, retained = op.memrefs, op.conditions, op.retained
    listed, spared = AliasIndex(aliases, memrefs), AliasIndex(aliases, retained)

    def may_be_freed(k: int) -> bool:
        is_retained = any(aliases.must_alias(memrefs[k], retained[each]) for each in spared.aliases_of(memrefs[k]))
        return constant_int(conditions[k]) != 0 and not is_retained

    for k, (buffer, condition) in enumerate(zip(memrefs, conditions, strict=True)):
        address = _address(b, buffer)
        later = (other for other in listed.aliases_of(buffer) if other > k and conditions[other] is not condition)
        if not constant_int(condition) and any(map(may_be_freed, later)):
            address = b(arith.Select(condition, address, arith.constant(b, -1)))
        yield address


def _free_many(b: Builder, op: bufferization.Dealloc, helper: str, aliases: Aliases) -> list[Value]:
    """The helper compares the addresses in loops, so that the code grows only as the lists do."""

    def table(items: Sequence[Value], element: ir.Type) -> Value:
        return memref.alloc(b, [len(items)], element)

    def of_any_length(*tables: Value) -> list[Value]:
        return [memref.cast(b, each, MemRefType((DYNAMIC,), each.element)) for each in tables]

    memrefs, retained = op.memrefs, op.retained
    inputs = table(memrefs, ir.index), table(memrefs, ir.i1), table(retained, ir.index)
    columns = _addresses_to_free(b, op, aliases), op.conditions, (_address(b, each) for each in retained)
    for entries, filled in zip(columns, inputs, strict=True):
        for k, entry in enumerate(entries):
            b.insert(memref.Store(entry, filled, [arith.constant(b, k)]))
    addresses, conditions, retained_addresses = of_any_length(*inputs)
    verdicts, flags = table(memrefs, ir.i1), table(retained, ir.i1)
    arguments = [addresses, retained_addresses, conditions, *of_any_length(verdicts, flags)]
    b.insert(func.Call(helper, arguments, result_types=()))
    for k, buffer in enumerate(memrefs):
        _free_if(b, b(memref.Load(verdicts, [arith.constant(b, k)])), buffer)
    results = [b(memref.Load(flags, [arith.constant(b, k)])) for k in range(len(retained))]
    for each in inputs[0], inputs[2], inputs[1], verdicts, flags:
        b.insert(memref.Dealloc(each))
    return results
