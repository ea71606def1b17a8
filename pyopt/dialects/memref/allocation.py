"""Ops that begin and end the life of a buffer."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter, Parsing, Printing
from pyopt.interfaces.regions import Flow, RegionBranch, flows_through_one
from pyopt.interfaces.sizes import GivenSizes
from pyopt.ir import DYNAMIC, Builder, MemRefType, Region, Type, Value, types_of
from pyopt.opdef import (
    ANY_MEMREF,
    INDEX,
    MEMREF,
    Access,
    AllocationScope,
    Effect,
    FoldResult,
    NoRegionArguments,
    Op,
    Pure,
    RecursiveEffects,
    ReturnLike,
    SingleBlock,
    has_parent,
    operand,
    operands,
    output,
    outputs,
    prop,
    region,
)
from pyopt.shapes.buffers import (
    ALIGNMENT,
    fold_buffer_casts,
    memref_type,
    require_identity_layouts,
    require_same_memory,
)
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, require_dynamic_sizes, static_part
from pyopt.support.diagnostics import counted, require


class Allocation(Op):
    dynamic_sizes: Sequence[Value] = operands(INDEX, default=())
    symbol_operands: Sequence[Value] = operands(INDEX, default=())
    alignment: int | None = prop(ALIGNMENT, default=None)
    memref: Value = output(MEMREF, access=Access.ALLOCATE)

    syntax = "`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)"

    @property
    def sizes(self) -> list[Mixed]:
        return mix(self.memref.shape, self.dynamic_sizes)

    def verify_signature(self) -> None:
        type, given = memref_type(self.memref), len(self.symbol_operands)
        require_dynamic_sizes(type, self.dynamic_sizes)
        wanted = _symbol_count(type)
        require(given == wanted, "the layout of {} needs {}, but got {}", type, counted(wanted, "symbol"), given)


def _symbol_count(type: MemRefType) -> int:
    if isinstance(type.layout, ir.StridedLayout):
        return (*type.layout.strides, type.layout.offset).count(DYNAMIC)
    return type.layout.symbol_count if type.layout else 0


class Alloc(Allocation, GivenSizes, name="memref.alloc"):
    """A new buffer on the heap."""

    result_names = ("alloc",)

    @property
    def given_sizes(self) -> Sequence[Value]:
        return self.dynamic_sizes


def alloc(b: Builder, sizes: Sequence[Mixed], element: Type) -> Value:
    return b(Alloc(dynamic_part(sizes), result_type=MemRefType(static_part(sizes), element)))


class Alloca(Allocation, name="memref.alloca"):
    """A new buffer on the stack, which lasts until the nearest allocation scope ends."""

    result_names = ("alloca",)

    def effects(self) -> Sequence[Effect]:
        return (Effect(Access.ALLOCATE, self.memref, on_stack=True),)

    def verify(self) -> None:
        is_scoped = any(op.has(AllocationScope) for op in self.ancestors())
        require(is_scoped, "requires an ancestor op with AutomaticAllocationScope trait")


class Realloc(Op, name="memref.realloc"):
    """Frees a buffer, and gives one of another length that starts with the same elements."""

    source: Value = operand(MEMREF.ranked(1), access=Access.FREE)
    dynamic_result_size: Value | None = operand(INDEX, default=None)
    alignment: int | None = prop(ALIGNMENT, default=None)
    result: Value = output(MEMREF.ranked(1), access=Access.ALLOCATE)

    syntax = "$source (`(` $dynamic_result_size^ `)`)? attr-dict `:` type($source) `to` type($result)"

    def verify_signature(self) -> None:
        require_identity_layouts(self.source, self.result)
        require_same_memory(self.source, self.result)
        require_dynamic_sizes(self.result.type, self.operands[1:])


class Dealloc(Op, name="memref.dealloc"):
    """Frees a buffer."""

    memref: Value = operand(ANY_MEMREF, access=Access.FREE)

    syntax = "$memref attr-dict `:` type($memref)"

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class AllocaScopeReturn(
    Op, name="memref.alloca_scope.return", traits=(Pure, ReturnLike, has_parent("memref.alloca_scope"))
):
    """Ends an allocation scope and gives its results."""

    values: Sequence[Value] = operands(default=())

    syntax = "attr-dict ($values^ `:` type($values))?"


class _ScopeSyntax(Directive):
    """`-> (types) {body} {attributes}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        draft.result_types = p.arrow_types()
        yield draft.region("body_region")
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: AllocaScope) -> Printing:
        p.write(f"  -> ({p.types(op.results)}) " if op.results else "  ")
        yield p.region(op.body_region, terminators=bool(op.results))
        p.write(p.attr_dict(op))


class AllocaScope(
    Op,
    RegionBranch,
    name="memref.alloca_scope",
    traits=(AllocationScope, NoRegionArguments, RecursiveEffects, SingleBlock),
):
    """Runs its region, and then frees what `memref.alloca` made there."""

    returned: Sequence[Value] = outputs()
    body_region: Region = region()

    syntax = _ScopeSyntax()
    implicit_terminator = AllocaScopeReturn

    def flows(self) -> Sequence[Flow]:
        return flows_through_one(self)

    def verify(self) -> None:
        given = types_of(self.body_region.entry.terminator.operands)
        require(given == self.result_types, "has results {}, but returns {}", list(self.result_types), list(given))
