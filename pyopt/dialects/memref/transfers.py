"""Ops that move many elements from one buffer to another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.asm import Directive, Draft, Name, OpParser, OpPrinter
from pyopt.ir import Value
from pyopt.opdef import (
    ANY_MEMREF,
    INDEX,
    MEMREF,
    Access,
    FoldResult,
    Op,
    SameElementTypes,
    SameShapes,
    operand,
    operands,
)
from pyopt.shapes.buffers import fold_buffer_casts
from pyopt.shapes.mixed import require_indices
from pyopt.support.diagnostics import require


class Copy(Op, name="memref.copy", traits=(SameElementTypes, SameShapes)):
    """Copies every element. The layouts may differ."""

    source: Value = operand(ANY_MEMREF, access=Access.READ)
    target: Value = operand(ANY_MEMREF, access=Access.WRITE)

    syntax = "$source `,` $target attr-dict `:` type($source) `to` type($target)"


class Place(NamedTuple):
    """One element of a buffer."""

    memref: Value
    indices: Sequence[Value]


class Transfer(NamedTuple):
    source: Place
    destination: Place
    element_count: Value
    tag: Place
    stride: Sequence[Value]
    """Nothing, or the stride and the number of elements in each."""


class _DmaStartSyntax(Directive):
    """`%source[...], %destination[...], %count, %tag[...], %stride, %per_stride : three memref types`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        def place() -> list[Name]:
            return [p.operand(), *p.bracketed("[", p.operand)]

        source, destination, count = p.before(",", place), p.before(",", place), p.before(",", p.operand)
        tag = place()
        stride = p.separated(p.operand) if p.accept(",") else []
        p.attr_dict(draft)
        p.expect(":")
        types = p.types()
        require(len(types) == 3, "expected three types: the source, the destination and the tag")
        groups = source, [*destination, count], tag + stride
        draft.operands = [name for group in groups for name in group]
        draft.operand_types = [
            each for type, group in zip(types, groups, strict=True) for each in (type, *[ir.index] * (len(group) - 1))
        ]

    def print(self, p: OpPrinter, op: DmaStart) -> None:
        source, destination, count, tag, stride = op.transfer
        places = [f"{p.value(memref)}[{p.values(indices)}]" for memref, indices in (source, destination, tag)]
        items = [*places[:2], p.value(count), places[2], *map(p.value, stride)]
        types = p.types([source.memref, destination.memref, tag.memref])
        p.write(f" {', '.join(items)}{p.attr_dict(op)} : {types}")


class DmaStart(Op, name="memref.dma_start"):
    """Starts a transfer, whose end `memref.dma_wait` awaits by its tag."""

    arguments: Sequence[Value] = operands()

    syntax = _DmaStartSyntax()

    @property
    def transfer(self) -> Transfer:
        """The operands by role. The rank of each memref says how many indices follow it."""
        rest = list(self.operands)

        def indices(count: int, role: str) -> list[Value]:
            taken, rest[:] = rest[:count], rest[count:]
            require(ir.types_of(taken) == (ir.index,) * count, "expected {} of type index for the {}", count, role)
            return taken

        def place(role: str) -> Place:
            require(rest and MEMREF.accepts(rest[0].type), "expected the {} to be of memref type", role)
            memref = rest.pop(0)
            return Place(memref, indices(memref.rank, role))

        source, destination, (count,), tag = place("source"), place("destination"), indices(1, "size"), place("tag")
        require(len(rest) in (0, 2), "expected no stride, or a stride and a number of elements in each")
        return Transfer(source, destination, count, tag, indices(len(rest), "stride"))

    def verify_signature(self) -> None:
        _ = self.transfer

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class DmaWait(Op, name="memref.dma_wait"):
    """Waits until the transfer with this tag has ended."""

    tag_memref: Value = operand(MEMREF)
    tag_indices: Sequence[Value] = operands(INDEX)
    num_elements: Value = operand(INDEX)

    syntax = "$tag_memref `[` $tag_indices `]` `,` $num_elements attr-dict `:` type($tag_memref)"

    def verify_signature(self) -> None:
        require_indices(self.tag_memref.type, self.tag_indices)

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)
