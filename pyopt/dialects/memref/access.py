"""Ops on one element of a buffer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.ir import Region, Value
from pyopt.opdef import (
    BOOLEAN,
    FLOAT,
    INDEX,
    MEMREF,
    SIGNLESS,
    Access,
    FoldResult,
    IntegerKind,
    Op,
    Pure,
    ReturnLike,
    SingleBlock,
    element_of,
    has_parent,
    is_effect_free,
    operand,
    operands,
    output,
    prop,
    region,
)
from pyopt.shapes.buffers import ALIGNMENT, ATOMIC_RMW_KIND, AtomicRMWKind, fold_buffer_casts
from pyopt.shapes.mixed import require_indices
from pyopt.support.diagnostics import require

_MEMREF_OF_NUMBERS: Final = MEMREF.of(SIGNLESS | FLOAT)


class Load(Op, name="memref.load"):
    """Reads an element."""

    memref: Value = operand(MEMREF, access=Access.READ)
    indices: Sequence[Value] = operands(INDEX)
    nontemporal: bool = prop(BOOLEAN, default=False, implied=True)
    alignment: int | None = prop(ALIGNMENT, default=None)
    result: Value = output(element_of("memref"))

    syntax = "$memref `[` $indices `]` attr-dict `:` type($memref)"

    def verify_signature(self) -> None:
        require_indices(self.memref.type, self.indices)

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class Store(Op, name="memref.store"):
    """Writes an element."""

    value: Value = operand(element_of("memref"))
    memref: Value = operand(MEMREF, access=Access.WRITE)
    indices: Sequence[Value] = operands(INDEX)
    nontemporal: bool = prop(BOOLEAN, default=False, implied=True)
    alignment: int | None = prop(ALIGNMENT, default=None)

    syntax = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)"

    def verify_signature(self) -> None:
        require_indices(self.memref.type, self.indices)

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self, but=self.value)


class PrefetchHints(Directive):
    """`custom<PrefetchHints>($is_write, $locality_hint, $is_data_cache)`: `read, locality<3>, data`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        is_write, locality_hint, is_data_cache = self.fields
        draft.set(is_write, p.one_of("read", "write") == "write")
        p.expect(",", "locality", "<")
        draft.set(locality_hint, p.integer_of(ir.i32))
        p.expect(">", ",")
        draft.set(is_data_cache, p.one_of("data", "instr") == "data")

    def print(self, p: OpPrinter, op: Op) -> None:
        is_write, locality_hint, is_data_cache = (getattr(op, name) for name in self.fields)
        p.write(f"{'write' if is_write else 'read'}, locality<{locality_hint}>, {'data' if is_data_cache else 'instr'}")


class Prefetch(Op, name="memref.prefetch"):
    """Hints that an element will soon be read or written."""

    memref: Value = operand(MEMREF, access=Access.WRITE)
    indices: Sequence[Value] = operands(INDEX)
    is_write: bool = prop(BOOLEAN, key="isWrite")
    locality_hint: int = prop(IntegerKind(ir.i32, at_least=0, at_most=3), key="localityHint")
    is_data_cache: bool = prop(BOOLEAN, key="isDataCache")

    syntax = """
        $memref `[` $indices `]` `,` custom<PrefetchHints>($is_write, $locality_hint, $is_data_cache) attr-dict
        `:` type($memref)
    """
    directives = (PrefetchHints,)

    def verify_signature(self) -> None:
        require_indices(self.memref.type, self.indices)

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class AtomicRMW(Op, name="memref.atomic_rmw"):
    """Combines a value with an element in one step, and gives the element as it was."""

    kind: AtomicRMWKind = prop(ATOMIC_RMW_KIND)
    value: Value = operand(element_of("memref"))
    memref: Value = operand(_MEMREF_OF_NUMBERS, access=Access.READ | Access.WRITE)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(element_of("memref"))

    syntax = """
        $kind $value `,` $memref `[` $indices `]` attr-dict
        `:` `(` type($value) `,` type($memref) `)` `->` type($result)
    """

    def verify_signature(self) -> None:
        require_indices(self.memref.type, self.indices)
        kind = ATOMIC_RMW_KIND.keyword(self.kind)
        require(self.kind.applies_to(self.value.type), "with kind '{}' cannot take '{}'", kind, self.value.type)

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class AtomicYield(Op, name="memref.atomic_yield", traits=(Pure, ReturnLike, has_parent("memref.generic_atomic_rmw"))):
    """Gives the new value of an element."""

    value: Value = operand()

    syntax = "$value attr-dict `:` type($value)"


class GenericAtomicRMW(Op, name="memref.generic_atomic_rmw", traits=(SingleBlock,)):
    """Replaces an element, in one step, with what the region makes of it."""

    memref: Value = operand(_MEMREF_OF_NUMBERS, access=Access.READ | Access.WRITE)
    indices: Sequence[Value] = operands(INDEX)
    result: Value = output(element_of("memref"))
    atomic_body: Region = region()

    syntax = "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict"
    implicit_terminator = AtomicYield

    def verify(self) -> None:
        body, type = self.atomic_body.entry, self.result.type
        require(body.argument_types == (type,), "expected one block argument, of type '{}'", type)
        require(ir.types_of(body.terminator.operands) == (type,), "expected the region to yield '{}'", type)
        require(all(map(is_effect_free, body)), "should contain only operations with no side effects")
