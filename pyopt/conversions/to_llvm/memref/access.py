"""Ops on one element of a buffer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from pyopt import ir
from pyopt.conversions.to_llvm.elementwise import require_llvm_floats
from pyopt.conversions.to_llvm.lowering import Lowering
from pyopt.dialects import llvm, memref
from pyopt.ir import (
    Block,
    Builder,
    Type,
    Value,
)
from pyopt.rewrite import Rewrite, pattern
from pyopt.shapes.buffers import AtomicRMWKind

_ATOMIC_OPERATIONS: Final = {
    AtomicRMWKind.ASSIGN: llvm.AtomicOperation.XCHG,
    AtomicRMWKind.ADDF: llvm.AtomicOperation.FADD,
    AtomicRMWKind.ADDI: llvm.AtomicOperation.ADD,
    AtomicRMWKind.ANDI: llvm.AtomicOperation.AND,
    AtomicRMWKind.ORI: llvm.AtomicOperation.OR,
    AtomicRMWKind.XORI: llvm.AtomicOperation.XOR,
    AtomicRMWKind.MAXIMUMF: llvm.AtomicOperation.FMAXIMUM,
    AtomicRMWKind.MINIMUMF: llvm.AtomicOperation.FMINIMUM,
    AtomicRMWKind.MAXNUMF: llvm.AtomicOperation.FMAX,
    AtomicRMWKind.MINNUMF: llvm.AtomicOperation.FMIN,
    AtomicRMWKind.MAXS: llvm.AtomicOperation.MAX,
    AtomicRMWKind.MINS: llvm.AtomicOperation.MIN,
    AtomicRMWKind.MAXU: llvm.AtomicOperation.UMAX,
    AtomicRMWKind.MINU: llvm.AtomicOperation.UMIN,
}
_PRODUCTS: Final = {AtomicRMWKind.MULF: llvm.FMul, AtomicRMWKind.MULI: llvm.Mul}


@pattern
def lower_load(op: memref.Load, b: Builder, lowering: Lowering) -> Rewrite:
    address, type = lowering.address(b, op.memref, op.indices, in_bounds=True), lowering.convert(op.result.type)
    return [b(llvm.Load(address, alignment=op.alignment, nontemporal=op.nontemporal, result_type=type))]


@pattern
def lower_store(op: memref.Store, b: Builder, lowering: Lowering) -> Rewrite:
    address = lowering.address(b, op.memref, op.indices, in_bounds=True)
    b.insert(llvm.Store(lowering.value(op.value), address, alignment=op.alignment, nontemporal=op.nontemporal))
    return []


@pattern
def lower_prefetch(op: memref.Prefetch, b: Builder, lowering: Lowering) -> Rewrite:
    b.insert(llvm.Prefetch(lowering.address(b, op.memref, op.indices), op.is_write, op.locality_hint, op.is_data_cache))
    return []


@pattern
def lower_atomic_rmw(op: memref.AtomicRMW, b: Builder, lowering: Lowering) -> Rewrite:
    if op.kind is not AtomicRMWKind.ASSIGN:
        require_llvm_floats(op)
    value = lowering.value(op.value)
    if op.kind in _PRODUCTS:
        return [_retry_until_unchanged(op, b, lowering, lambda old: b(_PRODUCTS[op.kind](old, value)))]
    llvm.require_atomic_type(value.type)
    address = lowering.address(b, op.memref, op.indices)
    return [b(llvm.AtomicRMW(_ATOMIC_OPERATIONS[op.kind], address, value, llvm.Ordering.ACQ_REL))]


@pattern
def lower_generic_atomic_rmw(op: memref.GenericAtomicRMW, b: Builder, lowering: Lowering) -> Rewrite:
    def update(old: Value) -> Value:
        body = op.atomic_body.entry
        lowering.replace_argument(body.arguments[0], [old])
        for inner in list(body)[:-1]:
            b.block.insert(inner)  # Not through the builder: it is not new, and has its turn later.
        return lowering.value(body.terminator.operands[0])

    return [_retry_until_unchanged(op, b, lowering, update)]


def _retry_until_unchanged(
    op: memref.AtomicRMW | memref.GenericAtomicRMW, b: Builder, lowering: Lowering, update: Callable[[Value], Value]
) -> Value:
    """A loop of compare-and-exchange, which gives the element as it was. LLVM compares only integers."""
    lowering.require_room_for_blocks(op)
    type = lowering.convert(op.result.type)
    bits = ir.IntegerType(type.width)
    llvm.require_atomic_type(bits)

    def as_type(value: Value, wanted: Type) -> Value:
        return value if value.type is wanted else b(llvm.Bitcast(value, result_type=wanted))

    address = lowering.address(b, op.memref, op.indices)
    loop, rest = Block([type], op.loc), Block()
    entry = llvm.Br(loop, [llvm.load(b, address, type)])
    with b.at(loop):
        (expected,) = loop.arguments
        new = update(expected)
        orderings = llvm.Ordering.ACQ_REL, llvm.Ordering.MONOTONIC
        outcome = b(llvm.AtomicCmpXchg(address, as_type(expected, bits), as_type(new, bits), *orderings))
        found = as_type(llvm.extract_value(b, outcome, 0), type)
        b.insert(llvm.CondBr(llvm.extract_value(b, outcome, 1), rest, [], loop, [found]))
    lowering.split(b, entry, [loop, rest])
    return found
